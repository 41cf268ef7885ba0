/* A match goes on when its host goes. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "e2e.h"
#include "net/lobby.h"
#include "net/protocol.h"

#define ENDLESS "--wrap --tick 20 --seed 1"
#define WAITING "Waiting for the host to start"

static struct pty *host, *guest;

static void start_match(void)
{
    host = start_as(0, "--host --player ann --record hosted " ENDLESS, "free seat");
    guest = start_as(0, "--join --record joined", WAITING);
    pty_press(host, "\r");
    AWAIT_TEXT(guest, "arrows steer");
    await_moves(guest, 30);
}

static pid_t server_of(const struct pty *pty)
{
    shell("grep -lsx 'PPid:.%d' /proc/[0-9]*/status | cut -d / -f 3", (int)pty->process);
    pid_t server = (pid_t)strtol(shell_output(), NULL, 10);
    ck_assert_int_gt(server, 1);
    return server;
}

enum { QUITS, HANGS_UP, IS_KILLED, LOSES_SERVER_TOO, DEPARTURES };

static void depart(int how)
{
    pid_t server = server_of(host);

    if (how == QUITS)
        pty_press(host, "q");
    else if (how == HANGS_UP)
        pty_hang_up(host);
    else
        kill(host->process, SIGKILL);
    if (how == LOSES_SERVER_TOO)
        kill(server, SIGKILL);
    AWAIT(host, host->exited);
    pty_free(host);
}

START_TEST(the_others_play_on_and_keep_one_record)
{
    host = start_as(0, "--host --player ann --record hosted " ENDLESS, "free seat");
    guest = start_as(0, "--join --record joined", WAITING);
    struct pty *twin = start_as(0, "--join --record twin", WAITING);
    struct pty *watcher = start_as(0, "--watch --record watched", WAITING);
    PRESS_FOR(host, "\r", "arrows steer");
    AWAIT(host, strstr(file_read("hosted"), "\ncheck 90 "));
    depart(_i);
    AWAIT(guest, pty_shows(guest, "host now") || pty_shows(twin, "host now"));
    await_moves(twin, 3);
    pty_press(twin, "d");
    AWAIT(watcher, strstr(file_read("watched"), " 3 right\n"));
    pty_press(guest, "a");
    AWAIT(watcher, strstr(file_read("watched"), " 2 left\n"));
    quit(twin);
    end_match(guest);
    AWAIT_TEXT(watcher, "The host has left.");
    quit(watcher);
    ck_assert_int_eq(shell("cmp joined watched"), 0);
    /* Whoever left early has the same, apart from the check that closed their copy. */
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(shell("sed '$d' %s >part; head -n $(wc -l <part) joined | cmp part",
                               i ? "twin" : "hosted"),
                         0);
    verified("joined", "moves:");
    ck_assert_int_eq(shell("test $(ls .local/share/snake/recent | wc -l) = 2"), 0);
}
END_TEST

START_TEST(a_turn_that_the_last_server_never_read_still_counts)
{
    start_match();
    pid_t server = server_of(host);
    kill(server, SIGSTOP);
    pty_press(guest, "d");
    await_redraw(guest, "arrows steer");
    kill(host->process, SIGKILL);
    kill(server, SIGKILL);
    AWAIT(guest, strstr(file_read("joined"), " 2 right\n"));
    end_match(guest);
    pty_free(host);
}
END_TEST

START_TEST(a_host_who_reconnects_gets_their_seat_back)
{
    start_match();
    if (_i)
        depart(LOSES_SERVER_TOO);
    else
        host->options.held = true;
    AWAIT_TEXT(guest, "(away)");
    struct pty *again = start_as(0, "--join --player ann", "arrows steer");
    pty_press(again, "d");
    AWAIT(guest, strstr(file_read("joined"), " 1 right\n"));
    if (!_i)
        pty_free(host);
    await_moves(again, 5);
    quit(guest);
    end_match(again);
}
END_TEST

START_TEST(a_lobby_passes_on_with_its_rules)
{
    host = start_as(0, "--host --mode duel --level gates --tick 30 --seed 7", "free seat");
    guest = start_as(0, "--join --record joined", WAITING);
    quit(host);
    AWAIT_TEXT(guest, "You are the host now.");
    set_row(guest, "Mode", "venom");
    AWAIT_TEXT(guest, "venom, gates");
    pty_press(guest, "\r");
    AWAIT(guest, strstr(file_read("joined"), "\ncheck 0 "));
    end_match(guest);
    verified("joined", "rules: venom, gates, 30 ms");
    ASSERT_LACKS(file_read("joined"), "\nseed 7\n");
}
END_TEST

START_TEST(a_host_alone_is_paused_by_a_stall_on_the_move_that_they_saw)
{
    file_write(".config/snake/config", "theme = plain\n");
    host = start_as(0, "--host --record hosted --size 20x18 --tick 40 --seed 1", "free seat");
    struct pty *watcher = start_as(0, "--watch", WAITING);
    PRESS_FOR(host, "\r", "Starting in 1");
    if (_i)
        kill(host->process, SIGSTOP);
    else
        host->options.held = true;
    AWAIT_TEXT(watcher, "Paused");
    kill(host->process, SIGCONT);
    host->options.held = false;
    AWAIT_TEXT(host, "Press a direction to go on");
    tap_until(host, "d", "Game over");
    quit(watcher);
    quit(host);
    ASSERT_HAS(file_read("hosted"), "\nturn 1 1 right\n");
}
END_TEST

