#include "sys/date.h"

struct tm date_days_ago(int days)
{
    time_t now = time(NULL);
    struct tm day;

    localtime_r(&now, &day);
    day.tm_mday -= days;
    day.tm_hour = 12;
    mktime(&day);
    return day;
}

int date_today(void)
{
    struct tm day = date_days_ago(0);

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
