/* Fields, wrapping, and what the menu's rows say and do. */
#include <locale.h>
#include <stdlib.h>
#include <time.h>

#include "base/columns.h"
#include "pane/choices.h"
#include "run/daily.h"
#include "suites.h"
#include "sys/date.h"
#include "ui/widgets.h"

START_TEST(a_field_is_measured_in_columns)
{
    struct line line = {0};

    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    line_left(&line, STYLE_PLAIN, 3, "é");
    line_left(&line, STYLE_PLAIN, 5, "蛇蛇蛇");
    line_right(&line, STYLE_PLAIN, 3, "蛇");
    ck_assert_str_eq(line.text, "é  蛇蛇~ 蛇");
}
END_TEST

START_TEST(a_full_buffer_ends_with_a_whole_character)
{
    struct line line = {0};
    char text[8];

    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    text_copy(text, sizeof text, "蛇蛇蛇");
    ck_assert_str_eq(text, "蛇蛇");
    ck_assert_int_eq(strlen(phrase_of("%*s蛇", (int)sizeof(struct phrase) - 3, "").text),
                     sizeof(struct phrase) - 3);
    line_add(&line, STYLE_PLAIN, "%*s蛇", LINE_SIZE - 3, "");
    ck_assert_int_eq(line.length, LINE_SIZE - 3);
}
END_TEST

START_TEST(chinese_wraps_anywhere_but_before_a_closing_mark)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    ck_assert_int_eq(columns_wrap("按 p 可以暂停游戏", 11), strlen("按 p 可以暂"));
    ck_assert_int_eq(columns_wrap("可以暂停。再来", 8), strlen("可以暂"));
}
END_TEST

START_TEST(text_wraps_between_words_unless_one_is_too_long)
{
    static struct panel panel;
    struct buffer farewell = {0};
    struct message error;

    setenv("TERM", "xterm", 1);
    ck_assert(canvas_open(&farewell, &error));
    canvas_resize(12, 10);
    panel_add(&panel, STYLE_PLAIN, "one three 0123456789");
    panel_fit(&panel, canvas_columns() - 4);
    ck_assert_int_eq(panel.count, 4);
    ck_assert_str_eq(panel.lines[1].text, "three");
    ck_assert_str_eq(panel.lines[3].text, "89");
    canvas_close();
    buffer_free(&farewell);
}
END_TEST

START_TEST(an_overruled_choice_stays_and_a_new_mode_has_its_usual_rivals)
{
    struct settings settings = default_settings;

    settings.rules.mode = MODE_FEAST;
    settings.rules.rivals = 0;
    choice_step(CHOICE_SKILL, &settings, 1);
    ck_assert_str_eq(choice_describe(CHOICE_SKILL, &settings).value, "normal");
    choice_step(CHOICE_MODE, &settings, 1);
    ck_assert_str_eq(choice_describe(CHOICE_MODE, &settings).value, "duel");
    ck_assert_str_eq(choice_describe(CHOICE_RIVALS, &settings).value, "1");
}
END_TEST

START_TEST(the_daily_game_ends_at_the_player_s_midnight)
{
    setenv("TZ", "EAST-9:30", 1);
    tzset();
    struct message text = daily_deadline(date_today());
    ck_assert_str_eq(text.text, "The game of 2027-01-04 has 2 h 30 min left.");
}
END_TEST

Suite *ui_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("ui", &tests);

    tcase_add_test(tests, a_field_is_measured_in_columns);
    tcase_add_test(tests, a_full_buffer_ends_with_a_whole_character);
    tcase_add_test(tests, chinese_wraps_anywhere_but_before_a_closing_mark);
    tcase_add_test(tests, text_wraps_between_words_unless_one_is_too_long);
    tcase_add_test(tests, an_overruled_choice_stays_and_a_new_mode_has_its_usual_rivals);
    tcase_add_test(tests, the_daily_game_ends_at_the_player_s_midnight);
    return suite;
}
