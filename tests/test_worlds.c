/* The coil, the creatures and the ground, each on a small drawing. */
#include "boards.h"
#include "game/engine.h"
#include "players.h"
#include "store/catalog.h"
#include "suites.h"
#include "view/hud.h"

static struct game *game;

/* The rows are given without their border, and end with '|'. */
static void draw(const char *header, const char *rows)
{
    static const char wall[] = "################################";
    int width = (int)strcspn(rows, "|");
    struct buffer text = {0};
    struct message error;
    struct level level;

    buffer_printf(&text, "twist = none\ngoal = last 99\n%s\n%.*s\n", header, width + 2, wall);
    for (; *rows; rows += width + 1)
        buffer_printf(&text, "#%.*s#\n", width, rows);
    buffer_printf(&text, "%.*s\n", width + 2, wall);
    file_write("level", text.bytes);
    ck_assert_msg(catalog_load("./level", &level, &error), "%s", error.text);
    struct rules rules = player_rules(&level, 1);
    game = sample_game(rules);
    level_free(&level);
    buffer_free(&text);
}

static void play(const char *moves)
{
    for (char move[2] = ""; (*move = *moves++);) {
        play_moves(game, move, "");
        assert_consistent(game);
    }
}

static void pin_creatures(void)
{
    for (int i = 0; i < game->creature_count; i++)
        game->creatures[i].until = MOVES_MAX;
}

static int tile_at(int x, int y)
{
    return game->cells[game_cell(game, x, y)].tile;
}

static void clean_up(void)
{
    game_free(game);
}

#define SNAKE (&game->snake[0])
#define MEADOW(middle)                 \
    "..........|"                      \
    "..........|"                      \
    "..........|" middle "..........|" \
    ".>........|"                      \
    "..........|"

/* Either way round. */
START_TEST(a_loop_takes_what_is_inside_and_opens_for_the_head)
{
    draw("length = 30", MEADOW("h....mm...|"));
    pin_creatures();
    play(_i ? "..u...r....d...l.." : ".......u...l....d.");
    ck_assert_int_eq(SNAKE->tally[AIM_CATCH], 0);
    play(".");
    ck_assert(SNAKE->tally[AIM_CATCH] == 2 && SNAKE->score == 20 &&
              game->alive[CREATURE_HEDGEHOG] == 1);
    ck_assert_int_eq(game_light(game, game_cell(game, 6, 3)), LIGHT_COILED);
    ck_assert_int_eq(game_light(game, game_cell(game, 9, 3)), LIGHT_NONE);
    play("..");
    ck_assert(SNAKE->fate == FATE_ALIVE && !SNAKE->braced && SNAKE->length + SNAKE->growth == 32);
}
END_TEST

START_TEST(a_loop_closes_at_a_corner)
{
    draw("length = 30", "..........|"
                        "..........|"
                        "..........|"
                        "....h.....|"
                        "...>......|"
                        "..........|");
    pin_creatures();
    play("...u..l....");
    ck_assert_int_eq(SNAKE->tally[AIM_CATCH], 0);
    play("d");
    ASSERT_AT(game, SNAKE->head, 1, 3);
    ck_assert_int_eq(SNAKE->tally[AIM_CATCH], 0);
    play(".");
    ck_assert_int_eq(SNAKE->tally[AIM_CATCH], 1);
}
END_TEST

START_TEST(no_loop_holds_through_a_portal)
{
    draw("length = 30", "..........|"
                        "...1...1..|"
                        "....h.....|"
                        "..........|"
                        ".>........|"
                        "..........|");
    pin_creatures();
    play(".......u..ld.");
    ASSERT_AT(game, SNAKE->head, 2, 2);
    ck_assert_int_eq(SNAKE->tally[AIM_CATCH], 0);
}
END_TEST

START_TEST(a_snake_stops_once_before_it_crashes)
{
    draw("", ".>h.|"
             "....|"
             "....|"
             "....|");
    pin_creatures();
    play(_i ? ".d" : "..");
    ck_assert_int_eq(SNAKE->fate, _i ? FATE_ALIVE : FATE_CREATURE);
}
END_TEST

START_TEST(a_mouse_bolts_from_a_head_but_not_from_a_body)
{
    draw("length = 9", _i ? MEADOW("....m.....|")
                          : ".>..m.....|"
                            "..........|"
                            "..........|"
                            "..........|");
    pin_creatures();
    play(".....");
    ck_assert_int_eq(game->creatures[0].health, 1);
    ck_assert_int_eq(game->creatures[0].cell == game->creatures[0].home, _i);
}
END_TEST

