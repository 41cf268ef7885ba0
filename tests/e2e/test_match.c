/* Hosted matches, and the host's score table. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "e2e.h"
#include "net/discovery.h"

#define ENDLESS "--wrap --tick 20 --seed 1"

static struct pty *host, *guest;

static void start_match(const char *rules)
{
    char options[128];

    snprintf(options, sizeof options, "--host --record hosted %s", rules);
    host = start_as(0, options, "free seat");
    guest = start_as(0, "--join --record joined", "Waiting for the host to start");
    pty_press(host, "\r");
    AWAIT_TEXT(guest, "arrows steer");
}

START_TEST(everyone_ends_with_the_same_record_and_can_have_a_rematch)
{
    file_write("maze", "##########\n#>       #\n#        #\n#    >   #\n#        #\n##########\n");
    host = start_as(0, "--host --record hosted --mode duel --tick 10 --level ./maze", "free seat");
    guest = start_as(0, "--join --record joined", "Waiting for the host to start");
    PRESS_FOR(host, "\r", ": 1");
    struct pty *watcher = start_as(0, "--watch --record watched", ": ");
    AWAIT_TEXT(watcher, "wins the match");
    AWAIT_TEXT(guest, "wins the match");
    AWAIT_TEXT(host, "rematch");
    PRESS_FOR(guest, "c", "The code");
    PRESS_FOR(guest, "\rv", "replay 1x"); /* only the host's Enter asks for a rematch */
    quit(watcher);
    quit(guest);
    AWAIT_TEXT(host, "has left.");
    AWAIT(host, shell("cmp hosted joined && cmp hosted watched") == 0);
    ck_assert_int_eq(verified("joined", "winner:"), 1);
    PRESS_FOR(host, "\r", "Boa");
    end_match(host);
    ck_assert_int_eq(shell("rmdir shared"), 0);
}
END_TEST

START_TEST(a_rematch_has_the_next_seed)
{
    host = start_as(0, "--host --record hosted --size 6x6 --tick 2 --seed 1", "free seat");
    PRESS_FOR(host, "\r", "rematch");
    pty_press(host, "\r");
    AWAIT(host, strstr(file_read("hosted"), "\nseed 2\n"));
    end_match(host);
}
END_TEST

START_TEST(a_match_that_begins_closes_the_keys_screen_for_good)
{
    host = start_as(0, "--host " ENDLESS, "free seat");
    guest = start_as(0, "--join", "Waiting for the host to start");
    PRESS_FOR(guest, "?", "reset all");
    pty_press(host, "\r");
    AWAIT_TEXT(guest, "arrows steer");
    PRESS_FOR(guest, "?", "reset all");
    PRESS_FOR(guest, "?", "arrows steer");
    quit(guest);
    end_match(host);
}
END_TEST

START_TEST(a_suspended_guest_is_shown_as_away)
{
    host = start_as(0, "--host " ENDLESS, "free seat");
    guest = pty_start(USUAL, "set -m; \"$SNAKE\" --shared-dir shared --join; read -r line; fg");
    AWAIT_TEXT(guest, "Waiting for the host to start");
    pty_press(host, "\r");
    AWAIT_TEXT(guest, "arrows steer");
    pty_press(guest, "\032");
    AWAIT_TEXT(host, "(away)");
    AWAIT(guest, !guest->alternate_screen);
    tap_until(guest, "\r", "arrows steer");
    AWAIT(host, !pty_shows(host, "(away)"));
    quit(guest);
    end_match(host);
}
END_TEST

START_TEST(a_late_turn_lands_on_the_frame_that_its_player_had)
{
    /* Large frames earn queries of their own, which would upset the count. */
    file_write(".config/snake/config", "theme = plain\n");
    start_match("--wrap --tick 60 --seed 1");
    await_redraw(guest, "Starting in");
    guest->options.held = true;
    for (int seen = 0; seen < 3; seen++) {
        AWAIT(guest, pty_queries_held(guest) >= 2);
        pty_release_to(guest, QUERY);
    }
    AWAIT(guest, pty_queries_held(guest) >= 2);
    pty_press(guest, "d");
    guest->options.held = false;
    await_moves(host, 12);
    end_match(host);
    ASSERT_HAS(file_read("hosted"), "\nturn 4 2 right\n");
    end_match(guest);
}
END_TEST

