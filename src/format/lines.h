/* The line reader behind config files, levels and records. It hides a byte-order mark, the kind
 * of line end, no-break spaces, and blanks at the end of a line. */
#ifndef FORMAT_LINES_H
#define FORMAT_LINES_H

#include <stdio.h>

#include "base/text.h"

enum { LINE_BYTES_MAX = 4096 };

struct lines {
    FILE *file;
    const char *name; /* for messages */
    long limit;       /* bytes that the file may have */
    struct message *error;
    struct buffer head; /* borrowed: the file's first bytes, if they have been read already */

    bool failed;
    int number;
    long offset;     /* of the next line */
    bool terminated; /* false for a last line with no line end */
    bool has_nul;    /* NULs are allowed only in such a line, as a power cut can leave them */
    char text[LINE_BYTES_MAX + 1];
};

/* Reads a line into `text`. False at the end of the file, or with `failed` and the error set. */
bool lines_next(struct lines *lines);

/* Puts the file's name and the line's number before the error's text. Returns false. */
bool lines_blame(struct lines *lines);

/* True for a blank line or a comment, which starts with ';' or '#'. */
bool line_is_empty(const char *line);

/* Splits "name = value" in place and trims both. False if there is no '='. */
bool line_split(char *line, char **name, char **value);

/* fopen() for reading, with the name and the cause in the error. Keeps errno. */
FILE *lines_open(const char *path, struct message *error);

#endif
