/* What each kind of thing looks like, at every scale. */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "game/game.h"
#include "ui/theme.h"

enum { BLOBS_MAX = 7 };

/* Glyphs are two columns wide. An ink of INK_SNAKE is the owner's. */
struct art {
    int style;
    const wchar_t *ascii, *plain;           /* plain needs a rich font */
    const wchar_t *upright, *upright_ascii; /* if it has a look of its own going up or down */
    const wchar_t *painted, *stalk; /* the stalk is on the cell above; NULL to use the blobs */

    /* Ovals, back to front, in units of a head's width from the middle of the cell. The one in the
     * thing's own ink stands for it where there is no room for more. */
    struct blob {
        float x, y, width, height;
        enum ink ink;
    } blobs[BLOBS_MAX];

    const char *legend; /* shown while one lies on the board; may be NULL */
};

extern const struct art thing_arts[THING_KINDS];
extern const struct art spark_art;

#endif
