/* Bounded breadth-first searches of any board. They go through portals and gaps, and through a
 * snake if its tail will have passed by then. No result depends on an earlier search. */
#ifndef AI_RIVAL_SEARCH_H
#define AI_RIVAL_SEARCH_H

#include "ai/rival/scent.h"

enum { SAFE = 100, NO_WAY = -1 };

struct visit {
    int32_t cell, previous;
    int32_t moves;
    int32_t growth; /* from food on the way */
    int32_t label;  /* of the start that it was reached from */
};

/* Starts zeroed, and serves one game. */
struct search {
    uint64_t *seen; /* by cell, the number of the last search that came there */
    uint64_t number;
    struct visit *visits;
    int count;
    struct scent scent;
};

/* How a snake would stand after a move. */
struct survey {
    int safety; /* SAFE if it can reach its own trail or has room to spare; down to 0 */
    int lead;   /* cells that it can reach first, less those that other snakes can */
};

/* The first move from now in which `seat` can count on entering the cell; huge for a wall. */
int search_vacant_move(const struct game *game, int seat, int cell);

/* The first step of a shortest way to food, trying `preferred` first. If `limit` cells hold none,
 * the way to the cell that has the shortest walk to some; NO_WAY if there is no food or no move. */
int search_food(struct search *search, const struct game *game, int seat, enum direction preferred,
                int limit);

/* The safety of a move to `cell` if no other snake interferes, judged on about `limit` cells. */
int search_safety(struct search *search, const struct game *game, int seat, int cell, int limit);

/* Likewise, but the other snakes take every cell that they can reach as soon. */
struct survey search_contest(struct search *search, const struct game *game, int seat, int cell,
                             int limit);

#endif
