#include "base/unicode.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "base/number.h"

size_t unicode_decode(const char *text, int32_t *character)
{
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), character);

    return length > 0 ? (size_t)length : 0;
}

struct phrase unicode_encode(int32_t character)
{
    struct phrase bytes = {""};

    utf8proc_encode_char(character, (uint8_t *)bytes.text);
    return bytes;
}

int32_t unicode_lower(int32_t character)
{
    return utf8proc_tolower(character);
}

static bool is_among(int32_t character, utf8proc_category_t first, utf8proc_category_t last)
{
    utf8proc_category_t category = utf8proc_category(character);

    return category >= first && category <= last && !utf8proc_get_property(character)->ignorable;
}

bool unicode_is_visible(int32_t character)
{
    return is_among(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_SO);
}

bool unicode_is_mark(int32_t character)
{
    return is_among(character, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_MN);
}

static bool is_letter(int32_t character)
{
    return is_among(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

static void append(struct phrase *phrase, const char *text)
{
    *phrase = phrase_of("%s%s", phrase->text, text);
}

/* Returns the number of characters, or 0 if the text is too long or in neither encoding. */
static size_t decode_typed(const char *text, wchar_t *characters, size_t room)
{
    const char *rest = text;
    size_t count = 0;
    int32_t character = 0;

    for (size_t length; count < room && (length = unicode_decode(rest, &character)); rest += length)
        characters[count++] = (wchar_t)character;
    if (*rest)
        count = mbstowcs(characters, text, room);
    return count < room ? count : 0;
}

struct phrase unicode_fold(const char *text)
{
    struct phrase lower = {""};
    wchar_t typed[sizeof lower.text] = {0};
    size_t count = decode_typed(text, typed, sizeof lower.text);

    for (size_t i = 0; i < count; i++) {
        int32_t letter = unicode_lower((int32_t)typed[i]);
        /* Greek has one capital sigma, and a second small one for the end of a word. */
        if (letter == L'σ' && !is_letter((int32_t)typed[i + 1]))
            letter = L'ς';
        append(&lower, unicode_encode(letter).text);
    }
    char *composed = (char *)utf8proc_NFC((const uint8_t *)lower.text);
    struct phrase folded = phrase_of("%s", composed ? composed : "");
    free(composed);
    return folded;
}

int unicode_word_columns(const char *word)
{
    int columns = 0;
    int marks = 0;
    int32_t character = 0;

    for (size_t length; (length = unicode_decode(word, &character)); word += length) {
        bool stands_alone = is_letter(character) || character == '-' || character == '_' ||
                            utf8proc_category(character) == UTF8PROC_CATEGORY_ND;
        bool follows = is_among(character, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_MC);
        marks = unicode_is_mark(character) ? marks + 1 : 0;
        if (!(stands_alone || (follows && columns > 0)) || marks > MARKS_MAX)
            return 0;
        columns += marks ? 0 : max(utf8proc_charwidth(character), 1);
    }
    return *word ? 0 : columns;
}

struct phrase unicode_for_terminal(const char *text)
{
    struct phrase shown = {""};

    while (*text) {
        char bytes[MB_LEN_MAX + 1] = "";
        int32_t character = 0;
        size_t length = unicode_decode(text, &character);
        bool good = length && (character == ' ' || unicode_is_visible(character)) &&
                    wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0}) != (size_t)-1;
        append(&shown, good ? bytes : "?");
        text += length ? length : 1;
    }
    text_make_printable(shown.text);
    return shown;
}