/* Plays a host that says this much to a new guest, and then goes. */
static void host_briefly(const char *level, const char *then)
{
    struct offer offer = {.mode = MODE_CLASSIC};
    struct lobby lobby = {.rules = sample_rules(MODE_CLASSIC, 12, 12, 1, 1)};
    struct buffer text = {0};
    int listener = discovery_open("shared", &offer, IGNORE_ERROR);
    int fd = -1;

    guest = start_as(0, "--join --player ben", "Waiting for the host to answer");
    for (int next; (next = discovery_accept(listener, &offer.host.user)) >= 0;)
        fd = next; /* the first was only a look */
    text_copy(lobby.rules.level, sizeof lobby.rules.level, level);
    lobby_write(&lobby, &text);
    buffer_printf(&text, "%s", then);
    ck_assert(buffer_write(&text, fd));
    close(listener);
    close(fd);
    AWAIT_TEXT(guest, "You are the host now.");
    buffer_free(&text);
}

START_TEST(taking_over_stores_no_solo_game_from_the_last_host)
{
    struct record record = sample_record(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 6, _i, 0);
    struct buffer match = {0};

    buffer_printf(&match, "match 1\n%sfinal %d\nnow 0 0 0\n", record.text.bytes, record.move);
    host_briefly("", match.bytes);
    AWAIT_TEXT(guest, "free seat");
    quit(guest);
    ck_assert_int_ne(shell("grep -rl 'snake record' .local"), 0);
    buffer_free(&match);
    buffer_free(&record.text);
}
END_TEST

START_TEST(taking_over_reads_no_file_that_the_last_host_named)
{
    file_write("private", "######\n#>   #\n#    #\n#    #\n#    #\n######\n");
    host_briefly("./private", "");
    AWAIT_TEXT(guest, "classic, 12x12");
    quit(guest);
}
END_TEST

enum { ANN = 1, BEN = 2, CAT = 3 }; /* system accounts that every Linux has */

START_TEST(a_removed_user_can_neither_take_over_nor_come_back)
{
    struct offer offers[OFFERS_MAX];

    share_program();
    host = start_as(ANN, "--host", "free seat");
    struct pty *cat = start_as(CAT, "--join", WAITING);
    AWAIT_TEXT(host, "remove");
    pty_press(host, "x" YES);
    AWAIT_TEXT(cat, "removed by the host");
    quit(cat);
    guest = start_as(BEN, "--join", WAITING);
    ck_assert_int_eq(discovery_list("shared", NULL, offers), 1);
    ck_assert_int_eq(seteuid(CAT), 0);
    int decoy = discovery_open("shared", &offers[0], IGNORE_ERROR);
    ck_assert(seteuid(0) == 0 && decoy >= 0);
    quit(host);
    AWAIT_TEXT(guest, "You are the host now.");
    unlink(offers[0].address.sun_path);
    quit(start_as(CAT, "--join", "removed by the host"));
    quit(guest);
}
END_TEST

START_TEST(one_account_s_matches_are_all_listed)
{
    struct offer offers[OFFERS_MAX];

    for (int i = 0; i < 40; i++)
        ck_assert_int_ge(discovery_open("shared", &(struct offer){0}, IGNORE_ERROR), 0);
    ck_assert_int_eq(discovery_list("shared", NULL, offers), 40);
}
END_TEST

/* Guests look for a new host at the very moment when one of them becomes it. */
START_TEST(looking_for_matches_never_removes_one_that_is_opening)
{
    struct offer offers[OFFERS_MAX];
    pid_t test = getpid();
    pid_t looker = fork();
    int lost = 0;

    ck_assert_int_ge(looker, 0);
    while (looker == 0 && getppid() == test)
        discovery_list("shared", NULL, offers);
    if (looker == 0)
        _exit(EXIT_SUCCESS);
    for (int i = 0; i < 3000; i++) {
        struct offer offer = {0};
        int listener = discovery_open("shared", &offer, IGNORE_ERROR);
        lost += unlink(offer.address.sun_path) != 0;
        close(listener);
    }
    kill(looker, SIGKILL);
    ck_assert_int_eq(lost, 0);
}
END_TEST

START_TEST(the_lobby_s_hint_works_from_another_directory)
{
    ck_assert_int_eq(shell("mkdir \"it's here\" bin; ln -s \"$SNAKE\" bin/snake"), 0);
    host = pty_start((struct pty_options){.columns = 160, .rows = 24},
                     "exec \"$SNAKE\" --host --shared-dir \"it's here\"");
    AWAIT_TEXT(host, "here'");
    const char *hint = strstr(pty_text(host), "snake --join");
    guest = pty_start(USUAL, "cd bin; PATH=$PWD exec %.*s", (int)strcspn(hint, "\n"), hint);
    AWAIT_TEXT(guest, WAITING);
    quit(guest);
    end_match(host);
}
END_TEST

Suite *handover_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("handover", &tests);

    tcase_add_loop_test(tests, the_others_play_on_and_keep_one_record, 0, DEPARTURES);
    tcase_add_test(tests, a_turn_that_the_last_server_never_read_still_counts);
    tcase_add_loop_test(tests, a_host_who_reconnects_gets_their_seat_back, 0, 2);
    tcase_add_test(tests, a_lobby_passes_on_with_its_rules);
    tcase_add_loop_test(tests, a_host_alone_is_paused_by_a_stall_on_the_move_that_they_saw, 0, 2);
    tcase_add_loop_test(tests, taking_over_stores_no_solo_game_from_the_last_host, 0, 2);
    tcase_add_test(tests, taking_over_reads_no_file_that_the_last_host_named);
    if (can_run(geteuid() == 0, "a change of host between users", "root"))
        tcase_add_test(tests, a_removed_user_can_neither_take_over_nor_come_back);
    tcase_add_test(tests, one_account_s_matches_are_all_listed);
    tcase_add_test(tests, looking_for_matches_never_removes_one_that_is_opening);
    tcase_add_test(tests, the_lobby_s_hint_works_from_another_directory);
    return suite;
}
