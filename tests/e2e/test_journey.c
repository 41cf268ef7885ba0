/* The journey and the daily game, as a player meets them. */
#include "e2e.h"
#include "store/pack.h"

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
    AWAIT_TEXT(pty, "Stage 3: ");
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

    AWAIT_TEXT(pty, "Go right.");
    PRESS_FOR(pty, "w", "try again");
    PRESS_FOR(pty, "\r", "Press a direction");
    ASSERT_LACKS(pty_text(pty), "Go right.");
    PRESS_FOR(pty, "d", "Your best so far: 0:00.6");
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
    struct pty *pty = start_board(_i ? "--mode journey --level ./mine --tick 20 --record game"
                                     : "--level ./mine --tick 20 --record game");

    PRESS_FOR(pty, "w", "again");
    write_stage("mine", "twist = lava");
    PRESS_FOR(pty, "\r", "mine:1: twist: 'lava'");
    AWAIT_TEXT(pty, "Game over");
    file_write("mine", "########\n#>#    #\n#      #\n#      #\n#      #\n########\n");
    PRESS_FOR(pty, "\r", "Press a direction");
    PRESS_FOR(pty, "d", "hit the wall");
    quit(pty);
    ASSERT_HAS(file_read("game"), "row #>#....#");
}
END_TEST

START_TEST(the_map_plays_what_is_open_and_says_what_opens_the_rest)
{
    write_stage(DATA "levels/gift/1-wrapped.txt", "comment = From a friend.");
    write_stage(DATA "levels/mine.txt", "comment = All my own.");
    struct pty *pty = pty_start((struct pty_options){.columns = _i ? 40 : 80, .rows = _i ? 16 : 24},
                                RUN "--motion step");

    AWAIT_TEXT(pty, "Journey");
    PRESS_FOR(pty, KEY_RIGHT "\r", "0 of 105 stars");
    PRESS_FOR(pty, KEY_RIGHT "\r", "Stage 2 has not been reached");
    PRESS_FOR(pty, "ddddd", "A secret stage opens with 14");
    PRESS_FOR(pty, "d", "Beat this world's boss");
    PRESS_FOR(pty, "w", "All my own.");
    PRESS_FOR(pty, "\r", "Stage: mine");
    PRESS_FOR(pty, "d", "Stage cleared");
    tap_until(pty, "\033", "Daily");
    PRESS_FOR(pty, "\f\r", "Best 0:00.6"); /* A last Esc may swallow the key after it. */
    PRESS_FOR(pty, "w", "From a friend.");
    PRESS_FOR(pty, "\r", "Press a direction");
    PRESS_FOR(pty, "d", "Enter map");
    PRESS_FOR(pty, "\r", "3/3");
    quit(pty);
}
END_TEST

/* A folder can stand in for the journey, under its name and those of its stages. */
START_TEST(the_result_announces_a_skin_and_a_secret_stage)
{
    struct pack journey = pack_built_in(PACK_JOURNEY);

    write_stage(path_join("journey", journey.stages.items[0].name).text, "");
    pack_free(&journey);
    file_write(
        DATA "history",
        "stage 1 journey 2 7\nstage 1 journey 3 7\nstage 1 journey 4 7\nstage 1 journey 5 7\n");
    struct pty *pty = start_as(0, "--stage 1 --level ./journey --tick 20 --skin lagoon",
                               "The lagoon skin needs 15");
    PRESS_FOR(pty, "d", "A new skin: lagoon!");
    AWAIT_TEXT(pty, "A secret stage has opened");
    PRESS_FOR(pty, "r", "Press a direction");
    PRESS_FOR(pty, "d", "your best is");
    ASSERT_LACKS(pty_text(pty), "A new skin");
    quit(pty);
}
END_TEST

/* Once it is saved, a try belongs to the pack of that name, which is the journey itself. */
START_TEST(the_last_boss_leads_to_an_ending_that_stray_keys_do_not_skip)
{
    write_stage("journey/30", "");
    shell("cd journey && for i in $(seq 29); do cp 30 $i; done");
    struct pty *pty = start_board("--stage 30 --level ./journey --tick 400");

    pty_press(pty, "d");
    await_moves(pty, 2);
    quit(pty);
    pty = start_board("--resume");
    PRESS_FOR(pty, "d", "Enter the ending");
    PRESS_FOR(pty, "\r\r rw", "The toad has gone");
    PRESS_FOR(pty, "\033", "The scarab");
    quit(pty);
}
END_TEST

START_TEST(a_locked_skin_can_be_tried_on_but_not_kept)
{
    file_write(DATA "history", "stage 1 journey 1 7\nstage 1 journey 2 7\n");
    struct pty *pty = start_menu("");

    choose_row(pty, "Looks", "Skin");
    set_row(pty, "Skin", "lagoon");
    AWAIT_TEXT(pty, "The lagoon skin needs 15 of the journey's stars. You have 6.");
    quit(pty);
    ASSERT_HAS(file_read(DATA "menu"), "coral");
}
END_TEST

