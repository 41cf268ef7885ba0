/* The host's score tables: records that players have posted in a directory open to all.
 *
 * Nothing there is trusted. A row's name is its file's owner, its score is what playing the
 * record gives, and each owner's false claims get a fixed share of the reader's time. */
#ifndef STORE_SHARED_SCORES_H
#define STORE_SHARED_SCORES_H

#include "format/record_read.h"
#include "store/scores.h"

struct shared_scores {
    struct record_dir claims; /* unverified files, sorted by owner and then best first */
    int *wasted; /* effort spent on an owner's false claims, at the index of their first claim */
};

struct shared_scores shared_scores_list(const struct path *shared);
void shared_scores_free(struct shared_scores *scores);

/* Each player's best for these rules, best first, up to so many rows. Sets `*title` if there is
 * any. */
struct record_dir shared_scores_table(struct shared_scores *scores, uint64_t key, int rows,
                                      struct title *title);

/* Reads a posted record. Call record_reader_free() whatever the result. */
bool shared_scores_load(const struct path *shared, const struct entry *entry,
                        struct record_reader *reader, struct message *error);

/* True if the player has agreed to share scores. */
bool shared_scores_allowed(void);

/* Remembers the answer, and posts the best of every table or withdraws them all. */
bool shared_scores_allow(const struct path *shared, bool allowed, struct message *error);

/* Posts the player's best for these rules in place of any earlier one. On failure, returns false
 * and sets errno. */
bool shared_scores_update(const struct path *shared, uint64_t key);

/* The same after a deletion, when the best may be worse than the one posted. */
bool shared_scores_renew(const struct path *shared, uint64_t key);

#endif
