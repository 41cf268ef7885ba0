/* Who gets into a hosted match, under which name, and who can end it. */
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "e2e.h"
#include "net/discovery.h"
#include "net/requests.h"

START_TEST(the_host_is_asked_before_the_match_ends_for_everyone)
{
    struct pty *host = start_as(0, "--host --wrap --tick 20 --seed 1 --record game", "free seat");
    struct pty *guest = start_as(0, "--watch", "Waiting for the host to start");

    AWAIT_TEXT(host, "1 watching");
    PRESS_FOR(host, "\033", "End the match for everyone?");
    PRESS_FOR(host, "\r\r", "arrows steer");
    PRESS_FOR(host, "qqqq", "End the match for everyone?");
    PRESS_FOR(host, KEY_LEFT, "arrows steer");
    AWAIT(host, strstr(file_read("game"), " 1 left\n"));
    PRESS_FOR(host, "q", "End the match for everyone?");
    PRESS_FOR(host, KEY_RIGHT, "arrows steer"); /* With no Enter after it, that was a turn. */
    PRESS_FOR(host, "q", "End the match for everyone?");
    pty_press(host, YES);
    await_exit(host, 0);
    AWAIT_TEXT(guest, "The host has left.");
    quit(guest);
}
END_TEST

/* A guest's link dies or their process is stopped, and they come back. */
static struct pty *lose_guest(struct pty *host, bool stopped)
{
    struct pty *lost = start_as(0, "--join --player ann", "Waiting for the host to start");

    AWAIT_TEXT(host, "/ann");
    await_redraw(lost, "Lobby");
    lost->options.held = true;
    if (stopped)
        kill(lost->process, SIGSTOP);
    return lost;
}

START_TEST(a_lost_guest_gets_the_one_seat_back)
{
    bool in_match = _i / 2;
    struct pty *host = start_as(0, "--host --wrap --tick 20 --seed 1", "free seat");
    struct pty *lost = lose_guest(host, _i % 2);

    if (in_match)
        PRESS_FOR(host, "\r", "arrows steer");
    struct pty *again = start_as(0, "--join --player ann", in_match ? "arrows steer" : "/ann");
    ck_assert_int_eq(occurrences(pty_text(again), "/ann"), 1);
    quit(again);
    end_match(host);
    pty_free(lost);
}
END_TEST

START_TEST(an_answer_that_was_already_on_its_way_keeps_no_seat)
{
    struct pty *host = start_as(0, "--host", "free seat");
    struct pty *lost = lose_guest(host, false);

    pty_press(lost, "\f");
    AWAIT(lost, pty_queries_held(lost) > 0);
    int in_flight = pty_queries_held(lost);
    struct pty *again = start_as(0, "--join --player ann", "Lobby");
    AWAIT(lost, pty_queries_held(lost) > in_flight);
    while (in_flight-- > 0)
        pty_release_to(lost, QUERY);
    AWAIT_TEXT(again, "/ann");
    ck_assert_int_eq(occurrences(pty_text(again), "/ann"), 1);
    quit(again);
    end_match(host);
    pty_free(lost);
}
END_TEST

START_TEST(removing_a_dead_connection_bars_nobody)
{
    struct pty *host = start_as(0, "--host", "free seat");
    struct pty *lost = lose_guest(host, false);

    PRESS_FOR(host, "x" YES, "was removed");
    quit(start_as(0, "--join --player ann", "Waiting for the host to start"));
    end_match(host);
    pty_free(lost);
}
END_TEST

START_TEST(two_living_guests_of_one_name_both_stay)
{
    struct pty *host = start_as(0, "--host", "free seat");
    struct pty *first = start_as(0, "--join --player ann", "/ann");
    struct pty *second = start_as(0, "--join --player ann", "/ann");

    AWAIT(first, occurrences(pty_text(first), "/ann") == 2);
    quit(second);
    quit(first);
    end_match(host);
}
END_TEST

enum { ANN = 1, BEN = 2, CAT = 3 }; /* system accounts that every Linux has */

static const char *name_of(uid_t user)
{
    static struct phrase name;

    name = describe_user(user, "");
    return name.text;
}

START_TEST(users_meet_by_name_and_the_host_can_remove_one)
{
    char join[64];

    share_program();
    struct pty *ann = start_as(ANN, "--host --mode pong", "free seat");
    struct pty *ben = start_as(BEN, "--host", "free seat");
    struct pty *cat = start_as(CAT, "--join", "Join a match");
    AWAIT(cat, pty_shows(cat, "pong") && pty_shows(cat, "classic"));
    quit(cat);
    snprintf(join, sizeof join, "--join %.50s", name_of(ANN));
    struct pty *second = start_as(ANN, "--host --mode duel", "free seat");
    cat = start_as(CAT, join, "Join a match");
    AWAIT(cat, pty_shows(cat, "pong") && pty_shows(cat, "duel"));
    ASSERT_LACKS(pty_text(cat), "classic");
    quit(cat);
    quit(second);
    cat = start_as(CAT, join, "Your snake is the paddle");
    AWAIT_TEXT(ann, name_of(CAT));
    pty_press(ann, "x" YES);
    AWAIT_TEXT(cat, "removed by the host");
    quit(cat);
    quit(start_as(CAT, join, "removed by the host"));
    quit(ben);
    ben = start_as(BEN, "--join", "Waiting for the host to start");
    pty_press(ann, "\r");
    AWAIT(ben, pty_shows(ben, "Starting in") && pty_shows(ben, name_of(ANN)));
    end_match(ann);
    end_match(ben);
}
END_TEST

