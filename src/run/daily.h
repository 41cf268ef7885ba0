/* The daily game: one stage and one life, whose board, goal and twists go by the date, as YYYYMMDD.
 */
#ifndef RUN_DAILY_H
#define RUN_DAILY_H

#include "run/playback.h"
#include "store/catalog.h"

/* A small stage, or for the other modes a built-in maze. Call level_free(). */
void daily_board(int date, bool staged, struct level *level);

/* Sets the goal and the world, for a board of any size. */
void daily_set_goal(int date, struct level *level);

/* A sentence that gives a game's date, and the time left to play it. */
struct message daily_deadline(int date);

/* One line about a finished daily game, for pasting to friends. */
void daily_brag(struct message *line, const struct game *game, int streak);

/* A square for each tenth of that game, brighter for more points, and then how it ended. */
struct phrase daily_picture(struct playback *run, bool emoji);

#endif
