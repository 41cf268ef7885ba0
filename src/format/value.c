#include "format/value.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "game/mode.h"
#include "game/twists.h"

/* Returns what follows the digits, or NULL. strtoull() alone would accept a minus sign. */
static const char *scan(const char *text, uint64_t low, uint64_t high, uint64_t *number)
{
    char *end = NULL;

    if (*text < '0' || *text > '9')
        return NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return errno || *number < low || *number > high ? NULL : end;
}

static bool whole_number(const char *text, uint64_t low, uint64_t high, uint64_t *number,
                         struct message *error)
{
    uint64_t found = 0;
    const char *end = scan(text, low, high, &found);

    if (!end || *end)
        return fail(error, _("'%s' is not a whole number from %llu to %llu"),
                    text_excerpt(text).text, (unsigned long long)low, (unsigned long long)high);
    *number = found;
    return true;
}

bool value_unsigned(const char *text, uint64_t *number, struct message *error)
{
    return whole_number(text, 0, UINT64_MAX, number, error);
}

bool value_number(const char *text, int low, int high, int *number, struct message *error)
{
    uint64_t found = 0;

    if (!whole_number(text, (uint64_t)low, (uint64_t)high, &found, error))
        return false;
    *number = (int)found;
    return true;
}

bool value_flag(const char *text, bool *flag, struct message *error)
{
    static const char *const names[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};
    int index = 0;

    if (!text_choice(text, names, COUNT(names), &index, error))
        return false;
    *flag = index % 2 == 0;
    return true;
}

bool value_mode(const char *text, int *mode, struct message *error)
{
    const char *names[MODES];

    for (int i = 0; i < MODES; i++)
        names[i] = modes[i]->name;
    return text_choice(text, names, MODES, mode, error);
}

bool value_twists(char *text, int *twists, struct message *error)
{
    const char *names[TWISTS];
    int found = 0;
    int index = 0;

    for (int i = 0; i < TWISTS; i++)
        names[i] = twist_types[i].name;

    for (char *comma; (comma = strchr(text, ','));)
        *comma = ' ';
    for (const char *word; *(word = text_word(&text)) && !text_same(word, "none");) {
        if (!text_choice(word, names, TWISTS, &index, error))
            return false;
        found |= 1 << index;
    }
    *twists = found;
    return true;
}

/* Two numbers with one of `separators` between them. */
static bool scan_pair(const char *text, const char *separators, int low, int high, int *first,
                      int *second)
{
    uint64_t pair[2] = {0, 0};
    const char *end = scan(text, (uint64_t)low, (uint64_t)high, &pair[0]);

    if (!end || !*end || !strchr(separators, *end))
        return false;
    end = scan(end + 1, (uint64_t)low, (uint64_t)high, &pair[1]);
    if (!end || *end)
        return false;
    *first = (int)pair[0];
    *second = (int)pair[1];
    return true;
}

bool value_size(const char *text, int *width, int *height, struct message *error)
{
    return scan_pair(text, "xX", SIDE_MIN, SIDE_MAX, width, height) ||
           fail(error, _("'%s' is not WIDTHxHEIGHT from %dx%d to %dx%d"), text_excerpt(text).text,
                SIDE_MIN, SIDE_MIN, SIDE_MAX, SIDE_MAX);
}

bool value_tick(const char *text, int *empty_ms, int *full_ms, struct message *error)
{
    if (value_number(text, TICK_MIN_MS, TICK_MAX_MS, empty_ms, error)) {
        *full_ms = *empty_ms;
        return true;
    }
    return scan_pair(text, ":", TICK_MIN_MS, TICK_MAX_MS, empty_ms, full_ms) ||
           fail(error, _("'%s' is not MS or MS:MS, each from %d to %d"), text_excerpt(text).text,
                TICK_MIN_MS, TICK_MAX_MS);
}

void value_name(char *name, const char *text)
{
    text_copy(name, NAME_SIZE, text);
    text_lower(name);
    for (; *name; name++)
        if (*name <= ' ' || *name > '~')
            *name = '_';
}

/* Which characters are letters depends on the version of Unicode, so that is not asked here. */
void value_user(char name[USER_NAME_SIZE], const char *text)
{
    size_t used = 0;

    for (int count = 0; *text && count < NAME_SIZE - 1; count++) {
        int32_t character = 0;
        size_t length = unicode_decode(text, &character);
        bool good = length && character > ' ' && (character < 0x7f || character > 0xa0);
        if (used + (good ? length : 1) >= USER_NAME_SIZE)
            break;
        memcpy(name + used, good ? text : "_", good ? length : 1);
        used += good ? length : 1;
        text += length ? length : 1;
    }
    name[used] = '\0';
    text_lower(name);
}

bool value_player(const char *text, char player[PLAYER_SIZE], struct message *error)
{
    struct phrase name = unicode_fold(text);
    int columns = unicode_word_columns(name.text);

    if (columns == 0)
        return fail(error, _("'%s' is not a name made of letters, digits, - and _"),
                    text_excerpt(text).text);
    if (columns > PLAYER_COLUMNS || strlen(name.text) >= PLAYER_SIZE)
        return fail(error, _("'%s' is too long for a name, which has at most %d columns"),
                    text_excerpt(text).text, PLAYER_COLUMNS);
    text_copy(player, PLAYER_SIZE, name.text);
    return true;
}

void value_player_in(const char *text, char player[PLAYER_SIZE])
{
    *player = '\0';
    if (*text++ == '-')
        value_player(phrase_of("%.*s", (int)strcspn(text, "."), text).text, player, IGNORE_ERROR);
}

bool value_nothing(char *rest, struct message *error)
{
    const char *extra = text_word(&rest);
    return !*extra || fail(error, _("unexpected '%s'"), text_excerpt(extra).text);
}
