/* Where to play on from, when a crash is taken back. */
#ifndef RUN_TAKE_BACK_H
#define RUN_TAKE_BACK_H

#include "run/playback.h"

/* A move before the last order that the first seat had given by move `from`. A person who sets off
 * from it has time to steer, and a way to survive. Failing that, it is the start of the round.
 * Leaves the playback at any move. */
int32_t take_back_point(struct playback *playback, int32_t from);

#endif
