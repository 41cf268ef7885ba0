/* The daily game: one stage and one life, whose maze and twist go by the date, as YYYYMMDD. */
#ifndef RUN_DAILY_H
#define RUN_DAILY_H

#include "game/game.h"
#include "store/catalog.h"

const struct builtin_level *daily_maze(int date);
struct goal daily_goal(int date, const struct level *level);

/* A sentence that gives a game's date, and the time left to play it. */
struct message daily_deadline(int date);

/* One line about a finished daily game, for pasting to friends. */
void daily_brag(struct message *line, const struct game *game, int streak);

#endif
