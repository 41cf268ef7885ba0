/* A connection to a hosted match, as its host, a player or a watcher. It keeps a copy of the game,
 * and checks what the server says as strictly as a record from a file. */
#ifndef NET_CLIENT_H
#define NET_CLIENT_H

#include "net/discovery.h"
#include "run/setup.h"
#include "store/save.h"
#include "sys/channel.h"

struct lobby {
    bool known;
    struct rules rules; /* with no seats and no drawing */
    int rivals, watchers;
    int count;
    struct member {
        int id;
        char name[NAME_SIZE];
    } member[SEATS_MAX]; /* the host first */
};

struct client {
    struct channel channel;
    pid_t server; /* the server's process if this is the host, else 0 */
    bool plays;   /* wants a seat, rather than to watch */
    struct outlets outlets;
    instant joined;
    bool said_away;
    instant called_at; /* while the server awaits client_answer_call(); else 0 */

    struct lobby lobby;
    bool ended;
    struct message news; /* a note for the player or, once ended, why */

    /* The match. `game` is NULL until its first update is complete. */
    unsigned match_number;
    bool match_is_new; /* set when one begins, for the client's owner to clear */
    const struct game *game;
    struct timeline timeline;
    int seat;
    int countdown;
    unsigned away; /* a bit for each seat */

    enum { UPDATE_DONE, UPDATE_RECORD, UPDATE_ORDERS } update; /* how far the latest one has come */
    struct record_reader reader;
    struct save *save;
};

/* Each returns NULL on failure. */
struct client *client_host(const struct rules *rules, const struct settings *settings,
                           struct message *error);
struct client *client_join(const struct offer *offer, bool plays, const struct settings *settings,
                           struct message *error);

/* Stores the record. The host's leaving ends the match for everyone. */
void client_free(struct client *client);

/* Takes in what the server has sent. True if anything changed. */
bool client_poll(struct client *client, const struct waiting *ready);

/* True while a match runs in which this client has a seat. */
bool client_is_playing(const struct client *client);

/* Sends a turn or a shot from a player who was looking at move `seen`. */
void client_order(struct client *client, int32_t seen, uint8_t order);

/* Tells the others whether the player is missing. The same user can then take the seat over. */
void client_set_away(struct client *client, bool away);

/* Tells the server that the player is still there. */
void client_answer_call(struct client *client);

/* Sends one of the protocol's other lines. */
PRINTF_LIKE(2) void client_say(struct client *client, const char *format, ...);

#endif
