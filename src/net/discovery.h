/* How players on one host find each other: a Unix socket in the shared directory for each hosted
 * game. Who is at the other end comes from the kernel, never from what they say. */
#ifndef NET_DISCOVERY_H
#define NET_DISCOVERY_H

#include <sys/types.h>
#include <sys/un.h>

#include "format/describe.h"
#include "format/value.h"
#include "game/rules.h"

enum { OFFERS_MAX = 256 };

/* The kernel vouches for the login. The name from --player is taken on trust. */
struct identity {
    uid_t user;
    char player[PLAYER_SIZE]; /* "" for the login's owner */
};

/* A game that can be joined. */
struct offer {
    struct sockaddr_un address;
    struct identity host;
    enum mode_id mode;
    bool arena;
    unsigned id; /* of the match, whoever hosts it */
};

bool identity_same(const struct identity *a, const struct identity *b);

/* Who this process plays as. */
struct identity identity_own(void);

/* Returns a listening socket that any user may connect to, or -1. It is named after the offer's
 * mode, arena and id, and sets the rest. The caller unlinks the path. */
int discovery_open(const char *directory, struct offer *offer, struct message *error);

/* Renames an open socket if the mode, which is part of its name, has changed. */
void discovery_rename(struct offer *offer, enum mode_id mode);

/* Lists the sockets that somebody is listening on, and removes the user's own stale ones. `host`
 * picks a login or a LOGIN/PLAYER, unless it is NULL. */
int discovery_list(const char *directory, const char *host, struct offer offers[OFFERS_MAX]);

/* Returns a connected socket, or -1 with errno. */
int discovery_connect(const struct offer *offer);

/* Returns a new connection and sets its user, or returns -1. */
int discovery_accept(int listener, uid_t *user);

#endif
