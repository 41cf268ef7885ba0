/* A link that the test drives by holding frames back and letting them through. */
#include <signal.h>

#include "e2e.h"

/* Starts upward from eight moves short of the wall, and shows the player only `seen` of them while
 * the game runs on. */
static struct pty *start_behind(int seen)
{
    struct pty *pty = start_board("--tick 5 --record game");

    await_answered(pty, "Press a direction");
    pty->options.held = true;
    pty_press(pty, "w");
    AWAIT(pty, pty_queries_held(pty) >= 12);
    while (seen-- > 0)
        pty_release_to(pty, QUERY);
    return pty;
}

START_TEST(a_turn_lands_on_the_frame_that_the_player_had)
{
    struct pty *pty = start_behind(_i);
    char turn[32];

    pty_press(pty, "a");
    pty->options.held = false;
    AWAIT_TEXT(pty, "Game over");
    quit(pty);
    snprintf(turn, sizeof turn, "\nturn %d 1 left\n", _i + 1);
    ASSERT_HAS(file_read("game"), turn);
    ck_assert_int_eq(verified("game", "moves:"), _i + 13);
}
END_TEST

static struct pty *start_stalled(void)
{
    struct pty *pty = start_behind(3);

    AWAIT(pty, strstr(pty->down.bytes.bytes, "stalled"));
    return pty;
}

START_TEST(a_stall_goes_back_and_its_burst_changes_nothing)
{
    struct pty *pty = start_stalled();
    int queries = occurrences(pty->down.bytes.bytes, QUERY);

    pty_press(pty, "ap");
    pty_release_to(pty, QUERY);
    pty_press(pty, " d");
    pty->options.held = false;
    pty_carry(0);
    pty_press(pty, "a");
    await_redraw(pty, "The link stalled");
    ck_assert_int_eq(occurrences(pty->down.bytes.bytes, QUERY), queries);
    quit(pty);
    ck_assert_int_eq(verified("game", "moves:"), 3);
    ASSERT_HAS(shell_output(), "outcome: unfinished");
}
END_TEST

START_TEST(play_goes_on_after_a_stall)
{
    struct pty *pty = start_stalled();

    pty->options.held = false;
    tap_until(pty, "a", "Game over");
    quit(pty);
    ASSERT_HAS(file_read("game"), "\nturn 4 1 left\n");
}
END_TEST

START_TEST(a_stalled_game_can_be_taken_up_from_a_new_connection)
{
    struct pty *old = start_stalled();

    await_unlocked(old, ".local/share/snake/unfinished");
    struct pty *pty = start_board("--resume");
    old->options.held = false;
    tap_until(old, "a", "continued in another terminal");
    quit(old);
    PRESS_FOR(pty, "a", "in 16 moves");
    quit(pty);
}
END_TEST

START_TEST(a_paused_game_is_let_go_only_if_its_terminal_is_dead)
{
    struct pty *old = start_board("--wrap --tick 5");

    pty_press(old, "d");
    await_moves(old, 5);
    PRESS_FOR(old, "p", "Paused");
    await_redraw(old, "Paused");
    struct pty *pty = pty_start(USUAL, RUN "--resume");
    AWAIT_TEXT(pty, "is open in process");
    await_exit(pty, 1);
    old->options.held = true;
    pty = pty_start(USUAL, RUN);
    AWAIT_TEXT(pty, "Continue");
    PRESS_FOR(pty, "\r", "Press a direction to go on");
    quit(pty);
    pty_free(old);
}
END_TEST

START_TEST(a_game_is_let_go_if_the_answers_on_their_way_were_the_last)
{
    struct pty *old = start_board("--wrap --tick 5");

    pty_press(old, "d");
    await_moves(old, 5);
    PRESS_FOR(old, "p", "Paused");
    await_redraw(old, "Paused");
    old->options.held = true;
    kill(old->process, SIGURG);
    AWAIT(old, pty_queries_held(old) > 0);
    int in_flight = pty_queries_held(old);
    kill(old->process, SIGURG);
    AWAIT(old, pty_queries_held(old) > in_flight);
    while (in_flight-- > 0)
        pty_release_to(old, QUERY);
    await_unlocked(old, ".local/share/snake/unfinished");
    pty_free(old);
}
END_TEST

START_TEST(a_terminal_that_stops_reading_blocks_neither_signals_nor_saving)
{
    struct pty *pty = start_board("--wrap --tick 2 --lag off --record game");

    pty_press(pty, "d");
    await_redraw(pty, "Score");
    AWAIT(pty, pty->down.count > 20);
    ck_assert_int_eq(tcflow(pty->slave, TCOOFF), 0);
    if (_i) {
        /* Only a pause seals a record between the usual checks, which come every 256 moves. */
        AWAIT(pty, shell("tail -n 1 game | awk '{ exit !($1 == \"check\" && $2 %% 256) }'") == 0);
        ck_assert_int_eq(tcflow(pty->slave, TCOON), 0);
        AWAIT_TEXT(pty, "The link stalled");
    }
    pty->deaf = !_i;
    kill(pty->process, SIGTERM);
    await_exit(pty, 0);
    ck_assert_int_gt(verified("game", "moves:"), 0);
}
END_TEST

START_TEST(queries_go_only_where_they_are_wanted)
{
    static const char *const options[] = {"--lag off", "--lag 60", ""};
    struct pty *pty =
        pty_start((struct pty_options){.silent = true}, RUN "--tick 5 %s", options[_i]);

    AWAIT_TEXT(pty, _i == 1 ? "lag 60 ms" : "Press a direction");
    PRESS_FOR(pty, "a", "in 13 moves");
    ck_assert_int_eq(occurrences(pty->down.bytes.bytes, QUERY), _i == 2 ? 2 : 0);
    quit(pty);
}
END_TEST

