#include "ai/scheme/route.h"

#include <limits.h>
#include <string.h>

#include "game/creatures.h"
#include "game/things.h"

enum { STOP_PATIENCE = 40, ITEMS_TRIED = 96 };

/* The costs of a step, in quarters of a move. */
enum {
    MOVE_COST = 4,
    TURN_COST = 1,
    CORNERED_COST = 2,
    SHOVE_COST = 14,
    HARM_COST = 24,
    CRASH_COST = 100000
};

static int nearest_item(struct atlas *atlas, const struct game *game, int seat)
{
    const struct snake *snake = &game->snake[seat];
    int nearest = 0;
    int least = UNREACHABLE;

    for (int slot = 0; slot < min(game->items.count, ITEMS_TRIED); slot++) {
        int cell = game->items.cells[slot];
        if (!thing_is_wanted(game, cell) || game_distance(game, snake->head, cell) >= least)
            continue;
        int moves = atlas_chart(atlas, game, cell)[atlas_place(snake->head, snake->heading)];
        if (moves < least) {
            nearest = cell;
            least = moves;
        }
    }
    return nearest;
}

static bool can_enter(const struct game *game, int seat, int cell)
{
    return creature_lets_pass(game, cell) ||
           (cell == game->snake[seat].tail && !game->snake[seat].growth);
}

static int next_target(struct route *route, struct atlas *atlas, const struct game *game, int seat)
{
    while (route->count > 0 &&
           (route->stops[0] == game->snake[seat].head || ++route->tried > STOP_PATIENCE)) {
        memmove(route->stops, route->stops + 1, (size_t)--route->count * sizeof *route->stops);
        route->tried = route->item = 0;
    }
    if (route->count == 0 && !thing_is_wanted(game, route->item))
        route->item = nearest_item(atlas, game, seat);
    return route->count ? route->stops[0] : route->item;
}

uint8_t route_follow(struct route *route, struct atlas *atlas, const struct game *game, int seat,
                     bool wary)
{
    const struct snake *snake = &game->snake[seat];
    int target = next_target(route, atlas, game, seat);
    const int16_t *chart = atlas_chart(atlas, game, target);
    int best = snake->heading;
    int least = INT_MAX;
    bool slides = game_tile(game, snake->head)->carries ||
                  (game_tile(game, snake->head)->slippery &&
                   can_enter(game, seat, game_ahead(game, snake->head, (enum direction)best)));

    for (int turn = -1; !slides && turn <= 1; turn++) {
        enum direction way = (enum direction)cycle(snake->heading, turn, DIRECTIONS);
        int cell = game_ahead(game, snake->head, way);
        int moves = chart[atlas_place(cell, (int)way)];
        bool aimed = cell + moves * game->offset[way] == target;
        int cost = MOVE_COST * moves + (turn ? TURN_COST : 0);
        if (!can_enter(game, seat, cell) ||
            game_tile(game, cell)->carries == 1 + (int)opposite(way))
            cost += CRASH_COST;
        else if (game_tile(game, cell)->harmful || game_light(game, cell) == LIGHT_WARNED)
            cost += HARM_COST;
        else if (creature_on(game, cell) && creature_types[creature_on(game, cell)->kind].met &&
                 !aimed)
            cost += SHOVE_COST;
        else if (wary && !can_enter(game, seat, game_ahead(game, cell, way)))
            cost += CORNERED_COST;
        if (cost < least) {
            best = (int)way;
            least = cost;
        }
    }
    bool fires = route->fire_in > 0 && --route->fire_in == 0;
    return (uint8_t)((best == snake->heading ? 0 : order_turn((enum direction)best)) |
                     (fires ? ORDER_FIRE : 0));
}
