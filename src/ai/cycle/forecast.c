#include "ai/cycle/forecast.h"

#include "base/number.h"

enum {
    PRECISION = 3,      /* steps by which the deadline may be late */
    LEEWAY = 16,        /* the distances are for a meal this much after the deadline */
    EFFORT_MIN = 65536, /* squares searched before no more trials begin; a boardful if more */
};

void forecast_init(struct forecast *forecast, const struct streets *streets)
{
    *forecast = (struct forecast){
        .distance = region_array(streets->region, streets->cell_count, sizeof *forecast->distance),
        .reached = region_array(streets->region, streets->cell_count, sizeof *forecast->reached),
    };
    for (int cell = 0; cell < streets->cell_count; cell++)
        forecast->distance[cell] = UNREACHED;
}

static void reach(struct forecast *forecast, int square, int distance)
{
    forecast->distance[square] = distance;
    forecast->reached[forecast->reached_count++] = square;
}

static void restart(struct forecast *forecast, int food)
{
    while (forecast->reached_count > 0)
        forecast->distance[forecast->reached[--forecast->reached_count]] = UNREACHED;
    reach(forecast, food, 0);
}

/* Finds the distances for a meal at step `meal`, and whether the head has one. A trial stops as
 * soon as it knows. */
static bool search(struct forecast *forecast, const struct trail *trail, int food, int meal,
                   bool trial)
{
    restart(forecast, food);
    for (int index = 0; index < forecast->reached_count; index++) {
        int to = forecast->reached[index];
        int distance = forecast->distance[to] + 1;
        for (enum kind kind = BLOCK; kind < KINDS; kind++) {
            int from = trail->streets->square[to].entry[kind];
            if (from == NO_CELL || forecast->distance[from] != UNREACHED ||
                trail_meal_step(trail, trail_loop_start(trail, from, kind)) > meal)
                continue;
            if (from == trail->head && trial)
                return true;
            int soonest = max(trail_vacant_step(trail, from),
                              streets_distance(trail->streets, trail->head, from));
            if (soonest + distance <= meal)
                reach(forecast, from, distance);
        }
    }
    return false;
}

bool forecast_make(struct forecast *forecast, const struct trail *trail, int food, int horizon)
{
    int too_soon = max(streets_distance(trail->streets, trail->head, food),
                       trail_meal_step(trail, trail->entered[food])) -
                   1;
    int enough = horizon + 1;
    int effort = max(trail->streets->square_count, EFFORT_MIN);

    /* Strides double until one is enough, and then the gap is halved. */
    for (int stride = PRECISION; enough - too_soon > PRECISION && effort > 0;
         stride = min(2 * stride, horizon)) {
        int meal = too_soon + min(stride, (enough - too_soon) / 2);
        if (search(forecast, trail, food, meal, true))
            enough = meal;
        else
            too_soon = meal;
        effort -= forecast->reached_count;
    }
    if (enough > horizon)
        return false;
    forecast->deadline = enough;
    search(forecast, trail, food, enough + LEEWAY, false);
    return true;
}
