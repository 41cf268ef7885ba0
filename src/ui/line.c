#include "ui/line.h"

#include <stdarg.h>
#include <string.h>

#include "base/columns.h"
#include "base/number.h"

PRINTF_LIST(3) static void add(struct line *line, int style, const char *format, va_list values)
{
    char *end = line->text + line->length;

    text_format(end, (size_t)(LINE_SIZE - line->length), format, values);
    size_t added = strlen(end);
    memset(line->style + line->length, style, added);
    line->length += (int)added;
}

static void shorten(struct line *line, int length)
{
    memset(line->text + length, 0, (size_t)(line->length - length));
    memset(line->style + length, 0, (size_t)(line->length - length));
    line->length = length;
}

void line_add(struct line *line, int style, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(line, style, format, arguments);
    va_end(arguments);
}

void line_offer(struct line *line, int columns, int style, const char *format, ...)
{
    int before = line->length;
    va_list arguments;

    va_start(arguments, format);
    add(line, style, format, arguments);
    va_end(arguments);
    if (line_width(line) > columns)
        shorten(line, before);
}

void line_append(struct line *line, const struct line *more)
{
    int start = line->length;

    line_add(line, STYLE_PLAIN, "%s", more->text);
    memcpy(line->style + start, more->style, (size_t)(line->length - start));
}

void line_pad(struct line *line, int style, int width)
{
    line_add(line, style, "%*s", max(0, width - line_width(line)), "");
}

void line_cut(struct line *line, int columns)
{
    int fitting = columns_fitting(line->text, columns);
    bool loses_text = line->text[fitting + (int)strspn(line->text + fitting, " ")];
    int kept = loses_text ? columns_fitting(line->text, columns - 1) : fitting;
    int style = line->style[kept];

    shorten(line, kept);
    if (loses_text && columns > 0)
        line_add(line, style, "%s", theme_glyph("…", "~"));
}

void line_left(struct line *line, int style, int columns, const char *text)
{
    int end = line_width(line) + columns;

    line_add(line, style, "%s", text);
    line_cut(line, end);
    line_pad(line, style, end);
}

void line_right(struct line *line, int style, int columns, const char *text)
{
    int blanks = max(columns - columns_of(text), 0);

    line_add(line, style, "%*s", blanks, "");
    line_left(line, style, columns - blanks, text);
}

int line_width(const struct line *line)
{
    return columns_of(line->text);
}

void line_draw(const struct line *line, int x, int y)
{
    struct line cut = *line;

    line_cut(&cut, canvas_columns() - x);
    for (int from = 0, to = 0; from < cut.length; from = to) {
        while (to < cut.length && cut.style[to] == cut.style[from])
            to++;
        x = canvas_text(x, y, theme_paint(cut.style[from]), cut.text + from, (size_t)(to - from));
    }
}

void line_centre(const struct line *line, int y)
{
    line_draw(line, max(0, (canvas_columns() - line_width(line)) / 2), y);
}