START_TEST(a_shared_score_carries_its_owner_s_name_and_can_be_watched)
{
    share_program();
    struct rules rules = sample_rules(MODE_CLASSIC, 12, 12, 1, 1);
    text_copy(rules.owner, sizeof rules.owner, name_of(ANN));
    sample_stored(rules, 6, true, 0);
    ck_assert_int_eq(shell("mkdir %d; mv .local %d; chown -R %d %d", ANN, ANN, ANN, ANN), 0);
    struct pty *ann = start_as(ANN, "", "Daily");
    choose_row(ann, "Scores", "Sharing is off");
    PRESS_FOR(ann, "y", "Sharing is on");
    struct pty *ben = start_as(BEN, "", "Daily");
    choose_row(ben, "Scores", "others");
    PRESS_FOR(ben, "\r", name_of(ANN));
    PRESS_FOR(ben, "\r++++++++", "Score 6 in");
    quit(ben);
    PRESS_FOR(ann, "y", "Sharing is off");
    quit(ann);
    await_exit(start_as(BEN, "--scores", "No scores yet"), 0);
}
END_TEST

START_TEST(the_lobby_previews_any_board_that_the_player_has)
{
    ck_assert_int_eq(shell("cp %s mine", source_path("src/levels/keep.txt").text), 0);
    struct pty *host = start_as(0, "--host --level ./mine", "▄");
    struct pty *guest = start_as(0, "--join", "Waiting for the host to start");

    await_redraw(guest, "mine");
    ASSERT_LACKS(pty_text(guest), "▄");
    set_row(host, "Maze", "pillars");
    AWAIT_TEXT(guest, "▄");
    quit(guest);
    end_match(host);
}
END_TEST

START_TEST(the_host_changes_the_rules_in_the_lobby)
{
    struct pty *host = start_as(0, "--host --tick 30 --record game", "free seat");
    struct pty *guest = start_as(0, "--join", "Waiting for the host to start");
    struct offer offers[OFFERS_MAX];

    set_row(host, "Mode", "duel");
    set_row(host, "Maze", "gates");
    AWAIT_TEXT(guest, "duel, gates");
    ck_assert(discovery_list("shared", NULL, offers) == 1 && offers[0].mode == MODE_DUEL);
    PRESS_FOR(host, "\r", "arrows steer");
    await_moves(host, 15);
    quit(guest);
    AWAIT_TEXT(host, "has left");
    PRESS_FOR(host, "\003", "End the match for everyone?");
    pty_press(host, "\003");
    await_exit(host, 0);
    verified("game", "rules: duel, gates");
}
END_TEST

/* As when a busy server reads both only after the host has pressed Enter. */
START_TEST(a_start_that_arrives_with_the_host_s_greeting_starts_the_match)
{
    static struct room room;
    struct phrase lines = phrase_of("snake %d play\nstart\n", PROTOCOL_VERSION);
    int ends[2];

    room.setup.rules = sample_rules(MODE_CLASSIC, 20, 20, 1, 1);
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    peers_add(&room.peers, ends[0], geteuid(), 0);
    ck_assert_int_gt(write(ends[1], lines.text, strlen(lines.text)), 0);
    requests_read(&room, &room.peers.peer[0]);
    ck_assert(match_running(&room.match));
    ck_assert_int_eq(room.peers.peer[0].seat, 0);
}
END_TEST

Suite *lobby_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("lobby", &tests);

    tcase_add_test(tests, the_host_is_asked_before_the_match_ends_for_everyone);
    tcase_add_loop_test(tests, a_lost_guest_gets_the_one_seat_back, 0, 4);
    tcase_add_test(tests, removing_a_dead_connection_bars_nobody);
    tcase_add_test(tests, two_living_guests_of_one_name_both_stay);
    if (can_run(geteuid() == 0, "meetings between users", "root")) {
        tcase_add_test(tests, users_meet_by_name_and_the_host_can_remove_one);
        tcase_add_test(tests, a_shared_score_carries_its_owner_s_name_and_can_be_watched);
    }
    tcase_add_test(tests, the_lobby_previews_any_board_that_the_player_has);
    tcase_add_test(tests, the_host_changes_the_rules_in_the_lobby);
    tcase_add_test(tests, a_start_that_arrives_with_the_host_s_greeting_starts_the_match);
    tcase_add_test(tests, an_answer_that_was_already_on_its_way_keeps_no_seat);
    return suite;
}
