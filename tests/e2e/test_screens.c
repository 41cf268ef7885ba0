/* Whole screens, colours included, against the files in tests/screens. After a change that is
 * meant, run the tests with UPDATE_SCREENS=1 and read the difference. */
#include <stdlib.h>
#include <time.h>

#include "e2e.h"
#include "sys/date.h"

#define GOLDEN "--replay \"$SOURCE_DIR\"/tests/golden/"
#define PART_WAY "phhhhlllllllll" /* paused, from the start, a little under half way */

static const struct screen {
    const char *name, *options, *keys, *part;
    int columns, rows;
    const char *environment;
} screens[] = {
    {"menu", "--motion step", "", "Continue", 80, 24, "XDG_DATA_HOME=$PWD/saved"},
    {"map", "--motion step", "l\rl", "reached", 80, 24,
     "XDG_DATA_HOME=/nowhere XDG_CONFIG_HOME=$PWD/slow"},
    {"stage", "--stage 1 --level original --seed 1", "", "Press a direction", 80, 24, ""},
    {"tiny-stage", "--stage 1 --seed 1", "\r", "Press a direction", 40, 16, ""},
    {"help", "", "?", "Keys", 80, 24, ""},
    {"waiting", "--level wormholes --seed 1", "", "Press a direction", 80, 24, ""},
    {"result", "--tick 1 --seed 1", "a", "Game over", 80, 24, ""},
    {"eight", "--mode venom --rivals 7 --seed 1", "", "Press a direction", 80, 24, ""},
    {"scale-1", "--size 40x30 --rivals 2 --seed 1", "\r", "Press a direction", 80, 24, ""},
    {"scale-2", GOLDEN "venom.snake", PART_WAY, "paused", 54, 15, ""},
    {"scale-3", GOLDEN "pong.snake", PART_WAY, "paused", 60, 19, ""},
    {"scale-5", GOLDEN "maze.snake", PART_WAY, "paused", 58, 19, ""},
    {"scale-8", GOLDEN "wrap.snake", PART_WAY, "paused", 66, 27, ""},
    {"scrolling", "--size 200x100 --seed 1", "", "Press a direction", 60, 16, ""},
    {"meadow", GOLDEN "maze.snake --theme meadow", PART_WAY, "paused", 54, 15, ""},
    {"dusk", GOLDEN "maze.snake --theme dusk", PART_WAY, "paused", 54, 15, ""},
    {"colorblind", "--rivals 7 --seed 1 --theme colorblind", "\r", "Press a direction", 80, 24, ""},
    {"plain", GOLDEN "maze.snake --theme plain", PART_WAY, "paused", 54, 15, ""},
    {"eight-colours", GOLDEN "pong.snake", PART_WAY, "paused", 54, 15, "TERM=xterm"},
    {"ascii", GOLDEN "maze.snake", PART_WAY, "paused", 54, 15, "LC_ALL=C NO_COLOR=1"},
};

START_TEST(the_screen_is_as_it_was_approved)
{
    const struct screen *screen = &screens[_i];
    struct path directory = source_path("tests/screens");
    struct path path = path_join(directory.text, screen->name);
    struct buffer shown = {0};
    ck_assert_int_eq(shell("mkdir -p saved/snake/unfinished; cp %s "
                           "saved/snake/unfinished/0000000000000000-0-0-0.snake",
                           source_path("tests/golden/wrap.snake").text),
                     0);
    file_write("slow/snake/config", "tick = 10000\n"); /* so that a preview stands still */
    struct pty *pty =
        pty_start((struct pty_options){.columns = screen->columns, .rows = screen->rows},
                  "export USER %s; " RUN "--lag off %s", screen->environment, screen->options);

    AWAIT(pty, pty->alternate_screen);
    pty_press(pty, screen->keys);
    AWAIT_TEXT(pty, screen->part);
    if (getenv("UPDATE_SCREENS")) {
        await_stillness(pty);

        pty_describe(pty, &shown);
        file_write(path.text, shown.bytes);
    }
    AWAIT(pty, (pty_describe(pty, &shown), strcmp(shown.bytes, file_read(path.text)) == 0));
    buffer_free(&shown);
    pty_press(pty, "\003");
    await_exit(pty, 0);
}
END_TEST

START_TEST(the_figures_have_a_calendar_and_a_plot_in_any_window)
{
    struct buffer history = {0};

    for (int game = 1; game <= 300; game++)
        buffer_printf(&history, "game %d feast ended person %d 9 9 9 0 0 .\n", game * 86400,
                      game == 1 ? 9999 : 7000 + game);
    for (int ago = 0; ago < 6; ago += 2) {
        struct tm day = date_days_ago(ago);
        buffer_printf(&history, "game 0 classic won person 8642 9 9 9 0 %d%02d%02d .\n",
                      day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
    }
    file_write(".local/share/snake/history", history.bytes);
    buffer_free(&history);
    struct pty *pty =
        pty_start((struct pty_options){.columns = _i ? 44 : 160, .rows = _i ? 16 : 45}, RUN);
    AWAIT_TEXT(pty, "Daily");
    choose_row(pty, "Scores", "No scores yet");
    PRESS_FOR(pty, KEY_RIGHT, "games  303");
    PRESS_FOR(pty, KEY_RIGHT, "Calendar of daily games");
    AWAIT(pty, occurrences(pty_text(pty), _i ? "■" : "▀▀▀") == 3);
    PRESS_FOR(pty, KEY_RIGHT, "Scores in feast");
    AWAIT_TEXT(pty, " 7300 ");
    PRESS_FOR(pty, KEY_DOWN, " 8642 ");
    AWAIT_TEXT(pty, "Scores in the daily game");
    quit(pty);
}
END_TEST

START_TEST(a_small_board_in_ascii_has_a_blank_floor)
{
    struct pty *pty = pty_start(USUAL, "export LC_ALL=C NO_COLOR=1; " RUN);

    AWAIT_TEXT(pty, "Daily");
    go_to_row(pty, "Free play");
    ck_assert_str_eq(pty_highlighted(pty), " Free play   ");
    quit(pty);
}
END_TEST

Suite *screens_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("screens", &tests);

    tcase_add_loop_test(tests, the_screen_is_as_it_was_approved, 0, COUNT(screens));
    tcase_add_loop_test(tests, the_figures_have_a_calendar_and_a_plot_in_any_window, 0, 2);
    tcase_add_test(tests, a_small_board_in_ascii_has_a_blank_floor);
    return suite;
}
