/* Food, shots and the ball. The view, the bots and the computer players know them only by this
 * table. A kind either lies on a cell as an item, or flies over the cells. */
#ifndef GAME_THINGS_H
#define GAME_THINGS_H

#include "base/number.h"
#include "game/mode.h"

enum { FLYING_MAX = SEATS_MAX + 1 };

struct thing {
    enum thing_kind kind;
    int cell, from; /* now, and as far back as it flew straight in the last move */
    int owner;      /* or NO_SEAT */
    int heading;    /* or -1 for one that flies aslant, by dx and dy */
    int dx, dy;
    int speed; /* cells a move, if it has a heading */
};

extern const struct thing_type {
    const char *name; /* as bots know it */
    char mark;        /* in a drawing, or 0 */
    enum aim aim;     /* that eating it counts towards */
    bool chains;      /* It adds to a chain, and a coil gathers it. */
    bool single;      /* there is at most one */
    bool deadly;      /* to a head that it meets */
    bool wanted;      /* computer players go for it */
    bool fades;       /* it goes in time, and its score dwindles meanwhile */
    int score;        /* for eating it */
    int meals;        /* how many it counts as, for growth */
    bool first_only;  /* only the first seat has any use for it */
    int trims;        /* the snake that eats it keeps this many thirds of its length; 0 for all */
    int spell_moves, spell_pace; /* for so many moves, the tick is this percentage of the usual */
    int companion;   /* It comes with golden fruit when a die shows this number; 0 for never. */
    int from_length; /* It comes only once the first snake is this long. */

    /* Each may be NULL. */
    int (*flying)(const struct game *, struct thing[]); /* lists them, and returns how many */
    void (*supply)(struct game *);                      /* after each move, lays or removes items */
    void (*eaten)(struct game *, int seat);             /* once all the snakes have moved */
} thing_types[THING_KINDS];

/* Lists all that fly, and returns how many. */
int things_flying(const struct game *game, struct thing things[FLYING_MAX]);

/* Something worth eating near the cell and on its side of any net, or NO_CELL. */
int things_food_near(const struct game *game, int cell);

/* What lies on the cell, or NULL. */
static inline const struct thing_type *thing_lying(const struct game *game, int cell)
{
    return game->cells[cell].content == CONTENT_ITEM ? &thing_types[game->cells[cell].next] : NULL;
}

static inline bool thing_is_wanted(const struct game *game, int cell)
{
    return thing_lying(game, cell) && thing_lying(game, cell)->wanted;
}

/* Moves for which an item that fades stays: enough to cross the board. */
static inline int thing_lifetime(const struct game *game)
{
    return game->width + game->height + 4;
}

/* At least 1, as an item outlasts its time if play stops. */
static inline int thing_moves_left(const struct game *game, int cell)
{
    return max(game->cells[cell].stamp + thing_lifetime(game) + 1 - game->move, 1);
}

/* The cell of an item of this kind, or NO_CELL. */
int things_find(const struct game *game, enum thing_kind kind);

/* The cell of an item whose score is dwindling, or NO_CELL. */
int things_find_prize(const struct game *game);

/* The score, and the segments, that a snake gains by entering the cell. */
static inline int thing_score(const struct game *game, int cell)
{
    const struct thing_type *item = thing_lying(game, cell);
    int life = thing_lifetime(game);

    if (!item)
        return 0;
    return item->fades ? (item->score * min(thing_moves_left(game, cell), life) + life - 1) / life
                       : item->score;
}

static inline int thing_growth(const struct game *game, int cell)
{
    return thing_lying(game, cell) ? thing_lying(game, cell)->meals * game->meal_growth : 0;
}

/* Takes one diagonal step, off whatever `stops` it. False if it is boxed in. */
bool ball_roll(struct ball *ball, int stride, bool (*stops)(const void *, int cell),
               const void *court);

#endif
