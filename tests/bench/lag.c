/* Through real OpenSSH: where turns land over slow links, and what becomes of a game when its link
 * fails. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "../e2e/remote.h"
#include "bench.h"
#include "sys/entropy.h"

#define TICK (100 * MILLISECONDS)

enum { TURNS = 16 };

static const struct way {
    const char *name, *start, *options;
    struct pty_options terminal;
} ways[] = {
    {"direct", "", "", {0}},
    {"sprites", "", "", {.name = "kitty(0.26.5)"}},
    {"tmux", IN_TMUX, "", {0}},
    {"screen", IN_SCREEN, "", {0}},
    {"no answers", "", "", {.silent = true}},
    {"--lag off", "", "--lag off", {0}},
};

/* Returns as the player sees the game start, heading right. */
static struct pty *set_off(const struct way *way, instant round_trip, const char *rules)
{
    sandbox_enter();
    remote_set_round_trip(round_trip);
    struct pty *pty = remote_login(way->terminal, "%s" RUN_BRIEFLY "--record game %s %s",
                                   way->start, rules, way->options);
    run_until_shown(pty, "Press a direction");
    run_until(loop_now() + SECONDS);
    REQUIRE(!way->terminal.name || pty->kitty->count > 0);
    pty_press(pty, arrow_keys[RIGHT]);
    while (pty_shows(pty, "Press a direction"))
        run_until_frame(pty);
    return pty;
}

static void leave(struct pty *pty)
{
    pty_press(pty, "q");
    while (!pty->exited)
        pty_carry(loop_now() + TICK);
    pty_free(pty);
}

/* Each key is pressed this `late` into the frame before the move that it is meant for. */
static int turns_right(const struct way *way, instant round_trip, instant late)
{
    static const enum direction turns[] = {DOWN, RIGHT, UP, RIGHT, DOWN, LEFT, DOWN, RIGHT};
    struct pty *pty = set_off(way, round_trip, "--wrap --tick 100 --seed 1");
    uint64_t dice = entropy();
    instant began = loop_now();
    char meant[TURNS][32];
    int right = 0;

    for (int turn = 0, move = 0; turn < TURNS; turn++) {
        move += 1 + roll(&dice, 4);
        run_until(began + move * TICK + late);
        pty_press(pty, arrow_keys[turns[turn % COUNT(turns)]]);
        snprintf(meant[turn], sizeof *meant, "turn %d 1 %s\n", move + 1,
                 direction_names[turns[turn % COUNT(turns)]]);
    }
    run_until(loop_now() + 4 * TICK);
    leave(pty);
    for (int turn = 0; turn < TURNS; turn++)
        right += strstr(file_read("game"), meant[turn]) != NULL;
    return right;
}

/* The wall is two seconds away when the link fails. */
static const char *fate(const struct way *way, bool killed)
{
    struct pty *pty = set_off(way, 150 * MILLISECONDS, "--size 30x16 --tick 150");

    run_until(loop_now() + 3 * TICK);
    if (killed)
        kill(pty->process, SIGKILL);
    remote_cut(!killed);
    run_until(loop_now() + 3 * SECONDS);
    remote_cut(false);
    run_until(loop_now() + 2 * SECONDS);
    leave(pty);
    REQUIRE(shell("\"$SNAKE\" --verify game") == 0);
    bool survived = strstr(shell_output(), "outcome: unfinished");
    shell(TO_TMUX "kill-server; " TO_SCREEN "-X quit");
    return survived ? "survived" : "fatal";
}

int main(void)
{
    static const int round_trips_ms[] = {40, 80, 150, 300};

    if (!remote_is_possible()) {
        puts("bench-lag needs root, sshd, tmux, screen and iproute2");
        return EXIT_FAILURE;
    }
    bench_open();
    struct pty *server = remote_open();
    printf("turns right of %d at 40, 80, 150 and 300 ms; at 40 ms, early and late in a frame; "
           "a 3 s outage; the client killed\n",
           TURNS);
    for (const struct way *way = ways; way < ways + COUNT(ways); way++) {
        printf("%-12s", way->name);
        for (int i = 0; i < COUNT(round_trips_ms); i++)
            printf(" %3d", turns_right(way, round_trips_ms[i] * MILLISECONDS, TICK / 2));
        printf(" %5d", turns_right(way, 40 * MILLISECONDS, TICK * 3 / 10));
        printf(" %3d", turns_right(way, 40 * MILLISECONDS, TICK * 9 / 10));
        printf(" %9s", fate(way, false));
        printf(" %9s\n", fate(way, true));
    }
    pty_free(server);
    sandbox_close();
    return 0;
}
