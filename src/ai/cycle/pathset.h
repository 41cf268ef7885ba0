/* A pool of bit sets, in which each path of a search notes the squares and nodes it has used. */
#ifndef AI_CYCLE_PATHSET_H
#define AI_CYCLE_PATHSET_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum { PATHSETS_MIN = 32, PATHSETS_MAX = 512 };
enum { POOL_WORDS = 65536 }; /* small enough to stay in a processor's cache */

struct pathsets {
    uint64_t *bits;
    int words; /* of one set */
    int count; /* of sets: fewer when they are large */
    int spare[PATHSETS_MAX];
    int spare_count;
};

static inline void pathsets_give_back(struct pathsets *sets, int set)
{
    sets->spare[sets->spare_count++] = set;
}

/* For members from 0 to `members` - 1. */
static inline void pathsets_init(struct pathsets *sets, int members, struct region *region)
{
    sets->words = members / 64 + 1;
    sets->count = clamp(POOL_WORDS / sets->words, PATHSETS_MIN, PATHSETS_MAX);
    sets->bits = region_array(region, sets->count * sets->words, sizeof *sets->bits);
}

/* Takes back every set and hands out an empty one. */
static inline int pathsets_restart(struct pathsets *sets)
{
    sets->spare_count = 0;
    for (int set = sets->count - 1; set > 0; set--)
        pathsets_give_back(sets, set);
    memset(sets->bits, 0, (size_t)sets->words * sizeof *sets->bits);
    return 0;
}

/* Hands out a copy. Fewer than `count` sets must be in use. */
static inline int pathsets_copy(struct pathsets *sets, int set)
{
    int copy = sets->spare[--sets->spare_count];

    memcpy(&sets->bits[copy * sets->words], &sets->bits[set * sets->words],
           (size_t)sets->words * sizeof *sets->bits);
    return copy;
}

static inline void pathsets_add(struct pathsets *sets, int set, int member)
{
    sets->bits[set * sets->words + (member >> 6)] |= UINT64_C(1) << (member & 63);
}

static inline bool pathsets_has(const struct pathsets *sets, int set, int member)
{
    return sets->bits[set * sets->words + (member >> 6)] >> (member & 63) & 1;
}

#endif
