/* Strings: a growing one, error messages, and making foreign text safe to show. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(pattern) __attribute__((format(printf, (pattern), (pattern) + 1)))
#define PRINTF_LIST(pattern) __attribute__((format(printf, (pattern), 0)))

/* Starts zeroed. Once anything has been added, `bytes` ends with a NUL beyond `length`. */
struct buffer {
    char *bytes;
    size_t length, capacity;
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
PRINTF_LIKE(2) void buffer_printf(struct buffer *buffer, const char *format, ...);

void buffer_add_base64(struct buffer *buffer, const void *data, size_t length);

/* Removes bytes from the front. */
void buffer_drop(struct buffer *buffer, size_t length);

/* Writes from the front until all is gone or write() fails. False, with errno, if some is left. */
bool buffer_write(struct buffer *buffer, int fd);

void buffer_free(struct buffer *buffer);

/* A short text that is passed by value. What does not fit is dropped. */
struct phrase {
    char text[256];
};

PRINTF_LIKE(1) struct phrase phrase_of(const char *format, ...);

/* For a sentence that comes from a table: puts the word in place of its "%s", if it has one. */
struct phrase phrase_fill(const char *sentence, const char *word);

/* As much of some bad input as an error message quotes. */
struct phrase text_excerpt(const char *text);

/* One printable line for the player. */
struct message {
    char text[1024];
};

/* Sets the text. An argument may be the text that it replaces. */
PRINTF_LIKE(2) void message_set(struct message *message, const char *format, ...);
PRINTF_LIST(2) void message_set_list(struct message *message, const char *format, va_list values);

/* The same for a function that is giving up: its value is false. */
#define fail(...) (message_set(__VA_ARGS__), false)

/* An `error` argument, for a caller that has no use for the reason. */
#define IGNORE_ERROR (&(struct message){""})

/* Finds `text` among the names, in any letter case, or fails with a list of them. */
bool text_choice(const char *text, const char *const names[], int count, int *index,
                 struct message *error);

/* The most combining marks on one letter. Tibetan needs this many; a pile would cover other rows.
 */
enum { MARKS_MAX = 3 };

/* Replaces with '?' each byte that is not part of a printable character in this locale, that
 * changes the text's direction, or that is a mark too many. */
void text_make_printable(char *text);

/* As vsnprintf(), but what does not fit is dropped in whole characters. */
PRINTF_LIST(3) void text_format(char *to, size_t size, const char *format, va_list values);

/* Copies as many characters as fit. */
void text_copy(char *to, size_t size, const char *from);

/* Lowers ASCII letters only, whatever the locale. */
void text_lower(char *text);

/* Equal but for the case of ASCII letters. */
bool text_same(const char *a, const char *b);

/* Cuts blanks off the end and returns the first character that is not one. */
char *text_trim(char *text);

/* Cuts the next blank-separated word out of `*rest`. Returns "" when there is none. */
char *text_word(char **rest);

#endif
