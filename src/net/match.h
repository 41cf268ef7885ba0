/* The clock of the run on a match's server. It waits for nobody: a move becomes final once it is
 * older than the most lag that is made up for. The exception is a game with one person in it,
 * which is paused by a stall as any solo game is. */
#ifndef NET_MATCH_H
#define NET_MATCH_H

#include "run/run.h"

#define LAG_CAP (300 * MILLISECONDS)

/* How a match stood at the end of an update. */
struct standing {
    int32_t move;
    int countdown;
    unsigned away;   /* a bit for each seat that its player is not steering */
    instant made_at; /* of the present move */
};

/* Starts zeroed, and must not be moved. */
struct match {
    struct run *run; /* NULL before the first match */
    int countdown;
    instant due;
    instant made_at[TIMELINE_SPAN]; /* indexed by move % TIMELINE_SPAN */

    unsigned stand_ins;            /* a bit for each person's seat that a rival is steering */
    int32_t changed_at[SEATS_MAX]; /* the move after which that bit last changed */

    /* With one person. */
    int32_t seen;
    bool paused;
};

/* Replaces the match, if the rules can be played. */
bool match_start(struct match *match, const struct rules *rules, instant now,
                 struct message *error);

/* Carries on from a client's copy. It takes the reader's game and record. */
void match_take_up(struct match *match, struct record_reader *reader,
                   const struct timeline *timeline, struct standing standing);

bool match_running(const struct match *match);

/* Has a rival steer a person's seat, until that person's next order. True if that is a change. */
bool match_stand_in(struct match *match, int seat);

/* Takes a person's order, which also ends a pause. */
void match_order(struct match *match, struct order order, instant now);

/* Stops a game with one person in it on the last move that they saw. */
void match_pause(struct match *match);

/* Moves on if it is time. True if it did. */
bool match_tick(struct match *match, instant now);

#endif
