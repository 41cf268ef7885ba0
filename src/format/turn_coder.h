/* Compresses the orders of a game, for a code. A snake mostly avoids walls and heads for the
 * nearest item, so an arithmetic coder that sees the board needs under a bit for each snake's move.
 * It learns the odds as it goes, and knows nothing of how any rival plays.
 *
 * All of this is part of the format of codes, and the manual spells it out. */
#ifndef FORMAT_TURN_CODER_H
#define FORMAT_TURN_CODER_H

#include "base/text.h"
#include "game/game.h"

struct turn_coder;

/* A coder that adds to `output`, or one that reads from these bytes. */
struct turn_coder *turn_encoder(const struct game *game, struct buffer *output);
struct turn_coder *turn_decoder(const struct game *game, const uint8_t *bytes, size_t length);

/* Call before each move of the game. An encoder takes that move's `input`, which may hold only
 * orders that count. A decoder sets it. */
void turn_coder_move(struct turn_coder *coder, const struct game *game, struct input *input);

/* An encoder adds its last byte. */
void turn_coder_free(struct turn_coder *coder);

#endif
