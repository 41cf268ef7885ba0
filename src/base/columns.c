#include "base/columns.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

#include "base/number.h"

int columns_next(const char **text, const char *end, wchar_t *character)
{
    if (**text >= ' ' && **text <= '~') { /* Every frame's hints are measured, so speed counts. */
        *character = (unsigned char)*(*text)++;
        return 1;
    }
    mbstate_t state = {0};
    size_t left = (size_t)(end - *text);
    size_t length = mbrtowc(character, *text, left, &state);
    bool good = length > 0 && length <= left && wcwidth(*character) >= 0;

    *text += good ? length : 1;
    if (!good)
        *character = L'?';
    return wcwidth(*character);
}

int columns_of(const char *text)
{
    int width = 0;
    wchar_t character = 0;

    for (const char *end = text + strlen(text); text < end;)
        width += columns_next(&text, end, &character);
    return width;
}

int columns_fitting(const char *text, int columns)
{
    const char *end = text + strlen(text);
    const char *fitting = text;
    wchar_t character = 0;

    for (const char *at = text; at < end && (columns -= columns_next(&at, end, &character)) >= 0;)
        fitting = at;
    return (int)(fitting - text);
}

/* Chinese and Japanese have no blanks. A row may end beside any of their wide characters, but the
 * next does not start with a closing mark. */
static bool may_break(wchar_t before, wchar_t after)
{
    return after == L' ' || ((wcwidth(before) > 1 || wcwidth(after) > 1) && before != L' ' &&
                             !wcschr(L"（「“", before) && !wcschr(L"，。、：；！？）」”", after));
}

int columns_wrap(const char *text, int columns)
{
    const char *end = text + strlen(text);
    int fitting = columns_fitting(text, max(columns, 2));
    int cut = 0;
    wchar_t after = L' ';

    for (const char *at = text; text[fitting] && at <= text + fitting;) {
        int start = (int)(at - text);
        wchar_t before = after;
        columns_next(&at, end, &after);
        cut = may_break(before, after) ? start : cut;
    }
    return cut ? cut : fitting;
}
