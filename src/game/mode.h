/* A mode is a few numbers and hooks in the one engine. Apart from the defaults, they are part of
 * the record format. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "game/game.h"

struct mode {
    const char *name;
    const char *summary; /* one line for the menu */
    int min_seats;
    int pace_percent; /* The mode's tick, as a percentage of a named speed's. */
    bool quickens;    /* At a named speed, the tick shortens as the board fills. */
    int start_growth; /* Segments gained in the first moves. */
    int start_length; /* Snakes start at this length, and grow back to it; or 0. */
    int meal_growth;
    int chain_gap;     /* Moves without a berry that end a chain; 0 for the usual few. */
    int time_limit_ms; /* The highest score after this long wins; or 0. */
    enum world world;
    int match_points;
    int twists;
    bool won_by_length; /* Growing long enough takes a round. */
    bool takes_bonus;
    bool staged; /* It is played as a journey of stages. */
    bool teams;  /* Even seats play against odd ones, each in its own half. */
    bool has_ball;
    bool no_mazes;

    /* Each hook may be NULL. */
    const char *(*problem)(const struct rules *);
    void (*lay_out)(struct game *);                  /* once, before starts and floor are found */
    void (*begin)(struct game *);                    /* as each round begins, on an empty board */
    void (*after_move)(struct game *, struct input); /* the snakes have moved */
    void (*referee)(struct game *);                  /* replaces the usual ending */
    void (*feed)(struct game *);                     /* replaces the usual supply of food */
    void (*wait)(struct game *);                     /* replaces the usual move between rounds */
};

extern const struct mode *const modes[MODES];
extern const struct mode mode_feast, mode_duel, mode_venom, mode_pong, mode_journey, mode_rush;

enum { VENOM_SPEED = 3 }; /* cells a move */

/* The twists, for whichever mode has them. */
void feast_pile_up(struct game *game);
void venom_fly(struct game *game, struct input input);

/* Duel's and venom's steady growth, which brings every round to an end. */
void duel_grow(struct game *game, struct input input);

#endif
