/* A server's state: who is in a hosted match, and which seat is whose. */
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
    instant regrouped_at; /* Until then, a new host keeps the seats for those who had them. */

    /* In an arena. */
    instant next_round;     /* 0 during a round */
    unsigned named_version; /* the lobby_version at which the record last had every seat's name */
};

/* Tells the players and watchers something about one of them. */
void room_note(struct room *room, enum reason reason, const struct peer *about);

/* Closes a peer's connection, and tells the others if it was a player's. */
void room_drop(struct room *room, struct peer *peer, enum reason reason);

/* True if the seat's player has gone, and may come back to it. An arena keeps none. */
bool room_keeps_seat(struct room *room, int seat);

/* How many rivals the next match would have. */
int room_rivals(const struct room *room);

/* Seats the players and the rivals, and starts the countdown. */
void room_start_match(struct room *room);

/* When there is next something to do, if no peer speaks; or NEVER. */
instant room_deadline(const struct room *room);

#endif
