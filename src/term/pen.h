/* Drops the changes of colour that make no difference.
 *
 * curses resets every attribute at the end of a frame and sets it again in the next, which costs
 * more bytes than the move itself. The pen passes its output on but holds each change back until
 * something is drawn that would show it. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "base/text.h"

struct pen_style {
    char foreground[20], background[20]; /* the parameters that set them; "" for the default */
    bool bold, reverse;
};

/* Starts zeroed, for a terminal with no attribute set. */
struct pen {
    struct pen_style wanted, actual;
};

/* Adds to `output` what draws the same as `frame`, a string of whole escape sequences. */
void pen_filter(struct pen *pen, const char *frame, struct buffer *output);

/* Sends the change that is being held back, for when others will write to the terminal. */
void pen_settle(struct pen *pen, struct buffer *output);

#endif
