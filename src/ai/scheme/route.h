/* A route is a few cells to visit in order. Where they run out, it goes from one wanted item to the
 * nearest next. */
#ifndef AI_SCHEME_ROUTE_H
#define AI_SCHEME_ROUTE_H

#include "ai/scheme/atlas.h"

enum { STOPS_MAX = 12 };

/* Starts zeroed. */
struct route {
    int count;
    int stops[STOPS_MAX];
    int tried;   /* moves spent on the first stop */
    int item;    /* the cell that it is making for once there are no stops; or 0 */
    int fire_in; /* moves until it spits, counting the next; or 0 */
};

/* The next order along the route, which it brings up to date. A `wary` snake would rather not turn
 * at the last moment. */
uint8_t route_follow(struct route *route, struct atlas *atlas, const struct game *game, int seat,
                     bool wary);

/* Makes a route into a random one that may be better: a variation, or a new idea. */
void route_vary(struct route *route, const struct game *game, int seat, uint64_t *dice);

#endif
