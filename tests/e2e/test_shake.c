/* Seeded random keys, resizes, signals and stalls. SHAKE_RUNS sets how many runs of a thousand. */
#include <signal.h>
#include <stdlib.h>

#include "e2e.h"

enum { EVENTS_EACH_RUN = 1000 };

static const char *const starts[] = {
    "",
    "--size 6x6",
    "--mode venom --rivals 3",
    "--mode pong",
    "--resume",
    "--level warren --ascii",
    "--demo --size 10x8",
    "--host --mode duel --rivals 2",
    "--replay \"$SOURCE_DIR/tests/golden/venom.snake\"",
    "--mode duel --bot 'while read -r _; do echo left; done' --lag 30",
};

static const char *const keys[] = {
    KEY_UP,   KEY_DOWN,  KEY_DOWN,   KEY_LEFT,     KEY_RIGHT,    "w",     "a",
    "s",      "d",       "\r",       "\r",         " ",          "p",     "?",
    "v",      "+",       "-",        ".",          ",",          "f",     "/",
    "y",      "x",       "\f",       "\033\033[I", "\033\033[I", "\033[", "\033O",
    "\033[O", "\033[0n", "\033[?1c", "\xc3\xa9",   "\xff",       "\032",
};

static void disturb(struct pty *pty, uint64_t *dice)
{
    int chance = roll(dice, 200);

    if (chance < 4)
        pty_resize(pty, 80 + roll(dice, 60), 24 + roll(dice, 20));
    else if (chance < 5)
        pty_resize(pty, 1 + roll(dice, 80), 1 + roll(dice, 24));
    else if (chance < 6)
        kill(pty->process, SIGCONT);
    else if (chance < 12)
        pty->options.held = chance == 6;
    else if (chance < 14)
        tcflow(pty->slave, chance == 12 && roll(dice, 4) == 0 ? TCOOFF : TCOON);
    else
        pty_press(pty, keys[roll(dice, COUNT(keys))]);
}

START_TEST(nothing_crashes_hangs_or_spoils_the_terminal)
{
    uint64_t dice = (uint64_t)_i;

    file_write(".config/snake/config", "tick = 3\n");
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 6, true, 0);
    sample_stored(sample_rules(MODE_FEAST, 12, 12, 1, 1), 3, false, 0);
    struct pty *pty = pty_start(USUAL, RUN "%s 2>errors", starts[_i % COUNT(starts)]);
    AWAIT(pty, pty->alternate_screen);
    for (int event = 0; event < EVENTS_EACH_RUN && !pty->exited; event++) {
        disturb(pty, &dice);
        pty_carry(loop_now() + roll(&dice, 2) * MILLISECONDS);
    }
    ck_assert_msg(!pty->exited, "%.3500s", file_read("errors"));
    pty->options.held = false;
    tcflow(pty->slave, TCOON);
    kill(pty->process, roll(&dice, 2) ? SIGTERM : SIGINT);
    AWAIT(pty, pty->exited);
    ck_assert_msg(!*file_read("errors"), "%.3500s", file_read("errors"));
    await_exit(pty, 0);
    ck_assert_msg(shell("for f in $(find . -name '*.snake'); do \"$SNAKE\" --verify $f >/dev/null "
                        "|| exit; done") == 0,
                  "%s", shell_output());
}
END_TEST

Suite *shake_suite(void)
{
    const char *runs = getenv("SHAKE_RUNS");
    TCase *tests;
    Suite *suite = suite_with_case("shake", &tests);

    tcase_add_loop_test(tests, nothing_crashes_hangs_or_spoils_the_terminal, 0,
                        runs ? (int)strtol(runs, NULL, 10) : COUNT(starts));
    return suite;
}
