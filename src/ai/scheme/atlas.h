/* How many moves it takes to reach a cell, over the ground alone. Ice and belts count, and tiles
 * that change are taken to be open. Each target's chart is made when it is first asked for. */
#ifndef AI_SCHEME_ATLAS_H
#define AI_SCHEME_ATLAS_H

#include "game/game.h"

enum { ATLAS_CELLS_MAX = 2048, CHARTS = 512, UNREACHABLE = 999 };

/* Starts zeroed, and serves one game whose boards have at most ATLAS_CELLS_MAX cells. A place is a
 * cell and the heading by which it was entered. */
struct atlas {
    int32_t round;
    struct approach {
        int16_t count, from[DIRECTIONS];
    } approaches[ATLAS_CELLS_MAX * DIRECTIONS]; /* by place: those that are one move before it */
    int16_t targets[CHARTS];
    int16_t *charts[CHARTS];
};

static inline int atlas_place(int cell, int heading)
{
    return cell * DIRECTIONS + heading;
}

/* The moves to the target from each place, up to UNREACHABLE. It is good until the next call. */
const int16_t *atlas_chart(struct atlas *atlas, const struct game *game, int target);

#endif