START_TEST(a_gate_opens_to_its_own_plate_warns_and_cuts)
{
    draw("length = 4", ".>p.........g...j.|"
                       "..................|"
                       "..................|"
                       "..................|");
    ck_assert_int_eq(tile_at(12, 3), TILE_SHUT_GATE);
    play("....");
    ck_assert(tile_at(12, 3) == TILE_GATE && tile_at(16, 3) == TILE_SHUT_GATE);
    SNAKE->growth = 2;
    play("....");
    for (int i = 0; i < WARNING_MOVES; i++, play("."))
        ck_assert_int_eq(tile_at(12, 3), TILE_CLOSING_GATE);
    play(".");
    ck_assert(tile_at(12, 3) == TILE_SHUT_GATE && SNAKE->length == 2 &&
              SNAKE->tally[AIM_WHOLE] == 1);
}
END_TEST

START_TEST(a_crate_sinks_into_a_plate_and_holds_the_gate)
{
    draw("", ".>o.p...........|"
             "................|"
             "................|"
             "...............g|");
    play("..............d");
    ck_assert(tile_at(4, 3) == TILE_SUNK_PLATE && tile_at(15, 0) == TILE_GATE &&
              SNAKE->tally[AIM_CRATES] == 1);
}
END_TEST

START_TEST(a_smashed_crate_comes_back)
{
    draw("", ".>o#............|"
             "................|"
             "................|"
             "................|");
    play(".dr");
    ck_assert(SNAKE->fate == FATE_ALIVE && !creature_on(game, game_cell(game, 2, 3)));
    play("...........");
    ck_assert_ptr_nonnull(creature_on(game, game_cell(game, 2, 3)));
}
END_TEST

START_TEST(on_ice_a_turn_waits_for_snow_or_a_rock)
{
    draw("", _i ? ".>~~,~#.|"
                  "........|"
                  "........|"
                  "........|"
                : ".>~~~...|"
                  "........|"
                  "........|"
                  "........|");
    play(".d...");
    ASSERT_AT(game, SNAKE->head, 5, 2);
}
END_TEST

START_TEST(a_slide_that_meets_a_rock_leaves_a_second_to_turn)
{
    draw("", ".>~~#...|"
             "........|"
             "........|"
             "........|");
    play("..........");
    play(_i ? "d" : ".");
    ck_assert_int_eq(SNAKE->fate, _i ? FATE_ALIVE : FATE_WALL);
}
END_TEST

START_TEST(thin_ice_gives_way_behind_the_tail_and_freezes_again)
{
    draw("", ".>%.....|"
             "........|"
             "........|"
             "........|");
    play("..");
    ck_assert_int_eq(tile_at(2, 3), TILE_CRACKED_ICE);
    play("..");
    ck_assert_int_eq(tile_at(2, 3), TILE_HOLE);
    for (int lap = 0; lap < 12; lap++) {
        ck_assert(!game_is_open(game, game_cell(game, 2, 3)));
        ck_assert_int_eq(tile_at(2, 3), lap < 7 ? TILE_HOLE : TILE_SLUSH);
        play("dlur");
    }
    ck_assert(tile_at(2, 3) == TILE_THIN_ICE && game_is_open(game, game_cell(game, 2, 3)));
}
END_TEST

START_TEST(a_vent_glows_before_it_burns)
{
    int glowing = 0;

    draw("", ".>x.|"
             ".xx.|"
             "....|"
             "....|");
    for (; SNAKE->fate == FATE_ALIVE; play((const char *[]){"r", "d", "l", "u"}[game->beat % 4]))
        glowing += tile_at(2, 3) == TILE_HOT_VENT;
    ck_assert(SNAKE->fate == FATE_FIRE && glowing == WARNING_MOVES);
}
END_TEST

START_TEST(a_belt_steers_and_cannot_be_entered_against_its_run)
{
    draw("", _i ? ".>l.|"
                  "....|"
                  "....|"
                  "....|"
                : ".>d.|"
                  "..d.|"
                  "..r.|"
                  "....|");
    play(_i ? ".." : "....");
    ck_assert_int_eq(SNAKE->fate, _i ? FATE_WALL : FATE_ALIVE);
    ASSERT_AT(game, SNAKE->head, _i ? 1 : 3, _i ? 3 : 1);
}
END_TEST

