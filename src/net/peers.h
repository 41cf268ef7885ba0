/* A server's connections, and the limits that keep any one of them from harming the rest. */
#ifndef NET_PEERS_H
#define NET_PEERS_H

#include "game/game.h"
#include "net/discovery.h"
#include "net/protocol.h"
#include "sys/channel.h"

enum { PEERS_MAX = 200, PEERS_EACH_USER = 64 };

/* A new player has ROLE_WAITING while the server asks whether an older connection in the same name
 * is still alive. That question is a "call". */
enum role { ROLE_UNKNOWN, ROLE_WAITING, ROLE_PLAYER, ROLE_WATCHER, ROLE_GONE };

struct peer {
    struct channel channel;
    int id; /* the host's is 0 */
    struct identity who;
    enum role role;
    int seat;
    bool away;
    instant called_until; /* while it owes the answer to a call; else 0 */
    instant active_at;    /* when it last gave an order, or was admitted */
    instant emoted_at;
    int orders_heard; /* since it was last told */
    bool unwanted;    /* the host has asked for its removal */

    /* What it has been sent. */
    unsigned lobby_version, update_version, match_number;
    size_t record_sent;

    instant since;      /* when it connected, or last had an empty outbox */
    instant busy_until; /* each line adds to this, so in a flood it runs far ahead of now */
};

struct peers {
    struct peer peer[PEERS_MAX]; /* in order of arrival */
    int count;
    int next_id;
};

/* Takes over a connection. One too many is told so and closed. */
void peers_add(struct peers *peers, int fd, uid_t user, instant now);

/* Closes the connection, after giving the reason. The peer stays in the list,
 * as ROLE_GONE, until peers_sweep(). */
void peer_drop(struct peer *peer, enum reason reason);
void peers_sweep(struct peers *peers);

/* The peer that has this seat, or NULL. */
struct peer *peers_holder(struct peers *peers, int seat);

int peers_with_role(const struct peers *peers, enum role role);

struct phrase peer_name(const struct peer *peer);

/* Counts a line. False if the peer is flooding. */
bool peer_may_speak(struct peer *peer, instant now);

/* When it is to be dropped for not greeting, not reading or not answering a call; or NEVER. */
instant peer_deadline(const struct peer *peer);

#endif
