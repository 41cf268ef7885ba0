/* Writing a game as a record. The manual has the format, and tests/golden holds it still. */
#ifndef FORMAT_RECORD_H
#define FORMAT_RECORD_H

#include "base/text.h"
#include "game/timeline.h"

enum {
    /* No line may be further than this beyond the last check, so the work of reading a record is
     * bounded by its size, whatever it claims. */
    CHECK_MOVES_MAX = 256,
    RECORD_BYTES_MAX = 1 << 30,
};

struct record {
    struct buffer text;
    int32_t move, check; /* the last move added */
    int32_t checked;     /* the move of the last check line */
    int32_t unchecked_us;
};

/* Starts a zeroed record with the header of a game that has made no move. */
void record_begin(struct record *record, const struct game *game, int64_t time);

/* Adds the next move. About once a second of game time it adds a check as well and returns true:
 * that is the moment to store the text. */
bool record_add(struct record *record, const struct move *move);

/* Makes the text account for every move added. */
void record_seal(struct record *record);

/* Notes that a seat has changed hands after the last move added, and renames it in the game. */
void record_rename(struct record *record, struct game *game, int seat, const char *name);

/* Writes a move's `turn` and `fire` lines. */
void record_write_orders(struct buffer *text, int32_t move, struct input input);

/* The check of move 0, which also covers what the engine never sees. */
int32_t record_header_check(const struct game *game, int64_t time);

#endif
