/* Fills an open board with a lone snake, and cannot lose. */
#ifndef AI_CYCLE_AUTOPILOT_H
#define AI_CYCLE_AUTOPILOT_H

#include "game/game.h"

struct autopilot;

/* NULL unless the game is at its start, with the autopilot alone on an open board. */
struct autopilot *autopilot_new(const struct game *game);

/* False once a move has been made without its advice, against it, or again. */
bool autopilot_in_step(const struct autopilot *autopilot, const struct game *game);

/* The next move of an unfinished game that is in step. */
enum direction autopilot_steer(struct autopilot *autopilot, const struct game *game);

#endif
