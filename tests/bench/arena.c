/* 200 players in 25 arenas, of whom one leaves or is killed every 100 ms, hosts among them, and is
 * replaced. It is run twice. First the players are the game, stepping on their terminals, for what
 * they cost. Then they are clients with no screen, which know what move each turn was meant for. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench.h"
#include "net/client.h"
#include "sys/writer.h"

#define BEAT (100 * MILLISECONDS)

enum { PLAYERS = 200, BEATS = 200, LAG_MAX = 200 * MILLISECONDS, CRASH_MOVES = 24 };

/* Says whether a turn landed, once its move is final. One by a snake that had crashed is moot. */
static bool judge(const struct client *client, struct order turn)
{
    struct phrase line = phrase_of("\nturn %d %d %s\n", turn.move, turn.seat + 1,
                                   direction_names[turn.order & ORDER_DIRECTION]);
    int32_t crashed_at = client->game->snake[turn.seat].crashed_at;

    if (client->timeline.final < turn.move)
        return false;
    if (strstr(client->reader.record.text.bytes, line.text))
        puts("landed");
    else if (!crashed_at || crashed_at < turn.move - CRASH_MOVES)
        puts("missed");
    return true;
}

/* Turns once at a time, after a lag of its own, and reports on standard output. */
static int play_unseen(const char *name)
{
    struct settings settings = {.shared_dir = {"shared"}, .record = name};
    uint64_t dice = (uint64_t)getpid();
    instant lag = roll(&dice, LAG_MAX);
    instant send_at = NEVER;
    instant moved_at = 0;
    struct order turn = {0};
    bool first = true;

    loop_start();
    path_set_player(name);
    struct client *client = client_arena(&settings, IGNORE_ERROR);
    while (client && !client->ended && !(loop_signals() & SIGNAL_END)) {
        struct waiting waiting = loop_begin(send_at);
        channel_watch(&client->channel, &waiting);
        loop_wait(&waiting);
        unsigned records = client->match_number;
        bool changed = client_poll(client, &waiting) && client_is_playing(client);
        if (loop_now() >= send_at) {
            client_order(client, turn.move - 1, turn.order);
            send_at = NEVER;
        }
        if (!changed)
            continue;
        if (moved_at && client->match_number != records)
            printf("%s %d\n", client->match_is_new ? "restarted" : "handover",
                   (int)((loop_now() - moved_at) / MILLISECONDS));
        client->match_is_new = false;
        moved_at = client->standing.made_at;
        const struct snake *snake = &client->game->snake[client->seat];
        /* The first turn takes the snake from a rival, whose last moves can still change. */
        if (turn.move && send_at == NEVER &&
            (first ? client->timeline.final >= turn.move : judge(client, turn)))
            turn.move = 0;
        if (!turn.move && snake->fate == FATE_ALIVE) {
            first = client->standing.away >> client->seat & 1U;
            int way = (snake->heading + 1 + 2 * roll(&dice, 2)) % DIRECTIONS;
            turn = (struct order){client->timeline.present + 1, (uint8_t)client->seat,
                                  order_turn((enum direction)way)};
            send_at = loop_now() + lag;
        }
    }
    printf("%s", !client || client->ended ? "stranded\n" : "");
    client_free(client);
    writer_wait(LANE_COPY, 2 * SECONDS);
    return 0;
}

static struct pty *players[PLAYERS];

/* `unseen` is this program's path, or NULL to run the game. */
static struct pty *arrive(const char *unseen)
{
    static int count;

    count++;
    return unseen ? pty_start((struct pty_options){0}, "exec '%s' p%d >>reports", unseen, count)
                  : pty_start((struct pty_options){0},
                              RUN "--arena --motion step --player p%d --record p%d", count, count);
}

static void steer(uint64_t *dice)
{
    instant end = loop_now() + BEAT;

    for (int i = 0; i < PLAYERS; i++)
        if (roll(dice, 5) == 0)
            pty_press(players[i], arrow_keys[roll(dice, DIRECTIONS)]);
    run_until(end);
}

/* A host who is killed takes their server with them. Returns whether it was a host. */
static bool depart(struct pty *pty, bool killed)
{
    pid_t server = child_of(pty->process);

    kill(pty->process, killed ? SIGKILL : SIGTERM);
    if (killed && server)
        kill(server, SIGKILL);
    while (!pty->exited)
        pty_carry(loop_now() + BEAT);
    pty_free(pty);
    return server;
}

static void print_costs(uint64_t *dice)
{
    double cpu[2] = {0};
    long memory[2] = {0};
    int count[2] = {0};
    instant took = -loop_now();

    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i < 2 * PLAYERS; i++) {
            pid_t process = i % 2 ? child_of(players[i / 2]->process) : players[i / 2]->process;
            cpu[i % 2] += process ? sign * cpu_us(process) : 0;
            memory[i % 2] += process && sign > 0 ? status_field(process, "RssAnon:") : 0;
            count[i % 2] += process && sign > 0;
        }
        for (int beat = 0; sign < 0 && beat < 50; beat++)
            steer(dice);
    }
    took += loop_now();
    for (int i = 0; i < 2; i++)
        printf("%d %s: each %.2f%% of a core and %ld kB of its own\n", count[i],
               i ? "servers" : "players",
               100 * cpu[i] * MILLISECONDS / 1000 / (double)took / count[i], memory[i] / count[i]);
}

/* Apart from its last line, each copy of a round must be the beginning of the longest. */
static int count_disagreements(void)
{
    shell("for file in $(ls -S p*); do round=round-$(sed -n 's/^seed //p' $file);"
          " [ -e $round ] || cp $file $round; sed '$d' $file >head;"
          " cmp -s -n $(wc -c <head) head $round && echo same || echo other; done");
    int others = occurrences(shell_output(), "other");
    printf("records that agree: %d of %d\n", occurrences(shell_output(), "same"),
           occurrences(shell_output(), "\n"));
    return others;
}

static int churn(const char *unseen)
{
    uint64_t dice = 1;
    struct offer offers[OFFERS_MAX];
    int hosts = 0;

    sandbox_enter();
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = arrive(unseen);
        run_until(loop_now() + BEAT / 10);
    }
    for (int i = 0; !unseen && i < PLAYERS; i++)
        run_until_shown(players[i], "You are");
    if (!unseen)
        print_costs(&dice);
    for (int beat = 0; beat < BEATS; beat++) {
        int i = roll(&dice, PLAYERS);
        hosts += depart(players[i], roll(&dice, 2));
        players[i] = arrive(unseen);
        steer(&dice);
    }
    printf("%d went, %d of them hosts; %d arenas are left\n", BEATS, hosts,
           discovery_list("shared", NULL, offers));
    for (int i = 0; i < PLAYERS; i++)
        depart(players[i], false);
    return count_disagreements();
}

int main(int argc, char *argv[])
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc > 1)
        return play_unseen(argv[1]);
    char *self = realpath(argv[0], NULL);

    bench_open();
    int faults = churn(NULL);
    faults += churn(self);
    const char *reports = file_read("reports");
    int landed = occurrences(reports, "landed");
    int missed = occurrences(reports, "missed");
    int lost = occurrences(reports, "restarted") + occurrences(reports, "stranded");
    printf("turns on the intended move: %d of %d\nplayers who lost their round: %d\n", landed,
           landed + missed, lost);
    shell("sed -n 's/^handover //p' reports | sort -n | tail -n 1");
    printf("longest from a host's last move to the next host's word, in ms: %s", shell_output());
    sandbox_close();
    free(self);
    return faults + missed + lost > 0;
}
