/* Finding a server, or else starting it. Players who look at the same time take turns, by a lock on
 * the shared directory, so that they end up together.
 *
 * Each call that connects returns a descriptor or -1, and sets `*server` if it started one. */
#ifndef NET_MEET_H
#define NET_MEET_H

#include "net/server.h"

/* Connects to the fullest arena that has a place, or opens one. */
int meet_arena(const struct settings *settings, pid_t *server, struct message *error);

/* Connects to a match whose server has gone, under a host who was one of its players. If there is
 * none yet, it becomes that host or else waits a little for one. */
int meet_again(const struct settings *settings, const struct heritage *heritage, bool may_host,
               pid_t *server);

/* Who is playing in this machine's arenas. */
struct census {
    int people;
    struct offer fullest;         /* of those that have a place */
    bool has_place;               /* there is such a one */
    char someone[USER_NAME_SIZE]; /* who is in it, if it exists, or else in another */
};

/* An arena that does not answer in this time is left out. */
struct census meet_census(const struct settings *settings, instant patience);

#endif
