/* What a game costs a link and a host beside its peers. */
#include <signal.h>
#include <string.h>

#include "bench.h"

#define TICK (100 * MILLISECONDS)
#define ROUND_TRIP (40 * MILLISECONDS)
#define OURS RUN "--wrap --tick 100 --seed 1"
#define MONO "export NO_COLOR=1 LC_ALL=C; "

enum { SIDE = 4, MOVES = 128 };

static const struct player {
    const char *name, *command, *start;
    bool moves_on_key; /* so it has no pause either */
    int columns, rows;
    const char *terminal; /* its name, if it shows images */
} players[] = {
    {"nsnake", "exec /usr/games/nsnake", "\n", false, 80, 24, NULL},
    {"plain", OURS " --theme plain", "\033OC", false, 80, 24, NULL},
    {"stepping", OURS " --motion step", "\033OC", false, 80, 24, NULL},
    {"gliding", OURS, "\033OC", false, 80, 24, NULL},
    {"gliding 200x55", OURS, "\033OC", false, 200, 55, NULL},
    {"sprites 200x55", OURS, "\033OC", false, 200, 55, "kitty(0.26.5)"},
    {"worm, mono", "exec /usr/games/worm 3", "\033OC", true, 80, 24, NULL},
    {"mono", MONO OURS, "\033OC", false, 80, 24, NULL},
};

/* Steers round a small square, and notes the wait from each turn's arrival to the next output. */
static void circle(struct pty *pty, const struct player *player, int moves, double echo_ms[])
{
    instant began = loop_now();

    for (int move = 0; move < moves; move++) {
        if (move % SIDE == 0 || player->moves_on_key)
            pty_press(pty, arrow_keys[(DOWN + move / SIDE) % DIRECTIONS]);
        instant arrival = pty->up.packets[pty->up.count - 1].due;
        size_t packet = pty->down.count;
        run_until(began + (move + 1) * TICK);
        while (packet < pty->down.count && pty->down.packets[packet].sent < arrival)
            packet++;
        if (move % SIDE == 0)
            echo_ms[move / SIDE] =
                (double)(packet < pty->down.count ? pty->down.packets[packet].sent - arrival
                                                  : TICK) /
                MILLISECONDS;
    }
}

static double writes_each_move(struct pty *pty, const struct player *player)
{
    enum { TRACED = 8 * SIDE };
    double unused[TRACED];
    struct pty *tracer = pty_start((struct pty_options){0},
                                   "exec strace -qy -e write,writev -o trace -p %d", pty->process);

    circle(pty, player, TRACED, unused);
    kill(tracer->process, SIGINT);
    while (!tracer->exited)
        pty_carry(loop_now() + TICK);
    pty_free(tracer);
    return (double)occurrences(file_read("trace"), "</dev/pts/") / TRACED;
}

static void measure(const struct player *player)
{
    static const char wake_ups[] = "\nvoluntary_ctxt_switches:";
    double echo_ms[MOVES / SIDE];

    sandbox_enter();
    file_write(".local/share/nsnake/settings.ini", "[game]\nstarting_speed = 8\n");
    struct pty *pty =
        pty_start((struct pty_options){player->columns, player->rows, .round_trip = ROUND_TRIP,
                                       .name = player->terminal},
                  "%s", player->command);
    run_until(loop_now() + 5 * TICK);
    for (int move = 0; move < 8; move++) {
        if (move == 0 || player->moves_on_key)
            pty_press(pty, player->start);
        run_until(loop_now() + TICK);
    }
    if (!player->moves_on_key)
        run_until_frame(pty);
    run_until(loop_now() + TICK / 2 - ROUND_TRIP); /* keys then arrive between two moves */

    size_t bytes = pty->down.bytes.length;
    double cpu = cpu_us(pty->process);
    circle(pty, player, MOVES, echo_ms);
    printf("%-14s %7.1f %7.0f %8.2f", player->name,
           (double)(pty->down.bytes.length - bytes) / MOVES, (cpu_us(pty->process) - cpu) / MOVES,
           median(echo_ms, COUNT(echo_ms)));
    printf(" %7.2f %6ld", writes_each_move(pty, player), status_field(pty->process, "RssAnon:"));
    if (!player->moves_on_key) {
        pty_press(pty, "p");
        run_until(loop_now() + 5 * TICK);
        long before = status_field(pty->process, wake_ups);
        run_until(loop_now() + 2 * SECONDS);
        printf(" %9ld", (status_field(pty->process, wake_ups) - before) / 2);
    }
    printf("\n");
    pty_free(pty);
}

static void measure_growth(void)
{
    static const struct {
        int width, height, length, columns, rows;
    } cases[] = {{24, 18, 3, 80, 24},    {24, 18, 300, 80, 24}, {24, 18, 3, 200, 55},
                 {24, 18, 300, 200, 55}, {148, 75, 3, 300, 80}, {148, 75, 3000, 300, 80}};
    static const char *const looks[] = {"--theme plain", "--motion step", "--motion smooth"};

    printf("\nthe autopilot's turns: bytes and CPU us for plain, stepping and gliding\n");
    for (int i = 0; i < COUNT(cases); i++) {
        struct rules rules = sample_rules(MODE_CLASSIC, cases[i].width, cases[i].height, 1, 4);
        struct pty_options window = {.columns = cases[i].columns, .rows = cases[i].rows};
        printf("%3dx%d window, length %-4d", window.columns, window.rows, cases[i].length);
        for (int look = 0; look < COUNT(looks); look++) {
            struct wire_cost cost = play_on_from(rules, cases[i].length, 80, window, looks[look]);
            printf(" %7.1f %5.0f", cost.bytes, cost.cpu_us);
        }
        printf("\n");
    }
}

/* With default settings but for the wrap. The backlog is what the line has yet to carry. */
static void measure_slow_line(void)
{
    enum { SLOW_MOVES = 60 };
    instant began = loop_now();
    instant backlog = 0;

    sandbox_enter();
    struct pty *pty = pty_start((struct pty_options){.baud = 9600}, RUN "--wrap --seed 1");
    run_until_shown(pty, "Press a direction");
    printf("\n9600 baud: the board in %.1f s", (double)(loop_now() - began) / SECONDS);
    size_t offset = 0;
    run_until(pty->line_free_at + TICK);
    frames_seen(pty, &offset);
    for (int seen = 0, turned = -1; seen <= SLOW_MOVES + 2; seen += frames_seen(pty, &offset)) {
        if (seen / SIDE != turned)
            pty_press(pty, arrow_keys[(RIGHT + (turned = seen / SIDE)) % DIRECTIONS]);
        began = seen < 2 ? NEVER : earliest(began, loop_now());
        run_until_frame(pty);
        backlog = seen < 2 ? 0 : latest(backlog, pty->line_free_at - loop_now());
    }
    printf(", %.0f ms a move for 149, the longest backlog %.0f ms\n",
           (double)(loop_now() - began) / (SLOW_MOVES + 1) / MILLISECONDS,
           (double)backlog / MILLISECONDS);
    pty_free(pty);
}

int main(void)
{
    bench_open();
    printf("%-14s %7s %7s %8s %7s %6s %9s\n", "a move", "bytes", "CPU us", "echo ms", "writes",
           "KiB", "paused /s");
    for (int i = 0; i < COUNT(players); i++)
        measure(&players[i]);
    measure_growth();
    measure_slow_line();
    sandbox_close();
    return 0;
}
