/* The scenes, as a player goes through them. */
#include <stdlib.h>
#include <unistd.h>

#include "e2e.h"
#include "game/mode.h"

START_TEST(the_menu_sets_up_a_game_and_remembers_it)
{
    struct pty *pty = start_menu("");

    set_row(pty, "Mode", "feast");
    AWAIT_TEXT(pty, "New food every second");
    set_row(pty, "Maze", "pillars");
    AWAIT_TEXT(pty, "Four pillars");
    set_row(pty, "Speed", "9");
    PRESS_FOR(pty, "\r", "feast, pillars, speed 9");
    PRESS_FOR(pty, KEY_UP, "The snake hit the wall.");
    quit(pty);
    pty = start_menu("");
    choose_row(pty, "Free play", "Press a direction");
    AWAIT_TEXT(pty, "feast, pillars, speed 9");
    quit(pty);
    ck_assert_int_ne(access(".config", F_OK), 0);
}
END_TEST

START_TEST(the_menu_s_other_choices_reach_the_game)
{
    struct pty *pty = start_menu("");

    set_row(pty, "Size", "16x12");
    set_row(pty, "Edges", "wrap");
    set_row(pty, "Rivals", "2");
    set_row(pty, "Skill", "hard");
    PRESS_FOR(pty, "\033", "Daily");
    set_row(pty, "Theme", "colorblind");
    ASSERT_HAS(pty->down.bytes.bytes, "48;5;75m");
    PRESS_FOR(pty, "\r", "Daily");
    choose_row(pty, "Free play", "Press a direction");
    PRESS_FOR(pty, "d", "arrows steer");
    await_moves(pty, 3);
    quit(pty);
    verified("$(find .local -name '*.snake')", "classic, 16x12, wrap, speed 5, 2 hard rivals");
}
END_TEST

START_TEST(a_level_is_read_once_so_it_can_come_from_a_pipe)
{
    struct path level = source_path("src/levels/keep.txt");
    struct pty *pty =
        pty_start(USUAL, "mkfifo maze; cat %s >maze & " RUN "--level ./maze", level.text);

    AWAIT_TEXT(pty, "classic, maze, speed 5");
    quit(pty);
}
END_TEST

START_TEST(config_rules_are_defaults_and_keys_can_be_zqsd)
{
    file_write(".config/snake/config", "wrap = yes\ntick = 5000\nkey-up = z\nkey-left = q\n");
    struct pty *pty = start_menu("");
    choose_row(pty, "Free play", "Press a direction");
    AWAIT_TEXT(pty, "wrap, 5000 ms");
    PRESS_FOR(pty, "Q", "arrows steer");
    AWAIT(pty, !pty_shows(pty, "Press a direction"));
    pty_press(pty, "\003");
    await_exit(pty, 0);
}
END_TEST

START_TEST(the_head_turns_at_once_and_a_u_turn_takes_two_moves)
{
    struct pty *pty = start_board("--tick 10000 --ascii");

    AWAIT_TEXT(pty, "/\\");
    PRESS_FOR(pty, "\033[1;5H\033[15~\033OC", "=>");
    quit(pty);
    pty = start_board("--tick 5 --record game");
    PRESS_FOR(pty, KEY_RIGHT KEY_RIGHT KEY_LEFT "S", "Game over");
    quit(pty);
    ASSERT_HAS(file_read("game"), "\nturn 1 1 right\nturn 2 1 down\ncheck 11 ");
}
END_TEST

START_TEST(the_result_outlasts_steering_and_restarts_on_one_key)
{
    struct pty *pty = start_board("--tick 5");

    PRESS_FOR(pty, KEY_UP, "Score 0 in 9 moves");
    pty_press(pty, KEY_LEFT KEY_UP "wasdhjkl");
    await_redraw(pty, "Game over");
    PRESS_FOR(pty, "\r", "Press a direction to start");
    quit(pty);
}
END_TEST

START_TEST(pause_and_help_return_to_a_waiting_board)
{
    struct pty *pty = start_board("--wrap --tick 5");

    PRESS_FOR(pty, "d ", "Paused");
    PRESS_FOR(pty, "?", "save and quit");
    PRESS_FOR(pty, "\033", "Paused");
    PRESS_FOR(pty, "P", "Press a direction");
    pty_press(pty, "d");
    await_moves(pty, 5);
    PRESS_FOR(pty, "p", "Paused");
    PRESS_FOR(pty, "\033", "Continue");
    PRESS_FOR(pty, "\r", "Press a direction to go on");
    quit(pty);
}
END_TEST

