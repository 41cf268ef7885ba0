#include "term/keys.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/unicode.h"

#define ESCAPE_WAIT (50 * MILLISECONDS)
#define PASTE_GAP (10 * SECONDS)
#define SEQUENCE_WAIT (1 * SECONDS) /* then an unfinished sequence was really typed keys */

static const struct {
    int key;
    const char *name;
} names[] = {
    /* TRANSLATORS: Each "key" is named as on a keyboard, in at most 7 columns if possible. */
    {CODE_UP, NC_("key", "Up")},         {CODE_DOWN, NC_("key", "Down")},
    {CODE_LEFT, NC_("key", "Left")},     {CODE_RIGHT, NC_("key", "Right")},
    {' ', NC_("key", "Space")},          {CODE_ENTER, NC_("key", "Enter")},
    {CODE_TAB, NC_("key", "Tab")},       {CODE_ESCAPE, NC_("key", "Esc")},
    {CODE_REDRAW, NC_("key", "Ctrl-L")},
};

/* The C locale is what a server falls back on, and says nothing of the keyboard. */
static bool keyboard_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ||
           strcmp(setlocale(LC_CTYPE, NULL), "C") == 0;
}

/* Adds a byte to the character that is arriving, and returns that once it is whole. */
static int32_t assemble(struct decoder *decoder, unsigned char byte)
{
    bool is_utf8 = keyboard_is_utf8();
    size_t length = is_utf8 && byte >= 0xc0 ? 0 : strlen(decoder->partial);
    int32_t character = 0;
    wchar_t local = 0;

    if (length == sizeof decoder->partial - 1)
        length = 0;
    decoder->partial[length++] = (char)byte;
    decoder->partial[length] = '\0';
    if (is_utf8)
        return unicode_decode(decoder->partial, &character) ? character : CODE_NONE;
    return mbtowc(&local, decoder->partial, length) > 0 ? (int32_t)local : CODE_NONE;
}

static int plain(struct decoder *decoder, unsigned char byte)
{
    /* Half a character must not swallow the next key, so ASCII always stands alone. */
    int32_t character = byte < 0x80 ? byte : assemble(decoder, byte);

    decoder->state = DECODE_PLAIN;
    if (character != CODE_NONE)
        decoder->partial[0] = '\0';
    return character == '\n' ? CODE_ENTER : unicode_lower(character);
}

static bool has_typed(const struct decoder *decoder, const char *bytes)
{
    return strcmp(decoder->typed, bytes) == 0;
}

/* A keypad in application mode sends the character on the key, plus 64. */
static int keypad_key(unsigned char final)
{
    return final == 'M' || (final >= 'j' && final <= 'y') ? final - 64 : CODE_NONE;
}

static int read_character_size(struct decoder *decoder)
{
    char *end = NULL;

    decoder->character.height = (int)strtol(decoder->typed + strlen("\033[6;"), &end, 10);
    decoder->character.width = *end == ';' ? (int)strtol(end + 1, NULL, 10) : 0;
    return CODE_PIXELS;
}

/* Terminfo lists one form of the arrows, and terminals send several. With Shift or Ctrl, xterm adds
 * parameters and rxvt lowers the letter. */
static int finish_sequence(struct decoder *decoder, unsigned char final)
{
    decoder->state = has_typed(decoder, "\033[[") ? DECODE_LAST_BYTE : DECODE_PLAIN;
    if (final >= 'A' && final <= 'D')
        return CODE_UP - (final - 'A');
    if (final >= 'a' && final <= 'd' && decoder->length == 3)
        return CODE_UP - (final - 'a');
    if (decoder->typed[1] == 'O')
        return keypad_key(final);
    if (has_typed(decoder, "\033[200~") || has_typed(decoder, "\033[201~"))
        decoder->pasting_until = decoder->typed[4] == '0' ? NEVER : 0;
    if (final == 'R')
        return has_typed(decoder, "\033[1;3R") ? CODE_WIDE : CODE_NARROW;
    if (final == 't' && strncmp(decoder->typed, "\033[6;", strlen("\033[6;")) == 0)
        return read_character_size(decoder);
    if (has_typed(decoder, "\033[O"))
        return CODE_FOCUS_LOST;
    if (has_typed(decoder, "\033[?1007;2$y"))
        return CODE_WHEEL_OFF;
    if (has_typed(decoder, "\033[0n"))
        return CODE_STATUS;
    return final == 'c' && decoder->typed[2] == '?' ? CODE_IDENTITY : CODE_NONE;
}

/* rxvt ends some with '$', which elsewhere never comes straight after plain digits. */
static int continue_sequence(struct decoder *decoder, unsigned char byte)
{
    bool after_digits =
        decoder->length > 3 && strspn(decoder->typed + 2, "0123456789") == decoder->length - 3;

    if (byte < ' ')
        return plain(decoder, byte);
    if ((byte >= '@' && decoder->length > 2) || (byte == '$' && after_digits))
        return finish_sequence(decoder, byte);
    decoder->state = DECODE_SEQUENCE;
    return CODE_NONE;
}

