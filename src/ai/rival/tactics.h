/* What a rival knows about venom, in aim.c, and about pong, in paddle.c. */
#ifndef AI_RIVAL_TACTICS_H
#define AI_RIVAL_TACTICS_H

#include "game/game.h"

/* The segments that `seat` could cut off by going this way, with the shot that it is winding up or
 * else one ordered now. It may turn as a wind-up ends; the others are supposed to go straight on.
 * A kill counts as the mode's winning length. */
int aim_damage(const struct game *game, int seat, enum direction way);

/* Whether a shot now in flight would kill a snake that moved to `cell`. */
bool aim_is_under_fire(const struct game *game, int seat, int cell);

/* Whether a shot that has yet to leave could kill a snake that moved to `cell`. */
bool aim_is_exposed(const struct game *game, int seat, int cell);

/* How much a move to `cell` leaves to be done about the ball, in moves: 0 if the ball will come
 * back or can wait, and more the later the snake would be. Looks `steps` of the ball ahead. */
int paddle_urgency(const struct game *game, int seat, int cell, int steps);

/* Steps from `cell` to about the middle of the seat's half; 0 while the ball is slow. */
int paddle_straying(const struct game *game, int seat, int cell);

enum { FOOTWORK_MAX = 6 };

/* Whether some path that begins at `cell` turns an oncoming ball back within `moves`, which is at
 * most FOOTWORK_MAX. The cost triples with each. */
bool paddle_can_return(const struct game *game, int seat, int cell, int moves);

#endif
