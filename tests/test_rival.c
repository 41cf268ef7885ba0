/* Computer players among other snakes. */
#include <string.h>

#include "ai/rival/rival.h"
#include "ai/rival/tactics.h"
#include "boards.h"
#include "chaser.h"
#include "suites.h"
#include "table.h"

START_TEST(only_computer_seats_get_orders)
{
    struct rules rules = rules_for(MODE_DUEL, 37, 19, 2, 1);
    struct input input = {{order_turn(LEFT), order_turn(RIGHT)}};

    rules.seat[0].driver = DRIVER_PERSON;
    rules.seat[1].driver = DRIVER_BOT;
    struct table table = sit_down(rules);
    pilot_advise(table.pilot, table.game, &input);
    ck_assert_int_eq(input.order[0], order_turn(LEFT));
    ck_assert_int_eq(input.order[1], order_turn(RIGHT));
    leave(table);
}
END_TEST

START_TEST(orders_depend_only_on_the_state)
{
    struct table table = sit_down(rules_for((enum mode_id)_i, 37, 19, SEATS_MAX, 1));

    while (table.game->outcome == OUTCOME_UNFINISHED && table.game->move < 200) {
        struct table newcomer = {table.game, pilot_new(table.game)};
        struct input input = advice(table);
        struct input fresh = advice(newcomer);
        ck_assert_mem_eq(input.order + 1, fresh.order + 1,
                         SEATS_MAX - 1); /* The first has a plan. */
        game_step(table.game, &input);
    }
    leave(table);
}
END_TEST

START_TEST(every_strength_eats_and_keeps_off_walls)
{
    struct rules rules = rules_for(MODE_CLASSIC, 37, 19, 4, 1);
    struct table table = sit_down(rules);

    while (table.game->outcome == OUTCOME_UNFINISHED && table.game->move < 1000) {
        play_until(table, table.game->move + 1);
        for (int seat = 0; seat < rules.seats; seat++)
            ck_assert_int_ne(table.game->snake[seat].fate, FATE_WALL);
    }
    for (int seat = 0; seat < rules.seats; seat++)
        ck_assert_int_ge(table.game->snake[seat].score, 3);
    leave(table);
}
END_TEST

/* The food is just behind a wall, whose end is farther off than any rival can see. */
START_TEST(a_rival_finds_its_way_round_a_long_wall)
{
    enum { WIDTH = 200, HEIGHT = 41 };
    static char drawing[HEIGHT + 2][WIDTH + 2];
    static char text[sizeof drawing + 1];
    struct search search = {0};

    memset(drawing, '#', sizeof drawing);
    for (int row = 1; row <= HEIGHT; row++)
        memset(&drawing[row][1], '.', row == 21 ? 3 : WIDTH);
    drawing[19][WIDTH - 5] = '>';
    drawing[23][WIDTH - 5] = '*';
    memcpy(text, drawing, sizeof drawing);
    struct game *game = sample_game(maze_rules(text, WIDTH, 1));
    while (game->outcome == OUTCOME_UNFINISHED && game->snake[0].score == 0 && game->move < 1000) {
        struct input input = {{rival_order(&search, game, 0, rival_skill((enum driver)_i))}};
        game_step(game, &input);
    }
    ck_assert_int_eq(game->snake[0].score, 1);
    game_free(game);
}
END_TEST

static void check_scent(const struct scent *scent, const struct game *game)
{
    for (int slot = 0; slot < game->floor.count; slot++) {
        int cell = game->floor.cells[slot];
        int least = NO_SCENT;
        for (enum direction way = UP; way < DIRECTIONS; way++)
            least = min(least, scent->distance[game_ahead(game, cell, way)]);
        EXPECT(scent->distance[cell] == (least == NO_SCENT ? NO_SCENT : least + 1));
    }
    for (int slot = 0; slot < game->items.count; slot++)
        EXPECT((scent->distance[game->items.cells[slot]] == 0) ==
               thing_is_wanted(game, game->items.cells[slot]));
}

START_TEST(the_scent_follows_portals_one_way_gaps_meals_and_stages)
{
    struct rules rules = sample_rules(MODE_JOURNEY, 12, 6, 2, 1);
    struct scent scent = {0};

    rules.seat[0].driver = DRIVER_AUTOPILOT;
    rules.stages[0].drawing = "##############"
                              "#............#"
                              "#.>...#......."
                              "#.....#......#"
                              "#..1..#..1...#"
                              "#.....#......#"
                              "#............#"
                              "##############";
    struct table table = sit_down(rules);
    while (table.game->outcome == OUTCOME_UNFINISHED && table.game->move < 1000) {
        scent_refresh(&scent, table.game);
        check_scent(&scent, table.game);
        play_until(table, table.game->move + 1);
    }
    ck_assert_int_eq(table.game->journey.stage, 1);
    leave(table);
}
END_TEST

/* The snakes start at (5,2) and (15,2), heading up. */
static struct table pair_table(enum mode_id mode, enum driver rival)
{
    struct rules rules = rules_for(mode, 21, 12, 2, 1);

    rules.seat[1].driver = rival;
    return sit_down(rules);
}

static bool swerves(enum mode_id mode, enum driver rival)
{
    struct table table = pair_table(mode, rival);

    /* The first snake's neck comes to (11,4), just ahead of the second. */
    play_moves(table.game, "..r......", "ld.l..u..");
    uint8_t order = advice(table).order[1];
    leave(table);
    return order & ORDER_TURN;
}

