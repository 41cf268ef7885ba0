/* Searches for a path to the food that is short and leaves the body tidy. The work is bounded, so
 * it may find none; and a path is only a proposal until trail_rehearse has passed it. */
#ifndef AI_CYCLE_PLANNER_H
#define AI_CYCLE_PLANNER_H

#include "ai/cycle/trail.h"

enum { PLAN_STEPS_MAX = 16384 };

struct planner;

struct planner *planner_new(const struct streets *streets);

/* Fills `path` with the squares from the one after the head to `food`. Returns how many, or 0. */
int planner_search(struct planner *planner, const struct trail *trail, int food,
                   int32_t path[PLAN_STEPS_MAX]);

#endif
