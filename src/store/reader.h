/* Reading a record, which means playing it: each line is checked against the game so far. */
#ifndef STORE_READER_H
#define STORE_READER_H

#include <stdio.h>

#include "store/record.h"

/* One `turn` or `fire` line. */
struct order {
    int32_t move;
    uint8_t seat, order;
};

/* Starts zeroed, apart from the choices. */
struct reader {
    /* Choices. */
    bool header_only; /* stop once the rules are read, and make no game */
    bool keep_text;   /* collect `record`, so that it can be added to */
    bool keep_orders;
    int32_t move_limit; /* refuse a longer game; 0 for no limit */

    /* Results. */
    struct rules rules;
    int64_t time;
    struct game *game; /* NULL until the header has been read */
    struct record record;
    struct order *orders;
    size_t order_count, order_capacity;
    long sound_bytes;  /* of the file, without a torn last line */
    bool unterminated; /* those bytes lack a final line end */

    /* Progress. */
    bool greeted, header_read;
    unsigned fields_read;
    struct buffer drawing;
    struct input pending; /* orders read for the game's next move */
    bool has_pending;
};

/* Reads a whole record. One that stops short, even in mid-line, is an unfinished game. Call
 * reader_free() whatever the result. */
bool reader_load(struct reader *reader, FILE *file, const char *name, struct error *error);
bool reader_load_path(struct reader *reader, const char *path, struct error *error);
bool reader_load_text(struct reader *reader, const struct buffer *text, const char *name,
                      struct error *error);

/* Takes one line, which it may change. */
bool reader_line(struct reader *reader, char *line, struct error *error);

/* Plays on to `move`, for which all orders must have been read. Needs the header. */
bool reader_reach(struct reader *reader, int32_t move, struct error *error);

/* Parses what follows `keyword`, which is "turn" or "fire". */
bool reader_order(const char *keyword, char *rest, int seats, struct order *order,
                  struct error *error);

void reader_free(struct reader *reader);

#endif
