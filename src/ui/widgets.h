/* Panels, paragraphs, notices and pages. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/line.h"

enum { PANEL_LINES_MAX = 16, PANEL_MARGINS = 4 /* columns that its box takes from the window */ };

/* Lines centred in a box. Starts zeroed. */
struct panel {
    int count;
    unsigned carried_over; /* a bit for each line that panel_fit() broke off the one before */
    struct line lines[PANEL_LINES_MAX];
};

/* Adds an empty line, and returns it. */
struct line *panel_line(struct panel *panel);
#define panel_add(panel, ...) line_add(panel_line(panel), __VA_ARGS__)
/* Adds to the last line if the window has room for that, and otherwise starts another. */
void panel_append(struct panel *panel, const struct line *more);
/* Breaks the lines that are wider than this. */
void panel_fit(struct panel *panel, int columns);
/* It takes two rows more than it has lines. */
void panel_draw(const struct panel *panel, int top);

void widget_clear_row(int y);

/* If the window is smaller than this, says so and returns false. */
bool widget_fits(int columns, int rows);

/* Draws centred, wrapped text and returns its rows. With a negative `top` it only counts them. */
int widget_paragraph(const char *text, int style, int top);

/* The same, cut to at most so many rows. */
int widget_passage(const char *text, int style, int top, int most_rows);

/* A paragraph at the foot of the screen, with so many rows left below it. */
void widget_notice(const char *text, int rows_below);

struct area {
    int x, y, columns, rows;
};

/* A screen of text: a heading, a body and a line of hints, centred in the window. */
struct page {
    const char *heading;
    int columns, rows;             /* of the body, if the window has room */
    int least_columns, least_rows; /* 0 if the body cannot shrink that way */
};

/* Draws all but the body, and gives the room for that. If the window is too small, it says so and
 * returns false. */
bool page_draw(struct page page, const struct line *hints, struct area *body);

#endif
