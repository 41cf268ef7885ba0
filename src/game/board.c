/* Cells in play. Floor and items are each kept in a pool, so that placing food never searches. */
#include "game/engine.h"

#include <stdlib.h>

#include "game/random.h"

enum { PLAIN_TRIES = 4, CLEARING_TRIES = 24, ELBOW_ROOM = 6 };

static struct pool *pool_of(struct game *game, int content)
{
    if (content == CONTENT_NONE)
        return &game->floor;
    return content == CONTENT_ITEM ? &game->items : NULL;
}

static void pool_store(struct game *game, struct pool *pool, int slot, int cell)
{
    put(game, &pool->cells[slot], cell);
    put(game, &game->cells[cell].slot, slot);
}

void board_set(struct game *game, int cell, int content)
{
    struct pool *from = pool_of(game, game->cells[cell].content);
    struct pool *to = pool_of(game, content);

    if (from == &game->items)
        add(game, &game->lying[game->cells[cell].next], -1);
    if (from) {
        add(game, &from->count, -1);
        pool_store(game, from, game->cells[cell].slot, from->cells[from->count]);
    }
    if (to) {
        pool_store(game, to, to->count, cell);
        add(game, &to->count, 1);
    }
    put(game, &game->cells[cell].content, content);
    note_change(game, cell);
}

void board_unseal(struct game *game, int cell)
{
    if (game->cells[cell].content == CONTENT_BARRED && !game_tile(game, cell)->solid) {
        board_set(game, cell, CONTENT_NONE);
        add(game, &game->area, 1);
    }
}

/* A breadth-first search whose queue is the pool that it fills. */
void board_flood(struct game *game, int first)
{
    for (int slot = first; slot < game->floor.count; slot++)
        for (enum direction way = UP; way < DIRECTIONS; way++)
            board_unseal(game, game_ahead(game, game->floor.cells[slot], way));
}

void board_retile(struct game *game, int cell, enum tile tile)
{
    struct cell *here = &game->cells[cell];
    int first = game->floor.count;

    if (here->tile == (int)tile)
        return;
    put(game, &game->terrain,
        game->terrain ^ (int32_t)(random_at((uint64_t)cell, (uint64_t)here->tile) ^
                                  random_at((uint64_t)cell, tile)));
    if (tile_types[tile].tick && !game_tile(game, cell)->tick) {
        put(game, &game->fixtures.cells[game->fixtures.count], cell);
        add(game, &game->fixtures.count, 1);
    }
    put(game, &here->tile, (int32_t)tile);
    note_change(game, cell);
    if (tile_types[tile].solid && here->content != CONTENT_BARRED) {
        board_set(game, cell, CONTENT_BARRED);
        add(game, &game->area, -1);
    } else if (here->content == CONTENT_BARRED) {
        for (enum direction way = UP; way < DIRECTIONS; way++)
            if (game->cells[game_ahead(game, cell, way)].content != CONTENT_BARRED)
                board_unseal(game, cell);
        board_flood(game, first);
    }
}

void board_light(struct game *game, int cell, enum light light, int moves)
{
    put(game, &game->cells[cell].light, (int32_t)light);
    put(game, &game->cells[cell].light_until, game->beat + moves);
    note_change(game, cell);
}

void board_strike(struct game *game, int cell, enum harm harm)
{
    int owner = game_owner(game, cell);

    if (creature_on(game, cell))
        creature_hurt(game, &game->creatures[game->cells[cell].next], harm, 0);
    else if (owner != NO_SEAT && game->snake[owner].head != cell)
        snake_cut(game, cell);
    else if (owner != NO_SEAT && game->snake[owner].fate == FATE_ALIVE)
        snake_kill(game, owner, harm == HARM_FIRE ? FATE_FIRE : FATE_STRUCK);
}

