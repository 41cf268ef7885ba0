/* Measuring text as a terminal shows it. A byte that is no printable character counts as '?'. */
#ifndef BASE_COLUMNS_H
#define BASE_COLUMNS_H

#include <stddef.h>

/* Decodes a character, steps past it and returns its width. */
int columns_next(const char **text, const char *end, wchar_t *character);

int columns_of(const char *text);

/* The bytes of as many whole characters of `text` as fit. */
int columns_fitting(const char *text, int columns);

/* The bytes of `text` that go on its first row: whole words, unless the first is too long. */
int columns_wrap(const char *text, int columns);

#endif
