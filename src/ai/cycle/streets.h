/* An open board as one-way streets: rows run left and right in turn, and columns up and down.
 *
 * Each square belongs to two nodes: its block, one of the 2x2 tiles that cover the board, and its
 * corner, the nearest point where tiles meet. All corners on the border are the one node RIM.
 * One exit of a square leads to another block and the other to another corner. Its partner, a
 * diagonal neighbour, leads to the same two squares with the roles swapped.
 *
 * An odd side leaves a spare row or column. The street along that border makes a detour through
 * it at every block, which adds only squares with one exit. Two odd sides leave one more cell, in
 * the top right. It has the same way in and the same way out as its diagonal neighbour, so the two
 * are twins that count as one square.
 *
 * On a board that wraps, the rows go on over the edge and the columns do not. That makes a tube,
 * which can be spread flat as a ring: RIM is the bottom border, and TOP_RIM the hole in the middle.
 *
 * Squares are numbered as the game's cells are. */
#ifndef AI_CYCLE_STREETS_H
#define AI_CYCLE_STREETS_H

#include <stdlib.h>

#include "base/number.h"
#include "game/game.h"

enum kind { BLOCK, CORNER, KINDS };

enum { RIM, TOP_RIM };

struct square {
    int32_t node[KINDS];
    int32_t exit[KINDS];  /* by the kind of node that changes; a lone exit is the CORNER one */
    int32_t entry[KINDS]; /* the square whose exit of that kind leads here */
    int32_t partner;      /* NO_CELL, like a missing exit or entry, if there is one exit */
    int16_t x, y;
};

struct streets {
    struct region *region; /* the game's */
    struct square *square;
    int cell_count, node_count;
    int square_count;
    int lap;              /* steps round a row that wraps; with walls, too many to be a short cut */
    int twin, spare_twin; /* a square and the other cell that it stands for, or NO_CELL */
};

/* Lays out the streets so that the middle column, where a lone snake starts, runs up. */
void streets_init(struct streets *streets, const struct game *game);

static inline int streets_square(const struct streets *streets, int cell)
{
    return cell == streets->spare_twin ? streets->twin : cell;
}

/* Steps between two squares if the streets ran both ways. */
static inline int streets_distance(const struct streets *streets, int from, int to)
{
    const struct square *a = &streets->square[from];
    const struct square *b = &streets->square[to];
    int across = abs(a->x - b->x);

    return min(across, streets->lap - across) + abs(a->y - b->y);
}

#endif
