/* Seeded random keys, resizes, signals and stalls. Each seed is a run of a thousand;
 * SHAKE_SEEDS=FIRST:END picks them. */
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#include "e2e.h"

enum { EVENTS_EACH_RUN = 1000 };

static const char *const starts[] = {
    "",
    "--size 6x6",
    "--mode venom --rivals 3",
    "--mode pong --rivals 0",
    "--mode journey",
    "--daily",
    "--resume",
    "--join",
    "--watch",
    "--level warren --ascii",
    "--demo --size 10x8",
    "--host --mode duel --rivals 2",
    "--replay \"$SOURCE_DIR/tests/golden/venom.snake\"",
    "--mode duel --bot 'while read -r _; do echo left; done' --lag 30",
    "--mode rush --rivals 2",
    "--arena",
    "--twist mice,hedgehogs,beetles,berries,ice,thaw,vents,piles,venom",
    "--race \"$SOURCE_DIR/tests/golden/rush-3.snake\"",
    "--mode journey --stage $stage",
    "--demo --mode journey --stage $stage",
};

/* The first five get about the menu without leaving it. */
/* clang-format off */
static const char *const keys[] = {
    KEY_UP, KEY_DOWN, KEY_DOWN, KEY_LEFT, KEY_RIGHT,
    "w", "a", "s", "d", "\r", "\r", " ", "p", "?", "v", "+", "-", ".", ",", "f", "/", "y", "x", "r",
    "u", "c", "\033[200~snake:not a code\033[201~",
    "\f", "\032", "\033\033[I", "\033\033[I", "\033[", "\033O", "\033[O", "\033[0n", "\033[?1c",
    "\xc3\xa9", "\xff",
};
/* clang-format on */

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
        pty_press(pty, keys[roll(dice, roll(dice, 3) ? 5 : COUNT(keys))]);
}

/* The keys may then end the game, and LeakSanitizer hangs if SIGCONT comes during its check. */
static bool quit_is_rebound(void)
{
    return strstr(file_read(".local/share/snake/keys"), "key-quit") != NULL;
}

static bool keys_are_read(const struct pty *pty)
{
    int unread = 0;

    ioctl(pty->slave, FIONREAD, &unread);
    return pty->up.delivered == pty->up.bytes.length && unread == 0;
}

START_TEST(nothing_crashes_hangs_or_spoils_the_terminal)
{
    uint64_t dice = (uint64_t)_i;
    bool sprites = (_i + _i / COUNT(starts)) % 2 == 0;

    file_write(".config/snake/config", "tick = 3\n");
    file_write(".local/share/snake/history", "stage 1 journey 30 7\n"); /* opens them all */
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 6, true, 0);
    sample_stored(sample_rules(MODE_FEAST, 12, 12, 1, 1), 3, false, 0);
    struct pty *host = pty_start(USUAL, RUN "--host --mode pong 2>host-errors");
    AWAIT_TEXT(host, "free seat");
    struct pty *pty =
        pty_start((struct pty_options){.name = sprites ? "kitty(0.26.5)" : NULL},
                  "stage=%d; " RUN "%s 2>errors", 1 + roll(&dice, 30), starts[_i % COUNT(starts)]);
    AWAIT(pty, pty->alternate_screen);
    for (int event = 0; event < EVENTS_EACH_RUN && !pty->exited && !quit_is_rebound(); event++) {
        disturb(pty, &dice);
        if (event % 100 == 20)
            pty_press(host, "\r");
        pty_carry(loop_now() + roll(&dice, 2) * MILLISECONDS);
    }
    ck_assert_msg(!pty->exited || quit_is_rebound(), "exit status %d\n%.3500s", pty->status,
                  file_read("errors"));
    pty->options.held = false;
    tcflow(pty->slave, TCOON);
    pty_resize(pty, 80, 24);
    AWAIT(pty, pty->exited || keys_are_read(pty)); /* a late one would answer the question below */
    if (!pty->exited)
        kill(pty->process, roll(&dice, 2) ? SIGTERM : SIGINT);
    /* The keys may have led to hosting, and a host is asked first. */
    AWAIT(pty, pty->exited || pty_shows(pty, "End the match for everyone?"));
    if (!pty->exited)
        kill(pty->process, SIGTERM);
    AWAIT(pty, pty->exited);
    ck_assert_msg(!*file_read("errors"), "%.3500s", file_read("errors"));
    await_exit(pty, 0);
    end_match(host);
    ck_assert_msg(!*file_read("host-errors"), "%.3500s", file_read("host-errors"));
    ck_assert_msg(shell("for f in $(find . -name '*.snake'); do \"$SNAKE\" --verify $f >/dev/null "
                        "|| exit; done") == 0,
                  "%s", shell_output());
}
END_TEST

Suite *shake_suite(void)
{
    const char *seeds = getenv("SHAKE_SEEDS");
    char *rest = NULL;
    int first = seeds ? (int)strtol(seeds, &rest, 10) : 0;
    int end = seeds && *rest ? (int)strtol(rest + 1, NULL, 10) : first + COUNT(starts);
    TCase *tests;
    Suite *suite = suite_with_case("shake", &tests);

    tcase_add_loop_test(tests, nothing_crashes_hangs_or_spoils_the_terminal, first, end);
    return suite;
}
