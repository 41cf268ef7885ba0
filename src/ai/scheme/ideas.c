/* Routes worth trying. None needs to be right: playing it out tells. */
#include "ai/scheme/route.h"

#include <stdlib.h>
#include <string.h>

#include "game/creatures.h"
#include "game/random.h"
#include "game/things.h"

struct muse {
    struct route *route;
    const struct game *game;
    const struct snake *snake;
    uint64_t *dice;
};

static int roll(const struct muse *muse, int bound)
{
    *muse->dice = random_at(*muse->dice, 0);
    return (int)(*muse->dice % (uint64_t)bound);
}

static int inside(const struct game *game, int x, int y)
{
    return game_cell(game, clamp(x, 0, game->width - 1), clamp(y, 0, game->height - 1));
}

static int near(const struct muse *muse, int cell, int reach)
{
    int x = game_x(muse->game, cell) + roll(muse, 2 * reach + 1) - reach;
    return inside(muse->game, x, game_y(muse->game, cell) + roll(muse, 2 * reach + 1) - reach);
}

static void insert(struct route *route, int index, int cell)
{
    route->count = min(route->count + 1, STOPS_MAX);
    index = min(index, route->count - 1);
    memmove(route->stops + index + 1, route->stops + index,
            (size_t)(route->count - 1 - index) * sizeof *route->stops);
    route->stops[index] = cell;
}

static void append(const struct muse *muse, int cell)
{
    insert(muse->route, STOPS_MAX, cell);
}

/* An item, a tile that acts, or any cell near the head. */
static int landmark(const struct muse *muse)
{
    const struct pool *pool = roll(muse, 2) ? &muse->game->items : &muse->game->fixtures;
    return pool->count && roll(muse, 4) ? pool->cells[roll(muse, pool->count)]
                                        : near(muse, muse->snake->head, 7);
}

/* The nearer of two, or NULL. */
static const struct creature *any_creature(const struct muse *muse)
{
    const struct game *game = muse->game;
    const struct creature *found = NULL;

    for (int tries = 0, left = 2;
         game->creature_count && left > 0 && tries < 2 * game->creature_count; tries++) {
        const struct creature *creature = &game->creatures[roll(muse, game->creature_count)];
        left -= creature->health > 0;
        if (creature->health && (!found || game_distance(game, muse->snake->head, creature->cell) <
                                               game_distance(game, muse->snake->head, found->cell)))
            found = creature;
    }
    return found;
}

/* Widens a box, given as a coordinate for each side, to take in the creatures near a cell. */
static void take_in(const struct game *game, int box[DIRECTIONS], int cell, int reach)
{
    for (const struct creature *creature = game->creatures;
         creature < game->creatures + game->creature_count; creature++) {
        if (!creature->health || game_distance(game, cell, creature->cell) > reach)
            continue;
        box[UP] = max(box[UP], game_y(game, creature->cell));
        box[RIGHT] = max(box[RIGHT], game_x(game, creature->cell));
        box[DOWN] = min(box[DOWN], game_y(game, creature->cell));
        box[LEFT] = min(box[LEFT], game_x(game, creature->cell));
    }
}

/* The corners of a rectangle round a creature and perhaps its neighbours, from the nearest, and on
 * to that one again. */
static void encircle(const struct muse *muse, int cell)
{
    const struct game *game = muse->game;
    int box[DIRECTIONS] = {game_y(game, cell), game_x(game, cell), game_y(game, cell),
                           game_x(game, cell)};
    int corners[DIRECTIONS];
    int first = 0;
    int step = 2 * roll(muse, 2) - 1;

    take_in(game, box, cell, roll(muse, 1 + (muse->snake->length + muse->snake->growth) / 3));
    for (int side = UP; side < DIRECTIONS; side++)
        box[side] += (side < DOWN ? 1 : -1) * (1 + (roll(muse, 6) + 2) / 3);
    for (int i = 0; i < DIRECTIONS; i++) {
        corners[i] = inside(game, box[i < 2 ? RIGHT : LEFT], box[i % 3 ? DOWN : UP]);
        if (game_distance(game, muse->snake->head, corners[i]) <
            game_distance(game, muse->snake->head, corners[first]))
            first = i;
    }
    first += roll(muse, 2) * step;
    for (int i = 0; i < DIRECTIONS; i++)
        append(muse, corners[cycle(first, i * step, DIRECTIONS)]);
    append(muse, near(muse, corners[cycle(first, 0, DIRECTIONS)], roll(muse, 2)));
}

/* Gets behind a cell and pushes along one axis until it is level with another, and then likewise
 * along the second axis. */
static void shove(const struct muse *muse, int from, int to)
{
    const struct game *game = muse->game;
    bool upright = roll(muse, 2);

    for (int leg = 0; leg < 2; leg++, upright = !upright) {
        int far =
            upright ? game_y(game, to) - game_y(game, from) : game_x(game, to) - game_x(game, from);
        int step = COMPARE(far, 0) * (upright ? game->stride : 1);
        if (far == 0)
            continue;
        append(muse, from - step);
        from += abs(far) * step;
        append(muse, from - step);
    }
}

static void invent(const struct muse *muse)
{
    const struct creature *creature = roll(muse, 3) ? any_creature(muse) : NULL;

    if (!creature) {
        for (int left = 1 + roll(muse, 3); left > 0; left--)
            append(muse, landmark(muse));
    } else if (creature_types[creature->kind].met) {
        shove(muse, creature->cell, landmark(muse));
    } else if (roll(muse, 8)) {
        encircle(muse, creature->cell);
    } else {
        append(muse, near(muse, creature->cell, 1));
    }
}

void route_vary(struct route *route, const struct game *game, int seat, uint64_t *dice)
{
    const struct muse muse = {route, game, &game->snake[seat], dice};
    int index = roll(&muse, route->count + 1);
    int change = roll(&muse, game_has(game, TWIST_VENOM) ? 12 : 8);

    route->tried = route->item = 0;
    if (change >= 8) {
        route->fire_in = 1 + roll(&muse, 12);
    } else if (change == 0) {
        insert(route, index, landmark(&muse));
    } else if (change == 1) {
        insert(route, 0, near(&muse, muse.snake->head, 3));
    } else if (change == 2 && index < route->count) {
        route->stops[index] = near(&muse, route->stops[index], 1);
    } else if (change == 3 && index < route->count) {
        memmove(route->stops + index, route->stops + index + 1,
                (size_t)(--route->count - index) * sizeof *route->stops);
    } else {
        route->count = change == 4 ? index : 0;
        invent(&muse);
    }
}
