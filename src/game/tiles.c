#include "game/tiles.h"

#include "game/engine.h"

const struct tile_type tile_types[TILES] = {
    [TILE_FLOOR] = {.mark = '.'},
    [TILE_WALL] = {.mark = '#', .solid = true},
    [TILE_NET] = {.solid = true},
    [TILE_GAP] = {.solid = true, .passage = true},
    [TILE_PORTAL] = {.solid = true, .passage = true},
};

void tiles_tick(struct game *game)
{
    for (int slot = 0; slot < game->fixtures.count; slot++) {
        int cell = game->fixtures.cells[slot];
        if (game_tile(game, cell)->tick)
            game_tile(game, cell)->tick(game, cell);
    }
}
