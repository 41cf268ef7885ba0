/* A directory of records. Each is named KEY-SCORE-TIME-RANDOM.snake, so a listing sorts them
 * without opening any, and two games never contend for a name. */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include <stdint.h>
#include <sys/stat.h>

#include "store/path.h"

struct entry {
    uint64_t key; /* rules_key() */
    int score;
    int64_t time; /* when the game began */
    uint64_t random;

    /* From the file system. */
    uid_t owner;
    off_t size;
    int64_t changed_ns;
    time_t arrived; /* which, unlike that, its owner cannot set back */
};

struct shelf {
    struct path directory;
    struct entry *entries;
    int count;
    size_t capacity;
};

typedef int entry_order(const void *, const void *);
entry_order entry_best_first;   /* by score, the earlier game ahead in a tie */
entry_order entry_newest_first; /* by when the file was last written */

/* Lists the regular files that are named as records, with this key unless `key` is NULL. A
 * directory that cannot be read is empty. */
struct shelf shelf_list(struct path directory, const uint64_t *key, entry_order *order);

void shelf_add(struct shelf *shelf, const struct entry *entry);
void shelf_sort(struct shelf *shelf, entry_order *order);
void shelf_free(struct shelf *shelf);

int64_t shelf_changed_ns(const struct stat *status);

struct path entry_path(const struct path *directory, const struct entry *entry);

/* Deletes all but the first `keep`. Safe beside other processes: whatever they add meanwhile, an
 * entry that is outside the first `keep` stays outside. */
void shelf_prune(struct shelf *shelf, int keep);

#endif
