/* What a match's server and its clients say to each other: lines of words on a Unix socket.
 *
 * A client says
 *     snake VERSION WISH [PLAYER]  first; PLAYER is the name from --player, and WISH is play,
 *                                  watch, look (at the lobby, and go) or the SEAT that it had
 *     turn MOVE SEAT DIRECTION     as in a record; MOVE follows the one that the player saw
 *     fire MOVE SEAT
 *     seen MOVE                    in a game with one person: how far they have seen
 *     away, here                   it has stalled or been suspended, or is back
 *     present                      in answer to a call, once its terminal has answered too
 *     play                         in an arena: a watcher wants a seat
 *     emote REASON                 to be passed on as a note
 *     start, rivals N, remove ID   the host only
 *     set NAME VALUE               the host only: a rule, as in the config file
 *
 * The server says, whenever the lobby changes,
 *     rules MODE WxH WRAP BONUS TICK DAY TWISTS [LEVEL]    DAY is 0 unless daily; TWISTS is bits
 *     seated SEAT UID [PLAYER]
 *     barred N UID [PLAYER]
 *     lobby MATCH ARENA RIVALS SKILL WATCHERS              then ID SEAT UID NAME for each player
 *     you ID SEAT                  SEAT is 0 for none, here and elsewhere
 * and at any time
 *     match SEAT                   a record begins, or begins again after a change of host
 *     heard N                      that many more of the client's orders have been taken
 *     call                         is the player still there?
 *     note REASON NAME             about that player
 *     ping                         from a relay only: answer with away or here
 *     forget                       from a relay only: the match did not outlive its host
 *     bye REASON                   last
 * and, whenever the game changes, an update:
 *     lines of the record that are new
 *     final MOVE                   the record is complete up to here
 *     turn and fire lines          after that move; these replace those of the last update
 *     now MOVE COUNTDOWN AWAY      AWAY has a bit for each seat that its player is not steering
 *
 * Clients copy the record as it comes, so everyone's is the same. */
#ifndef NET_PROTOCOL_H
#define NET_PROTOCOL_H

#include "base/text.h"

enum { PROTOCOL_VERSION = 3 };

enum reason {
    REASON_NONE,
    REASON_LEFT,
    REASON_VERSION,
    REASON_CROWDED,
    REASON_FULL,
    REASON_REMOVED,
    REASON_REJOINED,
    REASON_RUBBISH,
    REASON_FLOOD,
    REASON_SILENT,
    REASON_DEAF,
    REASON_HOST_LEFT,
    REASON_LINK,
    REASON_NO_ROOM,
    REASON_HELLO, /* The emotes come last. */
    REASON_PRAISE,
    REASON_OOPS,
    REASONS
};

extern const struct reason_words {
    const char *code;    /* on the wire */
    const char *parting; /* what a `bye` tells the player, or NULL if it is never the reason */
    const char *note;    /* what a `note` tells them about someone, or NULL likewise */
} reasons[REASONS];

/* A code that this version does not know means another version. */
enum reason reason_of(const char *code);

/* Reads the next word of a line as a number. */
bool protocol_number(char **rest, int low, int high, int *value, struct message *error);

#endif
