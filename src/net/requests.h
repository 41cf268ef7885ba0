/* What a server's peers may ask of it. */
#ifndef NET_REQUESTS_H
#define NET_REQUESTS_H

#include "net/room.h"

/* Reads what a peer has sent and acts on it. A peer that misbehaves or has gone is dropped. */
void requests_read(struct room *room, struct peer *peer);

#endif
