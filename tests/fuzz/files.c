/* The targets for what is read from files. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <zlib.h>

#include "format/code.h"
#include "format/config.h"
#include "run/playback.h"
#include "run/setup.h"
#include "store/progress.h"
#include "targets.h"
#include "term/bindings.h"

static struct message error;

/* Whatever is accepted must play the same when it is watched. */
void fuzz_record(struct buffer *input)
{
    struct playback playback = {.source = {.keep_text = true, .keep_orders = true}};
    bool good = record_read_text(&playback.source, input, "fuzz", &error);

    fuzz_check_error(good, &error);
    if (good)
        playback_seek(&playback, INT32_MAX);
    if (good && playback.game->check != playback.source.game->check)
        abort();
    playback_free(&playback);
}

/* Whatever is accepted must come through a second trip as the same game. */
void fuzz_code(struct buffer *input)
{
    struct record_reader first = {.keep_orders = true};
    struct record_reader second = {0};
    struct buffer code = {0};
    bool good = code_read(&first, input, &error);

    fuzz_check_error(good, &error);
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

/* No mutation of a code gets past zlib's checksum, so this one adds that afterwards. */
void fuzz_code_contents(struct buffer *input)
{
    struct buffer code = {0};

    code_of_bytes(input->bytes, input->length, &code);
    fuzz_code(&code);
    buffer_free(&code);
}

/* A game that can be set up must leave a record that can be read. */
static void play(const struct rules *rules)
{
    const char *problem = NULL;
    struct game *game = game_new(rules, &problem);
    struct record record = {0};
    struct record_reader reader = {0};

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

void fuzz_level(struct buffer *input)
{
    FILE *file = memory_stream(input->bytes, input->length);
    struct level level;
    bool good = level_read(&level, file, input->length % 8 ? "fuzz" : "fuzz.nsnake", &error);

    fuzz_check_error(good, &error);
    if (good)
        play(&(struct rules){.width = level.width,
                             .height = level.height,
                             .tick_empty_ms = 100,
                             .tick_full_ms = 100,
                             .seats = 1 + (int)(input->length % 3),
                             .level = "fuzz",
                             .drawing = level.drawing});
    level_free(&level);
    fclose(file);
}

/* A form feed ends each file, whose first line is its name. */
void fuzz_pack(struct buffer *input)
{
    enum { FILES_MAX = 4 };
    struct settings settings = default_settings;
    struct path files[FILES_MAX];
    struct setup setup;
    char *rest = NULL;
    int count = 0;

    settings.rules.mode = MODE_JOURNEY;
    settings.rules.level = path_data("fuzz");
    settings.rules.stage = (int)(input->length % FILES_MAX);
    for (char *text = strtok_r(input->bytes, "\f", &rest); text && count < FILES_MAX;
         text = strtok_r(NULL, "\f", &rest)) {
        int length = (int)strcspn(text, "/\n");
        files[count] = path_join(settings.rules.level.text, phrase_of("%.*s", length, text).text);
        FILE *file = path_make_parents(&files[count]) ? fopen(files[count].text, "w") : NULL;
        if (file) {
            fputs(text + length, file);
            fclose(file);
            count++;
        }
    }
    bool good = setup_new(&settings, DRIVER_PERSON, (struct window_size){80, 24}, &setup, &error);
    fuzz_check_error(good, &error);
    if (good) {
        play(&setup.rules);
        setup_free(&setup);
    }
    while (count > 0)
        unlink(files[--count].text);
}

static bool read_config(struct config *config, const struct buffer *text)
{
    FILE *file = memory_stream(text->bytes, text->length);
    bool good = config_read(config, file, "fuzz", &error);

    fuzz_check_error(good, &error);
    fclose(file);
    return good;
}

/* What the menu remembers of it must be readable. */
void fuzz_config(struct buffer *input)
{
    struct bindings bindings = {0};
    struct config config = {default_settings, bindings_set, &bindings};
    struct buffer memory = {0};

    if (read_config(&config, input))
        config_write(&config.settings, &default_settings, &memory);
    if (memory.length && !read_config(&(struct config){.settings = default_settings}, &memory))
        abort();
    buffer_free(&memory);
}

/* The file that the Keys screen keeps. */
void fuzz_keys(struct buffer *input)
{
    struct bindings first = {0};
    struct bindings second = {0};
    struct buffer memory = {0};

    if (read_config(&(struct config){.bind = bindings_recall, .bindings = &first}, input))
        bindings_write(&first, &memory);
    if (memory.length &&
        !read_config(&(struct config){.bind = bindings_recall, .bindings = &second}, &memory))
        abort();
    buffer_free(&memory);
}

void fuzz_history(struct buffer *input)
{
    struct history history = {.today = 20270104};
    struct statistic figures[FIGURES];
    char *rest = NULL;

    for (char *line = strtok_r(input->bytes, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        history_add_line(&history, line);
    progress_figures(&history, figures);
    free(history.clears);
}