START_TEST(the_demo_fills_the_board_and_starts_again)
{
    struct pty *pty = pty_start(USUAL, RUN "--demo --size 4x4 --tick 100");

    PRESS_FOR(pty, "", "demo 1x");
    PRESS_FOR(pty, "++++", "The snake fills the board.");
    AWAIT(pty, !pty_shows(pty, "fills the board"));
    quit(pty);
    ck_assert_int_ne(access(".local", F_OK), 0);
}
END_TEST

START_TEST(a_replay_steps_and_seeks_both_ways)
{
    struct path game = source_path("tests/golden/classic.snake");
    char end[32];
    int moves = verified(game.text, "moves:");
    struct pty *pty = pty_start(USUAL, RUN "--replay %s", game.text);

    AWAIT_TEXT(pty, "replay 1x");
    PRESS_FOR(pty, "phhhhhhhh...", " 3/");
    PRESS_FOR(pty, ",", " 2/");
    snprintf(end, sizeof end, "%d/%d", moves, moves);
    PRESS_FOR(pty, "llllllllllllllllllllll", end);
    AWAIT_TEXT(pty, "fills the board");
    PRESS_FOR(pty, ",p--", "replay 1/4x");
    quit(pty);
}
END_TEST

START_TEST(a_score_is_shown_beaten_and_watched)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 12, 12, 1, 1);

    sample_stored(rules, 4, true, 0);
    sample_stored(rules, 9, false, 0);
    struct pty *pty = start_board("--resume");
    AWAIT_TEXT(pty, "Score 9   Best yet!");
    PRESS_FOR(pty, "w", "A new best!");
    PRESS_FOR(pty, "v", "replay 1x");
    PRESS_FOR(pty, "\033", "A new best!");
    PRESS_FOR(pty, "\033", "Daily");
    choose_row(pty, "Scores", "9  classic, 12x12");
    PRESS_FOR(pty, "\r", "  2      4  1970-01-01");
    PRESS_FOR(pty, "j\r", "replay 1x");
    PRESS_FOR(pty, "++++++++", "Score 4 in");
    PRESS_FOR(pty, "\033", "delete");
    PRESS_FOR(pty, "xxx\rx", "Delete this game");
    pty_press(pty, YES);
    AWAIT(pty, pty_shows(pty, "  1      9") && !pty_shows(pty, "  2      4"));
    ck_assert_int_eq(verified(".local/share/snake/scores/*/*", "score:"), 9);
    quit(pty);
}
END_TEST

START_TEST(equalling_the_best_is_not_a_new_best)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 12, 12, 1, 1);

    sample_stored(rules, 9, true, 0);
    sample_stored(rules, 9, false, 0);
    struct pty *pty = start_board("--resume");
    PRESS_FOR(pty, "w", "Number 2 in your top ten");
    quit(pty);
}
END_TEST

START_TEST(two_players_steer_and_spit_on_one_keyboard)
{
    struct pty *pty = start_board("--mode venom --rivals 0 --wrap --tick 40 --record game");
    char orders[128];

    PRESS_FOR(pty, "w", "■■■■");
    pty_press(pty, "adsf;i");
    await_moves(pty, 12);
    quit(pty);
    const char *record = file_read("game");
    ASSERT_HAS(record, "\nfire ");
    long move = strtol(strstr(record, "\nfire ") + strlen("\nfire "), NULL, 10);
    snprintf(orders, sizeof orders, "turn %ld 1 left\nturn %ld 2 right\nfire %ld 2\n", move, move,
             move);
    ASSERT_HAS(record, orders);
    snprintf(orders, sizeof orders, "turn %ld 1 down\nfire %ld 1\n", move + 1, move + 1);
    ASSERT_HAS(record, orders);
}
END_TEST

START_TEST(every_mode_plays_to_its_end_against_a_rival)
{
    struct pty *pty = pty_start(USUAL, RUN "--mode %s --tick 2 --seed 1", modes[_i]->name);

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, "a", modes[_i]->min_seats == 1 ? "Game over" : "Boa wins the match");
    quit(pty);
}
END_TEST

START_TEST(a_reversal_does_not_set_the_snake_off)
{
    struct pty *pty = start_board("--tick 1 --record game");

    PRESS_FOR(pty, KEY_DOWN, "cannot go backwards");
    AWAIT_TEXT(pty, "Press a direction to start");
    PRESS_FOR(pty, KEY_LEFT, "Score 0 in 13 moves");
    quit(pty);
}
END_TEST

