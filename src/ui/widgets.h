/* Panels, paragraphs and notices. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/line.h"

enum { PANEL_LINES_MAX = 16 };

/* Lines centred in a box. Starts zeroed. */
struct panel {
    int count;
    struct line lines[PANEL_LINES_MAX];
};

/* Adds an empty line, and returns it. */
struct line *panel_line(struct panel *panel);
/* Breaks the lines that are too long for the window. */
void panel_fit(struct panel *panel);
int panel_height(const struct panel *panel);
void panel_draw(const struct panel *panel, int top);

void widget_clear_row(int y);

/* If the window is smaller than this, says so and returns false. */
bool widget_fits(int columns, int rows);

/* Draws centred, wrapped text and returns its rows. With a negative `top` it only counts them. */
int widget_paragraph(const char *text, int style, int top);

/* The same, over the last rows of the screen. */
void widget_notice(const char *text);

#endif
