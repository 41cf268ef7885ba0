/* An arena of eight snakes, played from another machine through real ssh at 150 ms. */
#include <stdlib.h>
#include <string.h>

#include "../e2e/remote.h"
#include "bench.h"

#define ROUND_TRIP (150 * MILLISECONDS)

enum { KEYS = 100, KEY_LIMIT_US = 5000, BYTES_LIMIT = 1000, TCP_IP_HEADERS = 52 };

static double number_from(const char *command)
{
    REQUIRE(shell("%s", command) == 0);
    return strtod(shell_output(), NULL);
}

/* Both ways, with the headers of IP, TCP and ssh. */
static double link_bytes(void)
{
    return number_from("awk '/link:/ { print $2 }' /proc/net/dev");
}

static double link_packets(void)
{
    return number_from("awk '/link:/ { print $3 }' /proc/net/dev");
}

/* From a key just after a move to the next output, or NEVER if there is none before the next move,
 * as when the snake has crashed. */
static instant time_key(struct pty *player, enum direction way)
{
    size_t offset = player->down.delivered;

    while (!frames_seen(player, &offset))
        pty_carry(loop_now() + SECONDS);
    run_until(loop_now() + 10 * MILLISECONDS);
    size_t before = player->down.delivered;
    instant pressed = loop_now();
    instant deadline = pressed + 50 * MILLISECONDS;
    pty_press(player, arrow_keys[way]);
    while (player->down.delivered == before && loop_now() < deadline)
        pty_carry(deadline);
    return player->down.delivered > before ? loop_now() - pressed : NEVER;
}

int main(void)
{
    static const enum direction weave[] = {UP, RIGHT, DOWN, RIGHT};
    double waits[KEYS];

    if (!remote_is_possible()) {
        puts("skipped: this needs root, sshd, tmux and screen");
        return 0;
    }
    bench_open();
    struct pty *server = remote_open();
    remote_set_round_trip(ROUND_TRIP);
    struct pty *player = remote_join("--motion step --arena",
                                     "tee up | \"$SNAKE\" --shared-dir shared --relay | tee down");
    run_until_shown(player, "steer");

    double data = -number_from("cat up down | wc -c");
    double bytes = -link_bytes();
    double packets = -link_packets();
    instant began = loop_now();
    int pressed = 0;
    for (int shown = 0; shown < KEYS; pressed++) {
        instant wait = time_key(player, weave[pressed % COUNT(weave)]);
        REQUIRE(pressed < 5 * KEYS);
        if (wait != NEVER)
            waits[shown++] = (double)wait;
        run_until(loop_now() + ROUND_TRIP);
    }
    double seconds = (double)(loop_now() - began) / SECONDS;
    data = (data + number_from("cat up down | wc -c")) / seconds;
    bytes = (bytes + link_bytes()) / seconds;
    packets = (packets + link_packets()) / seconds;
    double middle = median(waits, KEYS);
    printf("a key shows in %.2f ms (median), %.2f ms (95%%); %d of %d keys were shown before the "
           "next move\n",
           middle / 1000, waits[KEYS * 95 / 100] / 1000, KEYS, pressed);
    double carried = bytes - packets * TCP_IP_HEADERS;
    printf("bytes a second, both ways: %.0f of text, %.0f as ssh sends it, %.0f in %.1f packets\n",
           data, carried, bytes, packets);
    pty_free(player);
    pty_free(server);
    sandbox_close();
    return middle > KEY_LIMIT_US || carried > BYTES_LIMIT;
}
