/* Reading a record, which means playing it: each line is checked against the game so far. */
#ifndef FORMAT_RECORD_READ_H
#define FORMAT_RECORD_READ_H

#include <stdio.h>

#include "format/record.h"

/* One `turn` or `fire` line. */
struct order {
    int32_t move;
    uint8_t seat, order;
};

/* One `name` line. */
struct naming {
    int32_t move;
    int seat;
    char name[USER_NAME_SIZE];
};

/* Starts zeroed, apart from the choices. */
struct record_reader {
    /* Choices. */
    bool header_only;   /* stop once the rules are read, and make no game */
    bool keep_text;     /* collect `record`, so that it can be added to */
    bool keep_orders;   /* collect `orders` and `namings` */
    int32_t move_limit; /* refuse a longer game; 0 for no limit */

    struct buffer head; /* as in struct lines */

    /* Results. */
    struct rules rules;
    int64_t time;
    struct game *game; /* NULL until the header has been read */
    struct record record;
    struct order *orders;
    size_t order_count, order_capacity;
    struct naming *namings;
    size_t naming_count, naming_capacity;
    long sound_bytes;  /* of the file, without a torn last line */
    bool unterminated; /* those bytes lack a final line end */

    /* Progress. */
    bool greeted, header_read;
    unsigned fields_read;
    struct buffer drawings[1 + STAGES_MAX]; /* the level's, then each stage's */
    struct input pending;                   /* orders read for the game's next move */
    bool has_pending;
};

/* Reads a whole record. One that stops short, even in mid-line, is an unfinished game. Call
 * record_reader_free() whatever the result. */
bool record_read(struct record_reader *reader, FILE *file, const char *name, struct message *error);
bool record_read_path(struct record_reader *reader, const char *path, struct message *error);
bool record_read_text(struct record_reader *reader, const struct buffer *text, const char *name,
                      struct message *error);

/* Takes one line, which it may change. */
bool record_read_line(struct record_reader *reader, char *line, struct message *error);

/* Plays on to `move`, for which all orders must have been read. Needs the header. */
bool record_read_reach(struct record_reader *reader, int32_t move, struct message *error);

/* Parses what follows `keyword`, which is "turn" or "fire". */
bool record_read_order(const char *keyword, char *rest, int seats, struct order *order,
                       struct message *error);

/* Gathers a move's input from `orders`, of which the earlier moves have used `*next`. */
struct input record_read_input(const struct record_reader *reader, size_t *next, int32_t move);

void record_reader_free(struct record_reader *reader);

#endif
