/* Playing someone else's game against its ghost. */
#ifndef RUN_RACE_H
#define RUN_RACE_H

#include "base/text.h"
#include "game/game.h"

/* The rules by which to race a game. They borrow its drawings. False if it had several players. */
bool race_rules(const struct game *theirs, struct rules *rules, struct message *error);

/* A sentence on whose game it is, and what there is to beat. */
struct message race_challenge(const struct game *theirs);

/* A sentence on who won. */
struct message race_result(const struct game *ours, const struct game *theirs);

#endif
