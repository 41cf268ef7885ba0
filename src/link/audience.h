/* Whether anyone is looking, for a game in tmux or screen. Neither says when its user turns to
 * another window or detaches, so while no key comes they are asked, without waiting for them.
 *
 * They are first asked just after a key. One that denies that anyone is looking even then, as when
 * a script types into a pane, is not asked again. Of the rest, any one can say that nobody is. */
#ifndef LINK_AUDIENCE_H
#define LINK_AUDIENCE_H

#include <stdio.h>

#include "sys/loop.h"

/* Starts zeroed. Moves are those that the link says have been seen. */
struct audience {
    enum {
        AUDIENCE_ASSUMED,  /* there is no multiplexer worth asking */
        AUDIENCE_ON_TRIAL, /* the first question is out */
        AUDIENCE_PRESENT,
        AUDIENCE_GONE,
    } state;
    unsigned trusted; /* the set of multiplexers that are asked */
    int32_t watched;  /* the last move that somebody is known to have been there for */
    instant sure_at;  /* the last key or yes */
    instant key_at;
    FILE *question; /* NULL unless a question is out */
    instant asked_at;
    int32_t asked_about; /* the move that a yes will make watched */
};

/* The player has just set a game off from this move. */
void audience_begin(struct audience *audience, int32_t move, instant now);

/* The player has pressed a key while looking at this move. */
void audience_key(struct audience *audience, int32_t move, instant now);

/* How many of the moves up to `seen` may become final. Asks about the rest from time to time, and
 * at once if they are `fateful`: if a game, a round or a life ends in them. */
int32_t audience_watched(struct audience *audience, int32_t seen, bool fateful, instant now);

/* Adds what audience_poll() waits for. */
void audience_watch(const struct audience *audience, struct waiting *waiting);

/* Takes the answer, if it has come. The state is then AUDIENCE_GONE if nobody is looking. */
void audience_poll(struct audience *audience, const struct waiting *ready, instant now);

#endif
