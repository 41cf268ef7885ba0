#include "e2e.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>

#include "../processes.h"
#include "clock.h"

struct pty *start_board(const char *options)
{
    struct pty *pty = pty_start(USUAL, RUN "--seed 1 %s", options);

    AWAIT_TEXT(pty, "Press a direction");
    return pty;
}

struct pty *start_as(uid_t user, const char *options, const char *part)
{
    struct pty *pty = pty_start((struct pty_options){.user = user}, RUN "%s", options);

    AWAIT_TEXT(pty, part);
    return pty;
}

void share_program(void)
{
    ck_assert_int_eq(shell("install -m 755 \"$SNAKE\" snake"), 0);
    setenv("SNAKE", "./snake", 1);
}

void await_redraw(struct pty *pty, const char *part)
{
    size_t before = pty->down.bytes.length;

    pty_press(pty, "\f");
    AWAIT(pty, strstr(pty->down.bytes.bytes + before, "\033[2J") && pty_shows(pty, part));
}

void await_answered(struct pty *pty, const char *part)
{
    await_redraw(pty, part);
    AWAIT(pty, strcmp(pty->down.bytes.bytes + pty->down.delivered - strlen(QUERY), QUERY) == 0);
}

void await_stillness(struct pty *pty)
{
    AWAIT(pty, loop_now() - pty->down.packets[pty->down.count - 1].sent > 400 * MILLISECONDS);
}

void tap_until(struct pty *pty, const char *key, const char *part)
{
    for (instant deadline = loop_now() + PATIENCE; !pty_shows(pty, part);) {
        ck_assert_msg(loop_now() < deadline, "%s", pty_text(pty));
        pty_press(pty, key);
        pty_pass(50 * MILLISECONDS);
    }
}

void await_unlocked(struct pty *pty, const char *directory)
{
    AWAIT_SHELL(pty, "test -s %s/* && ! grep -q \":$(stat -c %%i %s/*) \" /proc/locks", directory,
                directory);
}

void await_moves(struct pty *pty, int moves)
{
    size_t before = pty->down.bytes.length;

    AWAIT(pty, occurrences(pty->down.bytes.bytes + before, QUERY) >= moves);
}

void await_exit(struct pty *pty, int status)
{
    struct termios modes = pty->modes_before;

    AWAIT(pty, pty->exited);
    ck_assert_msg(pty->status == status, "exit status %d\n%.3500s", pty->status, pty_text(pty));
    if (pty->master >= 0 && !pty->deaf && !pty->options.held) {
        AWAIT(pty, pty->down.delivered == pty->down.bytes.length);
        const char *bytes = pty->down.bytes.bytes;
        const char *last_on = NULL;
        for (const char *at = bytes; (at = strstr(at, "\033[?1004h")); at++)
            last_on = at;
        ck_assert_int_eq(tcgetattr(pty->slave, &modes), 0);
        ck_assert(modes.c_iflag == pty->modes_before.c_iflag &&
                  modes.c_oflag == pty->modes_before.c_oflag &&
                  modes.c_lflag == pty->modes_before.c_lflag);
        ck_assert_mem_eq(modes.c_cc, pty->modes_before.c_cc, sizeof modes.c_cc);
        ck_assert(!(fcntl(pty->slave, F_GETFL) & O_NONBLOCK));
        ck_assert(pty->cursor_visible && !pty->alternate_screen);
        ck_assert(!last_on || strstr(last_on, "\033[?2004l\033[?1004l"));
        /* Any but the clipboard's could only change the palette or the title. */
        ck_assert_int_eq(occurrences(bytes, "\033]"), occurrences(bytes, "\033]52;c;"));
    }
    pty_free(pty);
}

void quit(struct pty *pty)
{
    pty_press(pty, "q");
    await_exit(pty, 0);
}

void end_match(struct pty *pty)
{
    pty_press(pty, "q");
    AWAIT(pty, pty->exited || pty_shows(pty, "End the match for everyone?"));
    pty_press(pty, pty->exited ? "" : YES);
    await_exit(pty, 0);
}

struct pty *start_menu(const char *options)
{
    struct pty *pty = pty_start(USUAL, RUN "%s", options);

    AWAIT_TEXT(pty, "Daily");
    return pty;
}

static void press_until_chosen(struct pty *pty, const char *key, const char *part)
{
    for (int presses = 0; !strstr(pty_highlighted(pty), part); presses++) {
        ck_assert_msg(presses < 20, "no '%s' to choose\n%.3500s", part, pty_text(pty));
        pty_press(pty, key);
        await_redraw(pty, "quit");
    }
}

void go_to_row(struct pty *pty, const char *label)
{
    await_redraw(pty, "quit");
    press_until_chosen(pty, pty_shows(pty, "Free play") ? KEY_RIGHT : KEY_DOWN, label);
}

void set_row(struct pty *pty, const char *label, const char *value)
{
    if (pty_shows(pty, "Daily"))
        choose_row(pty, strcmp(label, "Theme") == 0 ? "Looks" : "Rules", label);
    go_to_row(pty, label);
    press_until_chosen(pty, KEY_RIGHT, value);
}

void choose_row(struct pty *pty, const char *label, const char *part)
{
    go_to_row(pty, label);
    PRESS_FOR(pty, "\r", part);
}

int verified(const char *file, const char *key)
{
    ck_assert_msg(shell("\"$SNAKE\" --verify %s", file) == 0, "%s", shell_output());
    ASSERT_HAS(shell_output(), key);
    return (int)strtol(strstr(shell_output(), key) + strlen(key), NULL, 10);
}

/* Beside the program, the build has a copy that is linked with clock.c. */
static void choose_program(void)
{
    struct path program;

    text_copy(program.text, sizeof program.text, getenv("SNAKE"));
    setenv("SNAKE_AS_INSTALLED", program.text, 1);
    const char *build = dirname(program.text);
    setenv("SNAKE", path_join(build, "tests/e2e/snake").text, 1);
    bool make_e2e_tests_has_been_run = shell("test \"$SNAKE\" -ot '%s/libsnake.a'", build) != 0;
    REQUIRE(make_e2e_tests_has_been_run);
}

static void begin_test(void)
{
    clock_simulate(phrase_of("%s.clock", getenv("HOME")).text);
    processes_adopt();
}

static void end_test(void)
{
    for (instant deadline = loop_now() + PATIENCE; processes_survivor();
         pty_carry(loop_now() + LOOK_AGAIN))
        if (loop_now() >= deadline)
            ck_abort_msg("'%s' was left running", processes_survivor());
}

int main(void)
{
    suite_maker *const suites[] = {
        cli_suite,     play_suite,         terminal_suite, saving_suite,    lag_suite,
        ssh_suite,     bots_suite,         match_suite,    lobby_suite,     files_suite,
        screens_suite, motion_suite,       journey_suite,  shake_suite,     outages_suite,
        logins_suite,  multiplexers_suite, keys_suite,     take_back_suite, upgrade_suite,
        sprites_suite, codes_suite,        relay_suite,    handover_suite,  arena_suite};

    REQUIRE(getenv("SNAKE") != NULL);
    choose_program();
    around_each_test(begin_test, end_test);
    return run_suites(suites, COUNT(suites));
}
