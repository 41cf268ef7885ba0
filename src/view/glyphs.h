/* A cell as two characters. Glyphs give what four pixels cannot: eyes, seams, and eighths of a
 * character to glide by. */
#ifndef VIEW_GLYPHS_H
#define VIEW_GLYPHS_H

#include "ui/line.h"
#include "view/pose.h"

/* Draws the cell here. False if the look is painted and pixels would do it better. */
bool glyphs_draw(const struct pose *pose, int cell, int x, int y);

/* Adds a sample of a seat's body. */
void glyphs_swatch(struct line *line, int seat);

#endif
