/* Gliding, effects and the bell, and what a link can carry of them. */
#include <stdlib.h>

#include "e2e.h"

static const struct {
    const char *options;
    int columns, rows;
} games[] = {
    {"--mode venom --rivals 5", 80, 24},
    {"--mode pong", 80, 24},
    {"--mode pong --size 41x30", 80, 24},
    {"--mode venom --level wormholes --rivals 3 --wrap", 120, 36},
    {"--mode feast --size 12x8 --rivals 2 --wrap", 70, 26},
    {"--size 90x60 --rivals 3", 60, 20},
    {"--mode venom --rivals 3 --theme plain", 80, 24},
    {"--level warren --rivals 3 --ascii", 80, 24},
};

/* Whatever was skipped to save time or bytes, the screen must be what a full redraw gives. */
START_TEST(drawing_only_the_changes_leaves_nothing_behind)
{
    struct pty *pty =
        pty_start((struct pty_options){.columns = games[_i].columns, .rows = games[_i].rows},
                  RUN "--demo --tick 40 --seed 2 --motion smooth %s", games[_i].options);
    struct buffer drawn = {0};
    struct buffer redrawn = {0};

    AWAIT(pty, pty->down.count > 70);
    PRESS_FOR(pty, "p", "paused");
    await_stillness(pty);
    pty_describe(pty, &drawn);
    await_redraw(pty, "paused");
    AWAIT(pty, (pty_describe(pty, &redrawn), strcmp(drawn.bytes, redrawn.bytes) == 0));
    buffer_free(&drawn);
    buffer_free(&redrawn);
    quit(pty);
}
END_TEST

static bool has_glided(const struct pty *pty)
{
    const char *bytes = pty->down.bytes.bytes;

    return strstr(bytes, "▎") || strstr(bytes, "▍") || strstr(bytes, "▋") || strstr(bytes, "▊");
}

static const struct {
    const char *options;
    int baud;
    bool glides;
} motions[] = {
    {"", 0, true},
    {"--motion step", 0, false},
    {"--theme plain", 0, false},
    {"--theme plain --motion smooth", 0, true},
    {"", 9600, false},
};

START_TEST(a_snake_glides_where_that_is_wanted_and_can_be_carried)
{
    struct pty *pty = pty_start((struct pty_options){.baud = motions[_i].baud},
                                RUN "--wrap --seed 1 %s", motions[_i].options);

    AWAIT_TEXT(pty, "Press a direction");
    pty_press(pty, "d");
    await_moves(pty, 12);
    AWAIT(pty, has_glided(pty) || !motions[_i].glides);
    ck_assert_int_eq(has_glided(pty), motions[_i].glides);
    ASSERT_LACKS(pty->down.bytes.bytes, "stalled");
    quit(pty);
}
END_TEST

START_TEST(the_bell_rings_only_when_asked)
{
    struct pty *pty = start_board(_i ? "--tick 5 --sound" : "--tick 5");

    PRESS_FOR(pty, "a", "Game over");
    await_redraw(pty, "Game over");
    ck_assert_int_eq(occurrences(pty->down.bytes.bytes, "\a"), _i);
    quit(pty);
}
END_TEST

START_TEST(a_meal_shows_its_mouth_and_its_points)
{
    file_write("maze", "################\n#              #\n#              #\n# >****        #\n#  "
                       "            #\n################\n");
    struct pty *pty = pty_start((struct pty_options){.columns = 40, .rows = 12},
                                RUN "--level ./maze --wrap --motion smooth");
    AWAIT_TEXT(pty, "Press a direction");
    pty_press(pty, "d");
    for (int i = 0; i < 2; i++)
        AWAIT(pty, strstr(pty->down.bytes.bytes, (const char *[]){"<", "+1"}[i]));
    quit(pty);
}
END_TEST

START_TEST(a_large_board_scrolls_with_the_head_and_points_to_food)
{
    struct pty *pty = start_board("--size 300x200 --wrap --tick 10 --ascii");

    AWAIT(pty, pty_shows(pty, "<<") || pty_shows(pty, ">>") || pty_shows(pty, "\\/") ||
                   occurrences(pty_text(pty), "/\\") == 2);
    pty_press(pty, "d");
    await_moves(pty, 60);
    PRESS_FOR(pty, "p", "Paused");
    AWAIT_TEXT(pty, "[]=>");
    quit(pty);
}
END_TEST

Suite *motion_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("motion", &tests);

    tcase_add_loop_test(tests, drawing_only_the_changes_leaves_nothing_behind, 0, COUNT(games));
    tcase_add_loop_test(tests, a_snake_glides_where_that_is_wanted_and_can_be_carried, 0,
                        COUNT(motions));
    tcase_add_loop_test(tests, the_bell_rings_only_when_asked, 0, 2);
    tcase_add_test(tests, a_meal_shows_its_mouth_and_its_points);
    tcase_add_test(tests, a_large_board_scrolls_with_the_head_and_points_to_food);
    return suite;
}