START_TEST(only_a_slow_rival_runs_into_a_snake_that_has_just_cut_across)
{
    ck_assert(!swerves(MODE_DUEL, DRIVER_EASY));
    ck_assert(swerves(MODE_DUEL, DRIVER_HARD));
    ck_assert(swerves(MODE_CLASSIC, DRIVER_EASY));
}
END_TEST

START_TEST(footwork_finds_the_one_way_to_the_ball)
{
    struct table table = pair_table(MODE_PONG, DRIVER_HARD);
    struct game *game = table.game;

    game->ball = (struct ball){.cell = game_cell(game, 8, 8), .dx = -1, .dy = -1};
    ck_assert(paddle_can_return(game, 0, game_cell(game, 5, 3), 3));
    ck_assert(!paddle_can_return(game, 0, game_cell(game, 5, 3), 2));
    ck_assert(!paddle_can_return(game, 0, game_cell(game, 4, 2), 3));
    leave(table);
}
END_TEST

START_TEST(a_wind_up_warns_of_the_line_of_fire)
{
    struct table table = pair_table(MODE_VENOM, DRIVER_HARD);
    struct game *game = table.game;

    ck_assert(!aim_is_exposed(game, 1, game_cell(game, 10, 3)));
    game->snake[0].windup = 2;
    ck_assert(aim_is_exposed(game, 1, game_cell(game, 10, 3)));
    ck_assert(!aim_is_exposed(game, 1, game_cell(game, 10, 4)));
    leave(table);
}
END_TEST

START_TEST(even_easy_returns_most_serves)
{
    struct tally tally = chaser_spar(MODE_PONG, DRIVER_EASY, DRIVER_EASY, 10, 1);

    ck_assert_int_lt(tally.aces * 100 / tally.rounds, 10);
}
END_TEST

static void check_beats(int mode, enum driver stronger, enum driver weaker, int wins_in_twenty)
{
    struct tally tally = chaser_spar((enum mode_id)mode, stronger, weaker, 20, 1);

    ck_assert_int_eq(tally.unfinished, 0);
    ck_assert_msg(tally.won >= wins_in_twenty, "%s: %s beat %s %d times in 20", modes[mode]->name,
                  driver_names[stronger], driver_names[weaker], tally.won);
}

START_TEST(the_stronger_rival_wins)
{
    check_beats(_i, DRIVER_HARD, DRIVER_EASY, 16);
    check_beats(_i, DRIVER_HARD, DRIVER_CHASER, 16);
    check_beats(_i, DRIVER_HARD, DRIVER_NORMAL, 11);
    check_beats(_i, DRIVER_NORMAL, DRIVER_EASY, 11);
}
END_TEST

START_TEST(a_match_of_equals_ends)
{
    ck_assert_int_eq(chaser_spar((enum mode_id)_i, DRIVER_HARD, DRIVER_HARD, 1, 1).unfinished, 0);
}
END_TEST

START_TEST(an_opened_wall_brings_the_floor_behind_it_into_play_and_into_the_scent)
{
    struct game *game = sample_game(maze_rules("########"
                                               "#*..#..#"
                                               "#...#..#"
                                               "#.^.#..#"
                                               "#...#..#"
                                               "########",
                                               6, 1));
    struct scent scent = {0};
    int door = game_cell(game, 3, 3);
    int beyond = game_cell(game, 5, 0);

    scent_refresh(&scent, game);
    ck_assert(!game_is_open(game, beyond) && scent.distance[beyond] == NO_SCENT);
    board_retile(game, door, TILE_FLOOR);
    scent_refresh(&scent, game);
    ck_assert(game_is_open(game, beyond));
    ck_assert_int_eq(game->area, 12 + 1 + 8);
    ck_assert_int_eq(scent.distance[beyond], 8);
    board_retile(game, door, TILE_WALL);
    scent_refresh(&scent, game);
    ck_assert_int_eq(scent.distance[beyond], NO_SCENT);
    game_free(game);
}
END_TEST

Suite *rival_suite(void)
{
    Suite *suite = suite_create("rival");
    TCase *rivals = tcase_create("rivals");

    tcase_add_test(rivals, only_computer_seats_get_orders);
    for (int mode = 0; mode < MODES; mode++)
        if (!modes[mode]->staged)
            tcase_add_loop_test(rivals, orders_depend_only_on_the_state, mode, mode + 1);
    tcase_add_test(rivals, only_a_slow_rival_runs_into_a_snake_that_has_just_cut_across);
    tcase_add_test(rivals, footwork_finds_the_one_way_to_the_ball);
    tcase_add_test(rivals, a_wind_up_warns_of_the_line_of_fire);
    tcase_add_test(rivals, even_easy_returns_most_serves);
    tcase_add_test(rivals, every_strength_eats_and_keeps_off_walls);
    tcase_add_loop_test(rivals, a_rival_finds_its_way_round_a_long_wall, DRIVER_EASY, DRIVERS);
    tcase_add_test(rivals, the_scent_follows_portals_one_way_gaps_meals_and_stages);
    tcase_add_loop_test(rivals, the_stronger_rival_wins, MODE_DUEL, MODE_PONG + 1);
    tcase_add_loop_test(rivals, a_match_of_equals_ends, MODE_DUEL, MODE_PONG + 1);
    tcase_set_timeout(rivals, 120);
    suite_add_tcase(suite, rivals);
    tcase_add_test(rivals, an_opened_wall_brings_the_floor_behind_it_into_play_and_into_the_scent);
    return suite;
}
