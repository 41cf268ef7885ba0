/* Joining a match on another machine. A script stands in for ssh here; test_ssh.c has the real one.
 */
#include <signal.h>
#include <stdlib.h>

#include "e2e.h"
#include "net/protocol.h"

#define ENDLESS "--wrap --tick 20 --seed 1"
#define SEATED "Waiting for the host to start" /* until then, a match would start without them */
#define RELAY "echo $$ >relay; exec \"$SNAKE\" --shared-dir shared --relay"

static void fake_ssh(const char *script)
{
    file_write("bin/ssh", "#!/bin/sh\nprintf '%s\\n' \"$@\" >asked\n. ./far\n");
    file_write("far", script);
    ck_assert_int_eq(shell("chmod +x bin/ssh"), 0);
    struct buffer path = {0};
    buffer_printf(&path, "%s/bin:%s", getenv("HOME"), getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    buffer_free(&path);
}

static void signal_relay(int number)
{
    ck_assert_int_eq(kill((pid_t)strtol(file_read("relay"), NULL, 10), number), 0);
}

static const struct {
    const char *far, *options, *message;
} failures[] = {
    {"echo 'Permission denied' >&2; exit 255", "--join a@b", "denied\nsnake: ssh did not get"},
    {"exit 127", "--watch a@b", "not installed at a@b"},
    {"exit 2", "--arena a@b", "a@b has no relay"},
    {"echo relay 99 ready; read -r _; read -r _", "--join a@b", "another release"},
    {"printf '\\033[2Jhi\\n' >&2; exit 1", "--join a@b", "?[2Jhi"},
    {"yes", "--join a@b", "did not get through"},
    {"echo Welcome; " RELAY, "--join a@b", "no such match"},
    {"touch ran", "--join=-oProxyCommand@b", "not of the form"},
    {"touch ran", "--join a@-b", "not of the form"},
    {"touch ran", "--join 'a@b;c'", "not of the form"},
    {"touch ran", "--join a@", "not of the form"},
};

START_TEST(each_failure_is_explained)
{
    fake_ssh(failures[_i].far);
    struct pty *pty = pty_start(USUAL, RUN "%s 2>said", failures[_i].options);
    await_exit(pty, 1);
    ASSERT_HAS(file_read("said"), failures[_i].message);
    ck_assert_int_ne(shell("test -e ran"), 0);
}
END_TEST

START_TEST(a_missing_ssh_is_named)
{
    await_exit(pty_start(USUAL, "PATH=/nonexistent; " RUN "--join a@b 2>said"), 1);
    ASSERT_HAS(file_read("said"), "cannot run ssh");
}
END_TEST

START_TEST(one_of_several_matches_is_chosen_by_name)
{
    fake_ssh(RELAY);
    struct pty *ann = start_as(0, "--host --player ann --mode feast", "free seat");
    struct pty *zoe = start_as(0, "--host --player Zoë --mode venom", "free seat");
    await_exit(pty_start(USUAL, RUN "--join a@b 2>said"), 1);
    ASSERT_HAS(file_read("said"), "/zoë");
    struct pty *guest = pty_start(USUAL, RUN "--join a@b/$(id -un)/ZOË --player Кот");
    AWAIT_TEXT(guest, "venom");
    AWAIT_TEXT(zoe, "/кот");
    ASSERT_HAS(file_read("asked"), "\n--\na@b\nsnake\n--relay\n");
    quit(guest);
    end_match(ann);
    end_match(zoe);
}
END_TEST

START_TEST(a_turn_shows_before_the_far_side_has_it_and_then_counts_once)
{
    fake_ssh(RELAY);
    struct pty *host = start_as(0, "--host --wrap --tick 300 --seed 1", "free seat");
    struct pty *guest =
        start_as(0, "--join a@b --player far --ascii --theme mono --record far.snake", SEATED);
    PRESS_FOR(host, "\r", "Starting in");
    AWAIT_TEXT(guest, "Starting in");
    AWAIT(guest, !pty_shows(guest, "Starting in"));
    await_moves(guest, 1);
    signal_relay(SIGSTOP);
    await_redraw(guest, "arrows steer");
    char *before = memory_copy_string(pty_text(guest));
    pty_press(guest, "a");
    AWAIT(guest, strcmp(before, pty_text(guest)) != 0);
    signal_relay(SIGCONT);
    AWAIT(guest, strstr(file_read("far.snake"), " 2 left\n"));
    quit(guest);
    ck_assert_int_eq(occurrences(file_read("far.snake"), "\nturn "), 1);
    end_match(host);
    free(before);
}
END_TEST

/* Both guests are far away, so one of their relays has to become the host. */
START_TEST(far_players_outlive_the_host_and_can_rejoin_after_a_drop)
{
    fake_ssh(RELAY);
    struct pty *host = start_as(0, "--host " ENDLESS, "free seat");
    struct pty *ann = start_as(0, "--join a@b --player ann --record ann.snake", SEATED);
    struct pty *bob = start_as(0, "--join a@b --player bob", SEATED);
    pty_press(host, "\r");
    AWAIT(ann, occurrences(file_read("ann.snake"), "\ncheck ") > 1);
    pty_free(host);
    await_moves(ann, 30);
    await_moves(bob, 30);

    signal_relay(SIGKILL);
    AWAIT_TEXT(bob, "The ssh link was lost");
    quit(bob);
    bob = start_as(0, "--join a@b --player bob", "arrows steer");
    await_moves(ann, 30);
    end_match(bob);
    end_match(ann);
    ck_assert_int_gt(verified("ann.snake", "moves:"), 90);
    ck_assert_int_ne(shell("ls .local/share/snake/players/ann/recent/* | sed -n 2p | grep ."), 0);
}
END_TEST

START_TEST(a_far_player_carries_the_arena_on_and_a_far_watcher_follows)
{
    fake_ssh(RELAY);
    struct pty *first = start_as(0, "--arena --player ann", "arrows steer");
    struct pty *far = start_as(0, "--arena a@b --player bob", "arrows steer");
    struct pty *watcher = start_as(0, "--watch a@b --player cat --record seen", "Watching");
    pty_free(first);
    int checks = occurrences(file_read("seen"), "\ncheck ");
    AWAIT(watcher, occurrences(file_read("seen"), "\ncheck ") > checks + 1);
    await_moves(far, 2);
    quit(watcher);
    end_match(far);
}
END_TEST

START_TEST(a_rival_stands_in_while_a_far_player_s_link_is_stalled)
{
    fake_ssh(RELAY);
    struct pty *far = start_as(0, "--arena a@b --player bob", "to take over");
    struct pty *watcher = start_as(0, "--watch --record seen", "Watching");
    tap_until(far, UP_OR_DOWN, "Place");
    kill(far->process, SIGSTOP);
    int turns = occurrences(file_read("seen"), " 1 left\n");
    AWAIT(watcher, occurrences(file_read("seen"), " 1 left\n") > turns + 1);
    kill(far->process, SIGCONT);
    AWAIT_TEXT(far, "to take over");
    tap_until(far, UP_OR_DOWN, "Place");
    signal_relay(SIGSTOP);
    AWAIT_TEXT(far, "The link has stalled.");
    signal_relay(SIGCONT);
    quit(watcher);
    quit(far);
}
END_TEST

START_TEST(the_far_command_may_have_the_rpm_s_name)
{
    fake_ssh("case \"$*\" in *' snake-tui --relay') " RELAY ";; esac; exit 1");
    quit(start_as(0, "--arena a@b", "arrows steer"));
}
END_TEST

START_TEST(a_far_guest_is_back_in_the_lobby_when_a_solo_game_s_host_goes)
{
    fake_ssh(RELAY);
    struct pty *host = start_as(0, "--host " ENDLESS, "free seat");
    PRESS_FOR(host, "\r", "arrows steer");
    struct pty *far = start_as(0, "--join a@b --player bob", "Watching");
    pty_free(host);
    AWAIT_TEXT(far, "Enter start");
    PRESS_FOR(far, "\r", "arrows steer");
    end_match(far);
}
END_TEST

START_TEST(a_far_host_cannot_name_a_file)
{
    fake_ssh(RELAY);
    file_write("private", "########\n#>     #\n#      #\n#      #\n#      #\n########\n");
    struct pty *host = start_as(0, "--host --player ann", "free seat");
    struct pty *far = pty_start(
        USUAL,
        "{ echo relay %d play . bob bob; cat; } | \"$SNAKE\" --shared-dir shared --relay >heard",
        PROTOCOL_VERSION);
    AWAIT_TEXT(host, "/bob");
    pty_free(host);
    AWAIT(far, strstr(file_read("heard"), "\nyou 0 "));
    pty_press(far, "set level gates\r");
    AWAIT(far, strstr(file_read("heard"), " gates\n"));
    pty_press(far, "set level private\rset LEVEL ./private\rset mode venom\r");
    AWAIT(far, strstr(file_read("heard"), "venom"));
    ASSERT_LACKS(file_read("heard"), "private");
    pty_press(far, "\004");
    await_exit(far, 0);
}
END_TEST

Suite *relay_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("relay", &tests);

    tcase_add_loop_test(tests, each_failure_is_explained, 0, COUNT(failures));
    tcase_add_test(tests, a_missing_ssh_is_named);
    tcase_add_test(tests, one_of_several_matches_is_chosen_by_name);
    tcase_add_test(tests, a_turn_shows_before_the_far_side_has_it_and_then_counts_once);
    tcase_add_test(tests, far_players_outlive_the_host_and_can_rejoin_after_a_drop);
    tcase_add_test(tests, a_far_player_carries_the_arena_on_and_a_far_watcher_follows);
    tcase_add_test(tests, a_rival_stands_in_while_a_far_player_s_link_is_stalled);
    tcase_add_test(tests, the_far_command_may_have_the_rpm_s_name);
    tcase_add_test(tests, a_far_guest_is_back_in_the_lobby_when_a_solo_game_s_host_goes);
    tcase_add_test(tests, a_far_host_cannot_name_a_file);
    return suite;
}
