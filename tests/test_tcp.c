/* The link behind a multiplexer, on scripted readings of a connection and an imagined clock. */
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef HAVE_LINUX_INET_DIAG_H
#include <linux/netlink.h>
#endif

#include "link/link.h"
#include "link/login.h"
#include "suites.h"
#include "support.h"
#include "sys/loop.h"

#define TICK (100 * MILLISECONDS)
#define ROUND_TRIP (150 * MILLISECONDS)

enum { FRAME_BYTES = 80 };

static struct link model;
static struct tcp_reading tcp;

static instant at(int move)
{
    return move * TICK;
}

static struct link_status status(instant now)
{
    return link_status(&model, now);
}

/* True if a query went behind it. */
static bool send_frame(size_t bytes, instant now)
{
    struct buffer outbox = {0};

    link_send(&model, bytes, &outbox, now);
    bool queried = outbox.length > 0;
    buffer_free(&outbox);
    return queried;
}

static bool takes_connection(instant now)
{
    link_follow(&model, &tcp, now);
    return status(now).source == SOURCE_TCP;
}

/* tmux has answered the probe, and then a key has shown the connection. */
static void start(void)
{
    link_open(&model, SOURCE_UNHEARD, 0, SPEED_UNKNOWN);
    tcp = (struct tcp_reading){.written = 5000, .acked = 5000, .round_trip = ROUND_TRIP};
    link_probe(&model, -1);
    ck_assert(!takes_connection(0));
    link_answer(&model, ANSWER_STATUS, 0);
    ck_assert(takes_connection(0));
    link_begin(&model, 0, NEVER);
}

static void show(int move, size_t drawn, size_t passed_on)
{
    link_update(&model, &tcp, at(move));
    link_show(&model, move, at(move));
    ck_assert(send_frame(drawn, at(move)) == (status(at(move)).source != SOURCE_TCP));
    tcp.written += passed_on;
}

static void acknowledge(uint64_t bytes, instant now)
{
    tcp.acked += bytes;
    tcp.acked_at = now;
    link_update(&model, &tcp, now);
}

START_TEST(a_frame_is_seen_when_acknowledged_and_not_when_tmux_answers)
{
    start();
    show(1, FRAME_BYTES, FRAME_BYTES);
    for (int move = 2; move < 100; move++) {
        show(move, FRAME_BYTES, FRAME_BYTES);
        link_answer(&model, ANSWER_STATUS, at(move));
        ck_assert_int_eq(status(at(move)).seen, move - 2);
        acknowledge(FRAME_BYTES, at(move - 1) + ROUND_TRIP);
        ck_assert_int_eq(status(at(move + 1)).seen, move - 1);
        ck_assert(!link_guard(&model, at(move + 1)));
    }
    ck_assert_int_eq(link_status(&model, 0).lag, ROUND_TRIP);
    ck_assert(link_status(&model, at(100)).carries != CARRIES_STEPS);
    ck_assert_int_eq(status(at(100)).patience, 0);
}
END_TEST

START_TEST(a_key_that_ssh_may_have_held_belongs_to_the_frame_before)
{
    instant arrival = at(2) + ROUND_TRIP;

    start();
    show(1, FRAME_BYTES, FRAME_BYTES);
    show(2, FRAME_BYTES, FRAME_BYTES);
    acknowledge(tcp.written - tcp.acked, arrival);
    ck_assert_int_eq(status(arrival + 19 * MILLISECONDS).seen, 1);
    ck_assert_int_eq(status(arrival + 30 * MILLISECONDS).seen, 2);
}
END_TEST

START_TEST(an_outage_stalls_and_its_burst_counts_for_nothing)
{
    start();
    for (int move = 1; move <= 5; move++)
        show(move, move == 2 ? 0 : FRAME_BYTES, move == 2 ? 0 : FRAME_BYTES);
    ck_assert(!link_guard(&model, at(5)));
    ck_assert(link_guard(&model, at(6)));
    link_update(&model, &tcp, at(30));
    ck_assert(link_status(&model, 0).flow == FLOW_SILENT);
    ck_assert(link_status(&model, 0).deadline < at(31));
    acknowledge(tcp.written - tcp.acked, at(40));
    link_update(&model, &tcp, at(41));
    ck_assert(status(at(41)).flow >= FLOW_CALMING);
    link_update(&model, &tcp, at(60));
    ck_assert(status(at(60)).flow == FLOW_STEADY);
    ck_assert_int_eq(status(at(60)).seen, 0);
    ck_assert(link_status(&model, 0).deadline == NEVER);
}
END_TEST

/* The next key comes by a new login or, with no reading, from a terminal on this machine. */
START_TEST(a_closed_connection_stalls_quietly_until_a_key_comes_by_another)
{
    start();
    show(1, FRAME_BYTES, 0);
    link_update(&model, NULL, at(2));
    ck_assert(link_guard(&model, at(6)) && link_status(&model, 0).deadline == NEVER);
    tcp = (struct tcp_reading){.written = 90, .acked = 90, .round_trip = TICK / 2};
    link_follow(&model, _i ? &tcp : NULL, at(50));
    ck_assert(status(at(50)).flow == FLOW_STEADY);
    link_answer(&model, ANSWER_STATUS, at(50));
    link_begin(&model, 0, NEVER);
    show(51, FRAME_BYTES, FRAME_BYTES);
    ck_assert_int_eq(status(at(51)).seen, 0);
    if (_i)
        acknowledge(1, at(52));
    else
        link_answer(&model, ANSWER_STATUS, at(51));
    ck_assert_int_eq(status(at(53)).seen, 51);
}
END_TEST

