/* A home and a shared directory just as release 1.0.0 left them. */
#include "e2e.h"

#define OLD "\"$SOURCE_DIR\"/tests/golden/home-1.0.0"

/* Dates do not survive a checkout, and that release knew its menu file by being the newer. */
static void move_in(void)
{
    ck_assert_int_eq(shell("mkdir -p .config/snake .local/share && cp " OLD "/config .config/snake "
                           "&& touch -t 202701010000 .config/snake/config && cp " OLD
                           "/shared/* shared && cp -R " OLD "/data .local/share/snake && "
                           "chmod -R u+w ."),
                     0);
}

START_TEST(the_scores_print_as_they_did)
{
    move_in();
    ck_assert_msg(shell("\"$SNAKE\" --scores --shared-dir shared | sed \"s/  $(id -un)$//\" | "
                        "sort >now; sort " OLD "/scores-printed | diff - now") == 0,
                  "%s", shell_output());
}
END_TEST

START_TEST(the_choices_the_config_and_the_consent_hold)
{
    move_in();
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

    move_in();
    shell("touch -t 202801010000 $(grep -l 'mode %s' .local/share/snake/unfinished/*)",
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

    tcase_add_test(tests, the_scores_print_as_they_did);
    tcase_add_test(tests, the_choices_the_config_and_the_consent_hold);
    tcase_add_loop_test(tests, the_saved_games_go_on_by_their_own_rules, 0, 2);
    return suite;
}
