/* Who is let into a room, and who gets a seat back. A function that returns a reason says why the
 * peer must go, or REASON_NONE. */
#ifndef NET_ADMISSION_H
#define NET_ADMISSION_H

#include "net/room.h"

/* Takes a peer's first line. */
enum reason admission_greet(struct room *room, struct peer *peer, char *line);

/* Makes the peer a player, now or once admission_review() finds it a place. */
void admission_ask(struct room *room, struct peer *peer);

/* Asks whether a player is still there, as a dead SSH connection can leave its process behind. The
 * second function takes the answer. */
void admission_call(struct room *room, struct peer *peer);
enum reason admission_answer(struct room *room, struct peer *peer);

/* Drops the peers that have let a deadline pass, and admits the players who waited for that. */
void admission_review(struct room *room);

#endif
