/* The rules that need no drawing, and so can be added to any board. */
#ifndef GAME_TWISTS_H
#define GAME_TWISTS_H

#include "game/game.h"

/* Row n is for the twist 1 << n. */
extern const struct twist_type {
    const char *name;
    const char *summary; /* one sentence for the player */
    int cells_each;      /* of the board, for each creature or patch that it sets out; or 0 */
    enum tile tile;      /* of its patches, or TILE_FLOOR if it sets out creatures */
    int patch_width, patch_height;
    enum creature_kind creature;
} twist_types[TWISTS];

#endif
