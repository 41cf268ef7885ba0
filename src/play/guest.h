/* A place in a hosted match, as its host, a player or a watcher. It follows what the server says,
 * and trusts none of it further than a record is trusted. */
#ifndef PLAY_GUEST_H
#define PLAY_GUEST_H

#include "io/channel.h"
#include "io/meeting.h"
#include "play/settings.h"
#include "store/save.h"

struct lobby {
    bool known;
    enum mode_id mode;
    int width, height;
    struct error description; /* of the rules */
    int rivals, watchers;
    int count;
    struct member {
        int id;
        char name[NAME_SIZE];
    } member[SEATS_MAX]; /* the host first */
};

struct guest {
    struct channel channel;
    pid_t server; /* if this is the host, else 0 */
    bool plays;
    const char *copy; /* for --record */
    struct path shared;
    instant joined;
    bool said_away;

    struct lobby lobby;
    bool ended;
    struct error news; /* a note for the player or, once ended, why */

    /* The match. `game` is NULL until its first update is complete. */
    unsigned match_number;
    const struct game *game;
    struct timeline timeline;
    int seat;
    int countdown;
    unsigned away; /* a bit for each seat */

    enum { UPDATE_DONE, UPDATE_RECORD, UPDATE_ORDERS } stage;
    struct reader reader;
    struct save *save;
};

/* Each returns NULL on failure. */
struct guest *guest_host(const struct rules *rules, const struct settings *settings,
                         struct error *error);
struct guest *guest_join(const struct offer *offer, bool plays, const struct settings *settings,
                         struct error *error);

/* Keeps the record. The host's leaving ends the match for everyone. */
void guest_free(struct guest *guest);

/* Takes in what the server has sent. True if anything changed. */
bool guest_poll(struct guest *guest, const struct waiting *ready);

/* Sends a turn or a shot from a player who was looking at move `seen`. */
void guest_order(struct guest *guest, int32_t seen, uint8_t order);

/* Tells the others whether the player is missing. The same user can then take the seat over. */
void guest_set_away(struct guest *guest, bool away);

/* Sends one of the protocol's other lines. */
PRINTF_LIKE(2) void guest_say(struct guest *guest, const char *format, ...);

#endif