START_TEST(the_game_waits_for_nobody_not_even_its_host)
{
    start_match(ENDLESS);
    struct pty *stopped = _i ? host : guest;
    kill(stopped->process, SIGSTOP);
    await_moves(_i ? guest : host, 30);
    kill(stopped->process, SIGCONT);
    await_moves(stopped, 3);
    quit(guest);
    end_match(host);
}
END_TEST

START_TEST(a_player_who_drops_can_rejoin)
{
    start_match(ENDLESS);
    await_moves(guest, 3);
    if (_i)
        guest->options.held = true;
    else
        pty_hang_up(guest);
    AWAIT_TEXT(host, "(away)");
    struct pty *again = start_as(0, "--join", "arrows steer");
    pty_press(again, "d");
    await_moves(host, 30);
    ASSERT_LACKS(pty_text(host), "(away)");
    end_match(host);
    ASSERT_HAS(file_read("hosted"), " 2 right\n");
    end_match(again);
    pty_free(guest);
}
END_TEST

/* Connects to the one open game and sends the text this many times. */
static int intrude(const char *greeting, const char *text, int times)
{
    struct offer offers[OFFERS_MAX];
    struct buffer bytes = {0};

    signal(SIGPIPE, SIG_IGN);
    ck_assert_int_eq(discovery_list("shared", NULL, offers), 1);
    int fd = discovery_connect(&offers[0]);
    buffer_printf(&bytes, "%s", greeting);
    while (times-- > 0)
        buffer_printf(&bytes, "%s", text);
    ck_assert(buffer_write(&bytes, fd));
    buffer_free(&bytes);
    return fd;
}

static bool has_said(int fd, struct buffer *heard, const char *part)
{
    char bytes[4096];

    buffer_add(heard, "", 0);
    for (ssize_t length; (length = read(fd, bytes, sizeof bytes)) > 0;)
        buffer_add(heard, bytes, (size_t)length);
    return strstr(heard->bytes, part);
}

static const struct {
    const char *greeting, *text;
    int times;
    const char *reason;
} intruders[] = {
    {"snake 1 play\n", "", 0, "bye version"},
    {"snake 3 play ../x\n", "", 0, "bye rubbish"},
    {"GET / HTTP/1.0\n", "", 0, "bye rubbish"},
    {"snake 3 play x\n", "x", 2000, "bye rubbish"},
    {"snake 3 play x\n", "remove 1\n", 1, "bye rubbish"},
    {"snake 3 watch\n", "turn 1 1 left\nturn 1 2 left\n", 500, "bye flood"},
};

START_TEST(a_bad_peer_is_dropped_with_a_reason_and_steers_nothing)
{
    struct buffer heard = {0};

    start_match(ENDLESS);
    int fd = intrude(intruders[_i].greeting, intruders[_i].text, intruders[_i].times);
    AWAIT(host, has_said(fd, &heard, intruders[_i].reason));
    await_moves(guest, 25);
    end_match(host);
    end_match(guest);
    ASSERT_LACKS(file_read("hosted"), "turn");
    buffer_free(&heard);
}
END_TEST

START_TEST(a_peer_that_stops_reading_is_dropped)
{
    start_match("--wrap --tick 2 --seed 1");
    intrude("snake 3 play deaf\n", "", 0);
    AWAIT_TEXT(host, "dropped for not reading");
    await_moves(guest, 5);
    end_match(host);
    end_match(guest);
}
END_TEST

START_TEST(with_two_games_open_there_is_a_list)
{
    struct pty *other = start_as(0, "--host --mode venom", "free seat");

    host = start_as(0, "--host --mode duel", "free seat");
    guest = start_as(0, "--join", "Join a match");
    PRESS_FOR(guest, "jv", "1 watching");
    quit(guest);
    end_match(host);
    end_match(other);
}
END_TEST

