#include "ai/rival/scent.h"

#include <string.h>

#include "game/things.h"

/* A gap may lead only one way, so a step back cannot be found by turning round. */
static void trace_steps(struct scent *scent, const struct game *game)
{
    for (int cell = 0; cell < game->cell_count; cell++)
        for (enum direction way = UP; way < DIRECTIONS; way++)
            scent->behind[cell][way] = NO_CELL;
    for (int cell = 0; cell < game->cell_count; cell++)
        for (enum direction way = UP;
             game->cells[cell].content != CONTENT_BARRED && way < DIRECTIONS; way++)
            scent->behind[game_ahead(game, cell, way)][way] = cell;
}

static struct sources find_sources(const struct game *game)
{
    struct sources sources = {0};

    for (int slot = 0; slot < min(game->items.count, SOURCES_MAX); slot++)
        if (thing_is_wanted(game, game->items.cells[slot]))
            sources.cells[sources.count++] = game->items.cells[slot];
    return sources;
}

static void spread(struct scent *scent, const struct game *game)
{
    int count = 0;

    for (int cell = 0; cell < game->cell_count; cell++)
        scent->distance[cell] = NO_SCENT;
    for (; count < scent->sources.count; count++) {
        scent->queue[count] = scent->sources.cells[count];
        scent->distance[scent->queue[count]] = 0;
    }
    for (int index = 0; index < count; index++) {
        int cell = scent->queue[index];
        for (enum direction way = UP; way < DIRECTIONS; way++) {
            int from = scent->behind[cell][way];
            if (from != NO_CELL && scent->distance[from] == NO_SCENT) {
                scent->distance[from] = scent->distance[cell] + 1;
                scent->queue[count++] = from;
            }
        }
    }
}

void scent_refresh(struct scent *scent, const struct game *game)
{
    struct sources sources = find_sources(game);
    bool new_board = !scent->distance || scent->terrain != game->terrain;

    if (!scent->distance) {
        scent->distance = region_array(game->region, game->cell_capacity, sizeof *scent->distance);
        scent->queue = region_array(game->region, game->cell_capacity, sizeof *scent->queue);
        scent->behind = region_array(game->region, game->cell_capacity, sizeof *scent->behind);
    }
    if (new_board)
        trace_steps(scent, game);
    if (new_board || memcmp(&sources, &scent->sources, sizeof sources) != 0) {
        scent->terrain = game->terrain;
        scent->sources = sources;
        spread(scent, game);
    }
}
