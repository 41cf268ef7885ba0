/* What a stage can ask for, as its goal or as the feat for its second star. */
#ifndef GAME_AIMS_H
#define GAME_AIMS_H

#include "game/game.h"

extern const char *const aim_names[AIMS];

/* How far the first snake has come in this try. */
int aim_progress(const struct game *game, enum aim aim);

/* A length must be met exactly, and anything else at least. */
bool aim_is_met(const struct game *game, enum aim aim, int quota);

/* If the board has too little left for the aim to be met, the aim whose creatures or items must be
 * set out again. Otherwise -1. */
int aim_to_restock(const struct game *game, enum aim aim, int quota);

/* How many a drawing holds of what the aim counts; 0 for an aim that counts nothing drawn. */
int aim_drawn(enum aim aim, const char *drawing);

/* True once a stage with a boss, Boa included, has been cleared. */
bool aim_boss_is_beaten(const struct game *game);

/* A stage of gathering berries is a race against any rivals, except in the daily game, which is
 * played for points. Returns the seat of the rival with the most, or NO_SEAT if it is no race. */
int aim_racer(const struct game *game);

#endif
