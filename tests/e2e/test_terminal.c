/* Kinds of terminal, and what can happen to one. */
#include <signal.h>

#include "e2e.h"

static const char *const environments[] = {
    "TERM=xterm-kitty", "TERM=xterm-ghostty", "TERM=vt100 LC_ALL=C",
    "TERM=linux",       "TERM=xterm",         "TERM=tmux-256color",
    "TERM=screen",      "LC_ALL=C",           "NO_COLOR=1",
};

START_TEST(it_plays_on_many_terminals)
{
    struct pty *pty = pty_start(USUAL, "export %s; " RUN "--tick 5 --seed 1", environments[_i]);

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, KEY_LEFT, "Score 0 in 13 moves");
    if (strstr(environments[_i], "NO_COLOR"))
        ASSERT_LACKS(pty->down.bytes.bytes, "38;5");
    for (size_t i = 0; strstr(environments[_i], "LC_ALL=C") && i < pty->down.bytes.length; i++)
        EXPECT((unsigned char)pty->down.bytes.bytes[i] < 0x80);
    quit(pty);
}
END_TEST

START_TEST(the_program_as_installed_plays_in_real_time)
{
    pty_keep_pace();
    struct pty *pty = pty_start(USUAL, "exec \"$SNAKE_AS_INSTALLED\" --lag off --tick 5 --seed 1");

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, KEY_LEFT, "Score 0 in 13 moves");
    quit(pty);
}
END_TEST

START_TEST(a_terminal_with_direct_colour_shows_the_same_picture)
{
    struct buffer usual = {0};
    struct buffer direct = {0};

    file_write("entry", "direct|direct colour, colors#0x1000000, setaf=\\E[38:2::%p1%dm, "
                        "setab=\\E[48:2::%p1%dm, use=xterm-256color,\n");
    ck_assert_msg(shell("tic -x -o .terminfo entry") == 0, "%s", shell_output());
    struct pty *first = start_board("--lag off");
    struct pty *pty = pty_start(USUAL, "export TERM=direct; " RUN "--seed 1 --lag off");
    AWAIT(pty, (pty_describe(first, &usual), pty_describe(pty, &direct),
                strcmp(usual.bytes, direct.bytes) == 0));
    quit(first);
    quit(pty);
    buffer_free(&usual);
    buffer_free(&direct);
}
END_TEST

/* PuTTY says that it is an xterm of 8 colours, and its blue hardly shows on black. */
START_TEST(with_few_colours_the_wrap_border_is_in_the_terminal_s_own_ink)
{
    struct pty *pty = pty_start(USUAL, "export TERM=xterm; " RUN "--wrap");
    struct buffer picture = {0};

    AWAIT_TEXT(pty, "q quit");
    pty_describe(pty, &picture);
    ASSERT_HAS(picture.bytes, "· · ·");
    ASSERT_LACKS(picture.bytes, "ink 4");
    buffer_free(&picture);
    quit(pty);
}
END_TEST

START_TEST(a_dumb_terminal_gets_one_line)
{
    struct pty *pty = pty_start(USUAL, "export TERM=dumb; " RUN);

    AWAIT(pty, pty->exited);
    ck_assert_str_eq(pty->down.bytes.bytes,
                     "snake: the terminal 'dumb' cannot move its cursor; try TERM=xterm\r\n");
    await_exit(pty, 1);
}
END_TEST

START_TEST(large_boards_play_on_80x24)
{
    static const char *const games[] = {"--size 40x30", "--size 76x19", "--size 76x19 --ascii",
                                        "--size 40x30 --ascii", "--size fit"};
    char options[64];

    snprintf(options, sizeof options, "%s --tick 2 --record game", games[_i]);
    struct pty *pty = start_board(options);
    AWAIT_TEXT(pty, "q quit");
    PRESS_FOR(pty, "a", "The snake hit the wall.");
    quit(pty);
    ck_assert_int_gt(verified("game", "moves:"), 18);
}
END_TEST

START_TEST(a_small_window_says_what_it_needs_and_recovers)
{
    struct pty *pty = start_board("--wrap --tick 20");

    pty_press(pty, "d");
    await_moves(pty, 2);
    pty_resize(pty, 60, 5);
    AWAIT_TEXT(pty, "need 20x10, have 60x5");
    pty_resize(pty, 1, 1);
    AWAIT(pty, strcmp(pty_text(pty), "…\n") == 0);
    pty_resize(pty, 120, 40);
    AWAIT_TEXT(pty, "Paused");
    quit(pty);
}
END_TEST

