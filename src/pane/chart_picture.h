/* The chart as a picture: a road winds down through the worlds, and the player's snake lies along
 * it as far as they have come. */
#ifndef PANE_CHART_PICTURE_H
#define PANE_CHART_PICTURE_H

#include "pane/chart.h"
#include "ui/widgets.h"

enum { PICTURE_COLUMNS_MIN = 40, PICTURE_COLUMNS_USUAL = 52, BAND_ROWS_MIN = 3, BAND_ROWS_MAX = 9 };

/* Draws the band with this index in the area. `chosen` is one of its columns, or -1. */
void chart_draw_band(struct chart *chart, int index, struct area area, int chosen, bool topmost);

/* A world's name or a pack's. */
const char *chart_title(const struct band *band);

#endif
