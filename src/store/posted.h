/* The host's score tables: records that players have posted in a directory open to all.
 *
 * Nothing there is trusted. A row's name is its file's owner, its score is what playing the
 * record gives, and each owner's false claims get a fixed share of the reader's time. */
#ifndef STORE_POSTED_H
#define STORE_POSTED_H

#include "store/reader.h"
#include "store/scores.h"

struct posted {
    struct shelf claims; /* each owner's together, and best first */
    int *wasted;         /* effort spent on an owner's false claims, at the index of their first */
};

struct posted posted_list(const struct path *shared);
void posted_free(struct posted *posted);

/* Each user's best for these rules, best first. Sets `*title` if there is any. */
struct shelf posted_table(struct posted *posted, uint64_t key, struct title *title);

/* Reads a posted record. Call reader_free() whatever the result. */
bool posted_load(const struct path *shared, const struct entry *entry, struct reader *reader,
                 struct error *error);

/* Has the player said yes? */
bool posted_allowed(void);

/* Remembers the answer, and posts the best of every table or withdraws them all. */
bool posted_allow(const struct path *shared, bool allowed, struct error *error);

/* Posts the player's best for these rules in place of any earlier one. False with errno. */
bool posted_update(const struct path *shared, uint64_t key);

#endif
