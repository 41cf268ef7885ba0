/* The lines of a record that give its rules. Only format/record_read calls these. */
#ifndef FORMAT_RECORD_HEADER_H
#define FORMAT_RECORD_HEADER_H

#include "format/record_read.h"

/* Takes the first line, which names the format. */
bool record_header_greet(struct record_reader *reader, char *line, struct message *error);

/* Takes any later one. `line` is what follows its keyword. */
bool record_header_line(struct record_reader *reader, const char *keyword, char *line,
                        struct message *error);

/* Checks that the rules are whole, and makes their game unless only the header is wanted. */
bool record_header_finish(struct record_reader *reader, struct message *error);

#endif
