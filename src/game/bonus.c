/* Bonus items. A golden fruit comes after every few meals, at times with shears or ice as well.
 * They lie in tight spots and fade together, and taking one loses the other. */
#include "game/engine.h"

enum { MEALS_A_BONUS = 4, DIE_SIDES = 5, SPOTS_TRIED = 4 };

static int blocked_sides(const struct game *game, int cell)
{
    int count = 0;

    for (enum direction way = UP; way < DIRECTIONS; way++)
        count += !game_is_open(game, game_ahead(game, cell, way));
    return count;
}

/* Beside a wall or a body if it can, but not in a dead end. */
static void lay_tightly(struct game *game, enum thing_kind kind)
{
    int best = board_random_floor(game);

    for (int tries = 1; best != NO_CELL && tries < SPOTS_TRIED; tries++) {
        int cell = board_random_floor(game);
        if ((blocked_sides(game, cell) + 1) % 4 > (blocked_sides(game, best) + 1) % 4)
            best = cell;
    }
    if (best != NO_CELL)
        board_lay(game, best, kind);
}

void bonus_taken(struct game *game, int seat)
{
    (void)seat;
    for (enum thing_kind kind = 0; kind < THING_KINDS; kind++)
        if (thing_types[kind].fades)
            board_sweep(game, kind);
    put(game, &game->meals_for_bonus, 0);
}

void bonus_supply(struct game *game)
{
    int gold = things_find(game, THING_GOLD);

    if (gold != NO_CELL && thing_moves_left(game, gold) <= 1)
        bonus_taken(game, NO_SEAT);
    if (gold != NO_CELL || !game_has(game, TWIST_BONUS) || game->meals_for_bonus < MEALS_A_BONUS ||
        game->phase != PHASE_PLAYING)
        return;
    lay_tightly(game, THING_GOLD);
    int die = 1 + board_random(game, DIE_SIDES);
    for (enum thing_kind kind = 0; kind < THING_KINDS; kind++)
        if (thing_types[kind].companion == die &&
            game->snake[0].length >= thing_types[kind].from_length)
            lay_tightly(game, kind);
}