/* For sequences that do not start as ECMA-48's do, such as a vt52's. */
static int continue_listed(struct decoder *decoder, int listed, unsigned char byte)
{
    decoder->state = listed == LISTED_PART ? DECODE_LISTED : DECODE_PLAIN;
    return decoder->length == 3 && decoder->typed[1] == '?' ? keypad_key(byte) : CODE_NONE;
}

/* Adds a byte to the sequence, and returns what terminfo makes of that. Once Esc has counted as a
 * key, only the usual sequences go on from it: the next letter is more likely typed. */
static int look_up(struct decoder *decoder, unsigned char byte, bool recent)
{
    bool goes_on = byte == '[' || (byte == 'O' && recent);

    if ((decoder->state == DECODE_AFTER_ESC_KEY && !goes_on) ||
        (decoder->state == DECODE_LISTED && !recent))
        decoder->state = DECODE_PLAIN;
    if (decoder->state == DECODE_PLAIN || byte == CODE_ESCAPE)
        decoder->length = 0;
    if (decoder->length < sizeof decoder->typed - 1)
        decoder->typed[decoder->length++] = (char)byte;
    decoder->typed[decoder->length] = '\0';
    /* Some terminfo entries claim bytes that are Enter, Tab or parts of characters here. */
    bool special = (unsigned char)*decoder->typed < ' ' && !strchr("\r\t", *decoder->typed);
    return special && decoder->look_up ? decoder->look_up(decoder->typed) : LISTED_NOT;
}

static int decode(struct decoder *decoder, unsigned char byte, instant now)
{
    bool recent = now - decoder->since < SEQUENCE_WAIT;
    int listed = look_up(decoder, byte, recent);

    if (byte == CODE_ESCAPE) {
        int key = decoder->state == DECODE_ESCAPE ? CODE_ESCAPE : CODE_NONE;
        decoder->state = DECODE_ESCAPE;
        decoder->since = now;
        return key;
    }
    if (listed != LISTED_NOT && listed != LISTED_PART && listed != LISTED_OTHER) {
        decoder->state = DECODE_PLAIN;
        return listed;
    }
    switch (decoder->state) {
    case DECODE_ESCAPE:
    case DECODE_AFTER_ESC_KEY:
        if (byte == '[' || byte == 'O')
            return continue_sequence(decoder, byte);
        if (listed != LISTED_NOT)
            return continue_listed(decoder, listed, byte);
        /* Anything else is Alt with a key, or the start of a string. */
        decoder->state = byte && strchr("]P_^", byte) ? DECODE_STRING : DECODE_PLAIN;
        return CODE_NONE;
    case DECODE_SEQUENCE:
        return continue_sequence(decoder, byte);
    case DECODE_LISTED:
        return continue_listed(decoder, listed, byte);
    case DECODE_LAST_BYTE:
        decoder->state = DECODE_PLAIN;
        return CODE_NONE;
    case DECODE_STRING:
        if (byte == '\a')
            decoder->state = DECODE_PLAIN;
        if (has_typed(decoder, "\033P>|kitty(") || has_typed(decoder, "\033P>|Konsole "))
            return CODE_IMAGES;
        return recent ? CODE_NONE : plain(decoder, byte);
    default:
        if (listed != LISTED_PART)
            return plain(decoder, byte);
        decoder->since = now;
        return continue_listed(decoder, listed, byte);
    }
}

/* A paste ends after PASTE_GAP without input, in case the sequence that should end it was lost. */
int decoder_feed(struct decoder *decoder, unsigned char byte, instant now)
{
    if (now >= decoder->pasting_until)
        decoder->pasting_until = 0;
    int key = decode(decoder, byte, now);
    if (!decoder->pasting_until)
        return key;
    decoder->pasting_until = now + PASTE_GAP;
    return key <= CODE_STATUS ? key : CODE_NONE;
}

instant decoder_deadline(const struct decoder *decoder)
{
    return decoder->state == DECODE_ESCAPE ? decoder->since + ESCAPE_WAIT : NEVER;
}

int decoder_expire(struct decoder *decoder, instant now)
{
    if (now < decoder_deadline(decoder))
        return CODE_NONE;
    decoder->state = DECODE_AFTER_ESC_KEY;
    return decoder->pasting_until ? CODE_NONE : CODE_ESCAPE;
}

struct phrase key_spell(int key)
{
    for (int i = 0; i < COUNT(names); i++)
        if (names[i].key == key)
            return phrase_of("%s", names[i].name);
    return keyboard_is_utf8() ? unicode_encode(key) : phrase_of("%lc", (wint_t)key);
}

struct phrase key_label(int key)
{
    struct phrase name = key_spell(key);

    return phrase_of("%s", C_("key", name.text));
}

int key_named(const char *name)
{
    struct decoder decoder = {0};
    int key = CODE_NONE;

    for (int i = 0; i < COUNT(names); i++)
        if (text_same(names[i].name, name))
            return names[i].key;
    while (*name && key == CODE_NONE)
        key = plain(&decoder, (unsigned char)*name++);
    return !*name && (key == ' ' || unicode_is_visible(key)) ? key : CODE_NONE;
}
