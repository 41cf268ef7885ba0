/* Eight players on links of 0 to 200 ms and fifty watchers, for a minute, all gliding. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

#define TICK (100 * MILLISECONDS)
#define RULES "--wrap --size 76x38 --tick 100 --seed 1 "

enum { WATCHERS = 50, MOVES = 600 };

static const struct pty_options window = {.columns = 160, .rows = 44};

/* Each snake weaves up its own two columns. */
struct player {
    struct pty *pty;
    size_t offset;
    int seen, turns;
    instant press_at;
    uint64_t dice;
};

static struct buffer meant;

static void play(struct player *player, int seat)
{
    static const enum direction weave[] = {RIGHT, UP, LEFT, UP};
    int frames = frames_seen(player->pty, &player->offset);

    player->seen += frames;
    if (frames && player->seen < MOVES - 10 && (player->turns % 2 || roll(&player->dice, 3) == 0))
        player->press_at = loop_now() + TICK / 2;
    if (loop_now() < player->press_at)
        return;
    enum direction way = weave[player->turns++ % COUNT(weave)];
    pty_press(player->pty, arrow_keys[way]);
    buffer_printf(&meant, "turn %d %d %s\n", player->seen + 1, seat + 1, direction_names[way]);
    player->press_at = NEVER;
}

/* Returns the longest wait between two of the first player's frames. */
static instant play_all(struct player players[], int count, instant *took)
{
    instant last = 0;
    instant began = 0;
    instant longest = 0;

    while (players[0].seen < MOVES) {
        instant deadline = loop_now() + TICK;
        int before = players[0].seen;
        for (int seat = 0; seat < count; seat++) {
            play(&players[seat], seat);
            deadline = earliest(deadline, players[seat].press_at);
        }
        if (players[0].seen > before) {
            instant now = loop_now();
            longest = last && now - last > longest ? now - last : longest;
            began = began ? began : now;
            last = now;
        }
        REQUIRE(!last || loop_now() - last < 5 * SECONDS);
        pty_carry(deadline);
    }
    *took = last - began;
    return longest;
}

static double solo_cpu_us(void)
{
    struct player solo = {pty_start(window, RUN RULES), .press_at = NEVER};
    instant took = 0;

    run_until_shown(solo.pty, "Press a direction");
    double before = cpu_us(solo.pty->process);
    pty_press(solo.pty, arrow_keys[UP]);
    play_all(&solo, 1, &took);
    double cost = (cpu_us(solo.pty->process) - before) / MOVES;
    pty_free(solo.pty);
    meant.length = 0;
    return cost;
}

static int turns_landed(void)
{
    const char *record = file_read("game0");
    int landed = 0;

    for (char *line = meant.bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
        char turn[40];
        snprintf(turn, sizeof turn, "%.*s", (int)(end + 1 - line), line);
        landed += strstr(record, turn) != NULL;
    }
    return landed;
}

int main(void)
{
    struct pty *ptys[SEATS_MAX + WATCHERS];
    struct player players[SEATS_MAX];
    instant took = 0;

    bench_open();
    double solo = solo_cpu_us();
    for (int i = 0; i < COUNT(ptys); i++) {
        struct pty_options link = window;
        link.round_trip = i < SEATS_MAX ? i * 200 * MILLISECONDS / 7 : 0;
        const char *role = i < SEATS_MAX ? "--join" : "--watch";
        ptys[i] =
            pty_start(link, RUN "--motion smooth --record game%d %s", i, i ? role : RULES "--host");
        run_until_shown(ptys[i], "host");
        run_until_shown(ptys[i], "classic");
    }
    pty_press(ptys[0], "\r");
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        run_until_shown(ptys[seat], "Starting in 1");
        players[seat] = (struct player){ptys[seat], ptys[seat]->down.delivered, .press_at = NEVER,
                                        .dice = (uint64_t)seat};
    }
    pid_t host = ptys[0]->process;
    pid_t server = child_of(host);
    double host_before = cpu_us(host);
    double server_before = cpu_us(server);
    instant longest = play_all(players, SEATS_MAX, &took);
    printf("CPU a move: %.0f us for the host's game and %.0f us for its server; solo, %.0f us\n",
           (cpu_us(host) - host_before) / MOVES, (cpu_us(server) - server_before) / MOVES, solo);
    printf("pace: %.2f ms a move for 100; the longest %.1f ms\n",
           (double)took / (MOVES - 1) / MILLISECONDS, (double)longest / MILLISECONDS);

    /* With the server stopped, everyone leaves on the same move. */
    kill(server, SIGSTOP);
    run_until(loop_now() + 1 * SECONDS);
    for (int i = COUNT(ptys) - 1; i >= 0; i--) {
        kill(ptys[i]->process, SIGTERM);
        while (!ptys[i]->exited)
            pty_carry(loop_now() + TICK);
        pty_free(ptys[i]);
    }
    int landed = turns_landed();
    int pressed = occurrences(meant.bytes, "\n");
    shell("for file in game*; do cmp -s game0 $file && echo; done");
    int identical = occurrences(shell_output(), "\n");
    printf("turns on the intended move: %d of %d\nidentical records: %d of %d\n", landed, pressed,
           identical, COUNT(ptys));
    sandbox_close();
    return landed != pressed || identical != COUNT(ptys);
}
