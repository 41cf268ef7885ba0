#include "ai/scheme/atlas.h"

#include <string.h>

static bool is_ground(const struct game *game, int cell)
{
    return game->cells[cell].content != CONTENT_BARRED || game_tile(game, cell)->tick;
}

static bool can_leave(const struct game *game, int cell, enum direction heading, enum direction way)
{
    const struct tile_type *tile = game_tile(game, cell);
    int next = game_ahead(game, cell, way);

    if (way == opposite(heading) || !is_ground(game, next) ||
        game_tile(game, next)->carries == 1 + (int)opposite(way))
        return false;
    if (tile->carries)
        return (int)way == tile->carries - 1;
    return way == heading || !tile->slippery || !is_ground(game, game_ahead(game, cell, heading));
}

static void survey(struct atlas *atlas, const struct game *game)
{
    atlas->round = game->round;
    memset(atlas->approaches, 0, sizeof atlas->approaches);
    memset(atlas->targets, 0, sizeof atlas->targets);
    for (int place = 0; place < game->cell_count * DIRECTIONS; place++) {
        int cell = place / DIRECTIONS;
        for (enum direction way = UP; is_ground(game, cell) && way < DIRECTIONS; way++) {
            struct approach *next =
                &atlas->approaches[atlas_place(game_ahead(game, cell, way), (int)way)];
            if (can_leave(game, cell, (enum direction)(place % DIRECTIONS), way))
                next->from[next->count++] = (int16_t)place;
        }
    }
}

static void draw_chart(const struct atlas *atlas, int16_t chart[], int places, int target)
{
    int16_t queue[ATLAS_CELLS_MAX * DIRECTIONS];
    int count = 0;

    for (int place = 0; place < places; place++)
        chart[place] = UNREACHABLE;
    for (; count < DIRECTIONS; count++)
        chart[queue[count] = (int16_t)atlas_place(target, count)] = 0;
    for (int index = 0; index < count && chart[queue[index]] < UNREACHABLE - 1; index++) {
        const struct approach *approach = &atlas->approaches[queue[index]];
        for (int i = 0; i < approach->count; i++)
            if (chart[approach->from[i]] == UNREACHABLE)
                chart[queue[count++] = approach->from[i]] = (int16_t)(chart[queue[index]] + 1);
    }
}

const int16_t *atlas_chart(struct atlas *atlas, const struct game *game, int target)
{
    int slot = target % CHARTS;

    if (atlas->round != game->round)
        survey(atlas, game);
    if (!atlas->charts[slot])
        atlas->charts[slot] =
            region_array(game->region, game->cell_capacity * DIRECTIONS, sizeof(int16_t));
    if (atlas->targets[slot] != target + 1)
        draw_chart(atlas, atlas->charts[slot], game->cell_count * DIRECTIONS, target);
    atlas->targets[slot] = (int16_t)(target + 1);
    return atlas->charts[slot];
}
