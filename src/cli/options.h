/* The command line: the settings, and the options that only it has. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdio.h>

#include "format/settings.h"
#include "format/value.h"
#include "term/bindings.h"

enum task {
    TASK_MENU,
    TASK_PLAY,
    TASK_RESUME,
    TASK_REPLAY,
    TASK_RACE,
    TASK_DEMO,
    TASK_ARENA,
    TASK_HOST,
    TASK_JOIN,
    TASK_WATCH,
    TASK_RELAY,
    TASK_SCORES,
    TASK_STATS,
    TASK_SIMULATE,
    /* The tasks from here on do not read the config file. */
    TASK_VERIFY,
    TASK_CODE,
    TASK_LEVELS,
    TASK_HELP,
    TASK_VERSION,
};

struct request {
    struct settings settings;
    struct bindings bindings;
    struct settings choices; /* what the menu starts with */
    struct look look;        /* the look that the screen starts with */
    char player[PLAYER_SIZE];
    bool asks_player;

    enum task task;
    const char *task_option; /* the option that named the task */
    const char *subject;     /* that option's file or user, or NULL */
    int games;
};

/* Applies the command line to `request`. It may be applied more than once. */
bool options_parse(struct request *request, int argc, char *argv[], struct message *error);

void options_help(FILE *out, const char *program);

#endif
