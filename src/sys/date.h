/* The calendar, in the player's time zone. */
#ifndef SYS_DATE_H
#define SYS_DATE_H

#include <time.h>

/* As the number YYYYMMDD. */
int date_today(void);

/* Noon on that day. */
struct tm date_days_ago(int days);

/* Until midnight, rounded up. */
int date_minutes_left(void);

#endif
