/* The command line, with no terminal. */
#include "e2e.h"

static const struct {
    const char *arguments;
    int status;
    const char *says;
} refusals[] = {
    {"--bogus", 2, "--bogus is not an option"},
    {"stray", 2, "stray is not an option"},
    {"--speed", 2, "--speed needs a value: 1..9"},
    {"--speed 0", 2, "--speed: '0' is not a whole number from 1 to 9"},
    {"--size 3x3", 2, "--size: '3x3' is not WIDTHxHEIGHT from 4x4 to 512x512"},
    {"--tick 5:", 2, "--tick: '5:' is not MS or MS:MS"},
    {"--theme plaid", 2, "--theme: 'plaid' is not one of garden"},
    {"--wrap=yes", 2, "--wrap takes no value"},
    {"--demo --resume", 2, "--demo and --resume do not go together"},
    {"--mode pong --size 4x4", 2, "the court is too small"},
    {"--mode pong --level keep", 2, "not in a maze"},
    {"--level nowhere", 1, "nowhere: no such level or file"},
    {"--verify nowhere", 1, "nowhere: No such file"},
    {"--verify /dev/zero", 1, "/dev/zero:1: the line is longer"},
    {"--simulate 1 --record no/where", 1, "--record: no/where: No such file"},
    {"--wrap", 1, "playing needs a terminal"},
};

START_TEST(a_refusal_is_one_line_that_says_what_is_allowed)
{
    ck_assert_int_eq(shell("\"$SNAKE\" %s", refusals[_i].arguments), refusals[_i].status);
    ASSERT_HAS(shell_output(), refusals[_i].says);
    ck_assert_int_eq(occurrences(shell_output(), "\n"), 1);
}
END_TEST

START_TEST(a_wrong_config_stops_play_but_not_help)
{
    file_write(".config/snake/config", "wrap = yes\nspeed = fast\n");
    ck_assert_int_eq(shell("\"$SNAKE\""), 1);
    ASSERT_HAS(shell_output(), "/.config/snake/config:2: speed: 'fast'");
    ck_assert_int_eq(shell("\"$SNAKE\" --help"), 0);
}
END_TEST

START_TEST(a_simulation_repeats_and_stores_nothing_but_its_last_record)
{
    const char *command = "\"$SNAKE\" --simulate 5 --size 8x6 --seed 7 --record game";

    ck_assert_int_eq(shell("%s >first && %s | cmp - first && cat first", command, command), 0);
    ASSERT_HAS(shell_output(), "games: 5\nwon: 5\n");
    ASSERT_HAS(shell_output(), "\nstandard error: ");
    ck_assert_int_eq(verified("game", "length:"), 48);
    ASSERT_HAS(shell_output(), "outcome: won\n");
    ck_assert_int_eq(verified("game", "seed:"), 11);
    ck_assert_int_ne(shell("test -e .local"), 0);
}
END_TEST

START_TEST(a_simulation_that_gets_nowhere_says_so)
{
    ck_assert_int_eq(shell("\"$SNAKE\" --simulate 1 --wrap --size 5x5 --seed 3 "
                           "--bot 'while read -r _; do echo up; done'"),
                     0);
    ASSERT_HAS(shell_output(), "making no progress");
    ASSERT_HAS(shell_output(), "won: 0\nstalled: 1\n");
}
END_TEST

START_TEST(scores_and_levels_are_printed)
{
    sample_stored(sample_rules(MODE_CLASSIC, 12, 12, 1, 1), 5, true, 86400);
    ck_assert_int_eq(shell("\"$SNAKE\" --scores --shared-dir shared"), 0);
    ck_assert_str_eq(shell_output(), "classic, 12x12, 100 ms\n   1.      5  1970-01-02 00:00\n");
    file_write(".local/share/snake/levels/broken", "comment = \033[2J\n");
    ck_assert_int_eq(shell("\"$SNAKE\" --levels"), 0);
    ck_assert_int_eq(occurrences(shell_output(), "\n"), 16);
    ASSERT_HAS(shell_output(), "broken:1:1: there is no drawing");
}
END_TEST

#ifndef __SANITIZE_ADDRESS__ /* which needs terabytes of address space */
START_TEST(a_hostile_record_is_refused_under_a_memory_cap)
{
    struct record record = sample_record(sample_rules(MODE_CLASSIC, 512, 512, 1, 1), 0, false, 0);

    file_write("game", record.text.bytes);
    ck_assert_int_eq(shell("ulimit -v 32000; (cat game; yes 'turn 1999999999 1 left') | "
                           "\"$SNAKE\" --verify /dev/stdin"),
                     1);
    ASSERT_HAS(shell_output(), ":11: more than 256 moves");
    ck_assert_int_eq(
        shell("ulimit -v 32000; sed s/512/99999/g game | \"$SNAKE\" --verify /dev/stdin"), 1);
    ASSERT_HAS(shell_output(), ":4: '99999x99999' is not");
    buffer_free(&record.text);
}
END_TEST
#endif

Suite *cli_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("cli", &tests);

    tcase_add_loop_test(tests, a_refusal_is_one_line_that_says_what_is_allowed, 0, COUNT(refusals));
    tcase_add_test(tests, a_wrong_config_stops_play_but_not_help);
    tcase_add_test(tests, a_simulation_repeats_and_stores_nothing_but_its_last_record);
    tcase_add_test(tests, a_simulation_that_gets_nowhere_says_so);
    tcase_add_test(tests, scores_and_levels_are_printed);
#ifndef __SANITIZE_ADDRESS__
    tcase_add_test(tests, a_hostile_record_is_refused_under_a_memory_cap);
#endif
    return suite;
}
