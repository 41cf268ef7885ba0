/* What a stage asks for and looks like, in the words that level files and records share. */
#ifndef FORMAT_GOAL_H
#define FORMAT_GOAL_H

#include "base/text.h"
#include "game/rules.h"

enum { QUOTA_ALL = -1 }; /* A goal or a feat was given with no number. */

enum { GOAL_LINES = 9 };
extern const char *const goal_line_names[GOAL_LINES];

/* Takes the value of one of those lines. */
bool goal_read(struct goal *goal, int *world, int line, char *value, struct message *error);

/* Writes a record's `stage` line, and those that follow it before the rows. */
void goal_write(struct buffer *text, const struct stage *stage);

/* Writes each twist's name after a blank. */
void goal_write_twists(struct buffer *text, int twists);

#endif
