/* No way of ending the program loses a game. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "clock.h"
#include "e2e.h"
#include "store/scores.h"

#define UNFINISHED ".local/share/snake/unfinished/*"

START_TEST(every_way_out_keeps_the_game_whole)
{
    struct pty *pty = start_board("--wrap --tick 5 --lag off --record first");

    pty_press(pty, "dwd");
    AWAIT(pty, pty->down.count > 20);
    if (_i == 0)
        pty_hang_up(pty);
    else if (_i == 1)
        kill(pty->process, SIGTERM);
    else
        pty_press(pty, _i == 2 ? "\003" : "q");
    await_exit(pty, 0);
    ck_assert_int_ge(verified("first", "moves:"), 10);
    quit(start_board("--resume --record second"));
    ck_assert_int_eq(shell("cmp first second && cmp first " UNFINISHED), 0);
}
END_TEST

START_TEST(kill_9_loses_at_most_two_seconds)
{
    struct pty *pty = start_board("--wrap --tick 100");

    pty_press(pty, "d");
    await_moves(pty, 27);
    pty_free(pty);
    ck_assert_int_ge(verified(UNFINISHED, "moves:"), 27 - 20);
}
END_TEST

/* The resumed board must show the head where the stored record has it. */
static void assert_shows_stored_game(struct pty *pty, int home)
{
    static const char *const heads[DIRECTIONS] = {"/\\", "=>", "\\/", "<="};
    struct record_reader reader = {0};
    struct message error;

    ck_assert_int_eq(shell("printf %%s %d/" UNFINISHED, home), 0);
    ck_assert_msg(record_read_path(&reader, shell_output(), &error), "%s", error.text);
    const struct snake *snake = &reader.game->snake[0];
    int row = 19 - game_y(reader.game, snake->head);
    int column = 16 + 2 * game_x(reader.game, snake->head);
    ck_assert_mem_eq(pty_text(pty) + row * 81 + column, heads[snake->heading], 2);
    record_reader_free(&reader);
}

START_TEST(a_hundred_kills_at_random_points_each_resume)
{
    enum { GAMES = 10 };
    struct pty *ptys[GAMES];
    int moves[GAMES] = {0};
    uint64_t dice = 9;

    for (int round = 0; round <= 10; round++) {
        for (int i = 0; i < GAMES; i++)
            ptys[i] = pty_start(USUAL, "export HOME=$PWD/%d; " RUN "--ascii --lag off %s", i,
                                round ? "--resume" : "--wrap --tick 90 --seed 5");
        for (int i = 0; i < GAMES; i++) {
            AWAIT_TEXT(ptys[i], "Press a direction");
            if (round)
                assert_shows_stored_game(ptys[i], i);
        }
        for (int i = 0; i < GAMES; i++)
            pty_press(ptys[i], roll(&dice, 2) ? "dw" : "wd");
        pty_pass(2200 * MILLISECONDS);
        for (int i = 0; i < GAMES; i++) {
            char file[64];
            snprintf(file, sizeof file, "%d/" UNFINISHED, i);
            pty_pass(roll(&dice, 400) * MILLISECONDS);
            clock_advance(clock_next_alarm()); /* so that the kill may come in mid-move */
            pty_free(ptys[i]);
            int stored = verified(file, "moves:");
            ck_assert_int_gt(stored, moves[i]);
            moves[i] = stored;
        }
    }
}
END_TEST

START_TEST(a_torn_line_is_mended_on_resuming)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    ck_assert_int_eq(shell("f=$(echo " UNFINISHED "); truncate -s -%d $f", _i ? 1 : 5), 0);
    struct pty *pty = start_board("--resume");
    PRESS_FOR(pty, UP_OR_DOWN, "Game over");
    quit(pty);
    ck_assert_int_gt(verified(".local/share/snake/scores/*/*", "score:"), 2);
    ASSERT_HAS(shell_output(), "outcome: crashed");
}
END_TEST

