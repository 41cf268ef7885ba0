/* Setting up and inspecting positions, through the engine's own internals. */
#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include "game/engine.h"
#include "support.h"

#define ASSERT_AT(game, cell, x, y)                                                               \
    ck_assert_msg((cell) == game_cell(game, x, y), "at (%d,%d), not (%d,%d)", game_x(game, cell), \
                  game_y(game, cell), x, y)

/* Makes this the only food. */
void food_only_at(struct game *game, int x, int y);

/* Makes a move for each character of the longer string: u, r, d or l turns, a capital also spits,
 * and anything else goes straight on. */
void play_moves(struct game *game, const char *first, const char *second);

/* Mostly survivable orders for every seat. */
struct input random_input(const struct game *game, uint64_t *dice);

/* Unless the mode takes none, adds random twists, and a random drawing that may hold any mark. The
 * drawing is good until the next call. */
void add_random_rules(struct rules *rules, uint64_t *dice);

/* Fails unless bodies, pools and the ball all agree with the tiles. */
void assert_consistent(const struct game *game);

#endif
