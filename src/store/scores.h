/* The player's best games: a directory of ten for each set of rules. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "format/describe.h"
#include "game/game.h"
#include "store/record_dir.h"

enum {
    TABLE_ROWS = 10,
    DAILY_TABLES_MAX = 366,
    TABLES_MAX = 1000, /* apart from the daily ones */
    RECENT_MAX = 20,   /* games kept that are in no table */
};

/* True if a game under these rules competes for a table: one person, no bot or autopilot, no stage
 * skipped, and not a try at one stage. */
bool scores_count(const struct rules *rules);

/* True if this game has earned its place there. A run in one go must be cleared, except in the
 * original pack, whose table has always had the others too. */
bool scores_earned(const struct game *game);

/* One table, best first. */
struct record_dir scores_table(uint64_t key);

/* An entry for each table, holding its key. The table that was changed last comes first. */
struct record_dir scores_tables(void);

/* Moves a record that will not be played on into its table, or among the recent games, and
 * deletes what that pushes out. On failure, returns false and sets errno. */
bool scores_file(const struct path *record, const struct entry *entry, bool counts);

bool scores_delete(const struct record_dir *table, int row, struct message *error);

/* Describes one of the player's own tables. False if none of its records can be read. */
bool scores_title(const struct record_dir *table, struct title *title);

#endif