START_TEST(frames_that_the_multiplexer_keeps_to_itself_are_never_seen)
{
    start();
    for (int move = 1; move <= 4; move++) {
        ck_assert(!link_guard(&model, at(move)));
        show(move, FRAME_BYTES, 0);
    }
    ck_assert(link_guard(&model, at(4)) && status(at(4)).flow == FLOW_STEADY);
    ck_assert_int_eq(status(at(4)).seen, 0);
}
END_TEST

START_TEST(a_blank_frame_is_seen_after_a_round_trip)
{
    start();
    show(1, 0, 0);
    link_update(&model, &tcp, at(1) + ROUND_TRIP - 1);
    ck_assert_int_eq(status(at(2)).seen, 0);
    link_update(&model, &tcp, at(1) + ROUND_TRIP);
    ck_assert_int_eq(status(at(3)).seen, 1);
}
END_TEST

START_TEST(a_board_has_arrived_only_with_its_last_byte)
{
    start();
    send_frame(6000, 0);
    tcp.written += 9000;
    link_update(&model, &tcp, link_status(&model, 0).deadline);
    acknowledge(8999, at(89));
    ck_assert(link_status(&model, 0).catching_up);
    acknowledge(1, at(90));
    ck_assert(!link_status(&model, 0).catching_up);
    ck_assert_int_eq(status(at(90)).carries, CARRIES_LITTLE);
}
END_TEST

/* An emulator or a sandbox may not pass the question on. */
static bool kernel_can_be_asked(void)
{
#ifdef HAVE_LINUX_INET_DIAG_H
    return close(socket(AF_NETLINK, SOCK_DGRAM, NETLINK_SOCK_DIAG)) == 0;
#else
    return false;
#endif
}

START_TEST(the_kernel_tells_of_a_connection_while_it_is_open)
{
    struct sockaddr_in ends[2] = {{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}}};
    socklen_t size = sizeof *ends;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    int client = socket(AF_INET, SOCK_STREAM, 0);
    char name[CONNECTION_NAME_SIZE];

    REQUIRE(bind(listener, (void *)ends, size) == 0 && listen(listener, 1) == 0 &&
            getsockname(listener, (void *)ends, &size) == 0 &&
            connect(client, (void *)ends, size) == 0);
    int server = accept(listener, (void *)&ends[1], &size);
    snprintf(name, sizeof name, "127.0.0.1 %d 127.0.0.1 %d", ntohs(ends[1].sin_port),
             ntohs(ends[0].sin_port));
    REQUIRE(write(server, "hello", 5) == 5);
    ck_assert(tcp_info_read(name, loop_now(), &tcp));
    ck_assert_uint_eq(tcp.written, 5);
    /* mosh leaves the name of a connection that its keys do not come by. */
    setenv("SSH_CONNECTION", name, 1);
    REQUIRE(write(client, "k", 1) == 1 && read(server, &(char){0}, 1) == 1);
    instant now = loop_now();
    ck_assert(login_follow_key(&(struct login){0}, now, &tcp));
    while (loop_now() < now + 300 * MILLISECONDS) /* the connection's idle time */
        poll(NULL, 0, 50);
    ck_assert(!login_follow_key(&(struct login){0}, loop_now(), &tcp));
    close(client); /* with data unread, which resets it */
    REQUIRE(read(server, name + sizeof name - 1, 1) <= 0);
    ck_assert(!tcp_info_read(name, loop_now(), &tcp));
    ck_assert(!tcp_info_read("localhost 1 nonsense", loop_now(), &tcp));
}
END_TEST

START_TEST(a_terminal_is_mute_only_once_the_probe_has_reached_it)
{
    link_open(&model, SOURCE_UNHEARD, 0, SPEED_UNKNOWN);
    tcp = (struct tcp_reading){.written = 5000, .acked = 10};
    link_probe(&model, 0);
    ck_assert(!takes_connection(at(20)));
    tcp.acked = tcp.written;
    ck_assert(takes_connection(at(20)));
}
END_TEST

Suite *tcp_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("tcp", &tests);

    tcase_add_test(tests, a_frame_is_seen_when_acknowledged_and_not_when_tmux_answers);
    tcase_add_test(tests, a_key_that_ssh_may_have_held_belongs_to_the_frame_before);
    tcase_add_test(tests, an_outage_stalls_and_its_burst_counts_for_nothing);
    tcase_add_loop_test(tests, a_closed_connection_stalls_quietly_until_a_key_comes_by_another, 0,
                        2);
    tcase_add_test(tests, frames_that_the_multiplexer_keeps_to_itself_are_never_seen);
    tcase_add_test(tests, a_blank_frame_is_seen_after_a_round_trip);
    tcase_add_test(tests, a_board_has_arrived_only_with_its_last_byte);
    if (can_run(kernel_can_be_asked(), "reading a connection", "Linux's socket diagnostics"))
        tcase_add_test(tests, the_kernel_tells_of_a_connection_while_it_is_open);
    tcase_add_test(tests, a_terminal_is_mute_only_once_the_probe_has_reached_it);
    return suite;
}
