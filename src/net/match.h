/* The clock of the run on a match's server. It waits for nobody: a move becomes final
 * once it is older than the most lag that is made up for. */
#ifndef NET_MATCH_H
#define NET_MATCH_H

#include "run/run.h"

#define LAG_CAP (300 * MILLISECONDS)

/* Starts zeroed. */
struct match {
    struct run *run; /* NULL before the first match */
    int countdown;
    instant due;
    instant made_at[TIMELINE_SPAN]; /* indexed by move % TIMELINE_SPAN */
};

/* Replaces the match, if the rules can be played. */
bool match_start(struct match *match, const struct rules *rules, instant now,
                 struct message *error);

bool match_running(const struct match *match);

/* Moves on if it is time. True if it did. */
bool match_tick(struct match *match, instant now);

#endif
