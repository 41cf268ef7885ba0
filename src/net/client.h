/* A connection to a hosted match, as its host, a player or a watcher. It keeps a copy of the game,
 * and checks what the server says as strictly as a record from a file. */
#ifndef NET_CLIENT_H
#define NET_CLIENT_H

#include "net/meet.h"
#include "net/protocol.h"
#include "store/save.h"
#include "sys/channel.h"

struct client {
    struct channel channel;
    struct settings settings;
    pid_t server;  /* the server's process if this one started it, else 0 */
    bool trusting; /* the server is this player's own */
    bool remote;   /* The channel leads to a relay, which does the greeting and reconnecting. */
    struct buffer *echo; /* in a relay: where the lines for its player go; else NULL */
    bool hosting;
    bool plays; /* wants a seat, rather than to watch */
    instant joined;
    int attempts; /* to connect, since a server last answered */
    bool said_away;
    bool pinged; /* a relay is waiting to hear that again */
    int32_t said_seen;
    struct buffer unheard; /* orders that the server has not yet taken */
    instant called_at;     /* while the server awaits a "present" line; else 0 */

    struct lobby lobby;
    enum reason parting; /* why the server has let this client go, if it has */
    bool ended;
    struct message news; /* a note for the player or, once ended, why */

    /* The match. `game` is NULL until its first update is complete. */
    unsigned match_number;
    bool match_is_new; /* set when one begins, for the client's owner to clear */
    const struct game *game;
    struct timeline timeline;
    int seat;
    struct standing standing;
    instant updated_at;

    enum { UPDATE_DONE, UPDATE_RECORD, UPDATE_ORDERS } update; /* how far the latest one has come */
    struct record_reader reader;
    struct record_reader earlier; /* the last one, until it is known whether this extends it */
    struct save *save;
    bool onlooker; /* the record is not stored as the player's */
};

/* Each returns NULL on failure. */
struct client *client_host(const struct rules *rules, const struct settings *settings,
                           struct message *error);
struct client *client_join(const struct offer *offer, bool plays, const struct settings *settings,
                           struct message *error);
struct client *client_arena(const struct settings *settings, struct message *error);

/* Takes over a channel from ssh_dial(). */
struct client *client_remote(struct channel channel, bool plays, const struct settings *settings);

/* For a relay: sends a line from its player. */
void client_pass_on(struct client *client, const char *line);

/* Stores the record, and leaves. */
void client_free(struct client *client);

/* Takes in what the server has sent. True if anything changed. If the server has gone, it finds or
 * starts the next, which can take a second. */
bool client_poll(struct client *client, const struct waiting *ready);

/* True while a match runs in which this client has a seat. */
bool client_is_playing(const struct client *client);

/* True if it is playing, but the server takes its player not to be steering. */
bool client_is_away(const struct client *client);

/* True if there is a game, with only one person in it. */
bool client_is_solo(const struct client *client);

/* Sends a turn or a shot from a player who was looking at move `seen`. */
void client_order(struct client *client, int32_t seen, uint8_t order);

/* Tells the server of a solo game how far its player has seen. */
void client_set_seen(struct client *client, int32_t seen);

/* Tells the others whether the player is missing. The same user can then take the seat over. */
void client_set_away(struct client *client, bool away);

/* Sends one of the protocol's other lines. */
PRINTF_LIKE(2) void client_say(struct client *client, const char *format, ...);

#endif
