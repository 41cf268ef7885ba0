/* Three ways to play a stage, for judging how hard it is and whether its rule matters. */
#ifndef TESTS_PLAYERS_H
#define TESTS_PLAYERS_H

#include "format/level.h"
#include "format/record.h"

enum player {
    /* Plans as the autopilot does, but cannot foresee chance, acts on what it saw two moves ago,
     * and turns a cell late now and then, more often in a flurry. It plays to clear the stage. */
    PLAYER_PERSON,
    PLAYER_KEEN_PERSON, /* The same, but it wants the feat too. */
    PLAYER_EXPERT,      /* The autopilot, with more time, wanting every star. */
    PLAYER_CHASER,      /* Heads for the nearest item or creature, and minds only what blocks it. */
};

struct attempt {
    int stars; /* a set of enum star; 0 for a crash, or for running out of patience */
    int clock_ms, fate;
};

/* One life on a level, with a normal rival if it has one. The rules borrow its drawing. */
struct rules player_rules(const struct level *level, uint64_t seed);

/* `record` may be NULL; otherwise it starts zeroed, and its text is the caller's to free. */
struct attempt player_attempt(enum player player, const struct rules *rules, struct record *record);

#endif
