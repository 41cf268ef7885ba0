/* The layout of a screen of text: a heading, a body and a line of hints, centred in the window. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/line.h"

struct area {
    int x, y, columns, rows;
};

struct page {
    const char *heading;
    int columns, rows;             /* of the body, if the window has room */
    int least_columns, least_rows; /* 0 if the body cannot shrink that way */
};

/* Draws all but the body, and gives the room for that. If the window is too small, it says so and
 * returns false. */
bool page_draw(struct page page, const struct line *hints, struct area *body);

#endif
