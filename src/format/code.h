/* A code is a record as one word of letters and digits, which no chat takes for markup. The manual
 * has the format, and tests/golden holds it still. */
#ifndef FORMAT_CODE_H
#define FORMAT_CODE_H

#include "format/record_read.h"

enum {
    CODE_CHAT_MAX = 2000, /* characters that fit in one message of any chat */
    CODE_LENGTH_MAX = 60000,
    CODE_TEXT_MAX = 1 << 18, /* bytes of a code and whatever surrounds it */
    CODE_MOVES_MAX = 100000,
};

/* Makes the code of a record that was read with `keep_orders`. False if the game is too long. */
bool code_write(const struct record_reader *source, struct buffer *code, struct message *error);

/* Reads the record of the first code in some text, skipping all but letters and digits. Call
 * record_reader_free() whatever the result. */
bool code_read(struct record_reader *reader, const struct buffer *text, struct message *error);

/* The same for a command-line argument: a code, or a file that holds a code or a record. */
bool code_open(struct record_reader *reader, const char *subject, struct message *error);

#endif
