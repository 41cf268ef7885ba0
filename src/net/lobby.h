/* What everyone in a match is told about it, apart from the record. With the record, it is all
 * that a guest needs to take over as host. */
#ifndef NET_LOBBY_H
#define NET_LOBBY_H

#include "format/settings.h"
#include "net/discovery.h"

enum { BARRED_MAX = 32 };

struct lobby {
    bool known;
    unsigned id; /* stays the same when the host changes */
    bool arena;
    struct rules rules; /* for the next match, with no seats and no drawing */
    int rivals, skill, watchers;
    int count;
    struct member {
        int id; /* the host's is 0 */
        int seat;
        uid_t user;
        char name[USER_NAME_SIZE];
    } member[SEATS_MAX]; /* the players, the host first */

    struct identity seated[SEATS_MAX]; /* who last had each seat, and so may come back to it */
    struct identity barred[BARRED_MAX];
    int barred_count;
};

/* Writes its lines, of which the last is the `lobby` line. */
void lobby_write(const struct lobby *lobby, struct buffer *text);

bool lobby_has_keyword(const char *keyword);

/* Takes one of those lines, given as its keyword and the rest. */
bool lobby_read(struct lobby *lobby, const char *keyword, char *rest, struct message *error);

/* Sets the rules that are wanted to the lobby's. Its maze counts only if it is built in, because
 * another user's word must never name a file. */
void lobby_recall(const struct lobby *lobby, struct settings *settings);

#endif
