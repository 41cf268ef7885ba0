/* Programs that steer, well and badly. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "e2e.h"

START_TEST(a_bot_sees_battlesnake_s_fields)
{
    file_write("maze", "######\n#  #  \n# *  #\n# ^  #\n#    #\n######\n");
    shell("\"$SNAKE\" --simulate 1 --level ./maze --bot 'head -n 1 >seen'");
    const char *snake =
        "{\"id\":\"1\",\"name\":\"bot 1\",\"health\":100,\"body\":[{\"x\":1,\"y\":1},"
        "{\"x\":1,\"y\":0},{\"x\":1,\"y\":0}],\"head\":{\"x\":1,\"y\":1},\"length\":3,"
        "\"latency\":\"0\",\"shout\":\"\",\"squad\":\"\",\"customizations\":{\"color\":"
        "\"#888888\",\"head\":\"default\",\"tail\":\"default\"},\"heading\":"
        "\"up\",\"score\":0,\"points\":0,\"cooldown\":0,\"windup\":0}";
    char line[1024];
    snprintf(line, sizeof line,
             ",\"turn\":0,\"mode\":\"classic\",\"wrap\":false,\"board\":{\"width\":4,\"height\":4,"
             "\"tiles\":[],\"portals\":[],\"gaps\":[{\"x\":3,\"y\":3,\"direction\":\"right\"}],"
             "\"hazards\":[{\"x\":2,\"y\":3}],\"creatures\":[],\"food\":[{\"x\":1,\"y\":2}],"
             "\"shots\":[],\"snakes\":[%s]},"
             "\"you\":%s}\n",
             snake, snake);
    ASSERT_HAS(file_read("seen"), line);
}
END_TEST

static const char *const descriptions[][2] = {
    {"--seed 7", "{\"game\":{\"id\":\"7-1\",\"ruleset\":{\"name\":\"solo\","},
    {"--rivals 1", "\"name\":\"standard\""},
    {"--wrap", "\"name\":\"wrapped\""},
    {"--tick 321", "\"timeout\":321,"},
    {"--mode pong --rivals 1", "\"squad\":\"2\""},
};

START_TEST(the_line_describes_the_rules)
{
    shell("\"$SNAKE\" --simulate 1 %s --bot 'head -n 1 >seen'", descriptions[_i][0]);
    ASSERT_HAS(file_read("seen"), descriptions[_i][1]);
}
END_TEST

/* Copies an example of the manual, from the line that begins with `start`. */
static void copy_example(const char *start, const char *file)
{
    shell("sed -n '/^%s/,/^.Ed/p' %s | sed '$d' >%s", start,
          source_path("man/snake-formats.5").text, file);
    ASSERT_HAS(file_read(file), start);
}

START_TEST(the_manual_s_recipe_plays_a_battlesnake_server)
{
    copy_example("snake --bot", "recipe");
    file_write("play",
               "snake() {\n"
               "    \"$SNAKE\" --simulate 1 --seed 1 --mode duel --size 12x6 --rivals 1 \\\n"
               "        --skill hard --record game \"$@\"\n"
               "}\n"
               ". ./recipe\n");
    ck_assert_int_eq(shell("python3 %s sh play", source_path("tests/e2e/battlesnake.py").text), 0);
    ASSERT_HAS(shell_output(), "won by player 2: 1\nstalled: 0\nforfeits: 0\n");
    ASSERT_HAS(shell_output(), "games started: 3\n");
    ASSERT_HAS(file_read("game"), "turn 5 1 left\n");
    shell("FAIL_AT_TURN=4 python3 %s sh play", source_path("tests/e2e/battlesnake.py").text);
    ASSERT_HAS(shell_output(), "forfeits: 0\n");
    ASSERT_LACKS(file_read("game"), "turn 5 1 ");
}
END_TEST

START_TEST(the_manual_s_bot_plays)
{
    copy_example("import json", "bot.py");
    ck_assert_int_eq(shell("\"$SNAKE\" --simulate 2 --seed 1 --bot 'python3 bot.py' --record game"),
                     0);
    ASSERT_HAS(shell_output(), "forfeits: 0");
    ck_assert_int_ge(verified("game", "score:"), 10);
    for (int i = 0; i < 2; i++) {
        shell("\"$SNAKE\" --simulate 1 --seed 1 --mode %s --bot 'python3 bot.py' --rivals 1",
              i ? "pong" : "venom");
        ASSERT_HAS(shell_output(), "stalled: 0\nforfeits: 0");
    }
}
END_TEST

static const char *const bad_bots[][2] = {
    {"no-such-program", "not found"},
    {"read -r _; echo oops >&2; exit 3", "bot 1 exited: oops"},
    {"printf \"\\033[2Jhi\\n\"; cat >/dev/null", "bot 1 answered '?[2Jhi'"},
    {"cat /dev/zero", "not a line of text"},
    {"cat >/dev/null", "bot 1 did not answer in time"},
    {"yes up", "bot 1 is not reading its input"},
};

START_TEST(in_a_simulation_a_bad_bot_forfeits_by_name)
{
    ck_assert_int_eq(shell("\"$SNAKE\" --simulate 1 --wrap --bot '%s'", bad_bots[_i][0]), 0);
    ASSERT_HAS(shell_output(), bad_bots[_i][1]);
    ASSERT_HAS(shell_output(), "forfeits: 1\n");
}
END_TEST

