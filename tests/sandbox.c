#include "sandbox.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ai/pilot.h"
#include "format/describe.h"
#include "game/random.h"
#include "store/save.h"
#include "sys/writer.h"

/* Not TMPDIR: a socket's path must be short, and other users must be able to reach it. */
static char root[] = "/tmp/snake-test-XXXXXX";
static struct buffer output;

_Noreturn void give_up(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
    abort();
}

void sandbox_open(void)
{
    REQUIRE(mkdtemp(root) && chmod(root, 0755) == 0);
    setenv("TZ", "UTC", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("LANGUAGE");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("NO_COLOR");
    unsetenv("TMUX");
    unsetenv("STY");
    unsetenv("ZELLIJ");
    unsetenv("SSH_CONNECTION");
}

void sandbox_close(void)
{
    REQUIRE(chdir("/") == 0 && shell("chmod -R u+rwx %s; rm -rf %s", root, root) == 0);
}

void sandbox_enter(void)
{
    struct path home = path_join(root, "XXXXXX");

    REQUIRE(mkdtemp(home.text) && chmod(home.text, 0755) == 0 && chdir(home.text) == 0);
    REQUIRE(mkdir("shared", 0) == 0 && chmod("shared", 01777) == 0);
    setenv("HOME", home.text, 1);
}

void file_write(const char *path, const char *text)
{
    struct path full = path_join(".", path);

    path_make_parents(&full);
    FILE *file = fopen(path, "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static const char *slurp(struct buffer *text, FILE *file)
{
    char bytes[4096];

    text->length = 0;
    buffer_add(text, "", 0);
    while (file && !feof(file) && !ferror(file))
        buffer_add(text, bytes, fread(bytes, 1, sizeof bytes, file));
    return text->bytes;
}

const char *file_read(const char *path)
{
    static struct buffer text;
    FILE *file = fopen(path, "r");

    slurp(&text, file);
    if (file)
        fclose(file);
    return text.bytes;
}

int shell(const char *format, ...)
{
    char command[4096] = "exec 2>&1 </dev/null; ";
    size_t start = strlen(command);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(command + start, sizeof command - start, format, arguments);
    va_end(arguments);
    FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c): running commands is the point
    REQUIRE(pipe != NULL);
    slurp(&output, pipe);
    int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

const char *shell_output(void)
{
    return output.bytes;
}

int occurrences(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

int roll(uint64_t *dice, int bound)
{
    *dice = random_at(*dice, 0);
    return (int)(*dice % (uint64_t)bound);
}

struct rules sample_rules(enum mode_id mode, int width, int height, int seats, uint64_t seed)
{
    struct rules rules = {.mode = mode,
                          .width = width,
                          .height = height,
                          .tick_empty_ms = 100,
                          .tick_full_ms = 100,
                          .seed = seed,
                          .seats = seats};

    text_copy(rules.owner, sizeof rules.owner, describe_owner(geteuid(), path_player()).text);
    if (mode != MODE_JOURNEY)
        return rules;
    rules.lives = 3;
    rules.bonus = true;
    rules.stages[rules.stage_count++] =
        (struct stage){"one", width, height, {3, 10, .pace = 100, 0}, .drawing = NULL};
    rules.stages[rules.stage_count++] =
        (struct stage){"two",
                       width + 3,
                       height - 1,
                       {6, 10, .pace = 80, TWIST_BONUS | TWIST_RIVAL | TWIST_VENOM},
                       .drawing = NULL};
    for (int seat = 1; seat < seats; seat++)
        rules.seat[seat].driver = DRIVER_NORMAL;
    return rules;
}

struct game *sample_game(struct rules rules)
{
    const char *problem = NULL;
    struct game *game = game_new(&rules, &problem);

    REQUIRE(game && !problem);
    return game;
}

/* Drivers change nothing on the board, so a twin with the autopilot in the people's seats can
 * choose the moves. */
struct record sample_record(struct rules rules, int score, bool crash, int64_t time)
{
    struct record record = {0};
    struct game *game = sample_game(rules);

    for (int seat = 0; seat < rules.seats; seat++)
        if (rules.seat[seat].driver == DRIVER_PERSON)
            rules.seat[seat].driver = DRIVER_AUTOPILOT;
    struct game *twin = sample_game(rules);
    struct pilot *pilot = pilot_new(twin);
    record_begin(&record, game, time);
    while (game->outcome == OUTCOME_UNFINISHED && (crash || game->snake[0].score < score)) {
        struct move move = {.number = game->move + 1, .tick_us = game_tick_us(game)};
        if (game->snake[0].score < score) {
            pilot_advise(pilot, twin, &move.input);
            game_step(twin, &move.input);
        }
        game_step(game, &move.input);
        move.check = game->check;
        record_add(&record, &move);
    }
    record_seal(&record);
    game_free(twin);
    game_free(game);
    return record;
}

void sample_stored(struct rules rules, int score, bool crash, int64_t time)
{
    struct record record = sample_record(rules, score, crash, time);
    struct save *save = save_new(&rules, time, &(struct outlets){.shared = {"shared"}});
    struct record_reader reader = {0};
    struct message error;

    REQUIRE(record_read_text(&reader, &record.text, "sample", &error));
    save_sync(save, &record);
    save_close(save, reader.game);
    save_free(save);
    REQUIRE(writer_wait(LANE_HOME, 60 * SECONDS));
    record_reader_free(&reader);
    buffer_free(&record.text);
}
