/* The top of the menu: the logo and the motto. */
#ifndef PANE_BANNER_H
#define PANE_BANNER_H

/* Its height, given at most this many rows. */
int banner_rows(int most);

void banner_draw(int top, int rows);

#endif