START_TEST(a_forfeit_is_the_other_s_win_and_three_end_the_run)
{
    ck_assert_int_eq(shell("\"$SNAKE\" --simulate 9 --mode duel --rivals 1 --bot true"), 1);
    ASSERT_HAS(shell_output(), "games: 3\nwon: 0\nwon by player 2: 3\n");
    ASSERT_HAS(shell_output(), "stopped after 3 of 9 games, as a bot keeps forfeiting");
}
END_TEST

START_TEST(on_screen_a_bad_bot_goes_straight_on)
{
    struct pty *pty =
        pty_start(USUAL, RUN "--wrap --tick 20 --record game --bot '%s'", bad_bots[_i][0]);

    AWAIT_TEXT(pty, bad_bots[_i][1]);
    await_moves(pty, 5);
    quit(pty);
    ck_assert_int_gt(verified("game", "moves:"), 0);
    ASSERT_LACKS(file_read("game"), "turn");
    ck_assert_int_ne(access(".local", F_OK), 0);
}
END_TEST

START_TEST(each_bot_has_a_seat_and_may_spit)
{
    shell("\"$SNAKE\" --simulate 1 --mode venom --wrap --seed 1 --record game "
          "--bot 'for move in $(seq 20); do read -r _; echo LEFT; done' "
          "--bot 'while read -r _; do printf \"up fire\\r\\n\"; done'");
    ASSERT_HAS(file_read("game"), "turn 1 1 left\n");
    ASSERT_HAS(file_read("game"), "fire 17 2\n");
}
END_TEST

/* The FIFO ends only when the last of the bot's processes has. */
START_TEST(no_child_outlives_the_game)
{
    char byte = 0;

    ck_assert_int_eq(mkfifo("alive", 0600), 0);
    struct pty *pty = pty_start(
        USUAL, RUN "--wrap --bot 'trap \"\" TERM HUP; exec 5>alive; sleep 999 & echo >&5; wait'");
    int fd = open("alive", O_RDONLY);
    ck_assert_int_eq(read(fd, &byte, 1), 1);
    kill(pty->process, _i ? SIGKILL : SIGTERM);
    AWAIT(pty, pty->exited);
    ck_assert_int_eq(read(fd, &byte, 1), 0);
    pty_free(pty);
}
END_TEST

START_TEST(the_clock_waits_for_a_first_answer_and_the_result_names_a_fault)
{
    ck_assert_int_eq(mkfifo("go", 0600), 0);
    struct pty *pty = pty_start(
        USUAL, RUN "--seed 1 --tick 5 --record game --bot 'read -r _; cat go; echo oops >&2'");
    AWAIT_TEXT(pty, "Waiting for a bot's first answer.");
    for (int redraw = 0; redraw < 5; redraw++)
        await_redraw(pty, "Waiting for a bot's first answer.");
    file_write("go", "left\n");
    AWAIT_TEXT(pty, "Score 0 in 13 moves");
    await_redraw(pty, "bot 1 exited: oops");
    quit(pty);
}
END_TEST

START_TEST(a_stray_ctrl_z_cannot_stop_a_bot)
{
    shell("\"$SNAKE\" --simulate 1 --bot 'kill -s TSTP $$; while read -r _; do echo left; done'");
    ASSERT_HAS(shell_output(), "forfeits: 0");
}
END_TEST

START_TEST(team_mates_win_together)
{
    int wins[4] = {0};

    ck_assert_int_eq(shell("\"$SNAKE\" --simulate 3 --seed 1 --mode pong --rivals 3 --skill easy"),
                     0);
    for (int seat = 0; seat < 4; seat++) {
        const char *const labels[] = {"won: ", "player 2: ", "player 3: ", "player 4: "};
        wins[seat] =
            (int)strtol(strstr(shell_output(), labels[seat]) + strlen(labels[seat]), NULL, 10);
    }
    ck_assert_int_eq(wins[0] + wins[1], 3);
    ck_assert_int_eq(wins[2], wins[0]);
    ck_assert_int_eq(wins[3], wins[1]);
}
END_TEST

Suite *bots_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("bots", &tests);

    tcase_add_test(tests, a_bot_sees_battlesnake_s_fields);
    tcase_add_loop_test(tests, the_line_describes_the_rules, 0, COUNT(descriptions));
    if (can_run(shell("command -v python3 && command -v curl && command -v jq") == 0,
                "the manual's Battlesnake recipe", "python3, curl and jq"))
        tcase_add_test(tests, the_manual_s_recipe_plays_a_battlesnake_server);
    if (can_run(shell("command -v python3") == 0, "the manual's bot", "python3"))
        tcase_add_test(tests, the_manual_s_bot_plays);
    tcase_add_loop_test(tests, in_a_simulation_a_bad_bot_forfeits_by_name, 0, COUNT(bad_bots));
    tcase_add_loop_test(tests, on_screen_a_bad_bot_goes_straight_on, 0, COUNT(bad_bots) - 1);
    tcase_add_test(tests, a_forfeit_is_the_other_s_win_and_three_end_the_run);
    tcase_add_test(tests, each_bot_has_a_seat_and_may_spit);
    tcase_add_loop_test(tests, no_child_outlives_the_game, 0, 2);
    tcase_add_test(tests, the_clock_waits_for_a_first_answer_and_the_result_names_a_fault);
    tcase_add_test(tests, team_mates_win_together);
    tcase_add_test(tests, a_stray_ctrl_z_cannot_stop_a_bot);
    return suite;
}
