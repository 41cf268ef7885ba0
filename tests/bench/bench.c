#include "bench.h"

#include <glob.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

const char *const arrow_keys[DIRECTIONS] = {"\033OA", "\033OC", "\033OB", "\033OD"};

void bench_open(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    setvbuf(stdout, NULL, _IOLBF, 0);
    sandbox_open();
    sandbox_enter();
}

void run_until(instant deadline)
{
    while (loop_now() < deadline)
        pty_carry(deadline);
}

void run_until_frame(struct pty *pty)
{
    instant deadline = loop_now() + 30 * SECONDS;

    for (size_t before = pty->down.delivered; pty->down.delivered == before; pty_carry(deadline))
        REQUIRE(loop_now() < deadline && !pty->exited);
}

void run_until_shown(struct pty *pty, const char *part)
{
    while (!pty_shows(pty, part))
        run_until_frame(pty);
}

int frames_seen(const struct pty *pty, size_t *offset)
{
    const char *bytes = pty->down.bytes.bytes;
    int count = 0;

    for (const char *at; (at = strstr(bytes + *offset, QUERY)) && at < bytes + pty->down.delivered;
         count++)
        *offset = (size_t)(at + 1 - bytes);
    return count;
}

double cpu_us(pid_t process)
{
    char pattern[64];
    glob_t found;
    double total = 0;

    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/schedstat", (int)process);
    REQUIRE(glob(pattern, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        total += strtod(file_read(found.gl_pathv[i]), NULL) / 1000;
    globfree(&found);
    return total;
}

pid_t child_of(pid_t process)
{
    const char *children = file_read(phrase_of("/proc/%d/task/%d/children", process, process).text);

    return (pid_t)strtol(children, NULL, 10);
}

long status_field(pid_t process, const char *name)
{
    char path[64];

    snprintf(path, sizeof path, "/proc/%d/status", (int)process);
    const char *field = strstr(file_read(path), name);
    REQUIRE(field != NULL);
    return strtol(field + strlen(name), NULL, 10);
}

static int ascending(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}

double median(double values[], int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

struct wire_cost play_on_from(struct rules rules, int length, int moves, struct pty_options window,
                              const char *options)
{
    struct record start = sample_record(rules, length - 2, false, 0);
    struct record longer = sample_record(rules, length + 30, false, 0);
    struct record_reader script = {.keep_orders = true};
    struct message error;
    size_t next = 0;

    sandbox_enter();
    sample_stored(rules, length - 2, false, 0);
    REQUIRE(record_read_text(&script, &longer.text, "script", &error));
    struct pty *pty = pty_start(window, RUN "--resume %s", options);
    run_until_shown(pty, "Press a direction");
    run_until(loop_now() + 200 * MILLISECONDS);

    /* Until the first turn, the key for the way that the snake is going sets it off. */
    enum direction way = UP;
    size_t offset = pty->down.delivered;
    size_t bytes = 0;
    double cpu = 0;
    for (int seen = start.move; seen < start.move + moves + 2;) {
        bool turns = false;
        for (; script.orders[next].move <= seen + 1; next++, turns = true)
            way = (enum direction)(script.orders[next].order & ORDER_DIRECTION);
        if (turns || seen == start.move)
            pty_press(pty, arrow_keys[way]);
        if (seen == start.move + 2) { /* the prompt has been cleared by now */
            bytes = pty->down.bytes.length;
            cpu = cpu_us(pty->process);
            pty->kitty->image_bytes = 0;
        }
        for (int before = seen; seen == before; seen += frames_seen(pty, &offset))
            run_until_frame(pty);
    }
    struct wire_cost cost = {(double)(pty->down.bytes.length - bytes) / moves,
                             (cpu_us(pty->process) - cpu) / moves,
                             (double)pty->kitty->image_bytes / moves};
    pty_free(pty);
    record_reader_free(&script);
    buffer_free(&start.text);
    buffer_free(&longer.text);
    return cost;
}