START_TEST(losing_focus_pauses_and_ctrl_s_does_not_freeze)
{
    struct pty *pty = start_board("--wrap --tick 5");

    pty_press(pty, "d\023");
    await_moves(pty, 20);
    PRESS_FOR(pty, "\033[O", "Paused");
    quit(pty);
}
END_TEST

/* The answers to three frames are still owed when the key arrives. */
START_TEST(no_answer_leaks_into_the_shell)
{
    struct pty *pty = pty_start(USUAL, "PS1='ready$ ' exec sh -i");

    AWAIT_TEXT(pty, "ready$");
    PRESS_FOR(pty, "\"$SNAKE\" --wrap --tick 5\n", "Press a direction");
    await_answered(pty, "Press a direction");
    pty->options.held = true;
    pty_press(pty, "d");
    AWAIT(pty, pty_queries_held(pty) >= 3);
    pty_press(pty, (const char *[]){"q", "\003", "\032", "\032"}[_i]);
    AWAIT(pty, strstr(pty->down.bytes.bytes, "\033[?1004l"));
    if (_i == 3)
        pty_press(pty, "\003"); /* a change of mind, which must not be lost */
    pty_pass(2 * SECONDS);      /* the stall */
    pty->options.held = false;
    AWAIT(pty, occurrences(pty_text(pty), "ready$") == 2);
    PRESS_FOR(pty, "echo $((6 * 7))\n", "\n42 ");
    ASSERT_LACKS(pty_text(pty), "0n");
    ck_assert_int_eq(pty_shows(pty, "Stopped"), _i == 2);
    if (_i == 2) {
        PRESS_FOR(pty, "fg\n", "Paused");
        pty_press(pty, "q");
        AWAIT(pty, occurrences(pty_text(pty), "ready$") == 4);
    }
    pty_press(pty, "exit 0\n");
    await_exit(pty, 0);
}
END_TEST

START_TEST(quitting_waits_for_flow_control_to_let_the_screen_go_back)
{
    struct pty *pty = start_board("--lag off");

    ck_assert_int_eq(tcflow(pty->slave, TCOOFF), 0);
    pty_press(pty, "q");
    pty_pass(1500 * MILLISECONDS); /* the stall */
    ck_assert_int_eq(tcflow(pty->slave, TCOON), 0);
    await_exit(pty, 0);
}
END_TEST

/* Without NOFLSH, the second key would make the kernel discard what the terminal has yet to read.
 */
START_TEST(a_second_ctrl_z_or_ctrl_c_cannot_discard_the_hand_back)
{
    const char *key = _i ? "\003" : "\032";
    struct pty *pty = start_board("");
    struct termios modes;

    await_stillness(pty);
    pty->options.held = true;
    pty_press(pty, key);
    AWAIT(pty, strstr(pty->down.bytes.bytes, "\033[?1049l"));
    AWAIT(pty, strstr(strstr(pty->down.bytes.bytes, "\033[?1049l"), QUERY));
    await_stillness(pty);
    ck_assert_int_eq(occurrences(pty->down.bytes.bytes, "\033[?1049h"), 1);
    ck_assert(tcgetattr(pty->slave, &modes) == 0 && modes.c_lflag & NOFLSH);
    pty_press(pty, key);
    pty->options.held = false;
    AWAIT(pty, pty->exited || occurrences(pty->down.bytes.bytes, "\033[?1049h") > 1);
    pty_press(pty, _i ? "" : "q");
    await_exit(pty, 0);
}
END_TEST

static const char *const visits[][3] = {
    {"", "", "Daily"},        {"--wrap", "", "Press a direction"},
    {"--wrap", "d", "Score"}, {"--wrap", "dp", "Paused"},
    {"--wrap", "?", "Keys"},  {"--tick 1", "d", "Game over"},
    {"--demo", "", "demo"},   {"--host", "", "Lobby"},
    {"", "?", "Keys"},
};

