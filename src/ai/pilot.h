/* The computer's players: the autopilot and the rivals. */
#ifndef AI_PILOT_H
#define AI_PILOT_H

#include "game/game.h"

struct pilot;

/* Working memory for the seats of `game` whose driver is the autopilot or a rival. It is freed with
 * the game. */
struct pilot *pilot_new(const struct game *game);

/* Sets the orders of those seats for the next move; `pilot` is a struct pilot. This is a
 * timeline_adviser.
 *
 * A rival's order depends only on the game's state, so moves may be taken back and made again.
 * The autopilot follows a plan when it is alone on the board, and must then be asked once for
 * every move from the first, and be obeyed. */
void pilot_advise(void *pilot, struct game *game, struct input *input);

/* The order of the rival that fills a seat in the arena. It seldom crashes, so a person takes over
 * a living snake, and most seats' rivals dawdle, so a newcomer can beat some and has room to. */
uint8_t pilot_stand_in(struct pilot *pilot, struct game *game, int seat);

#endif
