/* A world seen from afar, for the map. */
#ifndef VIEW_SKYLINE_H
#define VIEW_SKYLINE_H

#include "ui/widgets.h"

enum { SKYLINE_ROWS = 4 }; /* at most */

/* Fills the area with a world's horizon, against a sky of this colour. */
void skyline_draw(enum world world, struct area area, int sky);

#endif