START_TEST(pasted_text_neither_steers_nor_chooses)
{
    struct pty *pty = start_menu("");

    ASSERT_HAS(pty->down.bytes.bytes, "\033[?2004h");
    pty_press(pty, "\033[200~\rdq\033[201~");
    await_redraw(pty, "Daily");
    quit(pty);
}
END_TEST

START_TEST(the_menu_s_arrows_keep_to_a_column_and_go_round)
{
    static const char *const walk[][2] = {
        {KEY_LEFT, "Keys"}, {KEY_UP, "Join"},         {KEY_UP, "Demo"},
        {KEY_UP, "Arena"},  {KEY_RIGHT, "Free play"}, {KEY_DOWN, "Two players"},
    };
    struct pty *pty = start_menu("");

    for (int i = 0; i < COUNT(walk); i++) {
        pty_press(pty, walk[i][0]);
        AWAIT(pty, strstr(pty_highlighted(pty), walk[i][1]));
    }
    quit(pty);
}
END_TEST

START_TEST(two_players_is_a_choice_that_leaves_free_play_as_it_was)
{
    file_write(".config/snake/config", "rivals = 3\n");
    struct pty *pty = start_menu("--record game");

    choose_row(pty, "Two players", "Two players: pong");
    choose_row(pty, "venom", "direction");
    AWAIT(pty, strstr(file_read("game"), "player 2 person"));
    ASSERT_HAS(file_read("game"), "mode venom");
    tap_until(pty, "\033", "Two players: pong");
    PRESS_FOR(pty, "\033", "Daily");
    choose_row(pty, "Rules", "Rivals   3");
    quit(pty);
}
END_TEST

START_TEST(the_menu_shows_the_rules_just_played)
{
    struct pty *pty = start_menu("");

    set_row(pty, "Maze", "pillars");
    quit(pty);
    pty = start_board("--mode duel --rivals 2");
    PRESS_FOR(pty, "\033", "Daily");
    choose_row(pty, "Rules", "duel");
    AWAIT_TEXT(pty, "Rivals   2");
    AWAIT_TEXT(pty, "Maze     none");
    quit(pty);
}
END_TEST

START_TEST(a_remembered_maze_is_found_from_any_directory)
{
    ck_assert_int_eq(
        shell("mkdir 'a #b'; cp %s 'a #b/mine'", source_path("src/levels/keep.txt").text), 0);
    struct pty *pty = start_board("--level 'a #b/mine'");
    PRESS_FOR(pty, "\033", "Daily");
    set_row(pty, "Edges", "wrap");
    quit(pty);
    pty = pty_start(USUAL, "cd shared; " RUN);
    AWAIT_TEXT(pty, "Daily");
    choose_row(pty, "Free play", "Press a direction");
    AWAIT_TEXT(pty, "classic, mine, wrap");
    quit(pty);
}
END_TEST

START_TEST(the_menu_s_memory_lasts_until_the_config_is_edited_whatever_the_clock)
{
    file_write(".config/snake/config", "speed = 2\n");
    ck_assert_int_eq(shell("touch -d tomorrow .config/snake/config"), 0);
    struct pty *pty = start_menu("");
    set_row(pty, "Speed", "3");
    quit(pty);
    pty = start_menu("");
    choose_row(pty, "Rules", "Speed    3");
    quit(pty);
    ck_assert_int_eq(shell("touch -d yesterday .config/snake/config"), 0);
    pty = start_menu("");
    choose_row(pty, "Rules", "Speed    2");
    quit(pty);
}
END_TEST

START_TEST(the_daily_game_is_the_same_by_either_way_in)
{
    file_write(".config/snake/config", "wrap = yes\nspeed = 2\n");
    struct pty *pty =
        _i ? pty_start(USUAL, RUN "--daily --record game") : start_menu("--record game");
    if (!_i)
        choose_row(pty, "Daily", "");
    AWAIT_TEXT(pty, "Press a direction");
    quit(pty);
    ASSERT_HAS(file_read("game"), "\nwrap no\ntick 150:150\ndaily ");
}
END_TEST

START_TEST(the_menu_shows_a_live_game_and_the_best_and_then_rests)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 24, 18, 1, 1);

    sample_stored(rules, 7, true, 0);
    file_write(".config/snake/config", "tick = 100\nmotion = step\n");
    struct pty *pty = start_menu("");
    go_to_row(pty, "Free play");
    AWAIT_TEXT(pty, "Your best: 7");
    size_t frames = pty->down.count;
    AWAIT(pty, pty->down.count > frames + 10);
    await_stillness(pty);
    quit(pty);
}
END_TEST

