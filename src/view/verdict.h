/* The panels that say how a round, a stage or a game ended, and why. */
#ifndef VIEW_VERDICT_H
#define VIEW_VERDICT_H

#include "view/game_view.h"

/* Adds nothing while play goes on. */
void verdict_round(struct panel *panel, const struct game_view *view);

/* For a finished game. */
void verdict_ending(struct panel *panel, const struct game_view *view);

/* Why the player's snake, which is in this seat, is off the board until it comes back. */
void verdict_crash(struct line *line, const struct game *game, int seat);

/* What each of a stage's three stars asks for, beside the set of those that have been earned. */
void verdict_asks(struct panel *panel, const struct goal *goal, int stars);

#endif
