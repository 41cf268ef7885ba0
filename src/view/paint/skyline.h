/* A world seen from afar, for the map. */
#ifndef VIEW_PAINT_SKYLINE_H
#define VIEW_PAINT_SKYLINE_H

#include "view/paint/vista.h"

/* Fills the area with a world's horizon in characters, against a sky of this colour. */
void skyline_draw(enum world world, struct area area, int sky);

/* Draws a whole band in sprites. */
void panorama_draw(const struct vista *vista);

#endif
