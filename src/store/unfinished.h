/* The games that can be continued, and who has them. Ask who has them only with no save open, as
 * looking at a file drops this process's own lock on it. */
#ifndef STORE_UNFINISHED_H
#define STORE_UNFINISHED_H

#include <stdio.h>

#include "base/text.h"
#include "base/time.h"
#include "store/record_dir.h"

/* The holder needs a round trip, and some grace, to find that its link is dead. */
#define NUDGE_WAIT (3 * SECONDS)
#define NUDGE_POLL (250 * MILLISECONDS) /* how often to look whether a game is still held */

struct path unfinished_directory(void);

/* Opens a game to read and append, with more `flags` for open(), and locks it. NULL with errno,
 * which is EBUSY if another copy has the game or has just finished it. */
FILE *unfinished_lock(const struct path *path, int flags);

/* Puts that errno into words, and returns false. */
bool unfinished_explain_refusal(const struct path *path, struct message *error);

/* True if the game is still there, and no process holds it. */
bool unfinished_is_free(const struct record_dir *dir, int index);

/* Newest first: all of them, or only those that no process holds. */
struct record_dir unfinished_all(void);
struct record_dir unfinished_list(void);

/* Asks each process that holds a game to let go of it, unless its player is there. One that lets go
 * does so within NUDGE_WAIT. False if there was none to ask. */
bool unfinished_nudge(void);

/* Why the list is empty. */
void unfinished_explain_none(struct message *error);

#endif
