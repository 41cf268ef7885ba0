/* Taking a crash back with u. */
#include "e2e.h"
#include "run/playback.h"
#include "run/run.h"

static const struct outlets outlets = {.shared = {"shared"}};

static const struct {
    enum mode_id mode;
    int seats, old_format;
} kinds[] = {{MODE_CLASSIC, 1, 0}, {MODE_CLASSIC, 3, 0}, {MODE_FEAST, 2, 1}, {MODE_JOURNEY, 2, 0},
             {MODE_DUEL, 2, 0},    {MODE_VENOM, 2, 1},   {MODE_PONG, 2, 0},  {MODE_PONG, 2, 1}};

START_TEST(the_same_game_goes_on_as_practice_with_time_to_steer)
{
    static struct run ended;
    struct message error;

    for (uint64_t seed = 1; seed <= 3; seed++) {
        struct rules rules = sample_rules(kinds[_i].mode, 16, 12, kinds[_i].seats, seed);
        struct playback original = {.source.keep_orders = true};
        struct record_reader copy = {0};
        rules.old_format = kinds[_i].old_format;
        if (rules.old_format)
            rules.owner[0] = '\0';
        for (int seat = 1; seat < rules.seats; seat++)
            rules.seat[seat].driver = DRIVER_EASY;
        ended.record = sample_record(rules, rules_match(&rules) ? INT32_MAX : 6, true, 0);
        ck_assert(record_read_text(&original.source, &ended.record.text, "old", &error));

        struct run *run = run_take_back(&ended, playback_length(&original), outlets, &error);
        ck_assert_msg(record_read_text(&copy, &run->record.text, "new", &error), "%s", error.text);
        ck_assert(copy.rules.practice && copy.rules.old_format == rules.old_format);
        ck_assert(copy.game->move == run->game->move && copy.game->move > 0);
        playback_seek(&original, copy.game->move);
        ck_assert_mem_eq(copy.game->snake, original.game->snake, sizeof copy.game->snake);
        for (int move = 0; move < 3; move++)
            run_advance(run);
        ck_assert_int_eq(run->game->snake[0].fate, FATE_ALIVE);

        run_free(run);
        record_reader_free(&copy);
        playback_free(&original);
        buffer_free(&ended.record.text);
    }
}
END_TEST

/* A snake that starts at the left with three meals to come, and a blind alley with a bend. */
static const char alley[] = "################"
                            "#>***..........#"
                            "#.........####.#"
                            "#.........#..#.#"
                            "#.........#.##.#"
                            "#.........#....#"
                            "################";

/* A letter for each move: u, r, d or l is a turn. The snake then goes straight on until it
 * crashes. */
static const struct {
    const char *moves;
    int from, point;
} slips[] = {
    {"", 99, 0},
    {".....d", 99, 5},                  /* the crash comes well after the key */
    {".....u", 99, 5},                  /* the key is the crash */
    {"....d..l.d", 6, 4},               /* later keys do not count in a replay */
    {".............d...l..u.r", 99, 7}, /* the snake was doomed long before its last key */
};

START_TEST(the_point_is_before_the_last_key_and_any_trap)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 14, 5, 1, 1);
    struct playback playback = {.source.keep_orders = true};
    struct message error;

    rules.drawing = alley;
    strcpy(rules.level, "alley");
    struct run *run = run_new(&rules, &error);
    run_record(run, NULL);
    for (int i = 0; slips[_i].moves[i]; i++)
        if (slips[_i].moves[i] != '.')
            timeline_place(&run->timeline, i + 1, 0,
                           order_turn(strcspn("urdl", (char[]){slips[_i].moves[i], 0})));
    while (!timeline_over(&run->timeline) && run_advance(run))
        run_settle(run, run->timeline.present);
    run_halt(run);
    ck_assert(record_read_text(&playback.source, &run->record.text, "alley", &error));
    ck_assert_int_eq(take_back_point(&playback, slips[_i].from), slips[_i].point);
    playback_free(&playback);
    run_free(run);
}
END_TEST

START_TEST(the_score_stands_and_the_practice_game_is_saved)
{
    file_write("lane", "############\n#>**       #\n#          #\n#          #\n#          #\n"
                       "############\n");
    struct pty *pty = pty_start(USUAL, RUN "--level ./lane --tick 5 --record game");

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, "sdw", "u take back");
    PRESS_FOR(pty, _i ? "v" : "", _i ? "4/4" : "");
    PRESS_FOR(pty, "u", "Press a direction to go on");
    AWAIT_TEXT(pty, "practice");
    quit(pty);
    ASSERT_LACKS(file_read("game"), "practice");
    ck_assert_int_ge(verified(".local/share/snake/scores/*/*", "score:"), 1);

    pty = start_board("--resume");
    AWAIT_TEXT(pty, "practice");
    PRESS_FOR(pty, "d", "Game over");
    quit(pty);
}
END_TEST

START_TEST(a_try_at_a_stage_goes_on_as_practice)
{
    struct pty *pty = start_board("--mode journey --level original --tick 2 --record game");

    PRESS_FOR(pty, "d", "try again");
    PRESS_FOR(pty, "u", "Press a direction");
    AWAIT(pty, !pty_shows(pty, "hatchling"));
    PRESS_FOR(pty, "w", "try again");
    quit(pty);
    ASSERT_HAS(file_read("game"), "practice yes");
    ck_assert_int_eq(shell("test $(grep -c ^game .local/share/snake/history) = 1"), 0);
}
END_TEST

START_TEST(the_daily_line_is_not_about_what_was_taken_back)
{
    struct pty *pty = pty_start(USUAL, RUN "--daily --size 8x8 --tick 2");

    AWAIT_TEXT(pty, "Press a direction");
    tap_until(pty, "w", "Game over");
    PRESS_FOR(pty, "u", "Press a direction");
    tap_until(pty, "w", "Game over");
    pty_press(pty, "q");
    AWAIT(pty, pty->exited && pty_shows(pty, "streak"));
    ASSERT_LACKS(pty_text(pty), "practice");
    await_exit(pty, 0);
}
END_TEST

START_TEST(two_people_cannot_take_a_match_back)
{
    struct pty *pty = start_board("--mode duel --rivals 0 --size 8x8 --tick 1");

    tap_until(pty, "a", "play again");
    pty_press(pty, "u");
    await_redraw(pty, "play again");
    ASSERT_LACKS(pty_text(pty), "take back");
    quit(pty);
}
END_TEST

Suite *take_back_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("take-back", &tests);

    tcase_add_loop_test(tests, the_same_game_goes_on_as_practice_with_time_to_steer, 0,
                        COUNT(kinds));
    tcase_add_loop_test(tests, the_point_is_before_the_last_key_and_any_trap, 0, COUNT(slips));
    tcase_add_loop_test(tests, the_score_stands_and_the_practice_game_is_saved, 0, 2);
    tcase_add_test(tests, a_try_at_a_stage_goes_on_as_practice);
    tcase_add_test(tests, the_daily_line_is_not_about_what_was_taken_back);
    tcase_add_test(tests, two_people_cannot_take_a_match_back);
    return suite;
}