START_TEST(a_host_that_floods_matches_is_left)
{
    struct record record = sample_record(sample_rules(MODE_DUEL, 12, 12, 2, 1), 1, false, 0);
    struct buffer flood = {0};
    struct offer offer = {.mode = MODE_DUEL};
    struct message error;
    int listener = discovery_open("shared", &offer, &error);
    int fd = -1;

    guest = start_as(0, "--join", "Waiting for the host to answer");
    for (int next; (next = discovery_accept(listener, &offer.host.user)) >= 0;)
        fd = next; /* the first was only a look */
    for (int i = 0; i < 40; i++)
        buffer_printf(&flood, "match 1\n%sfinal %d\nnow 0 0 0\n", record.text.bytes, record.move);
    ck_assert(buffer_write(&flood, fd));
    AWAIT_TEXT(guest, "matches come too fast");
    quit(guest);
    buffer_free(&flood);
    buffer_free(&record.text);
}
END_TEST

START_TEST(a_dropped_player_s_place_is_kept_from_a_ninth)
{
    struct buffer heard[SEATS_MAX] = {{0}};
    int fds[SEATS_MAX - 1];

    host = start_as(0, "--host " ENDLESS, "free seat");
    for (int i = 0; i < COUNT(fds); i++) {
        fds[i] = intrude("snake 3 play ", (char[]){(char)('a' + i), '\n', 0}, 1);
        AWAIT(host, has_said(fds[i], &heard[i], "lobby"));
    }
    PRESS_FOR(host, "\r", "arrows steer");
    close(fds[0]);
    AWAIT_TEXT(host, "left");
    ck_assert_int_eq(seteuid(1), 0);
    int ninth = intrude("snake 3 play\n", "", 0);
    ck_assert_int_eq(seteuid(0), 0);
    AWAIT(host, has_said(ninth, &heard[SEATS_MAX - 1], "bye full"));
    end_match(host);
    for (int i = 0; i < COUNT(heard); i++)
        buffer_free(&heard[i]);
}
END_TEST

START_TEST(a_game_hosted_for_watchers_counts)
{
    host = start_as(0, "--host --mode feast --size 4x4 --wrap --tick 100 --seed 1", "free seat");
    PRESS_FOR(host, "\r", "Score 1");
    await_moves(host, 6);
    end_match(host);
    ck_assert_int_ge(
        verified("$(find .local -path '*/unfinished/*' -o -path '*/scores/*/*')", "score:"), 1);
}
END_TEST

START_TEST(a_stale_socket_is_never_offered)
{
    struct offer offer = {.mode = MODE_DUEL};
    struct message error;

    close(discovery_open("shared", &offer, &error));
    await_exit(start_as(0, "--join", "nobody is hosting"), 1);
    ck_assert_int_eq(shell("rmdir shared"), 0);
}
END_TEST

Suite *match_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("match", &tests);

    tcase_add_test(tests, everyone_ends_with_the_same_record_and_can_have_a_rematch);
    tcase_add_loop_test(tests, the_game_waits_for_nobody_not_even_its_host, 0, 2);
    tcase_add_loop_test(tests, a_player_who_drops_can_rejoin, 0, 2);
    tcase_add_loop_test(tests, a_bad_peer_is_dropped_with_a_reason_and_steers_nothing, 0,
                        COUNT(intruders));
    tcase_add_test(tests, a_peer_that_stops_reading_is_dropped);
    tcase_add_test(tests, with_two_games_open_there_is_a_list);
    tcase_add_test(tests, a_host_that_floods_matches_is_left);
    tcase_add_test(tests, a_game_hosted_for_watchers_counts);
    tcase_add_test(tests, a_stale_socket_is_never_offered);
    tcase_add_test(tests, a_late_turn_lands_on_the_frame_that_its_player_had);
    if (can_run(geteuid() == 0, "matches between users", "root")) {
        tcase_add_test(tests, a_dropped_player_s_place_is_kept_from_a_ninth);
    }
    tcase_add_test(tests, a_rematch_has_the_next_seed);
    tcase_add_test(tests, a_match_that_begins_closes_the_keys_screen_for_good);
    tcase_add_test(tests, a_suspended_guest_is_shown_as_away);
    return suite;
}
