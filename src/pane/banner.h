/* The top of the menu: the logo, which moves once, and only if the link can carry that. */
#ifndef PANE_BANNER_H
#define PANE_BANNER_H

#include "app/app.h"

void banner_enter(struct app *app);
void banner_tick(struct app *app);

/* Its height, given at most this many rows. */
int banner_rows(int most);

/* Returns when its next frame is due, or NEVER. */
instant banner_draw(struct app *app, int top, int rows);

#endif
