#include "link/gauge.h"

#define UNEVEN (45 * MILLISECONDS)  /* an answer this late is nearly three frames behind */
#define BEHIND (150 * MILLISECONDS) /* a wait this long is more than jitter */
#define SLOW (400 * MILLISECONDS)
#define FIRST_PENALTY (10 * SECONDS)
#define PENALTY_MAX (3600 * SECONDS)

/* The most microseconds that a byte takes at each speed. */
enum { AMPLE_COST = 50, MODEST_COST = 250, BAUD_9600_COST = 1100 };
/* Gliding stops when more than two of the last eight answers are late. */
enum { RECENT_ANSWERS = 0xff, LATE_MAX = 2 };

/* Stops gliding for a while. */
static void roughen(struct gauge *gauge, instant now)
{
    if (now >= gauge->rough_until)
        gauge->penalty = earliest(latest(2 * gauge->penalty, FIRST_PENALTY), PENALTY_MAX);
    gauge->rough_until = now + gauge->penalty;
}

/* A large frame that takes less than SLOW may only have met a busy terminal. */
static void weigh(struct gauge *gauge, size_t bytes, instant took)
{
    instant cost = took / (instant)bytes;

    gauge->cost = cost;
    if (took > SLOW && cost > AMPLE_COST)
        gauge->speed = cost > MODEST_COST ? SPEED_THIN : SPEED_MODEST;
    else if (cost <= AMPLE_COST || gauge->speed == SPEED_UNKNOWN)
        gauge->speed = SPEED_AMPLE;
}

void gauge_answer(struct gauge *gauge, size_t bytes, instant round_trip, instant gap, instant now)
{
    if (!gauge->quickest || round_trip < gauge->quickest)
        gauge->quickest = earliest(latest(round_trip, 1), ROUND_TRIP_MAX);
    instant excess = round_trip - gauge->quickest;
    if (bytes >= HEAVY_BYTES) {
        weigh(gauge, bytes, earliest(excess, gap));
        return;
    }
    gauge->quickest += earliest(excess, BEHIND) / 32; /* lets the baseline follow a slower route */
    gauge->late = (gauge->late << 1 | (excess > UNEVEN)) & RECENT_ANSWERS;
    if (excess > UNEVEN && __builtin_popcount(gauge->late) > LATE_MAX)
        roughen(gauge, now);
}

void gauge_wait(struct gauge *gauge, instant waited, instant now)
{
    if (waited - gauge->quickest > BEHIND)
        roughen(gauge, now);
}

/* A frame that was too small to prove the link slow may still have shown what a larger will take.
 */
instant gauge_time_for(const struct gauge *gauge, size_t bytes)
{
    instant cost = gauge->speed == SPEED_AMPLE    ? latest(AMPLE_COST, gauge->cost)
                   : gauge->speed == SPEED_MODEST ? MODEST_COST
                                                  : BAUD_9600_COST;
    return (instant)bytes * cost;
}

bool gauge_is_even(const struct gauge *gauge, instant now)
{
    return (gauge->speed == SPEED_AMPLE || gauge->speed == SPEED_UNKNOWN) &&
           now >= gauge->rough_until;
}
