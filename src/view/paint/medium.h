/* How rich a picture the look, the terminal and the link allow between them. */
#ifndef VIEW_PAINT_MEDIUM_H
#define VIEW_PAINT_MEDIUM_H

#include "ui/theme.h"

struct means {
    bool timing; /* A frame is on its way that will show the link's speed. */
    bool timed;  /* One has shown it. */
    bool thin;   /* It is too slow for large cells. */
    bool narrow; /* It is too slow for sprites. */
    bool shows_images;
    struct pixel_size character;
};

/* Sets the theme's `thrifty`, `chequered` and `sprites`. True if that changes the picture. */
bool medium_choose(const struct look *look, struct means means);

/* Whether things glide, given whether the link could carry it. */
bool medium_glides(const struct look *look, bool carried);

#endif
