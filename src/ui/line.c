#include "ui/line.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

void line_add(struct line *line, int style, const char *format, ...)
{
    char *end = line->text + line->length;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(end, (size_t)(LINE_SIZE - line->length), format, arguments);
    va_end(arguments);
    size_t added = strlen(end);
    memset(line->style + line->length, style, added);
    line->length += (int)added;
}

void line_pad(struct line *line, int style, int width)
{
    line_add(line, style, "%*s", max(0, width - line_width(line)), "");
}

int line_fitting(const char *text, int columns)
{
    int length = 0;

    for (int size; text[length]; length += size) {
        size = max(mblen(text + length, MB_CUR_MAX), 1);
        columns -= canvas_width(text + length, (size_t)size);
        if (columns < 0)
            break;
    }
    return length;
}

void line_left(struct line *line, int style, int columns, const char *text)
{
    int end = line_width(line) + columns;

    line_add(line, style, "%.*s", line_fitting(text, columns), text);
    line_pad(line, style, end);
}

void line_right(struct line *line, int style, int columns, const char *text)
{
    int length = line_fitting(text, columns);

    line_add(line, style, "%*s%.*s", columns - canvas_width(text, (size_t)length), "", length,
             text);
}

int line_width(const struct line *line)
{
    return canvas_width(line->text, (size_t)line->length);
}

void line_draw(const struct line *line, int x, int y)
{
    for (int from = 0, to = 0; from < line->length; from = to) {
        while (to < line->length && line->style[to] == line->style[from])
            to++;
        x = canvas_text(x, y, theme_paint(line->style[from]), line->text + from,
                        (size_t)(to - from));
    }
}

void line_centre(const struct line *line, int y)
{
    line_draw(line, max(0, (canvas_columns() - line_width(line)) / 2), y);
}
