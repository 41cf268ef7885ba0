/* What is compressed has four parts, with a NUL between each: "MOVES CHECK", the record's header,
 * its `name` lines, and its orders as format/turn_coder.h writes them. The other checks are left
 * out, as playing the game restores them. */
#include "format/code.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "format/lines.h"
#include "format/turn_coder.h"

#define MARK "snakeZ"
#define VERSION_DIGIT '1'

/* Each block of bytes is written as a number in base 62. */
enum { BASE = 62, BLOCK_BYTES = 8, BLOCK_DIGITS = 11 };
static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum { UNPACKED_MAX = 1 << 20, PARTS = 4 };

static const char damaged[] = N_("The code is damaged: some of it has been changed or lost.");
static const char oversized[] = N_("The code is larger than any that snake makes.");

static void add_byte(struct buffer *bytes, int value)
{
    buffer_add(bytes, &(char){(char)value}, 1);
}

static void write_text(const struct record_reader *source, const struct game *start,
                       struct buffer *bytes)
{
    struct record header = {0};

    record_begin(&header, start, source->time);
    buffer_printf(bytes, "%d %d%c%s%c", source->game->move, source->game->check, 0,
                  header.text.bytes, 0);
    for (size_t i = 0; i < source->naming_count; i++)
        buffer_printf(bytes, "name %d %d %s\n", source->namings[i].move,
                      source->namings[i].seat + 1, source->namings[i].name);
    add_byte(bytes, 0);
    buffer_free(&header.text);
}

static void write_orders(const struct record_reader *source, struct game *game,
                         struct buffer *bytes)
{
    struct turn_coder *coder = turn_encoder(game, bytes);

    for (size_t next = 0; game->move < source->game->move;) {
        struct input input = record_read_input(source, &next, game->move + 1);
        turn_coder_move(coder, game, &input);
        game_step(game, &input);
    }
    turn_coder_free(coder);
}

/* The text gets a deflate block of its own, as the orders will compress no further. Returns how
 * many bytes of `packed` were used, or 0 if they were too few. */
static size_t pack(const struct buffer *bytes, size_t text_length, uint8_t *packed, uInt room)
{
    z_stream stream = {(const Bytef *)bytes->bytes, (uInt)text_length, .next_out = packed, room};

    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_BLOCK);
    stream.avail_in += (uInt)(bytes->length - text_length);
    bool whole = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return whole ? stream.total_out : 0;
}

bool code_write(const struct record_reader *source, struct buffer *code, struct message *error)
{
    uint8_t packed[(CODE_LENGTH_MAX - sizeof MARK) / BLOCK_DIGITS * BLOCK_BYTES] = {0};
    const char *problem = NULL;
    struct game *game = game_new(&source->rules, &problem);
    struct buffer bytes = {0};
    size_t length = 0;

    write_text(source, game, &bytes);
    size_t text_length = bytes.length;
    if (source->game->move <= CODE_MOVES_MAX) {
        write_orders(source, game, &bytes);
        length = bytes.length < UNPACKED_MAX ? pack(&bytes, text_length, packed, sizeof packed) : 0;
    }
    game_free(game);
    buffer_free(&bytes);
    if (length == 0)
        return fail(error, _("The game is too long for a code. Send its record as a file."));
    buffer_printf(code, MARK "%c", VERSION_DIGIT);
    for (size_t at = 0; at < length; at += BLOCK_BYTES) {
        uint64_t number = 0;
        for (size_t i = 0; i < BLOCK_BYTES; i++)
            number = number << 8 | packed[at + i];
        for (int i = 0; i < BLOCK_DIGITS; i++, number /= BASE)
            add_byte(code, digits[number % BASE]);
    }
    return true;
}

/* Collects the text's letters and digits in `word`, and returns the first code's version digit
 * there, or NULL. */
static const char *find(const struct buffer *text, struct buffer *word)
{
    buffer_add(word, "", 0);
    for (size_t i = 0; i < text->length; i++)
        if (memchr(digits, text->bytes[i], BASE))
            add_byte(word, text->bytes[i]);
    for (const char *at = word->bytes; (at = strstr(at, MARK));) {
        at += strlen(MARK);
        if (*at >= VERSION_DIGIT && *at <= '9')
            return at;
    }
    return NULL;
}

/* The deflate stream marks its own end, so whatever follows the code is never looked at. `bytes`
 * has room for UNPACKED_MAX. */
