/* What the player has seen, as a state machine. Nothing here does I/O or reads a clock.
 *
 * Each move's frame is followed by a status query. The terminal answers in order with the keys, so
 * every key belongs to the last frame answered. Answers carry no number, so one that is lost or
 * stray would shift all later ones. Now and then an identity query, the mark, is sent as well, and
 * its answer sets the count right.
 *
 * link_status() is the only question. Every other call is an event. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "base/text.h"
#include "link/gauge.h"
#include "link/tcp_info.h"

/* Where answers come from. With UNHEARD, MUTE or WAIVED, each frame counts as seen at once. */
enum link_source {
    SOURCE_FIXED,    /* the clock, after a lag that the player gave; never changes */
    SOURCE_WAIVED,   /* the player has chosen to do without; never changes */
    SOURCE_UNHEARD,  /* nothing has come back yet, so the screen may be frozen */
    SOURCE_MUTE,     /* the terminal is there, but is not answering status queries */
    SOURCE_TERMINAL, /* it is answering them */
    SOURCE_TCP,      /* the SSH connection's acknowledgements, which each key's packet carries */
};

/* Whether they are arriving. From CALMING on the link is stalled, and only answers end a stall:
 * keys prove nothing about what the player sees. */
enum link_flow {
    FLOW_STEADY,
    FLOW_HIDDEN,   /* a multiplexer is not passing frames on, and link_guard() has yet to say so */
    FLOW_REFUSING, /* link_admit() has refused a key since the last answer */
    FLOW_CALMING,  /* the late answers are in, but keys from the stall may still follow */
    FLOW_SILENT,   /* an answer is overdue */
};

struct link_status {
    enum link_source source;
    enum link_flow flow;
    enum { CARRIES_UNKNOWN, CARRIES_LITTLE, CARRIES_STEPS, CARRIES_GLIDING } carries;
    int32_t seen;     /* the last move that the player had seen at a key that arrives now */
    bool overdue;     /* an answer is late, though no stall has been declared */
    bool catching_up; /* a large frame has yet to be shown, and play should wait for it */
    bool narrow;      /* a large frame has shown it to be slow */
    bool in_play;     /* moves are being sent */
    instant lag;      /* the round trip; 0 until there have been enough answers to trust it */
    instant alive_at; /* when the last query to be answered was sent; 0 before the first */
    instant deadline; /* when to call link_update() even with no input, or NEVER */
    instant patience; /* until when to wait for answers that would be typed into the shell */
};

enum { LINK_FRAMES = 512 };

/* Private to this folder. */
struct link {
    enum link_source source;
    enum link_flow flow;
    instant flow_ends; /* for REFUSING and CALMING */
    enum { MARK_NONE, MARK_WANTED, MARK_OWED } mark;
    uint32_t marked; /* the frame that the mark went with */

    /* A ring, whose counters only grow. Frames before `first_fresh` belong to an earlier run. */
    struct link_frame {
        int32_t move;
        bool is_new; /* no earlier frame showed this move */
        bool blank;  /* nothing was drawn */
        instant sent;
        instant slack;       /* extra time allowed, for this frame or earlier ones being large */
        size_t heavy_bytes;  /* its size, if it is large enough to be timed */
        uint64_t tcp_offset; /* it has arrived once more bytes than this are acknowledged */
    } frame[LINK_FRAMES];
    uint32_t asked, written, answered, first_fresh;
    int32_t shown, seen; /* moves */

    instant fixed_lag, round_trip, heard_at, alive_at;
    bool guessed; /* the next answer replaces the round trip, and is not averaged in */
    struct gauge gauge;
    size_t unqueried;       /* bytes since the last query */
    instant in_play_until;  /* shortly after the last move */
    instant busy_until;     /* when the large frames should have got through */
    uint32_t caught_up_at;  /* the value of `answered` at which they have */
    struct tcp_reading tcp; /* the latest */
    instant tcp_due;        /* when the next reading is wanted */
};

struct link_status link_status(const struct link *link, instant now);

/* The source is FIXED or UNHEARD. */
void link_open(struct link *link, enum link_source source, instant fixed_lag, enum speed speed);

/* Asks for an answer to all that has been sent so far. */
void link_probe(struct link *link, instant now);

/* The same if answers are expected and none is on its way, so that a dead link will stall. */
void link_check(struct link *link, instant now);

/* The player is looking at `move`, and nothing is moving. A fixed lag is cut to `lag_limit`. */
void link_begin(struct link *link, int32_t move, instant lag_limit);

/* The frame that is being drawn shows `move`. */
void link_show(struct link *link, int32_t move, instant now);

/* A frame of any kind, `bytes` long, has been put in the outbox. Adds the queries to follow it. */
void link_send(struct link *link, size_t bytes, struct buffer *outbox, instant now);

/* The terminal has not taken the frame that was offered to it at `since`. */
void link_blocked(struct link *link, instant since, instant now);

/* Time has passed. Call it before taking keys or drawing. With SOURCE_TCP it needs a fresh reading,
 * or NULL if the connection has closed. */
void link_update(struct link *link, const struct tcp_reading *reading, instant now);

/* Even terminals that ignore the status query report the cursor's position. */
enum link_answer { ANSWER_STATUS, ANSWER_IDENTITY, ANSWER_POSITION };
void link_answer(struct link *link, enum link_answer answer, instant now);

/* A key has come by a connection that is not the source yet or, given NULL, by none. */
void link_follow(struct link *link, const struct tcp_reading *reading, instant now);

/* For a game that can stop. Stalls the link if an answer is overdue. True, once, if it has just
 * done so or frames have turned out to be hidden. */
bool link_guard(struct link *link, instant now);

/* For a game that cannot stop: a key has arrived. False if a stall held it back. */
bool link_admit(struct link *link, instant now);

/* Stalls the link and returns true, if nothing at all has come back yet. */
bool link_distrust(struct link *link);

/* Ends a stall because the player says so, and asks no more. */
void link_waive(struct link *link);

#endif
