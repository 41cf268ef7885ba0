/* The host's score tables: records that players have posted in a directory open to all.
 *
 * Nothing there is trusted. A row's name is its file's owner, its score is what playing the
 * record gives, and each owner's false claims get a fixed share of the reader's time. */
#ifndef STORE_SHARED_SCORES_H
#define STORE_SHARED_SCORES_H

#include "format/record_read.h"
#include "store/scores.h"

/* Each is over eight hours of play at the default pace. */
enum { SHARED_BYTES_MAX = 2 << 20, SHARED_MOVES_MAX = 500000 };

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
