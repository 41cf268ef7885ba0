#include "sys/date.h"

#include <time.h>

int date_today(void)
{
    time_t now = time(NULL);
    struct tm day;

    localtime_r(&now, &day);
    return (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
}

/* mktime() allows for a day on which the clocks change. */
int date_minutes_left(void)
{
    time_t now = time(NULL);
    struct tm day;

    localtime_r(&now, &day);
    struct tm midnight = {
        .tm_year = day.tm_year, .tm_mon = day.tm_mon, .tm_mday = day.tm_mday + 1, .tm_isdst = -1};
    return (int)((mktime(&midnight) - now + 59) / 60);
}
