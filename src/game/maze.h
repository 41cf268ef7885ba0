/* A maze's drawing: one string of (width + 2) * (height + 2) marks, top row first, with no line
 * ends. The outer ring is the border.
 *
 *     #  wall          ^ > v <  a start and its heading, in player order
 *     .  floor         *        first food
 *     0-9  a portal; each digit in use appears twice
 */
#ifndef GAME_MAZE_H
#define GAME_MAZE_H

/* The mark that a typed character stands for, or 0 if none. */
char maze_mark(char typed);

/* The tile under a mark: floor, unless it is a tile's own. */
int maze_tile(char mark);

/* The direction of a start mark, or -1 for any other. */
int maze_heading(char mark);

/* Why the drawing cannot be played, or NULL. `*where` gets the index of the mark at fault. */
const char *maze_problem(const char *drawing, int width, int height, int *where);

#endif
