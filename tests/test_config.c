/* The config file and key bindings. */
#include <ctype.h>
#include <stdlib.h>

#include "store/preferences.h"
#include "suites.h"
#include "support.h"
#include "term/bindings.h"
#include "term/keys.h"

static struct config config;
static struct bindings bindings;
static struct message error;

static bool load(const char *text)
{
    config = (struct config){default_settings, bindings_set, &bindings};
    file_write(".config/snake/config", text);
    return preferences_load(&config, &error);
}

static const char *const spellings[] = {
    "wrap = yes\ntick = 90:40\nsize = 30x20\ntheme = dusk\nkey-up = z\n",
    "\xef\xbb\xbfWRAP=Yes\r\n\r\nTick\t=\u00a090:40 \r\nSIZE = 30X20\r\nTHEME = DUSK\r\nKEY-UP = Z",
    "# mine\n  no-wrap = off ; yes\ntick = \"90:40\"\nsize = 30x20 # big\ntheme = 'dusk'\nkey-up=z",
};

START_TEST(a_config_reads_the_same_however_it_is_typed)
{
    ck_assert_msg(load(spellings[_i]), "%s", error.text);
    ck_assert(config.settings.rules.wrap);
    ck_assert_int_eq(config.settings.rules.tick_full_ms, 40);
    ck_assert_int_eq(config.settings.rules.height, 20);
    ck_assert_int_eq(config.settings.look.theme, THEME_DUSK);
    ck_assert(bindings_match(&bindings, ACTION_UP, false, 'z'));
}
END_TEST

static const char *const faults[][2] = {
    {"\nspeed = 10\n", "config:2: speed: '10' is not a whole number from 1 to 9"},
    {"mode = tron\n", "config:1: mode: 'tron' is not one of classic, feast, duel, venom, pong"},
    {"bot = sh\n", "config:1: 'bot' is not key-ACTION or an option"},
    {"wrap\n", "config:1: 'wrap' is not of the form name = value"},
    {"key-jump = x\n", "config:1: 'jump' is not one of up, right"},
    {"key-up = banana\n", "config:1: 'banana' is not one character"},
    {"key-up =\n", "config:1: '' is not one character"},
    {"seed = -1\n", "config:1: seed: '-1' is not a whole number"},
};

START_TEST(a_wrong_line_is_named_with_what_is_allowed)
{
    ck_assert(!load(faults[_i][0]));
    ASSERT_HAS(error.text, faults[_i][1]);
}
END_TEST

START_TEST(a_binding_takes_its_key_from_the_default)
{
    ck_assert(load("key-up = z\nkey-left = q\nkey-fire = é ;\n"));
    ck_assert(bindings_match(&bindings, ACTION_LEFT, true, 'q'));
    ck_assert(!bindings_match(&bindings, ACTION_QUIT, false, 'q'));
    ck_assert(bindings_match(&bindings, ACTION_UP, false, CODE_UP));
    ck_assert(bindings_match(&bindings, ACTION_FIRE, false, 0xe9));
    ck_assert(!bindings_match(&bindings, ACTION_RIGHT2, true, ';'));
}
END_TEST

START_TEST(a_path_may_start_at_home)
{
    ck_assert(load("level = ~/maze\n"));
    struct path maze = path_join(getenv("HOME"), "maze");
    ck_assert_str_eq(config.settings.rules.level.text, maze.text);
}
END_TEST

START_TEST(two_players_have_no_key_in_common)
{
    ck_assert(load(""));
    for (int key = CODE_LEFT; key < 128; key++) {
        int takers = 0;
        for (enum action action = ACTION_UP; action <= ACTION_PAUSE; action++)
            takers += bindings_match(&bindings, action, true, key);
        ck_assert_int_le(takers, 1);
    }
}
END_TEST

/* What the keys w, d, s, a and p type. */
static const wchar_t *const layouts[] = {L"цвыфз", L"цвіфз", L"ςδσαπ",     L"'גדשפ",
                                         L"صيسشح", L"صیسشح", L"ㅈㅇㄴㅁㅔ"};

START_TEST(other_layouts_have_the_same_keys_unless_they_are_given_away)
{
    static const enum action actions[] = {ACTION_UP, ACTION_RIGHT, ACTION_DOWN, ACTION_LEFT,
                                          ACTION_PAUSE};

    ck_assert(load(""));
    for (int i = 0; i < COUNT(actions); i++)
        ck_assert(bindings_match(&bindings, actions[i], false, (int)layouts[_i][i]));
    ck_assert(!bindings_match(&bindings, ACTION_UP, true, '\''));
    ck_assert(bindings_choose(&bindings, ACTION_FIRE, (int)layouts[_i][1], &error));
    ck_assert(!bindings_match(&bindings, ACTION_RIGHT, false, (int)layouts[_i][1]));
}
END_TEST

START_TEST(any_chosen_key_beats_the_config_file_and_is_read_back)
{
    static const int others[] = {CODE_LEFT, CODE_TAB, CODE_REDRAW, L'é'};

    for (int i = 0; i < 95 + COUNT(others); i++) {
        int key = i < 95 ? tolower(' ' + i) : others[i - 95];
        struct bindings recalled = {0};
        struct buffer text = {0};
        ck_assert(load("key-pause = z # mine\nkey-remove = é ü\n"));
        ck_assert(bindings_choose(&bindings, ACTION_FIRE, key, &error));
        ck_assert(bindings_match(&bindings, ACTION_FIRE, false, key));
        ck_assert(!bindings_match(&bindings, ACTION_PAUSE, false, key));
        bindings_write(&bindings, &text);
        file_write(".local/share/snake/keys", text.bytes);
        ck_assert(preferences_recall_keys(
            &(struct config){.bind = bindings_recall, .bindings = &recalled}, &error));
        ck_assert_mem_eq(recalled.chosen, bindings.chosen, sizeof recalled.chosen);
        buffer_free(&text);
        bindings = (struct bindings){0};
    }
}
END_TEST

START_TEST(the_last_key_that_works_the_menus_cannot_be_taken)
{
    ck_assert(bindings_choose(&bindings, ACTION_FIRE, ' ', &error));
    ck_assert(!bindings_choose(&bindings, ACTION_UP, CODE_ENTER, &error));
    ck_assert_str_eq(error.text, "Enter is the only key for 'choose'. Give that another first.");
    ck_assert(!bindings_choose(&bindings, ACTION_UP, 1, &error));
    ck_assert_int_eq(bindings.chosen[ACTION_UP], CODE_NONE);
}
END_TEST

Suite *config_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("config", &tests);

    tcase_add_loop_test(tests, a_config_reads_the_same_however_it_is_typed, 0, COUNT(spellings));
    tcase_add_loop_test(tests, a_wrong_line_is_named_with_what_is_allowed, 0, COUNT(faults));
    tcase_add_test(tests, a_binding_takes_its_key_from_the_default);
    tcase_add_test(tests, a_path_may_start_at_home);
    tcase_add_test(tests, two_players_have_no_key_in_common);
    tcase_add_loop_test(tests, other_layouts_have_the_same_keys_unless_they_are_given_away, 0,
                        COUNT(layouts));
    tcase_add_test(tests, any_chosen_key_beats_the_config_file_and_is_read_back);
    tcase_add_test(tests, the_last_key_that_works_the_menus_cannot_be_taken);
    return suite;
}
