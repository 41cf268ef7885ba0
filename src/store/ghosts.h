/* The records that are kept to be played against. */
#ifndef STORE_GHOSTS_H
#define STORE_GHOSTS_H

#include "format/record_read.h"
#include "store/record_dir.h"

/* A stage's ghost is its quickest clearing. The record is named by the rules' key, so an edited
 * stage or another speed starts afresh. The name has its time in ms where a table's has the score.
 */
struct ghost {
    int ms; /* 0 if there is none */
    struct path path;
};

struct ghost ghosts_find(const struct rules *rules);

/* Moves a record here, and deletes all but the quickest with its key. On failure, returns false and
 * sets errno. */
bool ghosts_file(const struct path *record, const struct entry *entry);

/* Keeps the game that is being raced, for as long as the race can be resumed. The race is known by
 * its rules and the time in its record. `theirs` was read with `keep_orders`. */
void ghosts_keep_raced(const struct rules *rules, int64_t time, const struct record_reader *theirs);

/* Reads that game back. False if there is none. Call record_reader_free() whatever the result. */
bool ghosts_read_raced(const struct rules *rules, int64_t time, struct record_reader *theirs);

#endif
