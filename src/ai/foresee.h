/* Looking ahead by playing moves and taking them back, which needs no code for any one rule. */
#ifndef AI_FORESEE_H
#define AI_FORESEE_H

#include "game/game.h"

/* Makes a move in which the seat gives this order, and the others turn only where they must. */
void foresee_step(struct game *game, int seat, uint8_t order);

/* A bit for each direction after which the seat cannot survive the next few moves. The game is left
 * as it was. */
unsigned foresee_doom(struct game *game, int seat);

#endif