START_TEST(scores_play_the_chosen_game_and_rest_at_its_end)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 24, 18, 1, 1);

    rules.tick_empty_ms = rules.tick_full_ms = 40;
    sample_stored(rules, 2, true, 0);
    struct pty *pty = start_menu("--motion step");
    choose_row(pty, "Scores", "1970-01-01");
    size_t frames = pty->down.count;
    AWAIT(pty, pty->down.count > frames + 10);
    await_stillness(pty);
    quit(pty);
}
END_TEST

START_TEST(scores_include_matches_and_no_other_recent_game)
{
    file_write(".local/share/snake/recent/0000000000000000-0-0-0.snake",
               file_read(source_path("tests/golden/duel.snake").text));
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 0, true, 0);
    struct pty *pty = start_menu("");
    choose_row(pty, "Scores", "1  Recent matches");
    PRESS_FOR(pty, "\r", "duel    Pilot        3:0");
    PRESS_FOR(pty, "\r", "replay 1x");
    AWAIT(pty, !pty_shows(pty, "Winner"));
    PRESS_FOR(pty, "\033", "Winner");
    PRESS_FOR(pty, "x" YES, "No scores yet");
    quit(pty);
    verified(".local/share/snake/recent/*", "classic");
}
END_TEST

START_TEST(restarting_from_a_pause_keeps_the_old_game)
{
    struct pty *pty = start_board("--wrap --tick 5");

    pty_press(pty, "d");
    await_moves(pty, 9);
    PRESS_FOR(pty, "p", "r restart");
    PRESS_FOR(pty, "r", "Press a direction to start");
    quit(pty);
    ck_assert_int_gt(verified(".local/share/snake/unfinished/*", "moves:"), 0);
}
END_TEST

START_TEST(a_replay_from_the_result_starts_near_the_end)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 40, false, 0);
    struct pty *pty = start_board("--resume");
    PRESS_FOR(pty, UP_OR_DOWN, "Length 4");
    PRESS_FOR(pty, "vp", "paused");
    AWAIT(pty, pty_shows(pty, "Score 3") || pty_shows(pty, "Score 4"));
    quit(pty);
}
END_TEST

Suite *play_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("play", &tests);

    tcase_add_test(tests, the_menu_sets_up_a_game_and_remembers_it);
    tcase_add_test(tests, the_menu_s_other_choices_reach_the_game);
    tcase_add_test(tests, a_level_is_read_once_so_it_can_come_from_a_pipe);
    tcase_add_test(tests, config_rules_are_defaults_and_keys_can_be_zqsd);
    tcase_add_test(tests, the_head_turns_at_once_and_a_u_turn_takes_two_moves);
    tcase_add_test(tests, the_result_outlasts_steering_and_restarts_on_one_key);
    tcase_add_test(tests, pause_and_help_return_to_a_waiting_board);
    tcase_add_test(tests, the_demo_fills_the_board_and_starts_again);
    tcase_add_test(tests, a_replay_steps_and_seeks_both_ways);
    tcase_add_test(tests, a_score_is_shown_beaten_and_watched);
    tcase_add_test(tests, two_players_steer_and_spit_on_one_keyboard);
    tcase_add_loop_test(tests, every_mode_plays_to_its_end_against_a_rival, 0, MODE_JOURNEY);
    tcase_add_test(tests, a_reversal_does_not_set_the_snake_off);
    tcase_add_test(tests, pasted_text_neither_steers_nor_chooses);
    tcase_add_test(tests, the_menu_s_arrows_keep_to_a_column_and_go_round);
    tcase_add_test(tests, two_players_is_a_choice_that_leaves_free_play_as_it_was);
    tcase_add_test(tests, the_menu_shows_the_rules_just_played);
    tcase_add_test(tests, a_remembered_maze_is_found_from_any_directory);
    tcase_add_test(tests, the_menu_s_memory_lasts_until_the_config_is_edited_whatever_the_clock);
    tcase_add_loop_test(tests, the_daily_game_is_the_same_by_either_way_in, 0, 2);
    tcase_add_test(tests, the_menu_shows_a_live_game_and_the_best_and_then_rests);
    tcase_add_test(tests, scores_play_the_chosen_game_and_rest_at_its_end);
    tcase_add_test(tests, scores_include_matches_and_no_other_recent_game);
    tcase_add_test(tests, restarting_from_a_pause_keeps_the_old_game);
    tcase_add_test(tests, a_replay_from_the_result_starts_near_the_end);
    tcase_add_test(tests, equalling_the_best_is_not_a_new_best);
    return suite;
}
