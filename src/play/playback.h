/* A record being watched. */
#ifndef PLAY_PLAYBACK_H
#define PLAY_PLAYBACK_H

#include "store/reader.h"

/* Load `source` with `keep_orders` set, then seek. Starts zeroed. */
struct playback {
    struct reader source;
    struct game *game;
    size_t next_order;
};

int32_t playback_length(const struct playback *playback);

/* Brings `game` to this move, or to the nearer end. */
void playback_seek(struct playback *playback, int32_t move);

void playback_free(struct playback *playback);

#endif
