/* Small integer helpers. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

/* -1, 0 or 1, as qsort() wants. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max(low, min(value, high));
}

/* The place `step` away from `index` in a circular list of `count`. */
static inline int cycle(int index, int step, int count)
{
    return ((index + step) % count + count) % count;
}

#endif
