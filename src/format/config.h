/* The config file's `name = value` lines. The menu's memory is a file of the same form. */
#ifndef FORMAT_CONFIG_H
#define FORMAT_CONFIG_H

#include <stdio.h>

#include "format/settings.h"

struct config {
    struct settings settings;
    /* Takes a `key-ACTION = KEYS` line. With none, such lines are skipped. */
    bool (*bind)(void *bindings, const char *action, char *keys, struct message *error);
    void *bindings;
};

/* Stops at the first wrong line, which the error names. */
bool config_read(struct config *config, FILE *file, const char *name, struct message *error);

/* Writes the settings that the menu shows, where they differ from `base`. */
void config_write(const struct settings *settings, const struct settings *base,
                  struct buffer *text);

#endif