START_TEST(a_hang_up_ends_any_scene_even_without_sighup)
{
    /* The shell leads the run and ignores the signal, so the game never gets one. */
    struct pty *pty =
        pty_start(USUAL, "trap '' HUP; \"$SNAKE\" --shared-dir shared %s; exit $?", visits[_i][0]);

    AWAIT(pty, pty->alternate_screen);
    PRESS_FOR(pty, visits[_i][1], visits[_i][2]);
    pty_hang_up(pty);
    await_exit(pty, 0);
}
END_TEST

START_TEST(a_crash_restores_the_terminal)
{
    struct pty *pty = pty_start(USUAL, "ulimit -c 0; " RUN "--wrap");

    AWAIT_TEXT(pty, "Press a direction");
    kill(pty->process, SIGABRT);
    await_exit(pty, 128 + SIGABRT);
}
END_TEST

static bool wheel_sends_arrows(const struct pty *pty)
{
    bool on = false;

    for (const char *at = pty->down.bytes.bytes; (at = strstr(at, "\033[?1007")); at++)
        on = at[7] == '$' ? on : at[7] == 'h';
    return on;
}

/* The test answers for the terminal, and ends the game by a signal or by a crash. */
START_TEST(the_mouse_wheel_sends_no_arrows_and_is_put_back_as_it_was)
{
    const bool was_on = _i % 2;
    struct pty *pty =
        pty_start((struct pty_options){.silent = true},
                  "ulimit -c 0; printf '\\033[?1007%c'; " RUN "--wrap", was_on ? 'h' : 'l');

    AWAIT_TEXT(pty, "Press a direction");
    const char *query = strstr(pty->down.bytes.bytes, "\033[?1007$p");
    ck_assert(query && strstr(query, "\033[?1007l"));
    pty_press(pty, was_on ? "\033[?1007;1$y" : "\033[?1007;2$y");
    PRESS_FOR(pty, "\033[1;2Rdp", "Paused");
    ck_assert(!wheel_sends_arrows(pty));
    kill(pty->process, _i < 2 ? SIGTERM : SIGABRT);
    AWAIT(pty, pty->exited);
    ck_assert_int_eq(wheel_sends_arrows(pty), was_on);
    pty_free(pty);
}
END_TEST

static const int endings[] = {SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM,
                              SIGPROF, SIGXCPU, SIGIO,   SIGQUIT};

START_TEST(any_signal_that_ends_the_game_saves_it_and_restores_the_terminal)
{
    struct pty *pty = start_board("--wrap --tick 5");

    pty_press(pty, "d");
    await_moves(pty, 5);
    kill(pty->process, endings[_i]);
    AWAIT_TEXT(pty, "The game is saved");
    await_exit(pty, 0);
}
END_TEST

START_TEST(too_few_descriptors_are_named_as_the_cause)
{
    struct pty *pty = pty_start(USUAL, "ulimit -n 10; " RUN "--bot cat");

    AWAIT_TEXT(pty, "see ulimit -n");
    await_exit(pty, 1);
}
END_TEST

START_TEST(inherited_descriptors_do_not_overrun_select)
{
    struct pty *pty = pty_start(
        USUAL,
        "ulimit -n 2048; exec bash -c 'for fd in {3..1100}; do eval \"exec $fd</dev/null\"; done; "
        "exec \"$SNAKE\" --tick 100 --seed 1 --bot \"while read -r _; do echo left; done\"'");

    AWAIT_TEXT(pty, "in 13 moves");
    quit(pty);
}
END_TEST

START_TEST(the_console_gets_only_glyphs_that_its_fonts_have)
{
    static const char *const ways[][3] = {
        {"", "jjjl\rl", "feast"},
        {"", "l\r", "stars"},
        {"--size 40x30 --motion smooth --tick 60", "a", "Game over"},
        {"--stage 1 --tick 9", "w", "try again"},
        {"--replay \"$SOURCE_DIR\"/tests/golden/venom.snake", "llll", "replay"},
    };
    struct pty *pty = pty_start(USUAL, "export TERM=linux; " RUN "%s", ways[_i][0]);

    AWAIT_TEXT(pty, "quit");
    PRESS_FOR(pty, ways[_i][1], ways[_i][2]);
    for (const char *at = strstr(pty->down.bytes.bytes, QUERY); *at; at++)
        if ((unsigned char)*at >= 0xc0)
            ck_assert_msg(
                strstr("─│┌┐└┘▒░■·",
                       (char[]){at[0], at[1], (char)((unsigned char)*at >= 0xe0 ? at[2] : 0), 0}),
                "%.3s", at);
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    pty_free(pty);
}
END_TEST

