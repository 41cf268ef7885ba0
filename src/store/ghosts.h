/* The quickest clearing of each stage. Its record is named by the rules' key, so an edited stage or
 * another speed starts afresh, and has its time in ms where a table's has its score. */
#ifndef STORE_GHOSTS_H
#define STORE_GHOSTS_H

#include "game/rules.h"
#include "store/record_dir.h"

enum { GHOSTS_MAX = 2000 }; /* Past this, the oldest go. */

struct ghost {
    int ms; /* 0 if there is none */
    struct path path;
};

struct ghost ghosts_find(const struct rules *rules);

/* Moves a record here, and deletes all but the quickest with its key. On failure, returns false and
 * sets errno. */
bool ghosts_file(const struct path *record, const struct entry *entry);

#endif
