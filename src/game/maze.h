/* A maze's drawing: one string of (width + 2) * (height + 2) marks, top row first, with no line
 * ends. The outer ring is the border.
 *
 * A start is one of ^ > v <, in player order. The other marks are in the tables of tiles, things
 * and creatures. */
#ifndef GAME_MAZE_H
#define GAME_MAZE_H

/* The mark that a typed character stands for, or 0 if none. */
char maze_mark(char typed);

/* Each kind is -1 unless the mark stands for one. */
struct meaning {
    int tile, item, creature;
    int variant; /* which of that kind's marks it is */
};

struct meaning maze_meaning(char mark);

/* The mark of the tile at this index. Anything else lies on the ground that is on both sides of
 * it, or else above and below it; failing that, on floor. */
char maze_ground(const char *drawing, int stride, int index);

/* The direction of a start mark, or -1 for any other. */
int maze_heading(char mark);

/* Why the drawing cannot be played, or NULL. `*where` gets the index of the mark at fault. */
const char *maze_problem(const char *drawing, int width, int height, int *where);

#endif