START_TEST(twists_are_chosen_in_the_menu_and_reach_a_guest)
{
    struct pty *host = start_menu("--record game");

    choose_row(host, "Rules", "Twists");
    choose_row(host, "Twists", "[ ] mice");
    PRESS_FOR(host, "\r", "[x] mice");
    choose_row(host, "] vents", "[x] vents");
    PRESS_FOR(host, "\033", "mice,vents");
    PRESS_FOR(host, "\033", "Daily");
    choose_row(host, "Host", "free seat");
    struct pty *guest = start_as(0, "--join", "mice, vents");
    PRESS_FOR(host, "\r", "arrows steer");
    await_moves(guest, 6);
    quit(guest);
    end_match(host);
    ASSERT_HAS(file_read("game"), "\ntwist mice vents\n");
}
END_TEST

START_TEST(twists_go_only_with_the_modes_that_take_them)
{
    file_write(".config/snake/config", "twist = Ice, mice\n");
    ck_assert_int_eq(shell("\"$SNAKE\" --mode duel --twist mice"), 2);
    ASSERT_HAS(shell_output(), "--twist goes with");
    quit(start_board("--mode duel"));
    quit(start_as(0, "--size 8x8", "On ice"));
    struct pty *pty = pty_start((struct pty_options){.columns = 160},
                                RUN "--twist wrap,rival,bonus,vents --size 60x8");
    AWAIT_TEXT(pty, "bonus, wrap, vents, speed 5");
    AWAIT_TEXT(pty, "Rivals come back");
    quit(pty);
}
END_TEST

START_TEST(rush_has_a_row_in_the_menu_and_can_be_hosted)
{
    struct pty *pty = start_menu("--record game");

    choose_row(pty, "Rush", "3:00");
    pty_press(pty, UP_OR_DOWN);
    await_moves(pty, 3);
    quit(pty);
    ASSERT_HAS(file_read("game"), "mode rush\nsize 24x13\n");
    pty = start_as(0, "--host --mode rush", "rush, 37x19");
    struct pty *guest = start_as(0, "--join", "Three minutes");
    PRESS_FOR(pty, "\r", "arrows steer");
    AWAIT_TEXT(guest, "3:00");
    quit(guest);
    end_match(pty);
}
END_TEST

START_TEST(a_user_s_own_stage_has_its_quota_and_par)
{
    file_write("mine", "quota = 2\nPar = 75\ntwist = piles, wrap\n########\n#>**   #\n#      #\n#  "
                       "    #\n#      #\n########\n");
    struct pty *pty = start_board("--mode journey --level ./mine --tick 30");
    PRESS_FOR(pty, "d", "To the exit!");
    AWAIT_TEXT(pty, "par 1:15");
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
    AWAIT_TEXT(pty, ": 4 points in 0:00, streak 1");
    AWAIT_TEXT(pty, "🟩🟩🟩🟩⬛⬛⬛⬛⬛⬛💥");
    tap_until(pty, "\033", "Daily");
    go_to_row(pty, "Daily");
    AWAIT_TEXT(pty, "Streak: 1   Best streak: 1");
    AWAIT_TEXT(pty, "min left");
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    ASSERT_HAS(pty_text(pty), "snake daily 20");
    ASSERT_HAS(pty_text(pty), ": 4 points in 0:00, streak 1");
    await_exit(pty, 0);
}
END_TEST

START_TEST(the_day_is_the_player_s_own_and_playing_again_gives_today_s)
{
    struct pty *pty = pty_start(USUAL, "export TZ=WEST+13; " RUN "--daily --record game");

    AWAIT_TEXT(pty, "game of 2027-01-03");
    AWAIT_TEXT(pty, "min left");
    pty_press(pty, "wd");
    AWAIT(pty, strstr(file_read("game"), "\nturn "));
    quit(pty);
    pty = pty_start(USUAL, "export TZ=EAST-13; " RUN "--resume");
    AWAIT_TEXT(pty, "Press a direction to go on");
    PRESS_FOR(pty, "p", "Paused");
    PRESS_FOR(pty, "r", "game of 2027-01-05");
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
    tcase_add_loop_test(tests, the_map_plays_what_is_open_and_says_what_opens_the_rest, 0, 2);
    tcase_add_test(tests, the_result_announces_a_skin_and_a_secret_stage);
    tcase_add_test(tests, a_locked_skin_can_be_tried_on_but_not_kept);
    tcase_add_test(tests, twists_are_chosen_in_the_menu_and_reach_a_guest);
    tcase_add_test(tests, twists_go_only_with_the_modes_that_take_them);
    tcase_add_test(tests, rush_has_a_row_in_the_menu_and_can_be_hosted);
    tcase_add_test(tests, the_last_boss_leads_to_an_ending_that_stray_keys_do_not_skip);
    return suite;
}
