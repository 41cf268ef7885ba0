/* What a server sends about its room. */
#ifndef NET_INFORM_H
#define NET_INFORM_H

#include "net/room.h"

/* Sends each player and watcher whatever has changed since they were last told. */
void inform_all(struct room *room);

void inform_lobby(struct room *room, struct buffer *text);

#endif
