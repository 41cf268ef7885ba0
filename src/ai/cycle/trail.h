/* Where the head has been and when, which tells in constant time whether a move closes a loop.
 *
 * A path along the streets is also a walk among the blocks and a walk among the corners. Such a
 * walk has no loop exactly if, whenever it returns to a node, it comes back the way it last left:
 * that is, from the partner of the square it left by. Call this a retrace. Any other return closes
 * a loop, which stays in the body until the tail has left that node. */
#ifndef AI_CYCLE_TRAIL_H
#define AI_CYCLE_TRAIL_H

#include "ai/cycle/streets.h"

/* Times count the squares entered, from 1. Time 0 is never part of the body. */
struct touch {
    int32_t time, square;
};

struct trail {
    const struct streets *streets; /* borrowed */
    int32_t *entered;              /* by square, the latest time */
    struct touch *touch;           /* by node, the latest */
    int head;
    int now;
    int length; /* of the snake; kept by the owner */
};

void trail_init(struct trail *trail, const struct streets *streets);

/* Both must be on the same streets. */
void trail_copy(struct trail *to, const struct trail *from);

void trail_extend(struct trail *trail, int square);

/* Whether the head can follow the `steps` squares of `path` without a collision, meet `food` on
 * the last and no sooner, and be left with no loop in its body. Extends the trail as it checks. */
bool trail_rehearse(struct trail *trail, const int32_t *path, int steps, int food);

static inline int trail_tail_time(const struct trail *trail)
{
    return trail->now - trail->length + 1;
}

/* For an exit that exists: the time at which the loop that it closes began, or 0 if none. */
static inline int trail_loop_start(const struct trail *trail, int from, enum kind kind)
{
    const struct square *square = trail->streets->square;
    struct touch touch = trail->touch[square[square[from].exit[kind]].node[kind]];

    return square[from].partner == NO_CELL || square[from].partner == touch.square ? 0 : touch.time;
}

/* The first step from now at which the square may be entered, if nothing is eaten. */
static inline int trail_vacant_step(const struct trail *trail, int square)
{
    return trail->entered[square] - trail_tail_time(trail) + 1;
}

/* The first step from now at which a meal leaves what was entered at `time` out of the body. */
static inline int trail_meal_step(const struct trail *trail, int time)
{
    return time - trail_tail_time(trail) + 2;
}

#endif
