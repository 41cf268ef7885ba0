#include "readers.h"

#include <stdlib.h>

#include <zlib.h>

#include "base/memory.h"
#include "format/code.h"
#include "format/config.h"
#include "format/level.h"
#include "format/record_read.h"
#include "term/bindings.h"
#include "term/keys.h"

static void check_error(bool good, const struct message *error)
{
    if (!good && !*error->text)
        abort();
    for (const char *byte = error->text; !good && *byte; byte++)
        if ((unsigned char)*byte < ' ' || *byte == 0x7f)
            abort();
}

static void play_level(const struct level *level, int seats)
{
    struct rules rules = {.width = level->width,
                          .height = level->height,
                          .tick_empty_ms = 100,
                          .tick_full_ms = 100,
                          .seats = seats,
                          .level = "fuzz",
                          .drawing = level->drawing};
    const char *problem = NULL;
    struct game *game = game_new(&rules, &problem);
    struct record record = {0};
    struct record_reader reader = {0};
    struct message error;

    if (!game)
        return;
    record_begin(&record, game, 0);
    while (game->move < 40 && game->outcome == OUTCOME_UNFINISHED) {
        struct move move = {.number = game->move + 1};
        move.input.order[0] = order_turn((enum direction)(game->move / 3 % DIRECTIONS));
        game_step(game, &move.input);
        move.check = game->check;
        record_add(&record, &move);
    }
    record_seal(&record);
    if (!record_read_text(&reader, &record.text, "fuzz", &error))
        abort();
    record_reader_free(&reader);
    buffer_free(&record.text);
    game_free(game);
}

static void type(const uint8_t *data, size_t size, struct bindings *bindings)
{
    struct decoder decoder = {0};
    struct message error;

    for (size_t i = 0; i < size && i < 256; i++) {
        int key = decoder_feed(&decoder, data[i], (instant)i * 100 * MILLISECONDS);
        enum action action = (enum action)(ACTION_UP + i % (ACTIONS - ACTION_UP));
        if (key != CODE_NONE && bindings_choose(bindings, action, key, &error) &&
            !bindings_match(bindings, action, false, key))
            abort();
    }
}

/* Whatever is accepted must come through a second trip as the same game. */
static void read_code(const struct buffer *text)
{
    struct record_reader first = {.keep_orders = true};
    struct record_reader second = {0};
    struct message error = {""};
    struct buffer code = {0};
    bool good = code_read(&first, text, &error);

    check_error(good, &error);
    if (good && code_write(&first, &code, &error) &&
        (!code_read(&second, &code, &error) || second.game->check != first.game->check))
        abort();
    record_reader_free(&first);
    record_reader_free(&second);
    buffer_free(&code);
}

void code_of_bytes(const void *data, size_t size, struct buffer *code)
{
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    uLongf length = compressBound(size);
    uint8_t *packed = memory_new(length + 8, 1);

    compress(packed, &length, data, size);
    buffer_printf(code, "snakeZ1");
    for (size_t at = 0; at < length; at += 8) {
        uint64_t number = 0;
        for (size_t i = 0; i < 8; i++)
            number = number << 8 | packed[at + i];
        for (int i = 0; i < 11; i++, number /= 62)
            buffer_add(code, &digits[number % 62], 1);
    }
    free(packed);
}

/* The bytes are tried as a code's contents too, since no mutation gets past zlib's checksum. */
static void read_codes(const uint8_t *data, size_t size)
{
    struct buffer text = {0};

    buffer_add(&text, (const char *)data, size);
    read_code(&text);
    buffer_drop(&text, text.length);
    code_of_bytes(data, size, &text);
    read_code(&text);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bindings bindings = {0};
    struct config config = {default_settings, bindings_set, &bindings};
    struct record_reader reader = {.keep_text = true, .keep_orders = true};
    struct message error = {""};
    struct level level;

    if (size == 0)
        return 0;
    FILE *file = memory_stream((const char *)data, size);
    check_error(record_read(&reader, file, "fuzz", &error), &error);
    record_reader_free(&reader);
    rewind(file);
    check_error(config_read(&config, file, "fuzz", &error), &error);
    rewind(file);
    config.bind = bindings_recall;
    check_error(config_read(&config, file, "fuzz", &error), &error);
    rewind(file);
    bool good = level_read(&level, file, size % 8 ? "fuzz" : "fuzz.nsnake", &error);
    check_error(good, &error);
    if (good)
        play_level(&level, 1 + (int)(size % 3));
    level_free(&level);
    fclose(file);
    type(data, size, &bindings);
    read_codes(data, size);
    return 0;
}
