/* What walks, flies or is pushed. The view, the bots and the computer players know creatures only
 * by this table. */
#ifndef GAME_CREATURES_H
#define GAME_CREATURES_H

#include "game/game.h"

enum harm { HARM_BITE = 1, HARM_COIL = 2, HARM_VENOM = 4, HARM_FIRE = 8, HARM_GATE = 16 };

typedef void creature_act(struct game *, struct creature *);

extern const struct creature_type {
    const char *name;  /* as bots know it */
    const char *marks; /* in a drawing: one that starts it heading right, then any for up */
    bool deadly;       /* A head that runs into it crashes. */
    bool bites;        /* It cuts off a tail that it walks into. */
    int harms;         /* the set of enum harm that hurts it */
    int health;        /* how many blows kill it */
    int score;         /* earned by each blow */
    enum aim aim;      /* what each blow counts towards */

    creature_act *act;  /* Runs after each move of the snakes. */
    creature_act *hurt; /* Runs after a blow that it survives. May be NULL. */

    /* Runs once a head has taken its cell. If this is NULL, it is bitten. */
    void (*met)(struct game *, struct creature *, int seat);
} creature_types[CREATURE_KINDS];

/* The creature that stands on the cell, or NULL. */
static inline const struct creature *creature_on(const struct game *game, int cell)
{
    return game->cells[cell].content == CONTENT_CREATURE ? &game->creatures[game->cells[cell].next]
                                                         : NULL;
}

/* True if the cell is open, or has a creature that gives way to a head. */
static inline bool creature_lets_pass(const struct game *game, int cell)
{
    return game_is_open(game, cell) ||
           (creature_on(game, cell) && !creature_types[creature_on(game, cell)->kind].deadly);
}

#endif
