/* Rules and dates as the player reads them. */
#ifndef FORMAT_DESCRIBE_H
#define FORMAT_DESCRIBE_H

#include <sys/types.h>

#include "base/text.h"
#include "game/rules.h"

struct title {
    char text[400]; /* such as "classic, 24x18, wrap, speed 5" */
    bool daily;
};

extern const char *const rival_names[SEATS_MAX];

struct title describe_rules(const struct rules *rules);

/* The columns of the widest name of a mode. */
int describe_mode_columns(void);

/* In local time, to the minute. */
struct phrase describe_date(int64_t time);

/* From YYYYMMDD. */
struct phrase describe_day(int day);

/* Minutes and seconds, without or with tenths. */
struct phrase describe_time(int ms);
struct phrase describe_tenths(int ms);

/* LOGIN or LOGIN/PLAYER, printable. A login with no name goes by its number. */
struct phrase describe_user(uid_t user, const char *player);

/* The same in the form that records use: one word, in lower case. */
struct phrase describe_owner(uid_t user, const char *player);

#endif