/* The stall begins in play, or before the game has been chosen. */
START_TEST(keys_at_a_frozen_screen_make_nothing_final)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    int seen = _i ? verified(".local/share/snake/unfinished/*", "moves:") : 3;
    struct pty *pty = _i ? start_menu("--record game") : start_stalled();

    pty->options.held = true;
    pty_press(pty, _i ? "\r" : "");
    for (int tap = 0; tap < 40 || !strstr(pty->down.bytes.bytes, "not answering"); tap++) {
        ck_assert_int_lt(tap, 300);
        pty_press(pty, (const char *[]){KEY_UP, KEY_RIGHT, "\r", " "}[tap % 4]);
        pty_pass(100 * MILLISECONDS);
    }
    pty_press(pty, "q");
    pty->options.held = false;
    await_exit(pty, 0);
    ck_assert_int_eq(verified("game", "moves:"), seen);
    ASSERT_HAS(shell_output(), "outcome: unfinished");
}
END_TEST

START_TEST(a_terminal_that_has_stopped_answering_has_a_way_on)
{
    struct pty *pty = start_board("--tick 5");

    await_answered(pty, "Press a direction");
    pty->options.silent = true;
    PRESS_FOR(pty, "w", "The link stalled");
    PRESS_FOR(pty, "w", "If it never will, press x");
    PRESS_FOR(pty, "x" YES "a", "Score 0 in 13 moves");
    quit(pty);
}
END_TEST

START_TEST(a_saved_game_is_not_set_off_at_a_screen_frozen_from_the_start)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    struct pty *pty = pty_start((struct pty_options){.held = true}, RUN "--resume");
    AWAIT(pty, pty_queries_held(pty) > 0);
    pty_press(pty, UP_OR_DOWN);
    AWAIT(pty, strstr(pty->down.bytes.bytes, "not answering"));
    pty->options.held = false;
    AWAIT_TEXT(pty, "Press a direction to go on");
    tap_until(pty, UP_OR_DOWN, "Game over");
    quit(pty);
}
END_TEST

/* 9600 baud carries 960 bytes a second. */
START_TEST(the_first_board_is_small_and_a_fast_link_then_gets_the_whole_picture)
{
    struct pty *pty =
        pty_start((struct pty_options){.held = true}, RUN "--seed 1 %s", _i ? "--wrap" : "");
    struct pty *whole = pty_start(USUAL, RUN "--seed 1 --lag off %s", _i ? "--wrap" : "");
    struct buffer pictures[2] = {0};

    AWAIT(pty, strstr(pty->down.bytes.bytes, "Press a direction"));
    ck_assert_uint_lt(pty->down.bytes.length, 2500);
    pty->options.silent = _i;
    pty_press(pty, _i ? "\033[1;2R" : ""); /* as from st, which reports only the cursor */
    pty->options.held = false;
    AWAIT_TEXT(whole, "Press a direction");
    AWAIT(pty, (pty_describe(pty, &pictures[0]), pty_describe(whole, &pictures[1]),
                strcmp(pictures[0].bytes, pictures[1].bytes) == 0));
    quit(whole);
    pty_free(pty);
    buffer_free(&pictures[0]);
    buffer_free(&pictures[1]);
}
END_TEST

static const char *const rich_boards[] = {"--wrap", "--mode journey", "--mode rush"};

START_TEST(the_first_board_takes_three_seconds_at_9600_baud_in_any_window)
{
    struct pty *pty =
        pty_start((struct pty_options){200, 55, .held = true}, RUN "%s", rich_boards[_i]);

    AWAIT(pty, pty_queries_held(pty) == 2); /* the probe, and the one behind the first frame */
    ASSERT_HAS(pty->down.bytes.bytes, "Press a direction");
    ck_assert_uint_le(pty->down.bytes.length, 3 * 960);
    pty_free(pty);
}
END_TEST

Suite *lag_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("lag", &tests);

    tcase_add_loop_test(tests, a_turn_lands_on_the_frame_that_the_player_had, 0, 9);
    tcase_add_test(tests, a_stall_goes_back_and_its_burst_changes_nothing);
    tcase_add_test(tests, play_goes_on_after_a_stall);
    tcase_add_test(tests, a_stalled_game_can_be_taken_up_from_a_new_connection);
    tcase_add_test(tests, a_paused_game_is_let_go_only_if_its_terminal_is_dead);
    tcase_add_loop_test(tests, a_terminal_that_stops_reading_blocks_neither_signals_nor_saving, 0,
                        2);
    tcase_add_loop_test(tests, queries_go_only_where_they_are_wanted, 0, 3);
    tcase_add_loop_test(tests, keys_at_a_frozen_screen_make_nothing_final, 0, 2);
    tcase_add_test(tests, a_terminal_that_has_stopped_answering_has_a_way_on);
    tcase_add_test(tests, a_saved_game_is_not_set_off_at_a_screen_frozen_from_the_start);
    tcase_add_loop_test(tests, the_first_board_is_small_and_a_fast_link_then_gets_the_whole_picture,
                        0, 2);
    tcase_add_test(tests, a_game_is_let_go_if_the_answers_on_their_way_were_the_last);
    tcase_add_loop_test(tests, the_first_board_takes_three_seconds_at_9600_baud_in_any_window, 0,
                        COUNT(rich_boards));
    return suite;
}
