/* The file that --record names. It holds the last game in which a move was made. */
#ifndef STORE_RECORD_COPY_H
#define STORE_RECORD_COPY_H

#include "format/record.h"

/* Checks, without changing it, that the file may be overwritten. `input` is a record that is to be
 * read, or NULL. */
bool record_copy_allowed(const char *path, const char *input, struct message *error);

/* Starts zeroed, apart from the first two fields. */
struct record_copy {
    const char *path;   /* borrowed; NULL for no copy */
    int32_t first_move; /* the game's move when it was started or resumed */
    size_t sent;
};

/* Has the writer add what is new in the record. */
void record_copy_sync(struct record_copy *copy, const struct record *record);

#endif
