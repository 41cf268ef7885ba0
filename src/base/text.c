#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"

enum { EXCERPT_COLUMNS = 60 };

static void reserve(struct buffer *buffer, size_t more)
{
    buffer->bytes = memory_grow(buffer->bytes, &buffer->capacity, buffer->length + more + 1, 1);
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t length)
{
    reserve(buffer, length);
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    for (size_t needed = 64;;) {
        reserve(buffer, needed);
        size_t room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        needed = (size_t)vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
        va_end(arguments);
        if (needed < room) {
            buffer->length += needed;
            return;
        }
    }
}

void buffer_add_base64(struct buffer *buffer, const void *data, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *bytes = data;

    for (size_t at = 0; at < length; at += 3) {
        char text[4] = {'=', '=', '=', '='};
        unsigned bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < length ? bytes[at + i] : 0);
        for (size_t i = 0; i < sizeof text && at + i <= length; i++)
            text[i] = digits[bits >> (18 - 6 * i) & 63];
        buffer_add(buffer, text, sizeof text);
    }
}

void buffer_drop(struct buffer *buffer, size_t length)
{
    if (length == 0)
        return;
    buffer->length -= length;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length + 1);
}

bool buffer_write(struct buffer *buffer, int fd)
{
    size_t done = 0;
    ssize_t written = 0;

    while (done < buffer->length &&
           (written = write(fd, buffer->bytes + done, buffer->length - done)) > 0)
        done += (size_t)written;
    buffer_drop(buffer, done);
    return buffer->length == 0;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

static void drop_split_character(char *text)
{
    size_t length = 0;

    for (size_t left = strlen(text); left > 0; text += length, left -= length) {
        length = mbrlen(text, left, &(mbstate_t){0});
        if (length == (size_t)-2) {
            *text = '\0';
            return;
        }
        length = length > left ? 1 : length;
    }
}

void text_format(char *to, size_t size, const char *format, va_list values)
{
    if ((size_t)vsnprintf(to, size, format, values) >= size)
        drop_split_character(to);
}

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;

    va_start(arguments, format);
    text_format(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase phrase_fill(const char *sentence, const char *word)
{
    const char *gap = strstr(sentence, "%s");

    return gap ? phrase_of("%.*s%s%s", (int)(gap - sentence), sentence, word, gap + 2)
               : phrase_of("%s", sentence);
}

struct phrase text_excerpt(const char *text)
{
    return phrase_of("%.*s", columns_fitting(text, EXCERPT_COLUMNS), text);
}

void message_set_list(struct message *message, const char *format, va_list values)
{
    struct message composed;

    text_format(composed.text, sizeof composed.text, format, values);
    text_make_printable(composed.text);
    *message = composed;
}

void message_set(struct message *message, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    message_set_list(message, format, arguments);
    va_end(arguments);
}

bool text_choice(const char *text, const char *const names[], int count, int *index,
                 struct message *error)
{
    struct buffer list = {0};

    for (int i = 0; i < count; i++) {
        if (text_same(text, names[i])) {
            *index = i;
            return true;
        }
    }
    for (int i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "", names[i]);
    message_set(error, _("'%s' is not one of %s"), text_excerpt(text).text, list.bytes);
    buffer_free(&list);
    return false;
}

/* These count as printable, but would reorder the text around them. */
static bool changes_direction(wchar_t character)
{
    return wcschr(L"\x61c\x200e\x200f\x202a\x202b\x202c\x202d\x202e\x2066\x2067\x2068\x2069",
                  character);
}

void text_make_printable(char *text)
{
    int marks = 0;

    for (size_t left = strlen(text); left > 0;) {
        wchar_t character = 0;
        mbstate_t state = {0};
        size_t length = mbrtowc(&character, text, left, &state);
        marks = wcwidth(character) == 0 ? marks + 1 : 0;
        if (length > left || !iswprint((wint_t)character) || changes_direction(character) ||
            marks > MARKS_MAX) {
            *text = '?';
            length = 1;
        }
        text += length;
        left -= length;
    }
}

void text_copy(char *to, size_t size, const char *from)
{
    if ((size_t)snprintf(to, size, "%s", from) >= size)
        drop_split_character(to);
}

static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

void text_lower(char *text)
{
    for (; *text; text++)
        *text = lower(*text);
}

bool text_same(const char *a, const char *b)
{
    for (; lower(*a) == lower(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

char *text_trim(char *text)
{
    for (size_t length = strlen(text); length > 0 && is_blank(text[length - 1]); length--)
        text[length - 1] = '\0';
    while (is_blank(*text))
        text++;
    return text;
}

char *text_word(char **rest)
{
    char *word = *rest;

    while (is_blank(*word))
        word++;
    char *end = word;
    while (*end && !is_blank(*end))
        end++;
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return word;
}
