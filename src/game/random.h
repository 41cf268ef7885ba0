/* Random numbers and hashes. Both are part of the record format and can never change. */
#ifndef GAME_RANDOM_H
#define GAME_RANDOM_H

#include <stdint.h>

/* Number `index` of the SplitMix64 sequence for `seed`. Needing no state but a count, the
 * sequence can be rewound with the rest of a game. */
static inline uint64_t random_at(uint64_t seed, uint64_t index)
{
    uint64_t bits = seed + (index + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Folds `value` into `hash`. It notices damage; it does not resist forgery. */
static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 32);
}

#endif
