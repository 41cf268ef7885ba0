/* The recent past and near future of a game, where turns can still be placed.
 *
 *     ... final ] ... may still change ... present ] ... queued turns ...
 *
 * A key belongs to the move that its player had on screen. Placing a turn in the past takes the
 * later moves back and makes them again. A move is final only once it has been settled. */
#ifndef GAME_TIMELINE_H
#define GAME_TIMELINE_H

#include "game/game.h"

enum {
    TIMELINE_SPAN = 512,                    /* moves after `final` that can hold an order */
    TIMELINE_LEAD_MAX = TIMELINE_SPAN - 32, /* how far `present` may run ahead */
    TURNS_QUEUED_MAX = 3,
};

/* A move as it was made. */
struct move {
    int32_t number;
    struct input input; /* only orders that counted */
    int32_t check;      /* the game's, afterwards */
    int32_t tick_us;    /* how long it was waited for */
};

/* Adds the computer's orders for the next move. It is asked again when a move is made again, and
 * must leave the game as it was. */
typedef void timeline_adviser(void *context, struct game *game, struct input *input);

struct timeline {
    struct game *game; /* borrowed; at `present`, or at its ending if that came sooner */
    int32_t final;
    int32_t present;
    timeline_adviser *advise; /* may be NULL */
    void *context;
    struct moment {
        struct input placed;
        struct move made;
        uint32_t undo_count;
    } moment[TIMELINE_SPAN];
};

/* Takes up `game` with all its moves final. */
void timeline_start(struct timeline *timeline, struct game *game, timeline_adviser *advise,
                    void *context);

/* Makes the next move. False if too many are waiting to be settled. */
bool timeline_advance(struct timeline *timeline);

/* Queues a turn or ORDER_FIRE from a player who was looking at move `seen`. Repeats, reversals and
 * turns beyond a full queue are dropped. A shot goes with the last queued turn. */
void timeline_order(struct timeline *timeline, int seat, int32_t seen, uint8_t order);

/* Adds an order to a move after the present one, in place of any turn there. False if that move is
 * out of reach. */
bool timeline_place(struct timeline *timeline, int32_t move, int seat, uint8_t order);

/* Makes the oldest open move final and describes it, if it is no later than `limit`. */
bool timeline_settle(struct timeline *timeline, int32_t limit, struct move *move);

/* Goes back to the last final move and drops every order after it. */
void timeline_retreat(struct timeline *timeline);

/* The orders of an open move: those that counted if it has been made, else those queued. */
struct input timeline_orders(const struct timeline *timeline, int32_t move);

/* The way a snake's head points: its next queued turn, or else its heading. */
enum direction timeline_facing(const struct timeline *timeline, int seat);

/* The wait for the next move. A round that only seems to be over does not slow it. */
int timeline_tick_us(const struct timeline *timeline);

/* True once the game's ending is final. */
bool timeline_over(const struct timeline *timeline);

#endif
