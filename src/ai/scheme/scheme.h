/* Plays for a stage's goal, or else for score, under any rules. Each move it plays a few routes out
 * in the engine, beside the one that it is on, and keeps the best. */
#ifndef AI_SCHEME_SCHEME_H
#define AI_SCHEME_SCHEME_H

#include "ai/scheme/route.h"

struct temper {
    int tries;   /* routes a move; many more while the best ends in a crash */
    int horizon; /* moves for which each is played out */
    bool wary;   /* It dislikes turns that leave no room for error. */
    bool proud;  /* It wants the stage's feat as well. */
};

/* Starts zeroed, and serves one seat of one game. */
struct scheme {
    struct atlas atlas;
    struct route route;
    uint64_t dice;
    int best_worth, progressed_at; /* the most that it has achieved in this round, and the beat */
};

/* False for a board too large to chart. */
bool scheme_can_play(const struct game *game);

/* The order for a living snake. The game is left as it was. */
uint8_t scheme_order(struct scheme *scheme, struct game *game, int seat, struct temper temper);

#endif
