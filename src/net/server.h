/* The process that runs a match. It is a child of the host's game, and the host is its first
 * guest, so the match goes on while the host's terminal is stalled or suspended. It ends when the
 * host's connection does, and a guest then starts another. */
#ifndef NET_SERVER_H
#define NET_SERVER_H

#include <sys/types.h>

#include "net/lobby.h"
#include "net/match.h"

/* What a server starts from. For a new match, that is a lobby with only its id and arena set. */
struct heritage {
    const struct lobby *lobby;
    struct record_reader *reader; /* of the match to carry on, or NULL */
    const struct timeline *timeline;
    struct standing standing;
};

/* Opens a match in the shared directory. The rules' seats are filled anew at each start, from the
 * guests and the rivals wanted. Returns the host's connection and sets `*process`, or returns -1.
 */
int server_start(const struct rules *rules, const struct settings *settings,
                 const struct heritage *heritage, pid_t *process, struct message *error);

#endif
