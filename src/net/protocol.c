#include "net/protocol.h"

#include <string.h>

const struct reason_words reasons[REASONS] = {
    [REASON_LEFT] = {"left", "The connection to the host is gone."},
    [REASON_VERSION] = {"version", "The host has another version of snake."},
    [REASON_CROWDED] = {"crowded", "The match has too many connections."},
    [REASON_FULL] = {"full", "The match is full, but you can watch it."},
    [REASON_REMOVED] = {"removed", "You were removed by the host."},
    [REASON_REJOINED] = {"rejoined", "You have joined again from another terminal."},
    [REASON_RUBBISH] = {"rubbish", "You were dropped for sending rubbish."},
    [REASON_FLOOD] = {"flood", "You were dropped for flooding."},
    [REASON_SILENT] = {"silent", "You were dropped for silence."},
    [REASON_DEAF] = {"deaf", "You were dropped for not reading."},
    [REASON_HOST_LEFT] = {"host-left", "The host has left."},
    [REASON_LINK] = {"link", "The ssh link was lost. Quit and run the same command to rejoin."},
    [REASON_NO_ROOM] = {"no-room", "The board has no room for so many snakes."},
    [REASON_HELLO] = {"hello", "Hello!"},
    [REASON_PRAISE] = {"praise", "Well played!"},
    [REASON_OOPS] = {"oops", "Oops!"},
};

enum reason reason_of(const char *code)
{
    for (enum reason reason = REASON_LEFT; reason < REASONS; reason++)
        if (strcmp(reasons[reason].code, code) == 0)
            return reason;
    return REASON_VERSION;
}
