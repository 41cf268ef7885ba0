/* Every rule that differs between record formats, as data. A released row never changes. */
#ifndef GAME_EDITION_H
#define GAME_EDITION_H

#include "game/rules.h"

enum { BALL_GEARS = 4 };

/* How a snake spits. */
struct spit {
    bool starts_empty; /* a round begins with the cooldown running */
    int windup;        /* moves from the order until the shot leaves */
    int neck;          /* segments behind the head in which a hit also kills */
};

struct edition {
    bool feast_feeds_all;  /* its food grows with the number of snakes */
    bool rivals_take_ties; /* once every player is out, so that crashing is never a draw */

    struct {
        int cooldown;       /* moves between shots */
        int winning_length; /* takes a round */
        int armour; /* In a match, a snake this long survives a hit on the neck; 0 if none does. */
        struct spit spit;
    } venom;

    struct {
        bool pauses;           /* each point is a round, so a move gives at most one */
        int serve_moves;       /* for which the ball waits */
        int gears[BALL_GEARS]; /* returns after which it gains half a step a move; 0 for never */
    } pong;
};

const struct edition *edition_of(const struct rules *rules);

/* How much food piles up each second. */
int edition_helpings(const struct rules *rules);

/* The steps that the ball takes in two moves, after so many returns. */
int edition_ball_pace(const struct edition *edition, int rally);

/* Its steps in the given move: an odd one out falls in the odd moves. */
int edition_ball_steps(const struct edition *edition, int rally, int move);

#endif
