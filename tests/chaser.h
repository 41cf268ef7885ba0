/* Sparring for the rivals, against each other or the chaser: a snake that takes a shortest path
 * to food and thinks no further. */
#ifndef TESTS_CHASER_H
#define TESTS_CHASER_H

#include "game/game.h"

#define DRIVER_CHASER DRIVER_BOT

struct tally {
    int won, unfinished; /* matches */
    long moves;
};

/* Plays whole matches on the default board, with the seeds from `seed` up and changing seats after
 * each, and counts them from the side of `first`. Both players are rivals or DRIVER_CHASER. */
struct tally chaser_spar(enum mode_id mode, enum driver first, enum driver second, int matches,
                         uint64_t seed);

#endif
