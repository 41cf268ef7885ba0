/* The journey and the daily game, as a player meets them. */
#include "e2e.h"
#include "run/setup.h"

/* Stores a journey that the autopilot has played for a person, up to the first exit. */
static void store_first_stage(void)
{
    struct settings settings = default_settings;
    struct message error;
    struct setup setup;

    settings.rules.mode = MODE_JOURNEY;
    settings.rules.tick_empty_ms = settings.rules.tick_full_ms = 20;
    ck_assert(setup_new(&settings, DRIVER_PERSON, (struct window_size){80, 24}, &setup, &error));
    sample_stored(setup.rules, setup.rules.stages[0].goal.quota + 1, false, 0);
    setup_free(&setup);
}

START_TEST(enter_starts_the_journey_and_each_try_waits_for_a_key)
{
    file_write(".config/snake/config", "tick = 5\n");
    struct pty *pty = start_menu("--record game");

    PRESS_FOR(pty, "\r", "Stage 1: hatchling");
    PRESS_FOR(pty, "\r", "pause   ? keys");
    ASSERT_LACKS(pty_text(pty), "hatchling");
    for (int lives = 2; lives > 0; lives--) {
        PRESS_FOR(pty, "w", lives == 2 ? "2 lives left" : "1 life left");
        AWAIT_TEXT(pty, "Press a direction");
    }
    PRESS_FOR(pty, "w", "Game over");
    quit(pty);
    ck_assert(verified("game", "stage:") == 1 && verified("game", "lives:") == 0);
    shell("\"$SNAKE\" --stats");
    ASSERT_HAS(shell_output(), "games: 1\n");
}
END_TEST

START_TEST(a_cleared_stage_opens_the_next_for_good)
{
    ck_assert_int_eq(shell("\"$SNAKE\" --stage 2"), 2);
    ASSERT_HAS(shell_output(), "stage 2 has not been reached");
    store_first_stage();
    struct pty *pty = start_board("--resume");
    PRESS_FOR(pty, UP_OR_DOWN, "Stage cleared");
    AWAIT_TEXT(pty, "Stage 2: posts");
    PRESS_FOR(pty, "\033", "Daily");
    go_to_row(pty, "Journey");
    AWAIT_TEXT(pty, "Your run at stage 2 is under Continue.");
    choose_row(pty, "Stage map", "posts: Four");
    ASSERT_HAS(pty_text(pty), "★★");
    PRESS_FOR(pty, "\r", "Stage 2: posts");
    quit(pty);
    quit(start_board("--stage 2"));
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

START_TEST(the_map_s_cursor_stays_among_the_stages_reached)
{
    file_write(".local/share/snake/history", "stage 1 1 1\nstage 1 2 1\n");
    struct pty *pty = start_menu("");

    choose_row(pty, "Stage map", "2 of 60 stars");
    PRESS_FOR(pty, KEY_RIGHT KEY_DOWN KEY_LEFT "\r", "Stage 2: posts");
    quit(pty);
}
END_TEST

Suite *journey_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("journey", &tests);

    tcase_add_test(tests, enter_starts_the_journey_and_each_try_waits_for_a_key);
    tcase_add_test(tests, a_cleared_stage_opens_the_next_for_good);
    tcase_add_test(tests, a_user_s_own_stage_has_its_quota_and_par);
    tcase_add_test(tests, the_daily_game_has_a_ghost_and_leaves_a_line);
    tcase_add_test(tests, the_day_is_the_player_s_own_and_playing_again_gives_today_s);
    tcase_add_test(tests, the_map_s_cursor_stays_among_the_stages_reached);
    return suite;
}