START_TEST(a_beetle_bites_off_a_tail_which_grows_back)
{
    draw("length = 9", ".>..................|"
                       "....................|"
                       "..i.................|"
                       "....................|");
    play("....");
    ck_assert(SNAKE->length == 3 && SNAKE->tally[AIM_WHOLE] == 1);
    play(".............");
    ck_assert_int_eq(SNAKE->length, 9);
}
END_TEST

START_TEST(a_cut_keeps_the_growth_that_is_still_to_come)
{
    draw("length = 4", ".>..................|"
                       "....................|"
                       "....................|"
                       "....................|");
    play("....");
    SNAKE->growth = 7;
    snake_cut(game, SNAKE->tail);
    play("...........");
    ck_assert_int_eq(SNAKE->length, 10);
}
END_TEST

START_TEST(more_prey_comes_before_the_last_straggler_is_caught)
{
    draw(_i ? "goal = catch 9\nlength = 30" : "goal = catch 3\nlength = 30", MEADOW("m....mm...|"));
    pin_creatures();
    play(".......u...l....d...d");
    ck_assert_int_eq(SNAKE->tally[AIM_CATCH], 2);
    play("r....u.....l.......");
    ck_assert_int_eq(game->alive[CREATURE_MOUSE] > 1, _i);
}
END_TEST

START_TEST(venom_takes_boa_only_once_it_has_come_out)
{
    draw("twist = rival venom boa", ".>..................|"
                                    "....................|"
                                    "....................|"
                                    "..................<.|");
    const struct snake *boa = &game->snake[1];
    for (int moves = _i ? 15 : 5; moves > 0; moves--)
        play_moves(game, ".", "l");
    SNAKE->shot = boa->head + game->offset[UP];
    SNAKE->shot_heading = DOWN;
    SNAKE->cooldown = 9;
    play_moves(game, ".", "l");
    ck_assert_int_eq(boa->fate, _i ? FATE_VENOM : FATE_ALIVE);
}
END_TEST

START_TEST(a_beetle_runs_at_a_tail_ahead_of_it_but_not_at_one_behind)
{
    draw("length = 12", _i ? "....v.......|"
                             "b...........|"
                             "............|"
                             "............|"
                             "............|"
                             "............|"
                             "............|"
                             "............|"
                             "............|"
                           : "....v.......|"
                             "......b.....|"
                             "............|"
                             "............|"
                             "............|"
                             "............|"
                             "............|"
                             "............|"
                             "............|");
    play("......");
    ck_assert_int_eq(SNAKE->tally[AIM_WHOLE], _i);
}
END_TEST

START_TEST(a_rival_that_gathers_the_berries_first_wins_the_stage)
{
    draw("twist = rival\ngoal = berries 2", _i ? ".>,,....|"
                                                 "........|"
                                                 "........|"
                                                 "....,,<.|"
                                               : ".>.,,...|"
                                                 "........|"
                                                 "........|"
                                                 "....,,<.|");
    play("..");
    ck_assert_int_eq(SNAKE->fate, _i ? FATE_ALIVE : FATE_OUTRACED);
}
END_TEST

START_TEST(berries_chain_until_there_is_a_gap)
{
    draw("", ".>,,,,,,.........,..|"
             "....................|"
             "....................|"
             "....................|");
    play("......");
    ck_assert(SNAKE->score == 4 + 2 * 2 && SNAKE->length + SNAKE->growth == 5);
    play("..........");
    ck_assert(SNAKE->chain == 1 && SNAKE->tally[AIM_CHAIN] == 6);
}
END_TEST

START_TEST(a_goal_larger_than_the_drawing_comes_in_waves)
{
    draw("goal = berries 2", ".>,.|"
                             "....|"
                             "....|"
                             "....|");
    play(".d.l.u");
    ck_assert(game->lying[THING_BERRY] == 1 && game->phase == PHASE_PLAYING);
    play(".r.");
    ck_assert_int_eq(game->phase, PHASE_LEAVING);
}
END_TEST

START_TEST(an_exit_is_open_only_at_the_very_length)
{
    draw("goal = length 4\ngrowth = 1", ".>.*.*..|"
                                        "........|"
                                        ".......e|"
                                        "........|");
    for (int i = 0; i < 4; i++) {
        play(".");
        ck_assert_int_eq(game->lying[THING_EXIT], i == 1 || i == 2);
        struct line legend = {0};
        hud_legend(&legend, game);
        ck_assert_str_eq(legend.text, i == 0 ? "Too short by 1" : i == 3 ? "Too long by 1" : "");
    }
}
END_TEST

