/* Venom. */
#include "pairs.h"
#include "suites.h"

START_TEST(venom_fired_while_turning_cuts_behind_the_hit)
{
    struct game *game = pair_game_in(MODE_VENOM, 1);

    /* The shot leaves along row 5 in move 4 and reaches column 15 in move 6. */
    play_moves(game, "...R.", ".....");
    ck_assert_int_eq(game->snake[1].length, 6);
    ASSERT_AT(game, game->snake[0].shot, 12, 5);
    play_moves(game, ".", ".");
    ASSERT_AT(game, game->snake[1].tail, 15, 5);
    ck_assert_int_eq(game->snake[1].length, 4);
    ck_assert_int_eq(game->snake[0].shot, NO_CELL);
    game_free(game);
}
END_TEST

START_TEST(venom_stops_at_walls_and_cools_down)
{
    struct game *game = pair_game_in(MODE_VENOM, 1);

    play_moves(game, "L", "");
    ASSERT_AT(game, game->snake[0].shot, 1, 2);
    play_moves(game, "U", "");
    ck_assert_int_eq(game->snake[0].shot, NO_CELL);
    ck_assert_int_eq(game->snake[0].cooldown, game->edition->venom.cooldown - 1);
    game_free(game);
}
END_TEST

START_TEST(venom_in_the_head_takes_the_round)
{
    struct game *game = pair_game_in(MODE_VENOM, 1);

    play_moves(game, "R..", "l..");
    ck_assert_int_eq(game->snake[1].fate, FATE_VENOM);
    ck_assert_int_eq(game->snake[0].points, 1);
    game_free(game);
}
END_TEST

START_TEST(every_round_of_venom_starts_empty)
{
    struct game *game = pair_game(MODE_VENOM);

    for (int round = 1; round <= 2; round++) {
        ck_assert_int_eq(game->round, round);
        ck_assert_int_eq(game->snake[0].windup, 0);
        play_moves(game, "U", "");
        ck_assert_int_eq(game->snake[0].cooldown, game->edition->venom.cooldown - 1);
        ck_assert_int_eq(game->snake[0].windup, 0);
        game->snake[0].cooldown = 0;
        play_moves(game, "....U.", "r");
        ck_assert_int_eq(game->snake[1].fate, FATE_WALL);
        ck_assert_int_gt(game->snake[0].windup, 0);
        sit_out_the_break(game);
    }
    game_free(game);
}
END_TEST

START_TEST(a_shot_winds_up_and_leaves_the_way_the_head_then_faces)
{
    struct game *game = pair_game(MODE_VENOM);

    game->snake[0].cooldown = 0;
    for (int left = 4; left > 0; left--) {
        play_moves(game, "U", "");
        ck_assert_int_eq(game->snake[0].windup, left);
        ck_assert_int_eq(game->snake[0].shot, NO_CELL);
    }
    play_moves(game, "r", "");
    ck_assert_int_eq(game->snake[0].windup, 0);
    ASSERT_AT(game, game->snake[0].shot, 9, 6);
    game_free(game);
}
END_TEST

START_TEST(a_crash_ends_a_wind_up)
{
    struct game *game = pair_game(MODE_VENOM);

    game->snake[0].cooldown = 0;
    play_moves(game, "lD..", "");
    ck_assert_int_eq(game->snake[0].fate, FATE_WALL);
    ck_assert_int_eq(game->snake[0].windup, 0);
    game_free(game);
}
END_TEST

/* Hits the second snake `_i` segments behind its head. */
START_TEST(venom_in_the_neck_kills_and_further_back_cuts)
{
    struct game *game = pair_game(MODE_VENOM);

    play_moves(game, "....", "");
    game->snake[0].shot = game_cell(game, 13, 7 - _i);
    game->snake[0].shot_heading = RIGHT;
    play_moves(game, ".", "");
    ck_assert_int_eq(game->snake[1].length, _i + 1);
    ck_assert_int_eq(game->snake[1].fate, _i <= 2 ? FATE_VENOM : FATE_ALIVE);
    game_free(game);
}
END_TEST

START_TEST(a_long_snake_survives_a_hit_on_the_neck_but_not_in_format_2)
{
    struct game *game = pair_game_in(MODE_VENOM, _i ? 2 : 0);

    game->snake[1].growth = 10;
    play_moves(game, ".......", ".......");
    game->snake[0].shot = game_cell(game, 13, 9);
    game->snake[0].shot_heading = RIGHT;
    play_moves(game, ".", "");
    ck_assert_int_eq(game->snake[1].length, _i ? 2 : 3);
    ck_assert_int_eq(game->snake[1].fate, _i ? FATE_VENOM : FATE_ALIVE);
    game_free(game);
}
END_TEST

START_TEST(a_journey_warns_of_a_shot_too)
{
    struct rules rules = sample_rules(MODE_JOURNEY, 21, 12, 1, 1);

    rules.lives = rules.stage_count = 1;
    rules.stages[0] =
        (struct stage){"spit", 21, 12, {5, 60, .pace = 100, TWIST_VENOM}, .drawing = NULL};
    struct game *game = sample_game(rules);
    ck_assert_int_eq(game->snake[0].cooldown, 16);
    game->snake[0].cooldown = 0;
    play_moves(game, "R", "");
    ck_assert_int_eq(game->snake[0].windup, 4);
    ck_assert_int_eq(game->snake[0].shot, NO_CELL);
    game_free(game);
}
END_TEST

Suite *venom_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("venom", &tests);

    tcase_add_test(tests, venom_fired_while_turning_cuts_behind_the_hit);
    tcase_add_test(tests, venom_stops_at_walls_and_cools_down);
    tcase_add_test(tests, venom_in_the_head_takes_the_round);
    tcase_add_test(tests, every_round_of_venom_starts_empty);
    tcase_add_test(tests, a_shot_winds_up_and_leaves_the_way_the_head_then_faces);
    tcase_add_test(tests, a_crash_ends_a_wind_up);
    tcase_add_loop_test(tests, a_long_snake_survives_a_hit_on_the_neck_but_not_in_format_2, 0, 2);
    tcase_add_loop_test(tests, venom_in_the_neck_kills_and_further_back_cuts, 0, 5);
    tcase_add_test(tests, a_journey_warns_of_a_shot_too);
    return suite;
}
