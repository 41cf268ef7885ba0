#include "net/protocol.h"

#include <string.h>

#include "base/i18n.h"
#include "format/value.h"

const struct reason_words reasons[REASONS] = {
    [REASON_LEFT] = {"left", N_("The connection to the host is gone."), N_("%s has left.")},
    [REASON_VERSION] = {"version", N_("The host has another version of snake."), NULL},
    [REASON_CROWDED] = {"crowded", N_("The match has too many connections."), NULL},
    [REASON_FULL] = {"full", N_("The match is full, but you can watch it."), NULL},
    [REASON_REMOVED] = {"removed", N_("You were removed by the host."),
                        N_("%s was removed by the host.")},
    [REASON_REJOINED] = {"rejoined", N_("You have joined again from another terminal."),
                         N_("%s has joined again.")},
    [REASON_RUBBISH] = {"rubbish", N_("You were dropped for sending rubbish."),
                        N_("%s was dropped for sending rubbish.")},
    [REASON_FLOOD] = {"flood", N_("You were dropped for flooding."),
                      N_("%s was dropped for flooding.")},
    [REASON_SILENT] = {"silent", N_("You were dropped for silence."), NULL},
    [REASON_DEAF] = {"deaf", N_("You were dropped for not reading."),
                     N_("%s was dropped for not reading.")},
    [REASON_HOST_LEFT] = {"host-left", N_("The host has left."), NULL},
    [REASON_LINK] = {"link", N_("The ssh link was lost. Quit and run the same command to rejoin."),
                     NULL},
    [REASON_NO_ROOM] = {"no-room", .note = N_("The board has no room for so many snakes.")},
    [REASON_HELLO] = {"hello", .note = N_("%s: Hello!")},
    [REASON_PRAISE] = {"praise", .note = N_("%s: Well played!")},
    [REASON_OOPS] = {"oops", .note = N_("%s: Oops!")},
};

enum reason reason_of(const char *code)
{
    for (enum reason reason = REASON_LEFT; reason < REASONS; reason++)
        if (strcmp(reasons[reason].code, code) == 0)
            return reason;
    return REASON_VERSION;
}

bool protocol_number(char **rest, int low, int high, int *value, struct message *error)
{
    return value_number(text_word(rest), low, high, value, error);
}