START_TEST(a_bitten_centipede_grows_a_head_once_the_snake_is_clear)
{
    draw("", "..............|"
             "........cnnnn.|"
             "..........^...|"
             "..............|");
    play("..l.");
    ck_assert(game->alive[CREATURE_CENTIPEDE] == 1 && game->alive[CREATURE_SEGMENT] == 3);
    play(".");
    ck_assert(game->alive[CREATURE_CENTIPEDE] == 2 && SNAKE->fate == FATE_ALIVE);
}
END_TEST

/* Four moves are 600 ms at the default speed. */
START_TEST(a_boss_marks_every_cell_well_before_it_strikes)
{
    static const char *const bosses[] = {MEADOW(".......t..|"), MEADOW(".......s..|"),
                                         MEADOW(".......w..|")};
    int warned_since[12 * 9] = {0};
    int blows = 0;

    for (uint64_t dice = 1; dice < 40; dice++) {
        game_free(game);
        draw("length = 8", bosses[_i]);
        for (uint64_t turns = dice; SNAKE->fate == FATE_ALIVE && game->phase == PHASE_PLAYING;) {
            struct input input = random_input(game, &turns);
            int events = game->event_count;
            int cuts = SNAKE->tally[AIM_WHOLE];
            game_step(game, &input);
            int cell = SNAKE->fate == FATE_STRUCK       ? SNAKE->head
                       : SNAKE->tally[AIM_WHOLE] > cuts ? game->events[events % EVENTS_KEPT].cell
                                                        : NO_CELL;
            EXPECT(cell == NO_CELL || (warned_since[cell] && game->beat - warned_since[cell] >= 4));
            blows += cell != NO_CELL;
            for (int i = 0; i < game->cell_count; i++)
                warned_since[i] = game_light(game, i) == LIGHT_NONE ? 0
                                  : warned_since[i]                 ? warned_since[i]
                                                                    : game->beat;
        }
    }
    ck_assert_int_gt(blows, 0);
}
END_TEST

START_TEST(a_crash_in_rush_spills_the_body_and_play_goes_on_for_three_minutes)
{
    game = sample_game(sample_rules(MODE_RUSH, 24, 13, 1, 1));
    while (SNAKE->fate == FATE_ALIVE) {
        SNAKE->chain = 10;
        play(".");
    }
    ck_assert(SNAKE->length == 0 && SNAKE->chain == 0 &&
              thing_lying(game, game_cell(game, 12, 7)) == &thing_types[THING_BERRY]);
    while (game->outcome == OUTCOME_UNFINISHED)
        play(".");
    ck_assert(game->outcome == OUTCOME_DECIDED && game->played_ms / 1000 == 180 &&
              SNAKE->moved_at > game->move - 30);
}
END_TEST

START_TEST(each_minute_of_rush_brings_another_creature)
{
    game = sample_game(sample_rules(MODE_RUSH, 24, 13, 1, 1));
    ck_assert_int_gt(game->lying[THING_BERRY], 20);
    for (int minute = 0; minute < 3; minute++) {
        while (game->played_ms < 60000 * minute + 55000)
            play(".");
        ck_assert_int_eq(game->alive[CREATURE_HEDGEHOG] > 0, minute > 0);
        ck_assert_int_eq(game->alive[CREATURE_BEETLE] > 0, minute > 1);
    }
}
END_TEST

START_TEST(in_rush_a_snake_that_has_just_arrived_stops_for_a_second)
{
    game = sample_game(sample_rules(MODE_RUSH, 100, 12, 1, 1));
    for (int moves = _i ? 14 : 2; moves > 0; moves--)
        play("r");
    board_retile(game, SNAKE->head + 1, TILE_WALL);
    play(".......");
    ck_assert_int_eq(SNAKE->fate, _i ? FATE_WALL : FATE_ALIVE);
}
END_TEST

START_TEST(in_rush_a_start_that_is_blocked_for_a_moment_is_waited_for)
{
    game = sample_game(sample_rules(MODE_RUSH, 100, 12, 2, 1));
    int start = game->start[0].cell;
    while (SNAKE->fate == FATE_ALIVE)
        play("u");
    board_retile(game, start, TILE_WALL);
    play("......................");
    board_retile(game, start, TILE_FLOOR);
    play(".");
    ck_assert(SNAKE->fate == FATE_ALIVE && SNAKE->head == start);
}
END_TEST

