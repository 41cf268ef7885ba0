/* Estimates how soon the food can be eaten and how far each square is from it, by searching back
 * from the food. It supposes that the snake can wait wherever it likes, and overlooks the loops
 * that a path makes with itself. */
#ifndef AI_CYCLE_FORECAST_H
#define AI_CYCLE_FORECAST_H

#include "ai/cycle/trail.h"

enum { UNREACHED = -1 };

struct forecast {
    int deadline;      /* the step of the meal */
    int32_t *distance; /* by square: steps to the food for a meal about then, or UNREACHED */
    int32_t *reached;  /* the squares that have a distance, nearest first */
    int reached_count;
};

void forecast_init(struct forecast *forecast, const struct streets *streets);

/* False if the meal is more than `horizon` steps away, or it took too long to tell. */
bool forecast_make(struct forecast *forecast, const struct trail *trail, int food, int horizon);

#endif
