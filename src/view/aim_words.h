/* What a stage asks for, in words. */
#ifndef VIEW_AIM_WORDS_H
#define VIEW_AIM_WORDS_H

#include "game/game.h"
#include "ui/line.h"

/* Adds a sentence that asks for so many of an aim. */
void aim_ask(struct line *line, int style, int aim, int quota);

/* Adds a word and a count for the status line, such as "Caught 2/6". */
void aim_count(struct line *line, int style, const struct game *game, int aim, int quota);

#endif
