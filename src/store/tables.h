/* The pages of scores: for each set of rules, the player's table beside the host's. */
#ifndef STORE_TABLES_H
#define STORE_TABLES_H

#include "store/shared_scores.h"

struct tables {
    struct record_dir pages;  /* their keys: the player's, newest first, then other users' */
    struct record_dir claims; /* the shared files, unverified: by owner, and then best first */
    int *wasted; /* effort spent on an owner's false claims, at the index of their first claim */
};

/* In place of a key: the page of the player's recent matches, newest first, whatever their rules.
 */
enum { MATCHES_PAGE = 0 };

/* Its rows run down the player's table, and then down the host's. */
struct table {
    struct title title;
    struct record_dir own, host;
};

/* Lists the pages and reads no record. */
void tables_open(struct tables *tables, struct path shared);
void tables_close(struct tables *tables);

/* Each player's best on this host, in order, up to so many rows. If any, sets `*title`. */
struct record_dir tables_host(struct tables *tables, uint64_t key, int rows, struct title *title);

/* False if the page turns out to be empty. Call table_free() whatever the result. */
bool tables_read(struct tables *tables, uint64_t key, struct table *table);

/* Reads a row's game. Call record_reader_free() whatever the result. */
bool table_load(const struct table *table, int row, struct record_reader *reader,
                struct message *error);
void table_free(struct table *table);

#endif
