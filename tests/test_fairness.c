/* What holds in every mode, on seeded random games. */
#include "boards.h"
#include "game/timeline.h"
#include "suites.h"

static struct rules random_rules(enum mode_id mode, uint64_t *dice)
{
    int seats = modes[mode]->min_seats + roll(dice, 7);
    struct rules rules = sample_rules(mode, 3 * seats + 6 + roll(dice, 4), 6 + roll(dice, 6), seats,
                                      (uint64_t)roll(dice, 1000));

    rules.wrap = roll(dice, 2);
    rules.old_format = roll(dice, 2) ? 0 : mode == MODE_JOURNEY ? 2 : roll(dice, FORMAT_NEWEST);
    if (!rules.old_format && roll(dice, 3))
        add_random_rules(&rules, dice);
    if (rules.old_format == 1)
        rules.owner[0] = '\0'; /* format 1 names nobody */
    for (int seat = 1 + roll(dice, seats); seat < seats; seat++)
        rules.seat[seat].driver = DRIVER_EASY;
    return rules;
}

/* A step of the ball is one cell diagonally, and never between two segments. */
static void assert_ball_rolled(const struct game *game, struct ball before, bool playing)
{
    int from = before.cell;

    if (before.cell == NO_CELL)
        return;
    EXPECT(game->ball.from == (game->ball.wait ? game->ball.cell : from));
    if (!playing || before.wait || game->ball.wait || before.rally >= 3)
        return;
    int rise = game->ball.dy * game->stride;
    EXPECT(game->ball.cell == from + game->ball.dx + rise);
    for (int seat = 0; seat < game->rules.seats; seat++)
        if (game->snake[seat].fate == FATE_ALIVE && game->move - game->snake[seat].crashed_at == 4)
            return; /* it has come back since the ball moved */
    EXPECT(game_owner(game, from + game->ball.dx) == NO_SEAT ||
           game_owner(game, from + rise) == NO_SEAT);
}

START_TEST(nothing_overlaps_and_the_record_runs_to_the_same_state)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        uint64_t dice = seed;
        struct game *game = sample_game(random_rules((enum mode_id)_i, &dice));
        struct record record = {0};
        struct record_reader reader = {0};
        struct message error;
        record_begin(&record, game, 0);
        while (game->outcome == OUTCOME_UNFINISHED && game->move < 600) {
            struct move move = {game->move + 1, random_input(game, &dice), 0, game_tick_us(game)};
            struct ball ball = game->ball;
            bool playing = game->phase == PHASE_PLAYING;
            game_step(game, &move.input);
            move.check = game->check;
            record_add(&record, &move);
            assert_consistent(game);
            assert_ball_rolled(game, ball, playing);
        }
        record_seal(&record);
        ck_assert_msg(record_read_text(&reader, &record.text, "record", &error), "%s", error.text);
        ck_assert_mem_eq(reader.game->snake, game->snake, sizeof game->snake);
        ck_assert_mem_eq(reader.game->cells, game->cells,
                         (size_t)game->cell_count * sizeof *game->cells);
        record_reader_free(&reader);
        buffer_free(&record.text);
        game_free(game);
    }
}
END_TEST

static int mirror(const struct game *game, int cell)
{
    return game_cell(game, game->width - 1 - game_x(game, cell), game_y(game, cell));
}

/* Chance is not mirrored, so its results are copied across. */
static void mirror_chance(const struct game *game, struct game *twin)
{
    while (twin->items.count)
        board_set(twin, twin->items.cells[0], CONTENT_NONE);
    for (int slot = 0; slot < game->items.count; slot++)
        board_lay(twin, mirror(game, game->items.cells[slot]), THING_FOOD);
    if (game->ball.cell != NO_CELL && game->move == 0) {
        twin->ball.cell = mirror(game, game->ball.cell);
        twin->ball.dx = -game->ball.dx;
    }
    if (game->ball.wait)
        twin->ball.dy = game->ball.dy;
}

static void assert_mirrored(const struct game *game, const struct game *twin)
{
    for (int cell = 0; cell < game->cell_count; cell++) {
        int owner = game_owner(game, cell);
        EXPECT(game_owner(twin, mirror(game, cell)) == (owner == NO_SEAT ? NO_SEAT : !owner));
    }
    for (int seat = 0; seat < 2; seat++)
        EXPECT(game->snake[seat].points == twin->snake[!seat].points &&
               game->snake[seat].fate == twin->snake[!seat].fate);
    EXPECT(game->ball.cell == NO_CELL || twin->ball.cell == mirror(game, game->ball.cell));
}

/* Rush is left out, as its mice go by chance. */
START_TEST(neither_seat_has_an_edge)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        uint64_t dice = seed;
        struct rules rules = sample_rules((enum mode_id)_i, 12 + roll(&dice, 4), 7, 2, seed);
        rules.wrap = roll(&dice, 2);
        struct game *game = sample_game(rules);
        struct game *twin = sample_game(rules);
        while (game->outcome == OUTCOME_UNFINISHED && game->move < 600) {
            struct input input = random_input(game, &dice);
            struct input mirrored = {0};
            for (int seat = 0; seat < 2; seat++) /* left and right differ in bit 1 */
                mirrored.order[!seat] = (uint8_t)(input.order[seat] ^ (input.order[seat] & 1) << 1);
            mirror_chance(game, twin);
            game_step(game, &input);
            game_step(twin, &mirrored);
            assert_mirrored(game, twin);
        }
        game_free(game);
        game_free(twin);
    }
}
END_TEST

Suite *fairness_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("fairness", &tests);

    for (int mode = 0; mode < MODES; mode++) {
        if (modes[mode]->staged)
            continue;
        tcase_add_loop_test(tests, nothing_overlaps_and_the_record_runs_to_the_same_state, mode,
                            mode + 1);
        if (mode != MODE_RUSH)
            tcase_add_loop_test(tests, neither_seat_has_an_edge, mode, mode + 1);
    }
    return suite;
}
