/* How much picture the link can carry, judged by how long the terminal's answers take.
 *
 * A large frame shows the link's speed before anything moves. After that, answers that come
 * unevenly or late stop the gliding, for twice as long each time. Nothing here does I/O or reads a
 * clock. */
#ifndef LINK_GAUGE_H
#define LINK_GAUGE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/time.h"

#define ROUND_TRIP_MAX (1 * SECONDS)

enum { HEAVY_BYTES = 512 }; /* a frame that is worth timing */

enum speed { SPEED_UNKNOWN, SPEED_THIN, SPEED_MODEST, SPEED_AMPLE };

/* Starts zeroed. */
struct gauge {
    enum speed speed;
    instant cost;        /* microseconds a byte, as the last large frame went */
    instant quickest;    /* the shortest round trip of late; 0 before the first */
    unsigned late;       /* a bit for each recent answer, set if it was late */
    instant rough_until; /* no gliding before this */
    instant penalty;     /* how long the last such pause was */
};

/* A query behind a frame of `bytes` was answered after `round_trip`, and `gap` after the last. */
void gauge_answer(struct gauge *gauge, size_t bytes, instant round_trip, instant gap, instant now);

/* A small frame has waited this long, and has still not been answered or taken. */
void gauge_wait(struct gauge *gauge, instant waited, instant now);

/* The longest that so many bytes should take. */
instant gauge_time_for(const struct gauge *gauge, size_t bytes);

/* True unless the link is known to be too slow or too uneven for gliding. */
bool gauge_is_even(const struct gauge *gauge, instant now);

#endif
