/* Units of time. */
#ifndef BASE_TIME_H
#define BASE_TIME_H

#include <stdint.h>

/* Microseconds on the monotonic clock, or between two readings of it. */
typedef int64_t instant;

#define MILLISECONDS INT64_C(1000)
#define SECONDS INT64_C(1000000)
#define NEVER INT64_MAX

static inline instant earliest(instant a, instant b)
{
    return a < b ? a : b;
}

static inline instant latest(instant a, instant b)
{
    return a > b ? a : b;
}

/* Numbers the days consecutively, given a date as YYYYMMDD. The formula starts each year in March,
 * so that a leap day comes last. */
static inline int day_number(int date)
{
    int month = date / 100 % 100;
    int year = date / 10000 - (month < 3);

    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
           date % 100;
}

#endif
