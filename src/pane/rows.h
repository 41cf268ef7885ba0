/* Rows of settings, as the menu and the lobby have them. */
#ifndef PANE_ROWS_H
#define PANE_ROWS_H

#include "format/settings.h"

enum { ROW_SETTINGS_MAX = 16 };

/* Lists the settings of this kind that have a row, and returns how many. */
int rows_list(enum setting_kind kind, const struct setting *settings[ROW_SETTINGS_MAX]);

/* Moves to the next value, or with a step of -1 to the one before, unless it is overruled. */
void rows_step(const struct setting *setting, struct settings *settings, int step);
void rows_draw(const char *label, const struct choice *choice, bool chosen, int x, int y,
               int width);

#endif
