/* The levels that can be had by name: the built-in ones, then the user's own. */
#ifndef STORE_CATALOG_H
#define STORE_CATALOG_H

#include <dirent.h>

#include "format/level.h"
#include "sys/path.h"

/* Generated from src/levels, gentlest first. Each list ends with a NULL name. */
extern const struct builtin_level {
    const char *name, *text;
} builtin_levels[], builtin_journey[], builtin_secret[], builtin_original[];

struct catalog {
    struct catalog_item {
        char name[NAME_SIZE];
        const char *text; /* if built in */
        char *path;       /* if not */
    } * items;
    int count;
};

/* Lists names without reading any level. A user's level replaces a built-in one of its name, and
 * is numbered if another of theirs has it. */
void catalog_list(struct catalog *catalog);
void catalog_free(struct catalog *catalog);

/* The names in a directory, without hidden files and editors' backups, as scandir() gives them.
 * Their order ignores letter case, and takes numbers by value. */
int catalog_scan(const char *directory, struct dirent ***entries);

/* Adds an item, numbering its name if that is taken. There must be room. */
void catalog_add(struct catalog *catalog, struct catalog_item item);

/* The index of a name, or -1. */
int catalog_find(const struct catalog *catalog, const char *name);

/* The built-in level with exactly this name, or NULL. */
const struct builtin_level *catalog_builtin(const char *name);

/* Reads a built-in level, whatever the user has of the same name. */
void catalog_read_builtin(const struct builtin_level *builtin, struct level *level);

bool catalog_read(const struct catalog_item *item, struct level *level, struct message *error);

/* Reads the level with this name, or else the file with this path. */
bool catalog_load(const char *name_or_path, struct level *level, struct message *error);

#endif