START_TEST(a_newer_record_is_refused_by_name_and_left_alone)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    ck_assert_int_eq(shell("sed -i 's/record 3/record 7/' " UNFINISHED "; cp " UNFINISHED " was"),
                     0);
    struct pty *pty = pty_start((struct pty_options){.columns = 250}, RUN "--resume");
    AWAIT_TEXT(pty, ".snake:1: record version 7 is from a newer snake");
    await_exit(pty, 1);
    ck_assert_int_eq(shell("cmp was " UNFINISHED), 0);
}
END_TEST

START_TEST(twenty_copies_take_a_game_each_and_finish_at_once)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 20, 18, 1, 1);
    struct pty *ptys[20];

    for (int i = 0; i < COUNT(ptys); i++)
        sample_stored(rules, 3 * (i + 1), false, i);
    /* Deaf to nudges, as they would let go if this took long enough to look idle. */
    for (int i = 0; i < COUNT(ptys); i++)
        ptys[i] = pty_start(
            USUAL, "exec env --block-signal=URG \"$SNAKE\" --resume --lag off --record game%d", i);
    for (int i = 0; i < COUNT(ptys); i++)
        AWAIT_TEXT(ptys[i], "Press a direction");
    struct pty *late = pty_start(USUAL, RUN "--resume");
    AWAIT_TEXT(late, "the unfinished game is open in process");
    await_exit(late, 1);
    for (int i = 0; i < COUNT(ptys); i++)
        pty_press(ptys[i], UP_OR_DOWN);
    for (int i = 0; i < COUNT(ptys); i++) {
        AWAIT_TEXT(ptys[i], "Game over");
        quit(ptys[i]);
    }
    struct record_dir table = scores_table(rules_key(&rules));
    struct buffer best = {0};
    for (int row = 0; row < table.count; row++)
        buffer_printf(&best, "score: %d\n", table.entries[row].score);
    shell("for f in game*; do \"$SNAKE\" --verify $f | grep score; done | sort -rnk2 | head -n 10");
    ck_assert_str_eq(best.bytes, shell_output());
    shell("grep -h ^time game* | sort -u");
    ck_assert_int_eq(occurrences(shell_output(), "time"), 20);
    buffer_free(&best);
    record_dir_free(&table);
}
END_TEST

START_TEST(a_new_game_leaves_the_unfinished_one_until_it_is_given_up)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    struct pty *pty = start_board("--tick 1");
    PRESS_FOR(pty, UP_OR_DOWN, "Game over");
    PRESS_FOR(pty, "\r", "Press a direction");
    PRESS_FOR(pty, "\033", "Continue");
    go_to_row(pty, "Continue");
    AWAIT_TEXT(pty, "12x12, 100 ms, score 4");
    PRESS_FOR(pty, "xxxxxxxxlh\r", "Press a direction to go on");
    PRESS_FOR(pty, "\033", "12x12, 100 ms, score 4");
    PRESS_FOR(pty, "x" YES, "scored as it stood");
    AWAIT(pty, !pty_shows(pty, "Continue"));
    quit(pty);
    ck_assert_int_eq(verified(".local/share/snake/scores/*/*-4-*", "score:"), 4);
}
END_TEST

START_TEST(every_saved_game_is_listed_and_can_be_continued_or_given_up)
{
    for (int game = 1; game <= 30; game++)
        sample_stored(sample_rules(MODE_CLASSIC, 10 + game, 12, 1, 1), 2, false, game);
    struct pty *pty = start_menu("");

    choose_row(pty, "Saved games", "40x12, 100 ms, score 2");
    AWAIT(pty, !pty_shows(pty, "11x12"));
    PRESS_FOR(pty, KEY_UP, "11x12, 100 ms, score 2");
    ASSERT_HAS(pty_highlighted(pty), "11x12");
    PRESS_FOR(pty, "x" YES, "scored as it stood");
    AWAIT_TEXT(pty, "12x12, 100 ms, score 2");
    PRESS_FOR(pty, "\r", "Press a direction to go on");
    AWAIT_TEXT(pty, "12x12");
    quit(pty);
}
END_TEST

