/* Colours, by what they are for. The background is always the terminal's own. */
#ifndef TERM_THEME_H
#define TERM_THEME_H

enum ink {
    INK_TEXT,
    INK_DIM,
    INK_ACCENT,
    INK_WALL,
    INK_FOOD,
    INK_PORTAL,
    INK_SNAKE, /* plus the seat */
    INKS = INK_SNAKE + 8
};

enum { THEME_GARDEN, THEME_COLORBLIND, THEME_DUSK, THEME_MONO, THEMES };

extern const char *const theme_names[THEMES];

/* A colour's number on a terminal with this many, or -1 for the terminal's own foreground. */
int theme_colour(int theme, enum ink ink, int colours);

#endif
