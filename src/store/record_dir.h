/* A directory of records. Each is named KEY-SCORE-TIME-RANDOM[-PLAYER].snake, so a listing sorts
 * them without opening any, and two games never contend for a name. */
#ifndef STORE_RECORD_DIR_H
#define STORE_RECORD_DIR_H

#include <stdint.h>
#include <sys/stat.h>

#include "format/value.h"
#include "sys/path.h"

struct entry {
    uint64_t key; /* rules_key() */
    int score;
    int64_t time; /* when the game began */
    uint64_t random;
    char player[PLAYER_SIZE]; /* only in the shared directory, and only for a named player */

    int32_t check;   /* tells one game from another, once a shared record has been verified */
    int first_claim; /* among the shared records, the index of its owner's first */

    /* From the file system. */
    uid_t owner;
    off_t size;
    int64_t changed_ns;
    time_t arrived; /* the ctime, which the file's owner cannot set back */
};

struct record_dir {
    struct path directory;
    struct entry *entries;
    int count;
    size_t capacity;
};

typedef int entry_order(const void *, const void *);
entry_order entry_best_first;   /* by score, the earlier game ahead in a tie */
entry_order entry_newest_first; /* by when the file was last written */

/* Lists the regular files that are named as records, with this key unless `key` is NULL. A
 * directory that cannot be read is reported, and counts as empty. */
struct record_dir record_dir_list(struct path directory, const uint64_t *key, entry_order *order);

void record_dir_add(struct record_dir *dir, const struct entry *entry);
void record_dir_sort(struct record_dir *dir, entry_order *order);
void record_dir_free(struct record_dir *dir);

/* Accepts only the names that entry_path() gives. */
bool entry_read_name(const char *name, struct entry *entry);

struct path entry_path(const struct path *directory, const struct entry *entry);

/* Deletes all but the first `keep` of such a list, and returns how many there were. Safe beside
 * other processes: whatever they add meanwhile, an entry outside the first `keep` stays outside. */
int record_dir_prune(struct path directory, const uint64_t *key, entry_order *order, int keep);

#endif
