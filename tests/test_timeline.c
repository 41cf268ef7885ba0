/* Queued turns, and turns that arrive late. */
#include "ai/pilot.h"
#include "boards.h"
#include "suites.h"

static struct timeline timeline;
static struct game *game;

static void start(void)
{
    game = sample_game(sample_rules(MODE_CLASSIC, 9, 9, 1, 1));
    food_only_at(game, 0, 0);
    timeline_start(&timeline, game, NULL, NULL);
}

static void advance(int moves)
{
    while (moves-- > 0)
        ck_assert(timeline_advance(&timeline));
}

static void steer(int seen, enum direction direction)
{
    timeline_order(&timeline, 0, seen, order_turn(direction));
}

START_TEST(three_quick_turns_are_taken_and_a_fourth_is_not)
{
    start();
    steer(0, RIGHT);
    ck_assert_int_eq(timeline_facing(&timeline, 0), RIGHT);
    steer(0, DOWN);
    steer(0, RIGHT);
    steer(0, UP);
    advance(4);
    ASSERT_AT(game, game->snake[0].head, 7, 3);
}
END_TEST

START_TEST(repeats_and_reversals_build_no_backlog)
{
    start();
    steer(0, DOWN);
    for (int i = 0; i < 30; i++)
        steer(0, i % 2 ? LEFT : RIGHT);
    advance(1);
    steer(1, UP);
    advance(1);
    ASSERT_AT(game, game->snake[0].head, 5, 5);
}
END_TEST

START_TEST(a_late_turn_averts_a_crash_that_is_not_final)
{
    struct move move;

    start();
    advance(7);
    while (timeline_settle(&timeline, 4, &move))
        continue;
    ck_assert_int_eq(game->outcome, OUTCOME_CRASHED);
    ck_assert(!timeline_over(&timeline));
    steer(4, LEFT);
    ck_assert_int_eq(game->outcome, OUTCOME_UNFINISHED);
    ASSERT_AT(game, game->snake[0].head, 1, 8);
}
END_TEST

START_TEST(the_present_waits_when_too_much_is_open)
{
    start();
    advance(TIMELINE_LEAD_MAX);
    ck_assert(!timeline_advance(&timeline));
}
END_TEST

/* The player presses the same keys at each frame whenever it reaches them. */
static struct record play_over_link(struct rules rules, uint64_t delays, int most_delay)
{
    struct record record = {0};
    struct move move;

    game = sample_game(rules);
    struct pilot *pilot = pilot_new(game);
    timeline_start(&timeline, game, pilot_advise, pilot);
    record_begin(&record, game, 0);
    for (int seen = 0; seen < 150 && !timeline_over(&timeline); seen++) {
        uint64_t keys = rules.seed * 1000 + (uint64_t)seen;
        for (int lead = roll(&delays, most_delay + 1); timeline.present < seen + lead;)
            timeline_advance(&timeline);
        while (timeline_settle(&timeline, seen, &move))
            record_add(&record, &move);
        while (roll(&keys, 3) == 0) {
            int key = roll(&keys, DIRECTIONS + 1);
            timeline_order(&timeline, roll(&keys, rules_count(&rules, DRIVER_PERSON)), seen,
                           key == DIRECTIONS ? ORDER_FIRE : order_turn((enum direction)key));
        }
        assert_consistent(game);
    }
    timeline_retreat(&timeline);
    record_seal(&record);
    EXPECT(record.move == 0 || record.check == game->check);
    game_free(game);
    return record;
}

START_TEST(any_delay_gives_the_undelayed_game)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct rules rules = sample_rules((enum mode_id)_i, 18, 9, 1 + (int)(seed % 3), seed);
        rules.seats += rules.seats < modes[_i]->min_seats;
        rules.seat[2].driver = DRIVER_HARD;
        rules.wrap = seed % 2;
        if (seed % 5 < 3)
            add_random_rules(&rules, &(uint64_t){seed});
        struct record direct = play_over_link(rules, 0, 0);
        struct record delayed = play_over_link(rules, seed, 12);
        ck_assert_int_gt(direct.move, 0);
        ck_assert_msg(strcmp(direct.text.bytes, delayed.text.bytes) == 0, "seed %d", (int)seed);
        buffer_free(&direct.text);
        buffer_free(&delayed.text);
    }
}
END_TEST

Suite *timeline_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("timeline", &tests);

    tcase_add_test(tests, three_quick_turns_are_taken_and_a_fourth_is_not);
    tcase_add_test(tests, repeats_and_reversals_build_no_backlog);
    tcase_add_test(tests, a_late_turn_averts_a_crash_that_is_not_final);
    tcase_add_test(tests, the_present_waits_when_too_much_is_open);
    tcase_add_loop_test(tests, any_delay_gives_the_undelayed_game, 0, MODES);
    return suite;
}
