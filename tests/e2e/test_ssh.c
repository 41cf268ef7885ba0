/* Through a real OpenSSH server on loopback, set up as the manual's play-only account. */
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "clock.h"
#include "e2e.h"
#include "remote.h"

#define RUN_FAR "exec \"$SNAKE\" --shared-dir nowhere "

static int port;

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);

    ck_assert(bind(fd, (struct sockaddr *)&address, size) == 0 &&
              getsockname(fd, (struct sockaddr *)&address, &size) == 0);
    close(fd);
    return ntohs(address.sin_port);
}

/* The manual has a recipe for sshd_config, and one for a friend's key. */
static struct pty *start_server(bool for_friend)
{
    struct path manual = source_path("man/snake.6");

    pty_keep_pace();
    port = free_port();
    file_write(".config/snake/config", "wrap = yes\ntick = 10\n");
    ck_assert_msg(
        shell("set -e; for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done\n"
              "[ $(id -u) != 0 ] || mkdir -p /run/sshd\n"
              "printf '%%s\\n' 'ListenAddress 127.0.0.1:%d' \"HostKey $PWD/host\" 'PidFile none' "
              "\"AuthorizedKeysFile $PWD/user.pub\" 'StrictModes no' 'PasswordAuthentication no' "
              "\"SetEnv XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/.config " CLOCK_VARIABLE
              "=%s\" >sshd_config\n"
              "sed -n '/^Match User/,/^.Ed/p' %s | sed \"\\$d; s/User snake/User $(id -un)/; "
              "s|/usr/games/snake|$SNAKE|\" >>sshd_config; grep ForceCommand sshd_config",
              port, clock_file(), manual.text) == 0,
        "%s", shell_output());
    if (for_friend)
        ck_assert_int_eq(
            shell("set -e; sed -i '/^Match/,$d' sshd_config; key=$(cat user.pub)\n"
                  "sed -n \"/^restrict/{s|/usr/games/snake|$SNAKE|; s|ssh-ed25519.*|$key|; p}\" %s "
                  ">user.pub; grep command= user.pub",
                  manual.text),
            0);
    struct pty *server = pty_start(USUAL, "exec " SSHD QUICK_KEYS " -D -e -f \"$PWD/sshd_config\"");
    AWAIT_TEXT(server, "Server listening");
    return server;
}

static struct pty *connect_as(const char *name, const char *command)
{
    struct pty *client =
        pty_start(USUAL,
                  "exec ssh -F none -q -t -i user -p %d -o StrictHostKeyChecking=no "
                  "-o UserKnownHostsFile=known 127.0.0.1 %s",
                  port, command);

    AWAIT_TEXT(client, "Your name");
    pty_press(client, name);
    PRESS_FOR(client, "\r", "Daily");
    return client;
}

START_TEST(a_visitor_s_game_outlives_its_connection_and_is_theirs_alone)
{
    struct pty *server = start_server(false);
    struct pty *client = connect_as("Ann", "");
    choose_row(client, "Free play", "Press a direction");
    pty_press(client, "dw");
    await_moves(client, 40);
    pty_free(client);
    await_unlocked(server, "data/snake/players/ann/unfinished");

    int moves = verified("data/snake/players/ann/unfinished/*", "moves:");
    ck_assert_int_ge(moves, 20);

    struct pty *other = connect_as("ben", "");
    ASSERT_LACKS(pty_text(other), "Continue");
    choose_row(other, "Free play", "Press a direction to start");
    pty_press(other, "d");
    client = connect_as("ann", "");
    AWAIT_TEXT(client, "Continue");
    PRESS_FOR(client, "\r", "Press a direction to go on");
    pty_press(client, "a");
    await_moves(client, 20);
    await_moves(other, 20);
    quit(client);
    quit(other);
    verified("data/snake/players/ben/unfinished/*", "moves:");
    ck_assert_int_gt(verified("data/snake/players/ann/unfinished/*", "moves:"), moves);
    pty_free(server);
}
END_TEST

START_TEST(a_play_only_account_has_no_way_to_a_shell)
{
    struct pty *server = start_server(false);
    struct pty *client = connect_as("ann", "touch \"$PWD/escaped\"");
    pty_press(client, "\032");
    AWAIT(client, occurrences(client->down.bytes.bytes, "\033[?1004h") == 2);
    PRESS_FOR(client, "!", "Daily");
    quit(client);
    ck_assert_int_ne(access("escaped", F_OK), 0);
    pty_free(server);
}
END_TEST

START_TEST(each_recipe_allows_the_relay_and_no_other_command)
{
    struct pty *server = start_server(_i);

    ck_assert_int_eq(
        shell("echo \"shared-dir = $PWD/shared\" >>.config/snake/config; mkdir bin\n"
              "printf '#!/bin/sh\\nexec %%s -F none -q -i user -p %d -o StrictHostKeyChecking=no "
              "-o UserKnownHostsFile=known \"$@\"' $(command -v ssh) >bin/ssh; chmod +x bin/ssh",
              port),
        0);
    struct pty *host = start_as(0, "--host", "free seat");
    struct pty *guest =
        pty_start(USUAL, "PATH=$PWD/bin:$PATH " RUN_FAR "--player cat --join $(id -un)@127.0.0.1");
    AWAIT_TEXT(host, _i ? "/ann" : "/cat");
    PRESS_FOR(host, "\r", "arrows steer");
    AWAIT_TEXT(guest, "arrows steer");
    quit(guest);
    end_match(host);

    guest = pty_start(USUAL, "PATH=$PWD/bin:$PATH " RUN_FAR "--arena $(id -un)@127.0.0.1");
    AWAIT_TEXT(guest, "arrows steer");
    quit(guest);
    ck_assert_int_eq(shell("bin/ssh 127.0.0.1 \"snake --relay; touch $PWD/escaped\" </dev/null"),
                     1);
    ck_assert_int_ne(access("escaped", F_OK), 0);
    guest = pty_start(USUAL, "exec bin/ssh 127.0.0.1");
    AWAIT_TEXT(guest, _i ? "Daily" : "Your name");
    pty_free(guest);
    pty_free(server);
}
END_TEST

Suite *ssh_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("ssh", &tests);

    if (can_run(access(SSHD, X_OK) == 0, "playing over SSH", "OpenSSH's server")) {
        tcase_add_test(tests, a_visitor_s_game_outlives_its_connection_and_is_theirs_alone);
        tcase_add_loop_test(tests, each_recipe_allows_the_relay_and_no_other_command, 0, 2);
        tcase_add_test(tests, a_play_only_account_has_no_way_to_a_shell);
    }
    return suite;
}
