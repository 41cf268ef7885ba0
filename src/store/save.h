/* The files of one game in progress. All writing goes through the writer.
 *
 * An unfinished game is a record that is only ever appended to. Its player holds a lock on it, so
 * no other copy of the program takes it. When the game ends, the file is renamed into its table.
 *
 * Where the file system has no locks, two copies can take one game. The second to write then
 * finds the file changed, and goes on in a file of its own. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "format/record_read.h"
#include "store/record_dir.h"

/* Where a game goes besides the player's home. */
struct outlets {
    const char *copy;   /* borrowed; the path for --record, or NULL */
    struct path shared; /* where a score is posted, if the player allows that */
    bool onlooker;      /* the player only watches, so there is just the copy */
    int32_t first_move; /* the copy is left alone until the game is past this */
};

struct save;

/* The file is not created until the first move is stored. */
struct save *save_new(const struct rules *rules, int64_t time, const struct outlets *outlets);

bool save_is_resumable(const struct save *save);

/* Locks an unfinished game and reads it, with `keep_text`. Call record_reader_free() whatever the
 * result. */
struct save *save_take(const struct entry *entry, const struct outlets *outlets,
                       struct record_reader *reader, struct message *error);

/* Stores what has been added to the record since the last call. What cannot be written now is
 * tried again next time. */
void save_sync(struct save *save, const struct record *record);

/* Lets another copy of the program take the game, as the player may be about to reconnect. */
void save_release(struct save *save);

/* Takes a released game back. False if it has been continued elsewhere. */
bool save_reclaim(struct save *save);

/* Puts a game that is over in its table, and lets go of any other. Only the calls below may
 * follow. */
void save_close(struct save *save, const struct game *game);

/* NULL until closing is done, which wakes the loop. Then "" if the game is kept whole, or else a
 * sentence that says what is not. */
const char *save_verdict(const struct save *save);

void save_free(struct save *save);

#endif
