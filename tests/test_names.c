/* Names in any script. */
#include <locale.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "format/value.h"
#include "suites.h"

/* As typed, and as kept or NULL if it is refused. */
static const char *const names[][2] = {
    {"Ann-Marie_2", "ann-marie_2"},
    {"ZOE\u0308", "zoë"},
    {"ΝΊΚΟΣ", "νίκος"},
    {"Strauß", "strauß"},
    {"АлександраИвановa", NULL},
    {"АлександраИванов", "александраиванов"},
    {"محمد", "محمد"},
    {"लक्ष्मी", "लक्ष्मी"},
    {"\u1106\u1175\u11ab", "민"},
    {"蛇蛇蛇蛇蛇蛇蛇蛇", "蛇蛇蛇蛇蛇蛇蛇蛇"},
    {"蛇蛇蛇蛇蛇蛇蛇蛇蛇", NULL},
    {"น้น้น้น้น้น้น้น้น้", NULL}, /* few columns, but too many bytes */
    {"", NULL},
    {"..", NULL},
    {"a/b", NULL},
    {"a\u00a0b", NULL},
    {"a\033", NULL},
    {"a\xc2\x9b", NULL},
    {"a\u200fb", NULL},
    {"a\u200bb", NULL},
    {"\u3164", NULL}, /* a Korean letter that is blank */
    {"\u0301a", NULL},
    {"x\u0301\u0301\u0301\u0301", NULL},
    {"a\xed\xa0\x80", NULL},
};

START_TEST(a_name_in_any_script_has_one_spelling_in_every_locale)
{
    ck_assert(setlocale(LC_CTYPE, _i ? "C" : "C.UTF-8"));
    for (int i = 0; i < COUNT(names); i++) {
        char name[PLAYER_SIZE] = "";
        char again[PLAYER_SIZE] = "";
        ck_assert_msg(value_player(names[i][0], name, IGNORE_ERROR) == (names[i][1] != NULL),
                      "row %d", i);
        ck_assert_str_eq(name, names[i][1] ? names[i][1] : "");
        value_player_in(phrase_of("-%s.snake", name).text, again);
        ck_assert_str_eq(again, name);
    }
}
END_TEST

START_TEST(a_record_keeps_the_first_32_characters_of_a_name)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 8, 8, 1, 1);
    struct record_reader reader = {0};
    struct message error;

    value_user(rules.owner, "A\tlogin_of_twenty_\xff_/александраиванов");
    struct record record = sample_record(rules, 1, true, 0);
    setlocale(LC_CTYPE, "C");
    ck_assert_msg(record_read_text(&reader, &record.text, "record", &error), "%s", error.text);
    ck_assert_str_eq(reader.rules.owner, "a_login_of_twenty___/александраи");
    record_reader_free(&reader);
    buffer_free(&record.text);
}
END_TEST

START_TEST(a_terminal_is_sent_only_what_it_can_safely_show)
{
    struct message text;

    message_set(&text, "a\u200fb e\u0301\u0301\u0301\u0301");
    ck_assert_str_eq(text.text, "a???b e\u0301\u0301\u0301??");
    ck_assert_str_eq(unicode_for_terminal("zoë\033\xff").text, "zoë??");
    setlocale(LC_CTYPE, "C");
    ck_assert_str_eq(unicode_for_terminal("zoë 蛇").text, "zo? ?");
}
END_TEST

Suite *names_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("names", &tests);

    tcase_add_loop_test(tests, a_name_in_any_script_has_one_spelling_in_every_locale, 0, 2);
    tcase_add_test(tests, a_record_keeps_the_first_32_characters_of_a_name);
    tcase_add_test(tests, a_terminal_is_sent_only_what_it_can_safely_show);
    return suite;
}
