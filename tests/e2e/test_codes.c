/* Sending a game as a code, and racing one. */
#include <stdlib.h>

#include "e2e.h"

#define PASTE(text) "\033[200~" text "\033[201~"

/* A maze of the sender's own, in which going straight on scores 1 and turning down scores 0. */
static struct pty *play_lane(const char *options)
{
    file_write("lane.txt",
               "##########\n#>  *    #\n#        #\n#        #\n#        #\n##########\n");
    struct pty *pty = pty_start(USUAL, RUN "--level lane.txt --tick 10 --record game %s", options);
    AWAIT_TEXT(pty, "direction");
    PRESS_FOR(pty, "d", "again");
    return pty;
}

static void send_lane(void)
{
    quit(play_lane("--seed 1"));
    ck_assert_int_eq(verified("game", "score:"), 1);
    ck_assert_int_eq(shell("\"$SNAKE\" --code game >code && rm lane.txt game"), 0);
}

START_TEST(a_code_is_read_from_a_word_a_file_or_a_pipe)
{
    send_lane();
    ck_assert_int_eq(occurrences(file_read("code"), "\n"), 1);
    ck_assert_int_eq(verified("$(cat code)", "score:"), 1);
    ck_assert_int_eq(shell("fold -w 30 code | sed 's/^/> /' | \"$SNAKE\" --verify /dev/stdin"), 0);
    ck_assert_int_eq(shell("cat \"$SOURCE_DIR/tests/golden/maze.snake\" | "
                           "\"$SNAKE\" --verify /dev/stdin"),
                     0);
    ck_assert_int_eq(shell("\"$SNAKE\" --race \"$(cut -c 1-99 code)\""), 1);
    ASSERT_HAS(shell_output(), "stops before its end");
    ck_assert_int_eq(shell("\"$SNAKE\" --verify \"$(cut -c 3- code)\""), 1);
    ASSERT_HAS(shell_output(), "not a game's code");
    ck_assert_int_eq(shell("{ cat code; yes; } | \"$SNAKE\" --verify /dev/stdin"), 1);
    ASSERT_HAS(shell_output(), "larger than any");

    struct pty *pty = pty_start(USUAL, RUN "--replay \"$(cat code)\"");
    AWAIT_TEXT(pty, "seek");
    quit(pty);
}
END_TEST

START_TEST(one_key_copies_a_result_s_code_and_leaves_it_on_the_terminal)
{
    struct pty *pty = play_lane("");

    PRESS_FOR(pty, "c", "clipboard");
    file_write("sent", strstr(pty->down.bytes.bytes, "\033]52;c;") + strlen("\033]52;c;"));
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    ASSERT_HAS(pty_text(pty), "snakeZ1");
    file_write("screen", pty_text(pty));
    await_exit(pty, 0);
    ck_assert_int_eq(verified("screen", "moves:"), verified("game", "moves:"));
    ck_assert_int_eq(shell("test \"$(tr '\\a' '\\n' <sent | head -n 1 | base64 -d)\" = "
                           "\"$(\"$SNAKE\" --code game)\""),
                     0);
}
END_TEST

START_TEST(a_score_too_long_for_a_chat_is_given_as_a_file)
{
    sample_stored(sample_rules(MODE_CLASSIC, 36, 26, 1, 1), 800, true, 0);
    struct pty *pty = pty_start(USUAL, RUN);
    AWAIT_TEXT(pty, "Scores");
    choose_row(pty, "Scores", "classic");
    go_to_row(pty, "classic");
    PRESS_FOR(pty, "\r", "delete");
    PRESS_FOR(pty, "c", "too long for a code");
    quit(pty);
    ck_assert_int_ge(verified(".local/share/snake/sent/classic-19*.snake", "score:"), 800);
}
END_TEST

START_TEST(a_race_has_the_sender_s_level_and_says_who_won)
{
    send_lane();
    struct pty *pty = pty_start(USUAL, RUN "--race code --player bob --theme plain --record race");
    AWAIT_TEXT(pty, "Score to beat: 1");
    PRESS_FOR(pty, "s", "You lost the race against");
    AWAIT_TEXT(pty, ": 0 to 1.");
    PRESS_FOR(pty, "\r", "Score to beat: 1");
    PRESS_FOR(pty, "d", "is a draw: 1 to 1.");
    quit(pty);
    ASSERT_HAS(file_read("race"), "/bob\npractice yes\nlevel lane\n");
}
END_TEST

START_TEST(a_code_pasted_into_the_menu_is_offered_as_a_race)
{
    send_lane();
    struct record two_people = sample_record(sample_rules(MODE_PONG, 16, 12, 2, 1), 1, true, 0);
    file_write("game", two_people.text.bytes);
    buffer_free(&two_people.text);
    ck_assert_int_eq(shell("\"$SNAKE\" --code game >pong"), 0);
    struct pty *pty = pty_start(USUAL, RUN);
    AWAIT_TEXT(pty, "Scores");
    PRESS_FOR(pty, PASTE("quick question"), "not a game's code");
    pty_press(pty, "\033[200~> try this:\r> ");
    pty_press(pty, file_read("code"));
    PRESS_FOR(pty, "\033[201~", "Score to beat: 1");
    PRESS_FOR(pty, "\033", "Scores");
    pty_press(pty, "\033[200~");
    pty_press(pty, file_read("pong"));
    PRESS_FOR(pty, "\033[201~", "seek");
    quit(pty);
}
END_TEST

Suite *codes_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("codes", &tests);

    tcase_add_test(tests, a_code_is_read_from_a_word_a_file_or_a_pipe);
    tcase_add_test(tests, one_key_copies_a_result_s_code_and_leaves_it_on_the_terminal);
    tcase_add_test(tests, a_score_too_long_for_a_chat_is_given_as_a_file);
    tcase_add_test(tests, a_race_has_the_sender_s_level_and_says_who_won);
    tcase_add_test(tests, a_code_pasted_into_the_menu_is_offered_as_a_race);
    return suite;
}
