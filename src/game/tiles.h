/* The ground. The engine, the view, the bots and the computer players know it only by this table.
 */
#ifndef GAME_TILES_H
#define GAME_TILES_H

#include <stdbool.h>

enum tile {
    TILE_FLOOR,
    TILE_WALL,
    TILE_NET, /* pong's centre line and goals */
    TILE_GAP, /* an opening in the border */
    TILE_PORTAL,
    TILES
};

struct game;

extern const struct tile_type {
    const char *name; /* as bots know it; NULL if they are told of it in another way */
    char mark;        /* in a drawing, or 0 */
    bool solid;       /* nothing can be on it */
    bool passage;     /* whatever enters it comes out elsewhere */

    /* After each move, for each cell that was drawn as a tile with this hook. May be NULL. */
    void (*tick)(struct game *, int cell);
} tile_types[TILES];

#endif
