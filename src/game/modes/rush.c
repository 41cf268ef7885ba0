/* Three minutes for the highest score. Trails of berries lead to herds of mice; a chain of berries
 * builds a multiplier and the pace, and a coil cashes it in. A crash costs only that and time. */
#include "base/i18n.h"
#include "game/engine.h"

enum {
    RETURN_MOVES = 3 * WARNING_MOVES,
    PATIENCE = RETURN_MOVES - WARNING_MOVES, /* moves for which a blocked start is waited for */
    QUICKENING = 4, /* percent of the tick, for each step of the multiplier */
    BERRIES_EACH = 12,
    BERRIES_SPARE = 14,
    MICE_EACH = 3,
    MICE_SPARE = 6,
    FED_MAX = 4, /* snakes; with food for more, nobody could read the board */
};

/* Each minute is harder than the last, and has more to coil. */
static const int newcomers[] = {0, TWIST_HEDGEHOGS, TWIST_BEETLES};

static void lay_helping(struct game *game)
{
    int fed = min(game->present, FED_MAX);

    if (game->lying[THING_BERRY] >= BERRIES_SPARE + BERRIES_EACH * fed &&
        game->alive[CREATURE_MOUSE] > 1)
        return;
    int herd = board_random_clearing(game, 2);
    if (herd == NO_CELL)
        return;
    twists_set_herd(
        game, CREATURE_MOUSE, herd,
        min(2 + board_random(game, 2), MICE_SPARE + MICE_EACH * fed - game->alive[CREATURE_MOUSE]));
    twists_lay_trail(game, herd);
}

/* The board is full from the start, so that a first route can be planned. */
static void feed(struct game *game)
{
    for (int left = game->beat ? 1 : 2 + game->present; left > 0; left--)
        lay_helping(game);
}

static void spill(struct game *game, int seat)
{
    const struct snake *snake = &game->snake[seat];

    put(game, &game->snake[seat].chain, 0);
    while (snake->length > 0) {
        int cell = snake->tail;
        snake_trim(game, seat, snake->length - 1);
        if (snake->length > 1)
            board_lay(game, cell, THING_BERRY);
    }
}

/* The start of another snake that waits is lit, and must stay where its player is looking. */
static void trade_start(struct game *game, int seat)
{
    struct start *own = &game->start[seat];
    const struct start given = *own;

    for (int step = 1; step < game->present; step++) {
        int other = (seat + step) % game->present;
        struct start *next = &game->start[other];
        if (game->snake[other].fate != FATE_ALIVE || !game_is_open(game, next->cell))
            continue;
        put(game, &own->cell, next->cell);
        put(game, &own->heading, next->heading);
        put(game, &next->cell, given.cell);
        put(game, &next->heading, given.heading);
        return;
    }
}

/* A start in a busy corner may stay blocked, so a snake that is overdue trades it. */
static void bring_back(struct game *game, int seat)
{
    int away = game->move - game->snake[seat].crashed_at;
    int overdue = away % RETURN_MOVES;

    if (away > RETURN_MOVES && overdue == PATIENCE)
        trade_start(game, seat);
    board_light(game, game->start[seat].cell, LIGHT_COILED, 1);
    if (overdue < PATIENCE)
        snake_respawn(game, seat, RETURN_MOVES);
}

static void referee(struct game *game)
{
    int multiplier = 1;
    int leader = 0;

    for (int seat = 0; seat < game->rules.seats; seat++) {
        struct snake *snake = &game->snake[seat];
        if (snake->fate != FATE_ALIVE) {
            spill(game, seat);
            bring_back(game, seat);
        } else if (snake->caught_at == game->move) {
            snake_trim(game, seat, snake->natural);
            put(game, &snake->growth, snake->natural - snake->length);
        }
        multiplier = max(multiplier, snake_multiplier(snake));
        leader = snake->score > game->snake[leader].score ? seat : leader;
    }
    put(game, &game->pace, 100 - QUICKENING * (multiplier - 1));
    if (game->played_ms >= game->mode->time_limit_ms) {
        put(game, &game->winner, leader);
        put(game, &game->outcome, OUTCOME_DECIDED);
    } else {
        put(game, &game->twists,
            game->twists |
                newcomers[COUNT(newcomers) * game->played_ms / game->mode->time_limit_ms]);
    }
}

const struct mode mode_rush = {
    .name = NC_("mode", "rush"),
    .summary = N_("Three minutes. Berries in a row multiply your next coil of mice."),
    .min_seats = 1,
    .pace_percent = 100,
    .start_length = 20,
    .meal_growth = 1,
    .chain_gap = 28,
    .time_limit_ms = 180000,
    .world = WORLD_ORCHARD,
    .twists = TWIST_COIL,
    .takes_bonus = true,
    .referee = referee,
    .feed = feed,
};
