/* What is compressed is "MOVES CHECK", a NUL, the record's header, a NUL, and then each seat's
 * orders. The other checks are left out, as they do not compress; playing the game restores them.
 * The rivals' orders stay in, since another release's rivals may steer differently. */
#include "format/code.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"
#include "format/lines.h"

#define MARK "snakeZ"
#define VERSION_DIGIT '1'

/* An order is one byte: 1 + KINDS * the moves since the seat's last order + its kind. A turn's kind
 * is the quarter turns from the seat's last turn, which is nearly always 1 or 3. */
enum { KIND_FIRE = DIRECTIONS, KINDS, GAP_MAX = 50, END_OF_SEAT = 0, LONG_GAP = 255 };

/* Each block of bytes is written as a number in base 62. */
enum { BASE = 62, BLOCK_BYTES = 8, BLOCK_DIGITS = 11 };
static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum { UNPACKED_MAX = 1 << 20 };

static const char damaged[] = "The code is damaged: some of it has been changed or lost.";
static const char oversized[] = "The code is larger than any that snake makes.";

static void add_byte(struct buffer *bytes, int value)
{
    buffer_add(bytes, &(char){(char)value}, 1);
}

static void write_header(const struct record_reader *source, struct buffer *bytes)
{
    const char *problem = NULL;
    struct game *start = game_new(&source->rules, &problem);
    struct record header = {0};

    record_begin(&header, start, source->time);
    buffer_printf(bytes, "%d %d%c%s%c", source->game->move, source->game->check, 0,
                  header.text.bytes, 0);
    buffer_free(&header.text);
    game_free(start);
}

static void write_orders(const struct record_reader *source, int seat, struct buffer *bytes)
{
    int32_t move = 0;
    int way = 0;

    for (size_t i = 0; i < source->order_count; i++) {
        struct order order = source->orders[i];
        int kind = KIND_FIRE;
        if (order.seat != seat)
            continue;
        if (order.order & ORDER_TURN) {
            kind = (order.order - way) & ORDER_DIRECTION;
            way = order.order & ORDER_DIRECTION;
        }
        for (; order.move - move >= GAP_MAX; move += GAP_MAX)
            add_byte(bytes, LONG_GAP);
        add_byte(bytes, 1 + KINDS * (order.move - move) + kind);
        move = order.move;
    }
    add_byte(bytes, END_OF_SEAT);
}

/* The header gets a deflate block of its own, as its bytes are nothing like the orders'. Returns
 * how many bytes of `packed` were used, or 0 if they were too few. */
static size_t pack(const struct buffer *bytes, size_t header_length, uint8_t *packed, uInt room)
{
    z_stream stream = {(const Bytef *)bytes->bytes, (uInt)header_length, .next_out = packed, room};

    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL, Z_FILTERED);
    deflate(&stream, Z_BLOCK);
    stream.avail_in += (uInt)(bytes->length - header_length);
    bool whole = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return whole ? stream.total_out : 0;
}

bool code_write(const struct record_reader *source, struct buffer *code, struct message *error)
{
    uint8_t packed[(CODE_LENGTH_MAX - sizeof MARK) / BLOCK_DIGITS * BLOCK_BYTES] = {0};
    struct buffer bytes = {0};
    size_t length = 0;

    write_header(source, &bytes);
    size_t header_length = bytes.length;
    for (int seat = 0; seat < source->rules.seats; seat++)
        write_orders(source, seat, &bytes);
    if (source->game->move <= CODE_MOVES_MAX && bytes.length <= UNPACKED_MAX)
        length = pack(&bytes, header_length, packed, sizeof packed);
    buffer_free(&bytes);
    if (length == 0)
        return fail(error, "The game is too long for a code. Send its record as a file.");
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
static bool unpack(const char *code, uint8_t *bytes, struct message *error)
{
    z_stream stream = {.next_out = bytes, UNPACKED_MAX};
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
    inflateEnd(&stream);
    if (stream.avail_out == 0 && status != Z_STREAM_END)
        return fail(error, "%s", oversized);
    if (status == Z_OK)
        return fail(error, "The code is damaged: it stops before its end.");
    /* The last block is filled up with zeros. */
    return (status == Z_STREAM_END && number % (1ULL << 8 * stream.avail_in) == 0) ||
           fail(error, "%s", damaged);
}

/* `inputs` has one for each move, from 1. False if an order is outside those. */
static bool read_orders(const uint8_t **bytes, int seat, struct input *inputs, int32_t moves)
{
    int32_t move = 0;
    int way = 0;

    for (int byte; (byte = *(*bytes)++) != END_OF_SEAT;) {
        int kind = (byte - 1) % KINDS;
        move += (byte - 1) / KINDS;
        if (move < 1 || move > moves)
            return false;
        if (byte == LONG_GAP)
            continue;
        way = (way + kind) % DIRECTIONS;
        inputs[move].order[seat] |=
            kind == KIND_FIRE ? ORDER_FIRE : order_turn((enum direction)way);
    }
    return true;
}

/* Plays the orders, and adds them to the header with fresh checks. */
static bool play(struct game *game, const uint8_t *orders, int32_t moves, struct record *record)
{
    struct input *inputs = memory_new((size_t)moves + 1, sizeof *inputs);
    bool good = true;

    for (int seat = 0; good && seat < game->rules.seats; seat++)
        good = read_orders(&orders, seat, inputs, moves);
    while (good && game->move < moves && game->outcome == OUTCOME_UNFINISHED) {
        struct move move = {game->move + 1, inputs[game->move + 1], .tick_us = game_tick_us(game)};
        game_step(game, &move.input);
        move.check = game->check;
        record_add(record, &move);
    }
    record_seal(record);
    free(inputs);
    return good && game->move == moves;
}

static bool restore(struct record_reader *reader, const char *bytes, struct message *error)
{
    const char *header = bytes + strlen(bytes) + 1;
    const char *orders = header + strlen(header) + 1;
    struct record_reader start = {.move_limit = 1};
    struct record record = {0};
    char *rest = NULL;
    long moves = strtol(bytes, &rest, 10);

    if (moves < 0 || moves > CODE_MOVES_MAX || !*header)
        return fail(error, "%s", moves > CODE_MOVES_MAX ? oversized : damaged);
    buffer_printf(&record.text, "%s", header);
    bool good = record_read_text(&start, &record.text, "the code", error) &&
                ((play(start.game, (const uint8_t *)orders, (int32_t)moves, &record) &&
                  start.game->check == strtol(rest, NULL, 10)) ||
                 fail(error, "The code is damaged: its game does not end as it says.")) &&
                record_read_text(reader, &record.text, "the code", error);
    record_reader_free(&start);
    buffer_free(&record.text);
    return good;
}

bool code_read(struct record_reader *reader, const struct buffer *text, struct message *error)
{
    /* The spare zeros end every part that a damaged code leaves open. */
    uint8_t *bytes = memory_new(UNPACKED_MAX + 2 + SEATS_MAX, 1);
    struct buffer word = {0};
    const char *version = find(text, &word);
    bool good = false;

    if (!version)
        message_set(error, "That is not a game's code, which begins with " MARK "1.");
    else if (*version != VERSION_DIGIT)
        message_set(error, "The code is from a newer snake.");
    else if (text->length > CODE_TEXT_MAX)
        message_set(error, "%s", oversized);
    else
        good = unpack(version + 1, bytes, error) && restore(reader, (char *)bytes, error);
    buffer_free(&word);
    free(bytes);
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
