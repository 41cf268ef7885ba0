/* In tmux and screen, which answer for the player, and on a terminal that never answers. */
#include <stdlib.h>

#include "e2e.h"
#include "remote.h"

/* The wall is five seconds away. */
#define GAME RUN_BRIEFLY "--theme mono --size 100x8 --tick 100 --record game"

static const struct {
    const char *start, *attach, *prefix, *capture;
} ways[] = {
    {IN_TMUX, TO_TMUX "attach", "\002", TO_TMUX "capture-pane -p -t :0"},
    {IN_SCREEN, TO_SCREEN "-r", "\001",
     TO_SCREEN "-p 0 -X hardcopy \"$PWD/copy\"; tr -d '\\0' <copy"},
    {"", NULL, NULL, NULL},
};

enum { MULTIPLEXERS = 2 };

static void set_off(struct pty *pty)
{
    AWAIT_TEXT(pty, "Press a direction");
    pty_press(pty, "d");
    AWAIT(pty, !pty_shows(pty, "Press a direction"));
    for (int frame = 0; frame < 8; frame++) {
        size_t before = pty->down.delivered;
        AWAIT(pty, pty->down.delivered > before);
    }
}

static void assert_unfinished(void)
{
    ck_assert_int_gt(verified("game", "moves:"), 0);
    ASSERT_HAS(shell_output(), "outcome: unfinished");
}

/* A game that has noticed a stall lets go of its file. */
static void ride_out_an_outage(struct pty *pty)
{
    remote_cut(true);
    await_unlocked(pty, ".local/share/snake/unfinished");
    remote_cut(false);
    AWAIT_TEXT(pty, "The link stalled");
    assert_unfinished();
}

static void leave(struct pty *pty)
{
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    pty_free(pty);
}

START_TEST(an_outage_pauses_the_game_and_it_goes_on_afterwards)
{
    struct pty *server = remote_open();
    struct pty_options terminal = {.silent = _i == MULTIPLEXERS};
    struct pty *pty = remote_login(terminal, "%s" GAME, ways[_i].start);

    AWAIT_TEXT(pty, "Press a direction");
    await_stillness(pty);
    remote_set_round_trip(80 * MILLISECONDS);
    set_off(pty);
    ride_out_an_outage(pty);
    tap_until(pty, "w", "Game over");
    leave(pty);
    pty_free(server);
}
END_TEST

START_TEST(the_guard_follows_a_player_who_attaches_from_a_new_login)
{
    struct pty *server = remote_open();
    struct pty *pty = remote_login(USUAL, "%s" GAME, ways[_i].start);

    set_off(pty);
    pty_press(pty, ways[_i].prefix);
    pty_press(pty, "d");
    AWAIT(pty, pty->exited);
    pty_free(pty);
    AWAIT_SHELL(server, "%s | grep Paused", ways[_i].capture);
    pty_pass(1 * SECONDS); /* the game looks for new logins no more often than this */
    pty = remote_login(USUAL, "%s", ways[_i].attach);
    AWAIT_TEXT(pty, "Paused");
    pty_press(pty, "p");
    set_off(pty);
    ride_out_an_outage(pty);
    leave(pty);
    pty_free(server);
}
END_TEST

START_TEST(a_paused_game_is_taken_over_from_a_dead_login)
{
    struct pty *server = remote_open();
    struct pty *old =
        remote_login(USUAL, "%s" GAME " %s", ways[_i].start, _i == MULTIPLEXERS ? "--lag 50" : "");

    set_off(old);
    PRESS_FOR(old, "p", "Paused");
    remote_cut(true);
    struct pty *pty = remote_login(USUAL, RUN_BRIEFLY "--resume");
    AWAIT_TEXT(pty, "Press a direction to go on");
    remote_cut(false);
    tap_until(old, "w", "continued in another terminal");
    leave(old);
    leave(pty);
    pty_free(server);
}
END_TEST

/* With no SSH, only the multiplexer can say. */
START_TEST(turning_to_another_window_pauses_the_game)
{
    struct pty *pty = pty_start(USUAL, "export SHELL=/bin/sh; exec %s" GAME, ways[_i].start);

    set_off(pty);
    pty_press(pty, ways[_i].prefix);
    pty_press(pty, "c");
    AWAIT_SHELL(pty, "%s | grep Paused", ways[_i].capture);
    assert_unfinished();
    PRESS_FOR(pty, "cat >typed; exit\r\004", "Paused");
    ck_assert_str_eq(file_read("typed"), "");
    PRESS_FOR(pty, "w", "Game over");
    leave(pty);
}
END_TEST

/* The inner one still shows the game to its client, which is in the outer one's hidden window. */
START_TEST(turning_away_in_an_outer_multiplexer_pauses_the_game)
{
    struct pty *pty =
        pty_start(USUAL, "export SHELL=/bin/sh; exec %s %s" GAME, ways[_i].start, ways[!_i].start);

    set_off(pty);
    pty_press(pty, ways[_i].prefix);
    pty_press(pty, "c");
    AWAIT_SHELL(pty, "%s | grep Paused", ways[!_i].capture);
    assert_unfinished();
    PRESS_FOR(pty, "exit\r", "Paused");
    leave(pty);
}
END_TEST

