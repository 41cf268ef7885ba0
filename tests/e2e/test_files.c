/* Files that must not be harmed, and storage that fails. */
#include <signal.h>
#include <unistd.h>

#include "e2e.h"

#define UNFINISHED ".local/share/snake/unfinished/*"

static const char *const precious[][2] = {
    {"--record notes", "not a record"},
    {"--level ./maze --record maze", "not a record"},
    {"--replay game --record ./game", "the record that is being read"},
    {"--resume --record " UNFINISHED, "one of the stored games"},
    {"--resume --record link", "one of the stored games"},
    {"--record .local/share/snake/scores/*/*", "one of the stored games"},
    {"--simulate 1 --record notes", "not a record"},
};

START_TEST(record_refuses_to_destroy_a_file)
{
    const char *sums = "find . -type f ! -name sums | sort | xargs cksum";

    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, true, 0);
    ck_assert_int_eq(shell("echo milk >notes; cp %s maze; cp " UNFINISHED " game; ln " UNFINISHED
                           " link; %s >sums",
                           source_path("src/levels/keep.txt").text, sums),
                     0);
    struct pty *pty = pty_start((struct pty_options){.columns = 250}, RUN "%s", precious[_i][0]);
    AWAIT_TEXT(pty, precious[_i][1]);
    await_exit(pty, 1);
    ck_assert_int_eq(shell("%s | cmp - sums", sums), 0);
}
END_TEST

START_TEST(an_old_record_stays_until_a_move_is_made)
{
    struct path old = source_path("tests/golden/duel.snake");

    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    ck_assert_int_eq(shell("cat %s >game", old.text), 0);
    quit(start_board(_i ? "--resume --record game" : "--record game"));
    ck_assert_int_eq(shell("cmp %s game", old.text), 0);
    struct pty *pty = start_board(_i ? "--resume --record game" : "--tick 5 --record game");
    PRESS_FOR(pty, UP_OR_DOWN, "Game over");
    quit(pty);
    verified("game", "outcome: crashed");
}
END_TEST

/* Opening a FIFO that nobody reads is as slow as a disk can be. */
START_TEST(a_record_that_hangs_holds_up_neither_the_save_nor_the_exit)
{
    ck_assert_int_eq(mkfifo("slow", 0600), 0);
    struct pty *pty = start_board("--wrap --tick 1 --record slow");
    pty_press(pty, "d");
    await_moves(pty, 600);
    PRESS_FOR(pty, "p", "Paused");
    PRESS_FOR(pty, "\033", "Continue");
    if (_i)
        kill(pty->process, SIGTERM);
    else
        pty_press(pty, "q");
    AWAIT_TEXT(pty, "The record was not written in time: slow");
    await_exit(pty, 0);
    ck_assert_int_ge(verified(UNFINISHED, "moves:"), 500);
}
END_TEST

START_TEST(a_record_reaches_a_reader_that_comes_late)
{
    ck_assert_int_eq(mkfifo("slow", 0600), 0);
    struct pty *pty = start_board("--tick 1 --record slow");
    PRESS_FOR(pty, "a", "Game over");
    struct pty *reader = pty_start(USUAL, "exec cat slow");
    AWAIT_TEXT(reader, "check 13");
    quit(pty);
    pty_free(reader);
}
END_TEST

START_TEST(a_score_that_was_not_kept_is_not_praised)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    file_write(".local/share/snake/scores", "");
    struct pty *pty = start_board("--resume");
    PRESS_FOR(pty, UP_OR_DOWN, "The score was not kept: Not a directory");
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    ASSERT_HAS(pty_text(pty), "snake: The score was not kept: Not a directory");
    ASSERT_LACKS(pty->down.bytes.bytes, "A new best");
    await_exit(pty, 0);
}
END_TEST

START_TEST(a_read_only_home_is_named_as_the_cause)
{
    share_program();
    struct pty *pty = pty_start((struct pty_options){.user = geteuid() ? 0 : 1},
                                "chmod 500 ~; " RUN "--wrap --tick 5");
    AWAIT_TEXT(pty, "Press a direction");
    pty_press(pty, "d");
    await_moves(pty, 5);
    PRESS_FOR(pty, "q", "The game was not saved: Permission denied");
    await_exit(pty, 0);
}
END_TEST

/* What is done in the data directory, the options, and what is then said. */
static const char *const unreadables[][3] = {
    {"touch history; chmod 0 history", "--stats", "history could not be read: Permission denied"},
    {"touch history; chmod 0 history", "--stage 2", "history could not be read: Permission"},
    {"mkdir history", "--stats", "history:1: Is a directory"},
    {"echo milk >history", "--stats", "history:1: this is not a game"},
    {"mkdir -m 0 scores", "--scores", "scores could not be read: Permission denied"},
    {"mkdir -p scores/a; chmod 400 scores", "--scores", "scores could not be read: Permission"},
    {"mkdir -p scores/000000000000000a; echo milk >$(echo scores/*)/000000000000000a-1-0-0.snake",
     "--scores", "-1-0-0.snake:1: "},
    {"touch levels", "--levels", "levels could not be read: Not a directory"},
    {"mkdir -m 0 unfinished", "", "unfinished could not be read: Permission denied"},
    {"echo speed = 0 >menu", "", "menu:1: speed: '0' is not"},
    {"chmod 0 .", "", "snake could not be read: Permission denied"},
};

START_TEST(a_stored_file_that_cannot_be_read_is_named_with_the_cause)
{
    share_program();
    struct pty *pty = pty_start((struct pty_options){.columns = 250, .user = geteuid() ? 0 : 1},
                                "d=~/.local/share/snake; mkdir -p $d; (cd $d; %s); " RUN "%s",
                                unreadables[_i][0], unreadables[_i][1]);
    AWAIT_TEXT(pty, unreadables[_i][2]);
    if (strcmp(unreadables[_i][1], "--stats") == 0 || strcmp(unreadables[_i][1], "--scores") == 0)
        await_exit(pty, 1);
    else
        pty_free(pty);
    shell("chmod -R u+rwx .");
}
END_TEST

START_TEST(typing_at_the_menu_gives_nothing_up)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 4, false, 0);
    struct pty *pty = pty_start(USUAL, RUN);
    AWAIT_TEXT(pty, "Continue");
    PRESS_FOR(pty, "exit\r", "Press a direction to go on");
    quit(pty);
    ck_assert_int_eq(verified(UNFINISHED, "score:"), 4);
}
END_TEST

Suite *files_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("files", &tests);

    tcase_add_loop_test(tests, record_refuses_to_destroy_a_file, 0, COUNT(precious));
    tcase_add_loop_test(tests, an_old_record_stays_until_a_move_is_made, 0, 2);
    tcase_add_loop_test(tests, a_record_that_hangs_holds_up_neither_the_save_nor_the_exit, 0, 2);
    tcase_add_test(tests, a_record_reaches_a_reader_that_comes_late);
    tcase_add_test(tests, a_score_that_was_not_kept_is_not_praised);
    tcase_add_test(tests, a_read_only_home_is_named_as_the_cause);
    tcase_add_loop_test(tests, a_stored_file_that_cannot_be_read_is_named_with_the_cause, 0,
                        COUNT(unreadables));
    tcase_add_test(tests, typing_at_the_menu_gives_nothing_up);
    return suite;
}
