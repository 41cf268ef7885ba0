/* How far each cell of a maze is from food, round the walls but through any snake. It costs a pass
 * over the board, so it is kept until the food changes, and serves every seat. */
#ifndef AI_RIVAL_SCENT_H
#define AI_RIVAL_SCENT_H

#include <limits.h>

#include "game/game.h"

enum {
    SOURCES_MAX = 64, /* as feast can pile up a boardful */
    NO_SCENT = INT_MAX,
};

struct sources {
    int32_t count;
    int32_t cells[SOURCES_MAX];
};

/* Starts zeroed, and serves one game. */
struct scent {
    int32_t *distance; /* by cell: moves to the nearest source, or NO_SCENT */
    int32_t *queue;
    int32_t (*behind)[DIRECTIONS]; /* by cell: where a step in each direction comes from */
    int32_t terrain;               /* the game's, when `behind` was traced */
    struct sources sources;
};

/* Brings `distance` up to date. The result depends only on the game's state. */
void scent_refresh(struct scent *scent, const struct game *game);

#endif
