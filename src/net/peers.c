#include "net/peers.h"

#define GREETING_WAIT (5 * SECONDS)
#define DEAF_WAIT (5 * SECONDS)

/* The flood limit is 100 lines a second, or 300 at once: far more than a held key sends. */
#define LINE_COST (10 * MILLISECONDS)
#define BURST (3 * SECONDS)

void peers_add(struct peers *peers, int fd, uid_t user, instant now)
{
    struct peer peer = {.id = peers->next_id++, .who.user = user, .seat = NO_SEAT, .since = now};
    int theirs = 0;

    channel_open(&peer.channel, fd, fd);
    for (int i = 0; i < peers->count; i++)
        theirs += peers->peer[i].who.user == user;
    if (peers->count == PEERS_MAX || theirs == PEERS_EACH_USER)
        peer_drop(&peer, REASON_CROWDED);
    else
        peers->peer[peers->count++] = peer;
}

void peer_drop(struct peer *peer, enum reason reason)
{
    buffer_printf(&peer->channel.outbox, "bye %s\n", reasons[reason].code);
    channel_send(&peer->channel);
    channel_close(&peer->channel);
    peer->role = ROLE_GONE;
    peer->seat = NO_SEAT;
}

void peers_sweep(struct peers *peers)
{
    int kept = 0;

    for (int i = 0; i < peers->count; i++)
        if (peers->peer[i].role != ROLE_GONE)
            peers->peer[kept++] = peers->peer[i];
    peers->count = kept;
}

struct peer *peers_holder(struct peers *peers, int seat)
{
    for (int i = 0; i < peers->count; i++)
        if (peers->peer[i].seat == seat)
            return &peers->peer[i];
    return NULL;
}

int peers_with_role(const struct peers *peers, enum role role)
{
    int count = 0;

    for (int i = 0; i < peers->count; i++)
        count += peers->peer[i].role == role;
    return count;
}

bool peer_may_speak(struct peer *peer, instant now)
{
    peer->busy_until = (peer->busy_until > now ? peer->busy_until : now) + LINE_COST;
    return peer->id == 0 || peer->busy_until - now < BURST;
}

/* The server ends with the host's connection, so that only ever gives way to the same player's. */
instant peer_deadline(const struct peer *peer)
{
    if (peer->called_until)
        return peer->called_until;
    if (peer->id == 0)
        return NEVER;
    if (peer->role == ROLE_UNKNOWN)
        return peer->since + GREETING_WAIT;
    return peer->channel.outbox.length > 0 ? peer->since + DEAF_WAIT : NEVER;
}

struct phrase peer_name(const struct peer *peer)
{
    return describe_owner(peer->who.user, peer->who.player);
}
