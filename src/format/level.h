/* Level files: a maze's drawing with optional header lines. The manual has the format. */
#ifndef FORMAT_LEVEL_H
#define FORMAT_LEVEL_H

#include <stdio.h>

#include "base/text.h"
#include "game/rules.h"

enum { COMMENT_COLUMNS = 79 };

struct level {
    char name[NAME_SIZE];              /* from the file's name */
    char comment[4 * COMMENT_COLUMNS]; /* printable */
    int width, height;                 /* without the border */
    struct goal goal;                  /* as a stage */
    int world;
    char *drawing; /* as game/maze.h describes */
};

/* On success the level must be released with level_free(). Errors name the line and column. */
bool level_read(struct level *level, FILE *file, const char *path, struct message *error);

void level_free(struct level *level);

/* If the drawing has no start, marks one near the middle of its largest room, facing open floor.
 * A drawing with no floor is left as it is. */
void level_supply_start(struct level *level);

/* For a level of this size, with this quota or else a usual one. */
struct goal level_usual_goal(const struct level *level, int quota);

/* The name that a level in this file goes by: no directory and no extension. */
void level_name(char name[NAME_SIZE], const char *path);

#endif
