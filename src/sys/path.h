/* Where files live. If HOME is unset or a path is too long, the result is "", on which
 * every system call fails. */
#ifndef SYS_PATH_H
#define SYS_PATH_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

struct path {
    char text[1024];
};

struct path path_join(const char *directory, const char *name);

/* $XDG_CONFIG_HOME/snake/config */
struct path path_config(void);

/* $XDG_DATA_HOME/snake/levels, which the players of one account have in common. */
struct path path_levels(void);

/* $XDG_DATA_HOME/snake/NAME, or for a named player $XDG_DATA_HOME/snake/players/PLAYER/NAME */
struct path path_data(const char *name);

/* Names the player, before anything is stored. */
void path_set_player(const char *name);

/* The player's name, or "" for the account's owner. */
const char *path_player(void);

/* Where this host's players meet: `chosen` unless that is "", else the directory that a package
 * made, else /var/tmp, which is sticky and open to all in the same way. */
struct path path_shared(const char *chosen);

/* Makes the directories that lead to a file, private to the user. On failure, returns false and
 * sets errno. */
bool path_make_parents(const struct path *path);

/* When the file was last written, in nanoseconds. */
int64_t path_changed_ns(const struct stat *status);

/* Makes a file's date later than any other in its directory, in case the clock has been set back.
 * Returns true if the date had to be changed. */
bool path_make_newest(const struct path *path);

/* Why a call on this path has just failed, in words. */
const char *path_trouble(const struct path *path);

/* Tells the player why a stored file or directory has just failed to open, by errno. A missing one
 * is no fault. If a directory above it is the cause, that is named instead. */
void path_tell_unreadable(const struct path *path);

/* Replaces a file whole or not at all. A symbolic link stays, and its target is replaced. False
 * with errno. */
bool path_replace(const struct path *path, const char *text);

#endif
