/* The toad leaps from any head that comes near, so only its shadow can be coiled. Each blow leaves
 * a hedgehog behind, and makes its leaps shorter. */
#include "game/engine.h"

enum { SITTING_MOVES = 10, WARY_DISTANCE = 4, LEAST_FLIGHT = 26, FLIGHT_EACH_HEALTH = 4 };

/* Calls for the cell and the eight around it, which must be inside the border. */
static void splash(struct game *game, int cell, enum light light)
{
    for (int i = 0; i < 9; i++) {
        int near = cell + (i / 3 - 1) * game->stride + i % 3 - 1;
        board_light(game, near, light, light == LIGHT_STRUCK ? 2 : 1);
        if (light == LIGHT_STRUCK && game_owner(game, near) != NO_SEAT)
            board_strike(game, near, HARM_BITE);
    }
}

void leap_begin(struct game *game, struct creature *creature, int cell, int moves)
{
    creature_move(game, creature, cell, WARNING_MOVES, true);
    creature_enter(game, creature, 0, moves);
}

bool leap_lands(struct game *game, struct creature *creature)
{
    int left = creature->until - game->beat;

    if (left <= WARNING_MOVES + 2)
        splash(game, creature->cell, left > 0 ? LIGHT_WARNED : LIGHT_STRUCK);
    if (left > 0 || game->cells[creature->cell].content != CONTENT_NONE)
        return false;
    creature_move(game, creature, creature->cell, 0, false);
    return true;
}

static void hop(struct game *game, struct creature *toad)
{
    int cell = board_random_clearing(game, 2);

    if (cell != NO_CELL)
        leap_begin(game, toad, cell, LEAST_FLIGHT + FLIGHT_EACH_HEALTH * toad->health);
}

void toad_act(struct game *game, struct creature *toad)
{
    const struct snake *snake = board_nearest_snake(game, toad->cell);
    bool wary = snake && game_distance(game, snake->head, toad->cell) < WARY_DISTANCE;

    if (toad->aloft && leap_lands(game, toad))
        creature_enter(game, toad, 0, SITTING_MOVES);
    else if (toad->aloft ? game->beat > toad->until : game->beat >= toad->until || wary)
        hop(game, toad);
}

void toad_hurt(struct game *game, struct creature *toad)
{
    hop(game, toad);
    int cell = board_random_clearing(game, 1);
    if (cell != NO_CELL && game_distance(game, cell, toad->cell) > WARY_DISTANCE)
        creature_spawn(game, CREATURE_HEDGEHOG, cell, RIGHT);
}
