/* The player's history, which is only ever added to, a whole line in one write. So two copies of
 * the program need no lock. Nothing reads it at start-up. */
#ifndef STORE_HISTORY_FILE_H
#define STORE_HISTORY_FILE_H

#include "format/history.h"

/* Adds a line, on the writer's thread. */
void history_note_game(const struct game *game, int seat);

/* Adds a line for each stage that the game has cleared, after its first `noted`.
 * Returns how many it has cleared. Noting one twice does no harm. */
int history_note_stages(const struct game *game, int noted);

/* The result is good until the next call. */
const struct history *history_load(void);

#endif
