#include "term/sgr_filter.h"

#include <stdlib.h>
#include <string.h>

static const struct sgr_style plain;

static void keep_colour(char colour[20], const char *parameters, size_t length)
{
    length = length < 20 ? length : 19;
    memcpy(colour, parameters, length);
    colour[length] = '\0';
}

/* Applies the first parameter of a Select Graphic Rendition sequence, and returns its length. */
static size_t apply(struct sgr_style *style, const char *parameters)
{
    long code = strtol(parameters, NULL, 10);
    size_t length = strcspn(parameters, ";m");

    if (length == 2 && (code == 38 || code == 48) && strncmp(parameters + 2, ";5;", 3) == 0)
        length = 5 + strcspn(parameters + 5, ";m");
    else if (length == 2 && (code == 38 || code == 48) && strncmp(parameters + 2, ";2;", 3) == 0)
        for (int part = 0; part < 4 && parameters[length] == ';'; part++)
            length += 1 + strcspn(parameters + length + 1, ";m");
    if (code == 0)
        *style = plain;
    else if (code == 1 || code == 22)
        style->bold = code == 1;
    else if (code == 7 || code == 27)
        style->reverse = code == 7;
    else if (code / 10 == 3 || code / 10 == 9)
        keep_colour(style->foreground, parameters, code == 39 ? 0 : length);
    else if (code / 10 == 4 || code / 10 == 10)
        keep_colour(style->background, parameters, code == 49 ? 0 : length);
    return length;
}

static void list(struct buffer *output, size_t start, bool needed, const char *parameter)
{
    if (needed && output->length > start)
        buffer_add(output, ";", 1);
    if (needed)
        buffer_add(output, parameter, strlen(parameter));
}

static bool same(const struct sgr_style *a, const struct sgr_style *b)
{
    return a->bold == b->bold && a->reverse == b->reverse &&
           strcmp(a->foreground, b->foreground) == 0 && strcmp(a->background, b->background) == 0;
}

static void change(struct sgr_filter *filter, struct sgr_style to, struct buffer *output)
{
    struct sgr_style *from = &filter->actual;

    if (same(from, &to))
        return;
    buffer_add(output, "\033[", 2);
    size_t start = output->length;
    /* A terminal without colour may know no way to end an attribute but a full reset. */
    if (!*to.foreground && !*to.background && !same(from, &plain)) {
        *from = plain;
        list(output, start, !same(&to, &plain), "0");
    }
    list(output, start, to.bold != from->bold, to.bold ? "1" : "22");
    list(output, start, to.reverse != from->reverse, to.reverse ? "7" : "27");
    list(output, start, strcmp(to.foreground, from->foreground) != 0,
         *to.foreground ? to.foreground : "39");
    list(output, start, strcmp(to.background, from->background) != 0,
         *to.background ? to.background : "49");
    buffer_add(output, "m", 1);
    *from = to;
}

/* A blank shows only the background, unless it is reversed. */
static void prepare(struct sgr_filter *filter, bool blank, struct buffer *output)
{
    struct sgr_style style = filter->wanted;

    if (blank && !style.reverse) {
        memcpy(style.foreground, filter->actual.foreground, sizeof style.foreground);
        style.bold = filter->actual.bold;
    }
    change(filter, style, output);
}

/* Returns the length of the control sequence at `at`, having dealt with it. */
static size_t filter_sequence(struct sgr_filter *filter, const char *at, struct buffer *output)
{
    size_t length = 2 + strspn(at + 2, "0123456789:;?");
    char final = at[length];

    if (final == 'm') {
        for (const char *parameter = at + 1; *parameter != 'm';)
            parameter += 1 + apply(&filter->wanted, parameter + 1);
        return length + 1;
    }
    if (!final || !strchr("ABCDGHbd", final)) /* neither a move nor a repeat */
        prepare(filter, final && strchr("JKX", final), output);
    length += final != '\0';
    buffer_add(output, at, length);
    return length;
}

void sgr_filter(struct sgr_filter *filter, const char *frame, struct buffer *output)
{
    while (*frame) {
        /* These leave the line-drawing character set, which the game never enters. */
        if (*frame == '\017' || strncmp(frame, "\033(B", 3) == 0) {
            frame += *frame == '\017' ? 1 : 3;
        } else if (strncmp(frame, "\033[", 2) == 0) {
            frame += filter_sequence(filter, frame, output);
        } else {
            if (!strchr("\b\r\n", *frame))
                prepare(filter, *frame == ' ', output);
            buffer_add(output, frame++, 1);
        }
    }
}

void sgr_settle(struct sgr_filter *filter, struct buffer *output)
{
    change(filter, filter->wanted, output);
}
