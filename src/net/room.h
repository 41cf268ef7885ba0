/* Who is in a hosted match, which seat is whose, and what each may ask for. */
#ifndef NET_ROOM_H
#define NET_ROOM_H

#include "net/lobby.h"
#include "net/match.h"
#include "net/peers.h"
#include "run/setup.h"

/* Starts zeroed, apart from the first three fields. */
struct room {
    struct settings settings;
    struct setup setup;
    struct lobby lobby; /* Its rules and members are filled in only to be sent. */

    struct peers peers;
    struct match match;
    unsigned lobby_version, update_version, match_number; /* peers are told when these rise */
    instant now;
    instant
        regrouped_at;   /* Until then, seats are kept for those who had them under the last host. */
    instant next_round; /* in an arena, between rounds; else 0 */
};

/* Reads what a peer has sent and acts on it. A peer that misbehaves or has gone is dropped. */
void room_listen(struct room *room, struct peer *peer);

/* When there is next something to do, if no peer speaks; or NEVER. */
instant room_deadline(const struct room *room);

/* Drops the peers that have let a deadline pass, and admits the players who waited for that. */
void room_review(struct room *room);

void room_write_lobby(struct room *room, struct buffer *text);

/* Writes an update from its `final` line on. A match must have been started. */
void room_write_update(struct room *room, struct buffer *update);

#endif
