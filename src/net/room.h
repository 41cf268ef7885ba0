/* Who is in a hosted match, which seat is whose, and what each may ask for. */
#ifndef NET_ROOM_H
#define NET_ROOM_H

#include "net/match.h"
#include "net/peers.h"
#include "run/setup.h"

enum { REMOVED_MAX = 32 };

/* Starts zeroed, apart from the first two fields. */
struct room {
    struct settings settings;
    struct setup setup;

    struct peers peers;
    struct match match;
    struct identity seated[SEATS_MAX];
    struct identity removed[REMOVED_MAX];
    int removed_count;
    unsigned lobby_version, update_version, match_number; /* peers are told when these rise */
    instant now;
};

/* Reads what a peer has sent and acts on it. A peer that misbehaves or has gone is dropped. */
void room_listen(struct room *room, struct peer *peer);

/* Drops the peers that have let a deadline pass, and admits the players who waited for that. */
void room_review(struct room *room);

void room_write_lobby(const struct room *room, struct buffer *line);

/* Writes an update from its `final` line on. A match must have been started. */
void room_write_update(struct room *room, struct buffer *update);

#endif
