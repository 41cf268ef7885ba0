/* The arena: rush, round after round, with no lobby. Every seat is a person's as far as the record
 * goes, and a rival stands in for whoever is not steering. */
#ifndef NET_ARENA_H
#define NET_ARENA_H

#include "net/room.h"

#define ARENA_IDLE (30 * SECONDS) /* without a key, after which a player only watches */
#define ARENA_BREAK (6 * SECONDS)
#define ARENA_WELCOME (1500 * MILLISECONDS) /* the most of a break that a newcomer sits through */

/* Starts rounds, seats newcomers, and gives rivals the seats of those who have gone. */
void arena_review(struct room *room);

#endif
