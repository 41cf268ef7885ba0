/* What keys mean. One table serves lookup, rebinding and the Keys screen. */
#ifndef TERM_BINDINGS_H
#define TERM_BINDINGS_H

#include "base/text.h"

/* Each group of four is in the order of enum direction. */
enum action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_FIRE,
    ACTION_UP2,
    ACTION_RIGHT2,
    ACTION_DOWN2,
    ACTION_LEFT2,
    ACTION_FIRE2,
    ACTION_HELLO,
    ACTION_PRAISE,
    ACTION_OOPS,
    ACTION_PAUSE,
    ACTION_SELECT,
    ACTION_AGAIN,
    ACTION_RESTART,
    ACTION_TAKE_BACK,
    ACTION_WATCH,
    ACTION_CODE,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_STEP,
    ACTION_STEP_BACK,
    ACTION_SHARE,
    ACTION_REMOVE,
    ACTION_BACK,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_QUIT,
    ACTIONS,
    /* These have no binding. A scene lists them among its commands as it does the others. */
    ACTION_RAW_KEY,   /* any key at all, for a scene that is listening for one */
    ACTION_UNBOUND,   /* a letter that nothing else here takes */
    ACTION_INTERRUPT, /* the player has looked away: a resize, Ctrl-Z, a stall or loss of focus */
    ACTION_RESUME,    /* never sent; offered while an arrow would resume a game */
};

enum { OWN_BINDINGS_MAX = 128, KEYS_EACH_ACTION = 8 };

/* Keys chosen on the Keys screen are taken away from the config file's, and both from the
 * defaults. Starts zeroed. */
struct bindings {
    int chosen[ACTIONS]; /* or CODE_NONE */
    struct {
        int key;
        enum action action;
    } own[OWN_BINDINGS_MAX]; /* the config file's */
    int count;
};

/* Takes a config line: the action's name after "key-", and keys separated by blanks.
 * `context` is a struct bindings. */
bool bindings_set(void *context, const char *name, char *keys, struct message *error);

/* Makes this the action's chosen key, unless it would leave no way to work the menus. */
bool bindings_choose(struct bindings *bindings, enum action action, int key, struct message *error);

/* Writes the chosen keys as config lines, and takes such a line back. */
void bindings_write(const struct bindings *bindings, struct buffer *text);
bool bindings_recall(void *context, const char *name, char *keys, struct message *error);

/* Lists an action's keys, the user's own first. `shared` is for two players on a keyboard, when
 * the first gives up the keys on the right. */
int bindings_keys(const struct bindings *bindings, enum action action, bool shared,
                  int keys[KEYS_EACH_ACTION]);

bool bindings_match(const struct bindings *bindings, enum action action, bool shared, int key);

/* For the Keys screen. */
const char *action_summary(enum action action);

#endif
