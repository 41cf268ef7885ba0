/* A yardstick for the rivals: a snake that takes a shortest path to food and thinks no further. */
#ifndef TESTS_CHASER_H
#define TESTS_CHASER_H

#include "game/game.h"

/* With no path to food, any move that does not crash at once. */
uint8_t chaser_order(const struct game *game, int seat);

#endif