/* tmux stands in for zellij: both answer for a player whom nothing reaches. */
START_TEST(under_zellij_the_connection_is_believed_and_not_the_answers)
{
    struct pty *server = remote_open();
    struct pty *pty = remote_login(USUAL, IN_TMUX "env -u TMUX ZELLIJ=0 " GAME);

    set_off(pty);
    ride_out_an_outage(pty);
    leave(pty);
    pty_free(server);
}
END_TEST

START_TEST(a_script_can_play_in_a_pane_that_nobody_looks_at)
{
    struct pty *pty = pty_start(USUAL, IN_TMUX "-d " RUN_BRIEFLY "--ascii --tick 60; cat");

    AWAIT_SHELL(pty, "%s | grep 'Press a direction'", ways[0].capture);
    shell(TO_TMUX "send-keys d");
    AWAIT_SHELL(pty, "%s | grep 'Game over'", ways[0].capture);
    shell(TO_TMUX "send-keys q");
    pty_free(pty);
}
END_TEST

START_TEST(a_code_reaches_the_clipboard_through_tmux_as_it_is_set_by_default)
{
    struct pty *pty = pty_start(USUAL, "exec " IN_TMUX RUN_BRIEFLY "--tick 10 --record game");

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, "d", "again");
    PRESS_FOR(pty, "c", "clipboard");
    AWAIT(pty, strstr(pty->down.bytes.bytes, "\033]52;"));
    ck_assert_int_eq(shell("test \"$(" TO_TMUX "show-buffer)\" = \"$(\"$SNAKE\" --code game)\""),
                     0);
    leave(pty);
}
END_TEST

START_TEST(screen_shows_the_same_picture_whatever_term_claims)
{
    static const char *const claims[][3] = {
        {"screen-256color", "xterm-256color", ""},
        {"screen-256color", "unheard-of", ""},
        {"screen", "xterm", "LC_ALL=C"},
    };
    struct buffer pictures[2] = {0};
    struct pty *ptys[2];

    for (int i = 0; i < 2; i++) {
        ptys[i] =
            pty_start(USUAL, "exec " IN_SCREEN "env TERM=%s %s " RUN_BRIEFLY "--seed 1 --lag off",
                      claims[_i][i], claims[_i][2]);
        AWAIT_TEXT(ptys[i], "q quit");
    }
    AWAIT(ptys[1], (pty_describe(ptys[0], &pictures[0]), pty_describe(ptys[1], &pictures[1]),
                    strcmp(pictures[0].bytes, pictures[1].bytes) == 0));
    for (int i = 0; i < 2; i++) {
        leave(ptys[i]);
        buffer_free(&pictures[i]);
    }
}
END_TEST

/* These tests take real time, so they are in three suites, which run side by side. */
static bool make_suite(const char *name, Suite **suite, TCase **tests)
{
    *suite = suite_with_case(name, tests);
    tcase_add_checked_fixture(*tests, pty_keep_pace, NULL);
    return can_run(remote_is_possible(), name, "root, sshd, tmux, screen and iproute2");
}

Suite *outages_suite(void)
{
    TCase *tests;
    Suite *suite;

    if (!make_suite("outages", &suite, &tests))
        return suite;
    tcase_add_loop_test(tests, an_outage_pauses_the_game_and_it_goes_on_afterwards, 0, COUNT(ways));
    tcase_add_test(tests, under_zellij_the_connection_is_believed_and_not_the_answers);
    return suite;
}

Suite *logins_suite(void)
{
    TCase *tests;
    Suite *suite;

    if (!make_suite("logins", &suite, &tests))
        return suite;
    tcase_add_loop_test(tests, the_guard_follows_a_player_who_attaches_from_a_new_login, 0,
                        MULTIPLEXERS);
    tcase_add_loop_test(tests, a_paused_game_is_taken_over_from_a_dead_login, 0, COUNT(ways));
    return suite;
}

Suite *multiplexers_suite(void)
{
    TCase *tests;
    Suite *suite;

    if (!make_suite("multiplexers", &suite, &tests))
        return suite;
    tcase_add_loop_test(tests, turning_to_another_window_pauses_the_game, 0, MULTIPLEXERS);
    tcase_add_loop_test(tests, turning_away_in_an_outer_multiplexer_pauses_the_game, 0,
                        MULTIPLEXERS);
    tcase_add_test(tests, a_script_can_play_in_a_pane_that_nobody_looks_at);
    tcase_add_test(tests, a_code_reaches_the_clipboard_through_tmux_as_it_is_set_by_default);
    tcase_add_loop_test(tests, screen_shows_the_same_picture_whatever_term_claims, 0, 3);
    return suite;
}
