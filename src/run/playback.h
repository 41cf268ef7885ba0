/* A record being watched. */
#ifndef RUN_PLAYBACK_H
#define RUN_PLAYBACK_H

#include "format/record_read.h"

enum { LANDMARKS_MAX = 64 };

/* Load `source` with `keep_orders` set, then seek. Starts zeroed. */
struct playback {
    struct record_reader source;
    struct game *game;
    size_t next_order;
    /* Copies of the game to seek from, evenly spaced up to the furthest move visited. */
    struct landmark {
        struct game *game;
        size_t next_order;
    } landmarks[LANDMARKS_MAX];
    int landmark_count;
};

int32_t playback_length(const struct playback *playback);

/* Brings `game` to this move, or to the nearer end. */
void playback_seek(struct playback *playback, int32_t move);

/* Makes the next move of `game` by the source's orders, of which `*next_order` have been used. */
struct move playback_step(const struct record_reader *source, size_t *next_order,
                          struct game *game);

/* Where to play on from when a crash is taken back: a move before the last order that the first
 * seat had given by move `from`. A person who sets off from it has time to steer, and a way to
 * survive. Failing that, it is the start of the round. Leaves the playback at any move. */
int32_t take_back_point(struct playback *playback, int32_t from);

void playback_free(struct playback *playback);

#endif
