/* Names in any script. */
#include <locale.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "suites.h"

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

    tcase_add_test(tests, a_terminal_is_sent_only_what_it_can_safely_show);
    return suite;
}