/* With _i, a newer game is saved meanwhile. */
START_TEST(a_game_held_by_a_slow_link_that_died_can_be_reached)
{
    struct pty *old =
        pty_start((struct pty_options){.round_trip = 800 * MILLISECONDS}, RUN "--wrap --tick 20");

    AWAIT_TEXT(old, "Press a direction");
    PRESS_FOR(old, "d", "lag ");
    PRESS_FOR(old, "p", "Paused");
    AWAIT(old, old->down.delivered == old->down.bytes.length &&
                   old->up.delivered == old->up.bytes.length);
    old->options.held = true;
    if (_i)
        sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    struct pty *pty = pty_start(USUAL, RUN "%s", _i ? "" : "--resume");
    if (_i) {
        AWAIT_TEXT(pty, "Daily");
        choose_row(pty, "Saved games", "24x18, wrap");
        AWAIT(pty, !pty_shows(pty, "in use"));
        pty_press(pty, KEY_DOWN "\r");
    }
    AWAIT_TEXT(pty, "Press a direction to go on");
    AWAIT_TEXT(pty, "24x18, wrap");
    quit(pty);
    pty_free(old);
}
END_TEST

START_TEST(the_printed_command_resumes_any_player_s_game)
{
    struct pty *pty = start_board("--player=-x --wrap --tick 5");
    char options[64] = "";

    pty_press(pty, "d");
    await_moves(pty, 5);
    PRESS_FOR(pty, "q", "--resume");
    AWAIT(pty, pty->exited);
    ck_assert_int_eq(sscanf(strstr(pty_text(pty), "--resume"), "%63[^\n]", options), 1);
    await_exit(pty, 0);
    quit(start_board(options));
}
END_TEST

static const char *const mishaps[][2] = {
    {"unset HOME", "Cannot save: HOME is not set"},
    {"mkdir -p .local/share; touch .local/share/snake", "Cannot save: Not a directory"},
    {"ulimit -f 0", "Cannot save: File too large"},
};

START_TEST(storage_that_fails_is_told_and_play_goes_on)
{
    struct pty *pty = pty_start(USUAL, "%s; " RUN "--wrap --tick 1", mishaps[_i][0]);

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, "d", mishaps[_i][1]);
    await_moves(pty, 600);
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    ck_assert_int_eq(occurrences(pty->down.bytes.bytes, "Cannot"), 1);
    ASSERT_HAS(pty_text(pty), "The game was not saved");
    ASSERT_LACKS(pty_text(pty), "is saved");
    await_exit(pty, 0);
    ck_assert_int_ne(shell("ls " UNFINISHED), 0);
}
END_TEST

Suite *saving_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("saving", &tests);

    tcase_add_loop_test(tests, every_way_out_keeps_the_game_whole, 0, 4);
    tcase_add_test(tests, kill_9_loses_at_most_two_seconds);
    tcase_add_test(tests, a_hundred_kills_at_random_points_each_resume);
    tcase_add_loop_test(tests, a_torn_line_is_mended_on_resuming, 0, 2);
    tcase_add_test(tests, a_newer_record_is_refused_by_name_and_left_alone);
    tcase_add_test(tests, twenty_copies_take_a_game_each_and_finish_at_once);
    tcase_add_test(tests, a_new_game_leaves_the_unfinished_one_until_it_is_given_up);
    tcase_add_test(tests, every_saved_game_is_listed_and_can_be_continued_or_given_up);
    tcase_add_loop_test(tests, a_game_held_by_a_slow_link_that_died_can_be_reached, 0, 2);
    tcase_add_test(tests, the_printed_command_resumes_any_player_s_game);
    tcase_add_loop_test(tests, storage_that_fails_is_told_and_play_goes_on, 0, COUNT(mishaps));
    return suite;
}
