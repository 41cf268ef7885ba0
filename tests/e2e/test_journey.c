/* The journey and the daily game, as a player meets them. */
#include "e2e.h"

#define DATA ".local/share/snake/"

/* Going right clears it, and going up is a crash. */
static void write_stage(const char *path, const char *headers)
{
    struct message text;

    snprintf(text.text, sizeof text.text,
             "%s\ngoal = gems\n########\n#>   $ #\n#      #\n#      #\n#      #\n########\n",
             headers);
    file_write(path, text.text);
}

START_TEST(the_journey_opens_at_the_furthest_stage)
{
    file_write(DATA "history", "stage 1 9 7\nstage 1 journey 2 1\n");
    ck_assert_int_eq(shell("\"$SNAKE\" --stage 4"), 2);
    ASSERT_HAS(shell_output(), "Stage 4 has not been reached");
    ck_assert_int_eq(shell("\"$SNAKE\" --stage 1 --level secret"), 2);
    ASSERT_HAS(shell_output(), "opens with 14 of its world's 18 stars. You have 1.");
    struct pty *pty = start_menu("");
    PRESS_FOR(pty, "\r", "Press a direction");
    ASSERT_HAS(pty_text(pty), "Stage 3: ");
    quit(pty);
    quit(start_as(0, "--stage 2", "Stage 2: "));
    quit(start_as(0, "--mode journey --level original", "Stage 10: boa"));
}
END_TEST

START_TEST(a_crash_is_tried_again_and_a_clear_leads_on)
{
    write_stage("pack/9-first.txt", "comment = Go right.");
    write_stage("pack/10-second.txt", "");
    file_write("pack/README", "Two stages.\n");
    struct pty *pty = start_as(0, "--mode journey --level pack --tick 20", "Stage 1: first");

    ASSERT_HAS(pty_text(pty), "Go right.");
    PRESS_FOR(pty, "w", "try again");
    PRESS_FOR(pty, "\r", "Press a direction");
    ASSERT_LACKS(pty_text(pty), "Go right.");
    PRESS_FOR(pty, "d", "Your time to beat: 0:00.6");
    PRESS_FOR(pty, "r", "Press a direction");
    PRESS_FOR(pty, "d", "and your best is 0:00.6");
    PRESS_FOR(pty, "\r", "Stage 2: second");
    quit(pty);
    shell("cd " DATA " && find . -name '*.snake' | cut -d / -f 2");
    ck_assert_str_eq(shell_output(), "ghosts\n");
    quit(start_as(0, "--stage 1 --level pack --tick 20", "your best run: 0:00.6"));
    write_stage("pack/9-first.txt", "par = 9");
    pty = start_as(0, "--stage 1 --level pack --tick 20", "Stage 1: first");
    ASSERT_LACKS(pty_text(pty), "your best run");
    quit(pty);
}
END_TEST

START_TEST(a_level_is_read_again_and_a_faulty_one_loses_nothing)
{
    write_stage("mine", "");
    struct pty *pty =
        start_board(_i ? "--mode journey --level ./mine --tick 20" : "--level ./mine --tick 20");

    PRESS_FOR(pty, "w", "again");
    write_stage("mine", "twist = lava");
    PRESS_FOR(pty, "\r", "mine:1: twist: 'lava'");
    ASSERT_HAS(pty_text(pty), "Game over");
    file_write("mine", "########\n#>#    #\n#      #\n#      #\n#      #\n########\n");
    PRESS_FOR(pty, "\r", "Press a direction");
    PRESS_FOR(pty, "d", "hit the wall");
    quit(pty);
    shell("grep -c '^game [0-9]* [a-z]* ended person 0 [0-9]* 1 ' " DATA "history");
    ck_assert_str_eq(shell_output(), "2\n");
}
END_TEST

START_TEST(a_user_s_own_stage_has_its_quota_and_par)
{
    file_write("mine", "quota = 2\nPar = 75\ntwist = piles, wrap\n########\n#>**   #\n#      #\n#  "
                       "    #\n#      #\n########\n");
    struct pty *pty = start_board("--mode journey --level ./mine --tick 30");
    AWAIT_TEXT(pty, "par 1:15");
    PRESS_FOR(pty, "d", "To the exit!");
    quit(pty);
    file_write("mine", "twist = lava\n");
    ck_assert_int_eq(shell("\"$SNAKE\" --mode journey --level ./mine"), 1);
    ASSERT_HAS(shell_output(), "mine:1: twist: 'lava' is not one of bonus");
}
END_TEST

START_TEST(the_daily_game_has_a_ghost_and_leaves_a_line)
{
    file_write(
        "maze",
        "############\n#>****     #\n#          #\n#          #\n#          #\n############\n");
    struct pty *pty = pty_start((struct pty_options){.columns = 120}, RUN
                                "--daily --mode classic --level ./maze --tick 60 --theme plain");

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, "d", "A new best!");
    PRESS_FOR(pty, "\r", "Press a direction");
    PRESS_FOR(pty, "s", "▒▒..●●");
    AWAIT_TEXT(pty, "Your best is 4");
    tap_until(pty, "\033", "Daily");
    go_to_row(pty, "Daily");
    AWAIT_TEXT(pty, "Streak: 1   Best streak: 1");
    ASSERT_HAS(pty_text(pty), "min left");
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    ASSERT_HAS(pty_text(pty), "snake daily 20");
    ASSERT_HAS(pty_text(pty), ": 4 points in 0:00, streak 1");
    await_exit(pty, 0);
}
END_TEST

/* These zones are a day apart, so at any hour one of them has a date that is not UTC's. */
START_TEST(the_day_is_the_player_s_own_and_playing_again_gives_today_s)
{
    static const char *const zones[] = {"TZ=WEST+12", "TZ=EAST-12"};
    struct message days[2];

    for (int i = 0; i < COUNT(zones); i++) {
        shell("printf 'game of %%s' $(%s date +%%F)", zones[i]);
        message_set(&days[i], "%s", shell_output());
    }
    struct pty *pty = pty_start(USUAL, "export %s; " RUN "--daily", zones[0]);
    AWAIT_TEXT(pty, days[0].text);
    ASSERT_HAS(pty_text(pty), "min left");
    pty_press(pty, "wd");
    await_moves(pty, 2);
    quit(pty);
    pty = pty_start(USUAL, "export %s; " RUN "--resume", zones[1]);
    AWAIT_TEXT(pty, "Press a direction to go on");
    PRESS_FOR(pty, "p", "Paused");
    PRESS_FOR(pty, "r", days[1].text);
    quit(pty);
}
END_TEST

Suite *journey_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("journey", &tests);

    tcase_add_test(tests, the_journey_opens_at_the_furthest_stage);
    tcase_add_test(tests, a_crash_is_tried_again_and_a_clear_leads_on);
    tcase_add_loop_test(tests, a_level_is_read_again_and_a_faulty_one_loses_nothing, 0, 2);
    tcase_add_test(tests, a_user_s_own_stage_has_its_quota_and_par);
    tcase_add_test(tests, the_daily_game_has_a_ghost_and_leaves_a_line);
    tcase_add_test(tests, the_day_is_the_player_s_own_and_playing_again_gives_today_s);
    return suite;
}