static bool unpack(const char *code, struct buffer *bytes, struct message *error)
{
    z_stream stream = {.next_out = (Bytef *)bytes->bytes, UNPACKED_MAX};
    uint8_t block[BLOCK_BYTES];
    int status = inflateInit(&stream);
    uint64_t number = 0;

    for (; status == Z_OK && strnlen(code, BLOCK_DIGITS) == BLOCK_DIGITS; code += BLOCK_DIGITS) {
        number = 0;
        for (int i = BLOCK_DIGITS - 1; i >= 0; i--)
            number = number * BASE + (uint64_t)(strchr(digits, code[i]) - digits);
        for (int i = 0; i < BLOCK_BYTES; i++)
            block[i] = (uint8_t)(number >> 8 * (BLOCK_BYTES - 1 - i));
        stream.next_in = block;
        stream.avail_in = BLOCK_BYTES;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    bytes->length = stream.total_out;
    inflateEnd(&stream);
    if (stream.avail_out == 0 && status != Z_STREAM_END)
        return fail(error, "%s", _(oversized));
    if (status == Z_OK)
        return fail(error, _("The code is damaged: it stops before its end."));
    /* The last block is filled up with zeros. */
    return (status == Z_STREAM_END && number % (1ULL << 8 * stream.avail_in) == 0) ||
           fail(error, "%s", _(damaged));
}

/* Moves the lines for this move from `*names` to the record. */
static void add_names(struct record *record, const char **names)
{
    struct phrase start = phrase_of("name %d ", record->move);

    while (strncmp(*names, start.text, strlen(start.text)) == 0) {
        size_t length = strcspn(*names, "\n");
        buffer_printf(&record->text, "%.*s\n", (int)length, *names);
        *names += length + ((*names)[length] != '\0');
    }
}

/* Plays the orders, and adds them to the header with the names and fresh checks. */
static bool play(struct game *game, struct turn_coder *coder, const char *names, int32_t moves,
                 struct record *record)
{
    add_names(record, &names);
    while (game->move < moves && game->outcome == OUTCOME_UNFINISHED) {
        struct move move = {game->move + 1, .tick_us = game_tick_us(game)};
        turn_coder_move(coder, game, &move.input);
        game_step(game, &move.input);
        move.check = game->check;
        record_add(record, &move);
        if (*names)
            add_names(record, &names);
    }
    record_seal(record);
    turn_coder_free(coder);
    return game->move == moves;
}

static bool restore(struct record_reader *reader, const struct buffer *bytes, struct message *error)
{
    const char *header = bytes->bytes + strlen(bytes->bytes) + 1;
    const char *names = header + strlen(header) + 1;
    const char *orders = names + strlen(names) + 1;
    ptrdiff_t length = bytes->bytes + bytes->length - orders;
    struct record_reader start = {.move_limit = 1};
    struct record record = {0};
    char *rest = NULL;
    long moves = strtol(bytes->bytes, &rest, 10);

    if (moves < 0 || moves > CODE_MOVES_MAX || !*header || length < 0)
        return fail(error, "%s", moves > CODE_MOVES_MAX ? _(oversized) : _(damaged));
    buffer_printf(&record.text, "%s", header);
    bool good = record_read_text(&start, &record.text, _("the code"), error);
    if (good) {
        struct turn_coder *coder =
            turn_decoder(start.game, (const uint8_t *)orders, (size_t)length);
        good = (play(start.game, coder, names, (int32_t)moves, &record) &&
                start.game->check == strtol(rest, NULL, 10)) ||
               fail(error, _("The code is damaged: its game does not end as it says."));
    }
    good = good && record_read_text(reader, &record.text, _("the code"), error);
    record_reader_free(&start);
    buffer_free(&record.text);
    return good;
}

bool code_read(struct record_reader *reader, const struct buffer *text, struct message *error)
{
    /* The spare zeros end every part that a damaged code leaves open. */
    struct buffer bytes = {.bytes = memory_new(UNPACKED_MAX + PARTS, 1)};
    struct buffer word = {0};
    const char *version = find(text, &word);
    bool good = false;

    if (!version)
        message_set(error, _("That is not a game's code, which begins with %s."), MARK "1");
    else if (*version != VERSION_DIGIT)
        message_set(error, _("The code is from a newer snake."));
    else if (text->length > CODE_TEXT_MAX)
        message_set(error, "%s", _(oversized));
    else
        good = unpack(version + 1, &bytes, error) && restore(reader, &bytes, error);
    buffer_free(&word);
    buffer_free(&bytes);
    return good;
}

static bool holds_code(const struct buffer *text)
{
    struct buffer word = {0};
    bool found = find(text, &word) != NULL;

    buffer_free(&word);
    return found;
}

/* The file may be a pipe, so it is read only once. */
static bool read_file(struct record_reader *reader, FILE *file, const char *name,
                      struct message *error)
{
    struct buffer head = {.bytes = memory_new(CODE_TEXT_MAX + 1, 1)};

    head.length = fread(head.bytes, 1, CODE_TEXT_MAX + 1, file);
    bool is_code = holds_code(&head);
    reader->head = is_code ? (struct buffer){0} : head;
    bool good = is_code
                    ? code_read(reader, &head, error) || fail(error, "%s: %s", name, error->text)
                    : record_read(reader, file, name, error);
    reader->head = (struct buffer){0};
    buffer_free(&head);
    return good;
}

bool code_open(struct record_reader *reader, const char *subject, struct message *error)
{
    enum { SHORTEST_CODE = 100 };
    const struct buffer text = {(char *)subject, strlen(subject), 0};

    if (access(subject, F_OK) != 0 &&
        (holds_code(&text) || (text.length > SHORTEST_CODE && !strchr(subject, '/'))))
        return code_read(reader, &text, error);
    FILE *file = lines_open(subject, error);
    bool good = file && read_file(reader, file, subject, error);
    if (file)
        fclose(file);
    return good;
}
