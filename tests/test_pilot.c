/* The autopilot, alone on a board. */
#include <string.h>

#include "ai/cycle/trail.h"
#include "run/run.h"
#include "suites.h"
#include "table.h"

static struct rules lone_rules(int width, int height, bool wrap, int seed)
{
    struct rules rules = rules_for(MODE_CLASSIC, width, height, 1, seed);

    rules.wrap = wrap;
    return rules;
}

/* Returns the moves that it took. No meal may take more than two laps of the board. */
static int fill_board(struct rules rules)
{
    struct table table = sit_down(rules);

    play_until(table, 2 * table.game->area * table.game->area);
    ck_assert_msg(table.game->outcome == OUTCOME_WON, "%dx%d, seed %d: %s", rules.width,
                  rules.height, (int)rules.seed, outcome_names[table.game->outcome]);
    int moves = table.game->move;
    leave(table);
    return moves;
}

START_TEST(autopilot_fills_every_small_board)
{
    for (int game = 0; game < 8 * 8 * 10; game++) {
        struct rules rules = rules_for((enum mode_id)_i, 4 + game % 8, 4 + game / 8 % 8, 1, game);
        rules.wrap = game / 64 % 2;
        fill_board(rules);
    }
}
END_TEST

START_TEST(autopilot_fills_long_thin_boards)
{
    fill_board(lone_rules(4, 131, _i, 1));
    fill_board(lone_rules(131, 5, _i, 1));
}
END_TEST

START_TEST(autopilot_needs_few_moves)
{
    bool wrap = _i;
    int moves = 0;

    for (int seed = 0; seed < 3; seed++)
        moves += fill_board(lone_rules(30, 30, wrap, seed));
    ck_assert_int_le(moves / 3, wrap ? 35000 : 40500);
}
END_TEST

START_TEST(autopilot_goes_straight_to_food_on_the_largest_board)
{
    struct table table = sit_down(rules_for(MODE_CLASSIC, SIDE_MAX, SIDE_MAX, 1, 1));

    play_until(table, 20 * SIDE_MAX);
    ck_assert_int_ge(table.game->snake[0].score, 20);
    leave(table);
}
END_TEST

START_TEST(autopilot_plays_on_when_disobeyed)
{
    struct table table = sit_down(rules_for(MODE_CLASSIC, 24, 18, 1, 1));
    struct input contrary = {{advice(table).order[0] ? 0 : order_turn(LEFT)}};

    game_step(table.game, &contrary);
    play_until(table, 1000);
    ck_assert_int_eq(table.game->outcome, OUTCOME_UNFINISHED);
    ck_assert_int_ge(table.game->snake[0].score, 30);
    leave(table);
}
END_TEST

START_TEST(autopilot_uses_portals_and_gaps)
{
    static const char rooms[] = "######################"
                                "#......#......#......#"
                                "#.>....#......#......#"
                                "#......#......#......#"
                                "#...1..#..1...#......#"
                                ".......#......#......."
                                ".......#......#......."
                                "######################";
    struct table table = sit_down(maze_rules(rooms, 20, _i));

    play_until(table, 5000);
    ck_assert_int_ge(table.game->snake[0].length, 20);
    leave(table);
}
END_TEST

START_TEST(autopilot_takes_food_in_a_blind_alley_only_at_last)
{
    static const char alley[] = "##########"
                                "#.....####"
                                "#.>.....*#"
                                "#.....####"
                                "#.....####"
                                "##########";
    struct rules journey = sample_rules(MODE_JOURNEY, 8, 4, 2, 1);

    journey.seat[0].driver = DRIVER_AUTOPILOT;
    journey.stages[0].drawing = alley;
    journey.lives = 1;
    struct table table = sit_down(_i ? journey : maze_rules(alley, 8, 1));

    play_until(table, 100);
    ck_assert_int_eq(table.game->snake[0].score, 0);
    play_until(table, 1000);
    ck_assert_int_eq(table.game->snake[0].score, 1);
    leave(table);
}
END_TEST

/* Rehearses a path, written as the initials of its directions, for a snake that has come up the
 * middle of a 10x20 board to (5, 15). The food is at the end of the path. */
static bool rehearses(const char *initials, int length)
{
    struct table table = sit_down(rules_for(MODE_CLASSIC, 10, 20, 1, 1));
    struct streets streets;
    struct trail trail;
    int32_t path[16] = {0};
    int steps = 0;

    streets_init(&streets, table.game);
    trail_init(&trail, &streets);
    for (int y = 16 - length; y <= 15; y++)
        trail_extend(&trail, game_cell(table.game, 5, y));
    trail.length = length;
    int cell = trail.head;
    for (; initials[steps]; steps++) {
        cell += table.game->offset[strcspn("urdl", (char[]){initials[steps], '\0'})];
        path[steps] = cell;
    }
    bool passed = trail_rehearse(&trail, path, steps, cell);
    leave(table);
    return passed;
}

START_TEST(rehearsal_passes_only_safe_plans)
{
    ck_assert(rehearses("ldd", 6));        /* back along the body */
    ck_assert(!rehearses("r", 6));         /* against the street */
    ck_assert(!rehearses("ldrrr", 6));     /* through the body */
    ck_assert(rehearses("ldrrr", 2));      /* where the body was */
    ck_assert(!rehearses("llldddrr", 16)); /* round to the body again, which leaves a loop */
    ck_assert(rehearses("llldddrr", 6));   /* unless the tail has left by then */
    ck_assert(!rehearses("", 6));
}
END_TEST

/* As --simulate plays it. A snake that is cut again and again keeps scoring, and never fills the
 * board. */
START_TEST(a_game_with_twists_ends_or_is_found_stuck)
{
    static const int twists[] = {TWIST_BEETLES, TWIST_VENTS,
                                 TWIST_MICE | TWIST_BEETLES | TWIST_ICE};
    struct message error;

    for (int seed = 1; seed <= 3; seed++) {
        struct rules rules = lone_rules(12, 10, false, seed);
        rules.twists = twists[_i];
        struct run *run = run_new(&rules, &error);
        while (!timeline_over(&run->timeline) && !run_is_stuck(run) && run->game->move < 20000) {
            run_advance(run);
            run_settle(run, run->timeline.present);
        }
        ck_assert(timeline_over(&run->timeline) || run_is_stuck(run));
        run_free(run);
    }
}
END_TEST

Suite *pilot_suite(void)
{
    Suite *suite = suite_create("pilot");
    TCase *autopilot = tcase_create("autopilot");

    tcase_add_loop_test(autopilot, autopilot_fills_every_small_board, MODE_CLASSIC, MODE_FEAST + 1);
    tcase_add_loop_test(autopilot, autopilot_fills_long_thin_boards, 0, 2);
    tcase_add_loop_test(autopilot, autopilot_needs_few_moves, 0, 2);
    tcase_add_test(autopilot, autopilot_goes_straight_to_food_on_the_largest_board);
    tcase_add_test(autopilot, autopilot_plays_on_when_disobeyed);
    tcase_add_loop_test(autopilot, autopilot_uses_portals_and_gaps, 0, 3);
    tcase_add_loop_test(autopilot, autopilot_takes_food_in_a_blind_alley_only_at_last, 0, 2);
    tcase_add_test(autopilot, rehearsal_passes_only_safe_plans);
    tcase_add_loop_test(autopilot, a_game_with_twists_ends_or_is_found_stuck, 0, 3);
    tcase_set_timeout(autopilot, 120); /* sanitizers are slow */
    suite_add_tcase(suite, autopilot);
    return suite;
}
