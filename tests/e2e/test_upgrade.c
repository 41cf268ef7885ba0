/* Homes and shared directories just as earlier releases left them. */
#include <unistd.h>

#include "e2e.h"

static const char *const releases[] = {"1.0.0", "1.1.0"};

/* Dates do not survive a checkout, and 1.0.0 knew its menu file by being newer than the config. */
static void move_in(const char *release)
{
    ck_assert_int_eq(shell("cp -R \"$SOURCE_DIR\"/tests/golden/home-%s old && chmod -R u+w old && "
                           "mkdir -p .config/snake .local/share && mv old/shared/* shared && "
                           "mv old/data .local/share/snake && if [ -e old/config ]; then "
                           "touch -t 202701010000 old/config && mv old/config .config/snake; fi",
                           release),
                     0);
}

START_TEST(the_scores_print_as_they_did)
{
    move_in(releases[_i]);
    ck_assert_msg(shell("\"$SNAKE\" --scores --shared-dir shared | sed \"s/  $(id -un)$//\" | "
                        "sort >now; sort old/scores-printed | diff - now") == 0,
                  "%s", shell_output());
}
END_TEST

START_TEST(the_stars_the_streak_the_keys_and_a_half_played_journey_hold)
{
    move_in("1.1.0");
    ck_assert_int_eq(shell("\"$SNAKE\" --stats"), 0);
    ASSERT_HAS(shell_output(), "original stars: 6 of 60\n");
    ASSERT_HAS(shell_output(), "best streak: 3\n");
    struct pty *pty = start_as(0, "--resume --record game", "Stage 3: doors");
    pty_press(pty, "z");
    await_moves(pty, 3);
    await_redraw(pty, "quit");
    quit(pty);
    ck_assert_int_gt(verified("game", "moves:"), 389);
    ck_assert_int_ge(verified("game", "score:"), 83);
    ASSERT_HAS(file_read("game"), "snake record 2\n");
}
END_TEST

START_TEST(the_choices_the_config_and_the_consent_hold)
{
    move_in("1.0.0");
    struct pty *pty = start_menu("");
    choose_row(pty, "Rules", "Edges");
    AWAIT_TEXT(pty, "feast");
    AWAIT_TEXT(pty, "Edges    wrap");
    AWAIT_TEXT(pty, "Speed    7");
    PRESS_FOR(pty, "\033", "Daily");
    choose_row(pty, "Keys", "z w Up");
    PRESS_FOR(pty, "\033", "Daily");
    choose_row(pty, "Scores", "Sharing is on");
    PRESS_FOR(pty, "\r", "This host");
    AWAIT(pty, !pty_shows(pty, "nothing yet"));
    PRESS_FOR(pty, "\r", "replay 1x");
    quit(pty);
}
END_TEST

START_TEST(the_saved_games_go_on_by_their_own_rules)
{
    static const int saved_moves[] = {7, 23}; /* of venom, and then of feast */

    move_in("1.0.0");
    shell("touch -d tomorrow $(grep -l 'mode %s' .local/share/snake/unfinished/*)",
          _i ? "feast" : "venom");
    struct pty *pty = start_as(0, "--resume --record game", "Press a direction to go on");
    pty_press(pty, "ws");
    await_moves(pty, 3);
    await_redraw(pty, "quit");
    quit(pty);
    ck_assert_int_gt(verified("game", "moves:"), saved_moves[_i]);
    ASSERT_HAS(file_read("game"), _i ? "mode feast" : "mode venom");
    ASSERT_HAS(file_read("game"), "snake record 1\n");
}
END_TEST

Suite *upgrade_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("upgrade", &tests);

    /* From 1.1.0 on, a shared record counts only for the user that it names. */
    tcase_add_loop_test(tests, the_scores_print_as_they_did, 0,
                        can_run(geteuid() == 0, "the shared scores of 1.1.0", "root") ? 2 : 1);
    tcase_add_test(tests, the_stars_the_streak_the_keys_and_a_half_played_journey_hold);
    tcase_add_test(tests, the_choices_the_config_and_the_consent_hold);
    tcase_add_loop_test(tests, the_saved_games_go_on_by_their_own_rules, 0, 2);
    return suite;
}
