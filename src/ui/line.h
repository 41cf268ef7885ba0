/* Styled lines of text. */
#ifndef UI_LINE_H
#define UI_LINE_H

#include "ui/theme.h"

enum {
    STYLE_PLAIN = INK_TEXT,
    STYLE_STRONG = INK_TEXT | STYLE_BOLD,
    STYLE_DIM = INK_DIM,
    STYLE_ACCENT = INK_ACCENT | STYLE_BOLD,
    STYLE_CHOSEN = INK_SNAKE | STYLE_REVERSE,
};

enum { LINE_SIZE = 512 };

/* Starts zeroed. Lines that look the same can be compared with memcmp(). */
struct line {
    int length;
    int focus; /* the column where the cursor rests, if this is the chosen row of a list */
    char text[LINE_SIZE];
    unsigned char style[LINE_SIZE];
};

/* The text must be printable. What does not fit is dropped. */
PRINTF_LIKE(3) void line_add(struct line *line, int style, const char *format, ...);

/* The same, unless the line would then be wider than `columns`. */
PRINTF_LIKE(4) void line_offer(struct line *line, int columns, int style, const char *format, ...);

void line_append(struct line *line, const struct line *more);

/* Adds blanks up to this width. */
void line_pad(struct line *line, int style, int width);

/* Each adds a field of exactly so many columns, with the text aligned in it or cut to fit. */
void line_left(struct line *line, int style, int columns, const char *text);
void line_right(struct line *line, int style, int columns, const char *text);

/* If the line is wider than this, shortens it and ends it with a mark that says so. */
void line_cut(struct line *line, int columns);

int line_width(const struct line *line);
/* Each cuts the line at the window's edge. */
void line_draw(const struct line *line, int x, int y);
void line_centre(const struct line *line, int y);

#endif