START_TEST(in_rush_a_blocked_start_is_traded_for_another)
{
    game = sample_game(sample_rules(MODE_RUSH, 400, 12, 2, 1));
    while (SNAKE->fate == FATE_ALIVE)
        play_moves(game, "u", "l");
    board_retile(game, game->start[0].cell, TILE_WALL);
    for (int crash = game->move; SNAKE->fate != FATE_ALIVE; play("."))
        ck_assert_int_lt(game->move, crash + 40);
}
END_TEST

START_TEST(in_rush_the_start_of_a_snake_that_waits_is_not_taken)
{
    game = sample_game(sample_rules(MODE_RUSH, 100, 12, 2, 1));
    while (SNAKE->fate == FATE_ALIVE)
        play("u");
    int lit = game->start[1].cell;
    board_retile(game, game->start[0].cell, TILE_WALL);
    for (int moves = 0; moves < 40; moves++) {
        snake_kill(game, 1, FATE_WALL);
        play(".");
        ck_assert_int_eq(game->start[1].cell, lit);
    }
}
END_TEST

Suite *worlds_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("worlds", &tests);

    tcase_add_checked_fixture(tests, NULL, clean_up);
    tcase_add_loop_test(tests, a_loop_takes_what_is_inside_and_opens_for_the_head, 0, 2);
    tcase_add_test(tests, a_loop_closes_at_a_corner);
    tcase_add_loop_test(tests, in_rush_a_snake_that_has_just_arrived_stops_for_a_second, 0, 2);
    tcase_add_test(tests, in_rush_a_start_that_is_blocked_for_a_moment_is_waited_for);
    tcase_add_test(tests, in_rush_a_blocked_start_is_traded_for_another);
    tcase_add_test(tests, in_rush_the_start_of_a_snake_that_waits_is_not_taken);
    tcase_add_loop_test(tests, a_slide_that_meets_a_rock_leaves_a_second_to_turn, 0, 2);
    tcase_add_loop_test(tests, a_beetle_runs_at_a_tail_ahead_of_it_but_not_at_one_behind, 0, 2);
    tcase_add_loop_test(tests, a_rival_that_gathers_the_berries_first_wins_the_stage, 0, 2);
    tcase_add_test(tests, each_minute_of_rush_brings_another_creature);
    tcase_add_test(tests, no_loop_holds_through_a_portal);
    tcase_add_loop_test(tests, a_snake_stops_once_before_it_crashes, 0, 2);
    tcase_add_loop_test(tests, a_mouse_bolts_from_a_head_but_not_from_a_body, 0, 2);
    tcase_add_test(tests, a_gate_opens_to_its_own_plate_warns_and_cuts);
    tcase_add_test(tests, a_crate_sinks_into_a_plate_and_holds_the_gate);
    tcase_add_test(tests, a_smashed_crate_comes_back);
    tcase_add_loop_test(tests, on_ice_a_turn_waits_for_snow_or_a_rock, 0, 2);
    tcase_add_test(tests, thin_ice_gives_way_behind_the_tail_and_freezes_again);
    tcase_add_test(tests, a_vent_glows_before_it_burns);
    tcase_add_loop_test(tests, a_belt_steers_and_cannot_be_entered_against_its_run, 0, 2);
    tcase_add_test(tests, a_beetle_bites_off_a_tail_which_grows_back);
    tcase_add_test(tests, a_cut_keeps_the_growth_that_is_still_to_come);
    tcase_add_loop_test(tests, more_prey_comes_before_the_last_straggler_is_caught, 0, 2);
    tcase_add_loop_test(tests, venom_takes_boa_only_once_it_has_come_out, 0, 2);
    tcase_add_test(tests, berries_chain_until_there_is_a_gap);
    tcase_add_test(tests, a_goal_larger_than_the_drawing_comes_in_waves);
    tcase_add_test(tests, an_exit_is_open_only_at_the_very_length);
    tcase_add_test(tests, a_bitten_centipede_grows_a_head_once_the_snake_is_clear);
    tcase_add_loop_test(tests, a_boss_marks_every_cell_well_before_it_strikes, 0, 3);
    tcase_add_test(tests, a_crash_in_rush_spills_the_body_and_play_goes_on_for_three_minutes);
    return suite;
}
