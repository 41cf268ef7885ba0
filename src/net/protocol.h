/* What a match's server and its clients say to each other: lines of words on a Unix socket.
 *
 * A client says
 *     snake VERSION play|watch [PLAYER]   first; PLAYER is the name from --player
 *     turn MOVE SEAT DIRECTION     as in a record; MOVE follows the one that the player saw
 *     fire MOVE SEAT
 *     away, here                   it has stalled or been suspended, or is back
 *     present                      in answer to a call, once its terminal has answered too
 *     start, rivals N, remove ID   the host only
 *     set NAME VALUE               the host only: a rule, as in the config file
 *
 * The server says
 *     rules MODE WxH WRAP TICK DAY TWISTS [LEVEL]
 *                                  before each lobby line; DAY is 0 unless daily; TWISTS is bits
 *     lobby RIVALS WATCHERS ID NAME...        who is there, whenever that changes
 *     match SEAT                   a record begins; SEAT is the client's own, or 0
 *     call                         is the player still there?
 *     note REASON NAME             something has happened to that player
 *     bye REASON                   last
 * and, whenever the game changes, an update:
 *     lines of the record that are new
 *     final MOVE                   the record is complete up to here
 *     turn and fire lines          after that move; these replace those of the last update
 *     now MOVE COUNTDOWN AWAY      AWAY has a bit for each seat whose player is missing
 *
 * Clients copy the record as it comes, so everyone's is the same. */
#ifndef NET_PROTOCOL_H
#define NET_PROTOCOL_H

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
    REASON_NO_ROOM,
    REASONS
};

extern const struct reason_words {
    const char *code;     /* on the wire */
    const char *sentence; /* for the player to whom it happens */
} reasons[REASONS];

/* A code that this version does not know means another version. */
enum reason reason_of(const char *code);

#endif
