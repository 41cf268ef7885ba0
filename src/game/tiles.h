/* The ground. The engine, the view, bots and computer players know it only by this table. */
#ifndef GAME_TILES_H
#define GAME_TILES_H

#include <stdbool.h>

enum tile {
    TILE_FLOOR,
    TILE_WALL,
    TILE_NET, /* pong's centre line and goals */
    TILE_GAP, /* an opening in the border */
    TILE_PORTAL,
    TILE_PATH,
    TILE_BUSH,
    TILE_PLATE,
    TILE_SUNK_PLATE, /* a crate holds it down for good */
    TILE_GATE,
    TILE_CLOSING_GATE,
    TILE_SHUT_GATE,
    TILE_ICE,
    TILE_THIN_ICE,
    TILE_CRACKED_ICE,
    TILE_HOLE,
    TILE_SLUSH, /* a hole that is about to freeze over */
    TILE_WATER,
    TILE_VENT,
    TILE_HOT_VENT,
    TILE_FLAME,
    TILE_BELT,                 /* plus the direction */
    TILE_DOOR = TILE_BELT + 4, /* where the exit will open */
    TILES
};

struct game;

extern const struct tile_type {
    const char *name;  /* as bots know it; NULL if they are told of it in another way */
    const char *marks; /* in a drawing, one for each `pair` that it can have; or NULL */
    bool solid;        /* Nothing can be on it. */
    bool passage;      /* Whatever enters it comes out elsewhere. */
    bool slippery;     /* A snake on it turns only once it is blocked or has left it. */
    bool harmful;      /* It hurts what is on it, or is about to. */
    int carries;       /* 1 plus the direction in which it takes a snake; or 0 */

    /* Runs as a round begins and after each move. It may be NULL, but not for a tile that one with
     * the hook turns into. */
    void (*tick)(struct game *, int cell);
} tile_types[TILES];

#endif
