/* What the player has seen.
 *
 * Each move's frame is followed by a status query. The terminal answers in order with the keys,
 * so every key belongs to the last frame answered. With a fixed lag the answers are imagined, and
 * until a terminal has answered one query it is taken to see each frame at once.
 *
 * Answers carry no number, so one lost or stray would shift all later ones. Now and then a query
 * of another kind marks a known place in the stream, and its answer sets the count right.
 *
 * Where the terminal's answers are missing or say nothing of the player, TCP's acknowledgements
 * stand in for them. A key's own packet carries one, so they too come in order with the keys.
 *
 * Nothing here does I/O or reads a clock. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include <stdbool.h>

#include "base/text.h"
#include "base/time.h"
#include "link/gauge.h"
#include "link/tcp_info.h"

enum { LINK_FRAMES = 512 };

/* Starts zeroed, apart from the first two fields. */
struct link {
    bool automatic;
    instant round_trip; /* the fixed lag, or a running mean */

    struct buffer queries;  /* to go out after the next frame; whoever takes them empties it */
    bool by_tcp;            /* queries are taken but not sent */
    struct tcp_reading tcp; /* the latest */
    instant tcp_read_at;    /* NEVER once the connection has closed */
    bool answers;
    bool vouched;     /* something has come back, or the player has said to do without */
    bool waived;      /* the player has */
    instant heard_at; /* the last answer, or 0 */
    bool unsure;      /* the next answer replaces the mean */
    int32_t shown, seen;
    struct link_frame {
        int32_t move;
        bool is_new; /* no earlier frame showed this move */
        instant sent;
        instant slack; /* for large frames that went before it */
        size_t bytes;
        uint64_t tcp_offset; /* its bytes come after this one */
        bool blank;          /* it has none */
    } frame[LINK_FRAMES];
    uint32_t asked, answered;
    uint32_t first_fresh; /* earlier frames were of a run that has ended */
    struct gauge gauge;
    instant paced_until;  /* frames belong to a moving game, whose own queries serve the gauge */
    size_t unqueried;     /* bytes since the last query */
    instant busy_until;   /* when large frames should have got through */
    uint32_t still_asked; /* `asked` after the last large frame that is waited for */

    bool marking, doubtful;
    uint32_t marked_at;
    bool stalled;
    bool hidden;     /* frames have stopped reaching the connection; link_stalls() tells once */
    instant calm_at; /* when a stall's burst of old input will be over */
    instant key_unanswered_at; /* the first key held back since the last answer, or 0 */
};

/* Asks the terminal whether it answers at all. A key pressed at the sight of any later frame
 * arrives behind the answer. */
void link_probe(struct link *link, instant now);

/* The player is looking at `move`, and nothing is moving. */
void link_begin(struct link *link, int32_t move);

/* A frame of `move` is about to go out. */
void link_frame(struct link *link, int32_t move, instant now);

/* A frame of any kind is going out. Large or many ones earn a query, for the gauge. */
void link_sending(struct link *link, size_t bytes, instant now);

/* True while the terminal has yet to show a large frame, for which play should wait. */
bool link_is_catching_up(const struct link *link);

/* True until it is known whether the link can carry gliding. */
bool link_is_being_gauged(const struct link *link, instant now);
bool link_can_glide(struct link *link, instant now);

void link_status_answer(struct link *link, instant now);
void link_identity_answer(struct link *link);

/* Given a connection that has just brought a key: true unless the terminal still owes an answer. */
bool link_may_use_tcp(const struct link *link, const struct tcp_reading *reading, instant now);

/* Starts afresh on a connection that has just brought a key or, given NULL, on the terminal's own
 * answers. */
void link_use_tcp(struct link *link, const struct tcp_reading *reading, instant now);

/* Takes a reading, or NULL if the connection has closed. One is needed before each key is taken and
 * each frame is drawn, and at link_tcp_deadline(). */
void link_tcp_reading(struct link *link, const struct tcp_reading *reading, instant now);
instant link_tcp_deadline(const struct link *link);

/* For a report of the cursor's place, which even terminals that ignore the status query give.
 * False if that was not awaited, and so was a key. */
bool link_place_answer(struct link *link, instant now);

/* Stalls the link if nothing at all has come back yet, and returns true if so. */
bool link_doubt(struct link *link);

/* The round trip, or 0 while it rests only on the first answers, which wait for the terminal. */
instant link_lag(const struct link *link);

/* The last move that the player has seen. */
int32_t link_seen(struct link *link, instant now);

/* When link_seen() or link_stalls() will change with no input, or NEVER. */
instant link_deadline(const struct link *link);

/* True at the moment when an answer becomes overdue. The link then stays stalled until
 * link_recovers() says otherwise. Also true, with no stall, when frames turn out to be hidden. */
bool link_stalls(struct link *link, instant now);

/* True if the link is not stalled, or the burst that ended its stall is over. Only answers end a
 * stall: keys prove nothing about what the player sees. */
bool link_recovers(struct link *link, instant now);

/* True while a stall's answers are still missing. */
bool link_is_silent(const struct link *link);

/* Ends a stall at the player's word, and asks no more. */
void link_do_without(struct link *link);

/* For a game that cannot stop, in place of link_stalls() and link_recovers(): true if a key that
 * arrives now was held back by a stall. */
bool link_held_back(struct link *link, instant now);

/* Asks a terminal that answers whether it is still there, so that link_stalls() can tell. */
void link_check(struct link *link, instant now);

/* True if the terminal has answered since then, or is not one that answers. */
bool link_heard_since(const struct link *link, instant then);

/* Until when answers still owed are worth waiting for, lest they be typed into the shell. */
instant link_patience(const struct link *link, instant now);

#endif