void board_reward(struct game *game, int cell, int score, int count)
{
    struct event *event = &game->events[game->event_count % EVENTS_KEPT];

    put(game, &event->move, game->move);
    put(game, &event->cell, cell);
    put(game, &event->gain, rules_is_try(&game->rules) ? count : score);
    add(game, &game->event_count, 1);
}

void board_event(struct game *game, int cell)
{
    board_reward(game, cell, 0, 0);
}

int board_random(struct game *game, int bound)
{
    uint64_t bits = random_at(game->rules.seed, (uint64_t)game->rolls);
    add(game, &game->rolls, 1);
    /* With 64 bits and at most 2^18 cells, the remainder's bias is below 2^-46. */
    return (int)(bits % (uint64_t)bound);
}

int board_random_floor(struct game *game)
{
    int cell = NO_CELL;

    for (int tries = 0; game->floor.count && tries < PLAIN_TRIES &&
                        (!tries || game->cells[cell].tile != TILE_FLOOR);
         tries++)
        cell = game->floor.cells[board_random(game, game->floor.count)];
    return cell;
}

const struct snake *board_nearest_snake(const struct game *game, int cell)
{
    const struct snake *nearest = NULL;

    for (const struct snake *snake = game->snake; snake < game->snake + game->rules.seats; snake++)
        if (snake->fate == FATE_ALIVE && (!nearest || game_distance(game, snake->head, cell) <
                                                          game_distance(game, nearest->head, cell)))
            nearest = snake;
    return nearest;
}

static bool is_clear_around(const struct game *game, int cell, int clearance)
{
    for (int y = game_y(game, cell) - clearance; y <= game_y(game, cell) + clearance; y++)
        for (int x = game_x(game, cell) - clearance; x <= game_x(game, cell) + clearance; x++)
            if (x < 0 || y < 0 || x >= game->width || y >= game->height ||
                game->cells[game_cell(game, x, y)].content == CONTENT_BARRED)
                return false;
    return true;
}

int board_random_clearing(struct game *game, int clearance)
{
    int found = NO_CELL;

    for (int tries = 0; tries < CLEARING_TRIES && game->floor.count; tries++) {
        int cell = board_random_floor(game);
        const struct snake *snake = board_nearest_snake(game, cell);
        if (snake && game_distance(game, snake->head, cell) < ELBOW_ROOM)
            continue;
        found = cell;
        if (is_clear_around(game, cell, clearance))
            break;
    }
    return found;
}

void board_lay(struct game *game, int cell, enum thing_kind kind)
{
    board_set(game, cell, CONTENT_ITEM);
    put(game, &game->cells[cell].next, (int32_t)kind);
    put(game, &game->cells[cell].stamp, game->move);
    add(game, &game->lying[kind], 1);
}

void board_sweep(struct game *game, enum thing_kind kind)
{
    for (int slot = game->items.count - 1; slot >= 0 && game->lying[kind] > 0; slot--)
        if (game->cells[game->items.cells[slot]].next == (int)kind)
            board_set(game, game->items.cells[slot], CONTENT_NONE);
}

bool board_scatter(struct game *game, enum thing_kind kind)
{
    int cell = board_random_floor(game);

    if (cell != NO_CELL)
        board_lay(game, cell, kind);
    return cell != NO_CELL;
}

int game_distance(const struct game *game, int from, int to)
{
    return abs(game_x(game, from) - game_x(game, to)) + abs(game_y(game, from) - game_y(game, to));
}

/* This ends: no two cells lead to the same one, so a walk from floor cannot join a circle of
 * portals and gaps. */
int game_pass_through(const struct game *game, int cell, enum direction direction)
{
    int side = direction == UP || direction == DOWN ? game->height : game->width;

    for (;;) {
        if (game->cells[cell].tile == TILE_GAP)
            cell -= side * game->offset[direction];
        else if (game->cells[cell].tile == TILE_PORTAL)
            cell = game->cells[cell].next + game->offset[direction];
        else
            return cell;
    }
}
