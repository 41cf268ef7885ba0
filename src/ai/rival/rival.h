/* Steers a snake in any mode and on any board, one move at a time and with no guarantee. */
#ifndef AI_RIVAL_RIVAL_H
#define AI_RIVAL_RIVAL_H

#include "ai/rival/search.h"

/* Sight, foresight and ambition are the cells that a search may visit, and so bound its cost. */
struct skill {
    int sight;          /* when looking for food */
    int foresight;      /* when checking that a move is not into a trap */
    int ambition;       /* when fighting another snake for space; 0 if it never does */
    int ball_sight;     /* steps of the ball that it foresees */
    int attention;      /* percent of the time that it minds food, ball and targets */
    int caution;        /* percent of moves in which it minds other heads */
    int reflex;         /* percent of moves in which it minds venom */
    int reaction;       /* moves before it notices that another snake has crossed its path */
    int footwork;       /* moves that it plans exactly, to return the ball */
    bool poised;        /* it leaves food to wait for a fast ball */
    bool tires;         /* it has careless spells in a long round */
    unsigned doomed;    /* a bit for each direction that it knows to be fatal in this move */
    enum driver driver; /* a rival has other settings in duel, venom and pong */
};

/* For a rival or the autopilot. */
struct skill rival_skill(enum driver driver);

/* The order for a living snake. It depends only on `game`, `seat` and `skill`. */
uint8_t rival_order(struct search *search, const struct game *game, int seat, struct skill skill);

#endif
