/* What a player is told over the waiting board, before a match or a stage. */
#ifndef PANE_CARD_H
#define PANE_CARD_H

#include "app/app.h"

bool card_is_due(const struct run *run);

/* Fills the view's panel. True if that lies over the board. Otherwise it keeps to the rows round
 * the board, and has taken the footer for its last line. */
bool card_write(const struct app *app, struct game_view *view);

#endif