START_TEST(a_terminal_that_draws_blocks_wide_gets_ascii)
{
    struct pty *pty = pty_start((struct pty_options){.silent = true}, RUN "--seed 1");

    AWAIT(pty, strstr(pty->down.bytes.bytes, "▀\033[6n"));
    PRESS_FOR(pty, "\033[1;3R", "########");
    quit(pty);
}
END_TEST

static const char *const small_visits[][3] = {
    {"", "", "Looks"},
    {"", "?", "Enter change"},
    {"", "l\r", "Orchard"},
    {"", "k\r", "Sharing is off"},
    {"", "k\rl", "against hard"},
    {"", "kkll\r", "Join a match"},
    {"--host", "", "snake --join"},
    {"--mode pong", "", "seven"},
    {"--tick 1", "a", "Esc menu"},
    {"--size 99x99", "", "Press a direction"},
};

START_TEST(every_scene_works_on_a_phone)
{
    struct pty *pty =
        pty_start((struct pty_options){.columns = 40, .rows = 16}, RUN "%s", small_visits[_i][0]);

    AWAIT(pty, pty->alternate_screen);
    PRESS_FOR(pty, small_visits[_i][1], small_visits[_i][2]);
    quit(pty);
}
END_TEST

START_TEST(a_line_that_says_it_is_slow_gets_a_small_board_unasked)
{
    struct pty *pty = pty_start((struct pty_options){.columns = 200, .rows = 55, .held = true},
                                "stty 9600; " RUN "--lag off --seed 1");

    AWAIT(pty, strstr(pty->down.bytes.bytes, "Press a direction"));
    ck_assert_uint_lt(pty->down.bytes.length, 2880);
    pty_free(pty);
}
END_TEST

Suite *terminal_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("terminal", &tests);

    tcase_add_loop_test(tests, it_plays_on_many_terminals, 0, COUNT(environments));
    tcase_add_test(tests, the_program_as_installed_plays_in_real_time);
    tcase_add_test(tests, a_terminal_with_direct_colour_shows_the_same_picture);
    tcase_add_test(tests, with_few_colours_the_wrap_border_is_in_the_terminal_s_own_ink);
    tcase_add_test(tests, a_dumb_terminal_gets_one_line);
    tcase_add_loop_test(tests, large_boards_play_on_80x24, 0, 5);
    tcase_add_test(tests, a_small_window_says_what_it_needs_and_recovers);
    tcase_add_test(tests, losing_focus_pauses_and_ctrl_s_does_not_freeze);
    tcase_add_loop_test(tests, no_answer_leaks_into_the_shell, 0, 4);
    tcase_add_test(tests, quitting_waits_for_flow_control_to_let_the_screen_go_back);
    tcase_add_loop_test(tests, a_second_ctrl_z_or_ctrl_c_cannot_discard_the_hand_back, 0, 2);
    tcase_add_loop_test(tests, a_hang_up_ends_any_scene_even_without_sighup, 0, COUNT(visits));
    tcase_add_test(tests, a_crash_restores_the_terminal);
    tcase_add_loop_test(tests, any_signal_that_ends_the_game_saves_it_and_restores_the_terminal, 0,
                        COUNT(endings));
    tcase_add_loop_test(tests, the_mouse_wheel_sends_no_arrows_and_is_put_back_as_it_was, 0, 4);
    tcase_add_test(tests, too_few_descriptors_are_named_as_the_cause);
    tcase_add_test(tests, inherited_descriptors_do_not_overrun_select);
    tcase_add_loop_test(tests, the_console_gets_only_glyphs_that_its_fonts_have, 0, 5);
    tcase_add_test(tests, a_terminal_that_draws_blocks_wide_gets_ascii);
    tcase_add_loop_test(tests, every_scene_works_on_a_phone, 0, COUNT(small_visits));
    tcase_add_test(tests, a_line_that_says_it_is_slow_gets_a_small_board_unasked);
    return suite;
}
