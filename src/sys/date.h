/* The calendar, in the player's time zone. */
#ifndef SYS_DATE_H
#define SYS_DATE_H

/* As the number YYYYMMDD. */
int date_today(void);

/* Until midnight, rounded up. */
int date_minutes_left(void);

#endif
