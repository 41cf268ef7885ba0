/* The translations, as the build has compiled them. */
#include <locale.h>
#include <regex.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

#include "app/hints.h"
#include "base/columns.h"
#include "base/i18n.h"
#include "format/describe.h"
#include "suites.h"
#include "tour.h"

enum { LANGUAGES_MAX = 64 };

static const struct window_size windows[] = {{80, 24}, {40, 16}};

/* Names, commands and keys that the screens show in every language. */
static const char untranslated[] =
    "Nib Boa Asp Sly Zig Pip Rex Ivy ann bob wasd snake join shared dir";

/* A folder's name, or a list's row of rules, which the caption spells out when it is chosen. */
static const char exempt_pattern[] = "/tmp/[^ \n]*|^ *[0-9]+  .*, .*…";

static regex_t exempt;
static char languages[LANGUAGES_MAX][16] = {"en"};
static struct buffer vocabulary; /* each word has a blank on both sides; empty for English */

/* No locale but C.UTF-8 need be installed, so that one goes under the language's name. */
static void speak(const char *language)
{
    struct phrase name = phrase_of("%s.UTF-8", language);

    REQUIRE(symlink("/usr/lib/locale/C.utf8", name.text) == 0);
    setenv("LOCPATH", path_join(getenv("HOME"), ".").text, 1);
    setenv("LC_ALL", name.text, 1);
    REQUIRE(setlocale(LC_CTYPE, ""));
    i18n_start();
}

/* The next run of letters that are not wide, or "" at the end. */
static struct phrase next_word(const char **text)
{
    const char *start = *text;

    for (int length = 1; length > 0; *text += length) {
        wchar_t letter = 0;
        length = mbtowc(&letter, *text, MB_CUR_MAX);
        if (iswalpha((wint_t)letter) && wcwidth(letter) == 1)
            continue;
        if (*text > start)
            break;
        start += length;
    }
    return phrase_of("%.*s", (int)(*text - start), start);
}

static void learn(const char *text)
{
    for (struct phrase word; *(word = next_word(&text)).text;)
        buffer_printf(&vocabulary, " %s ", word.text);
}

static void learn_catalogue(const char *language)
{
    REQUIRE(shell("msgattrib --translated --no-fuzzy --no-obsolete '%s' | msgexec 0 | tr '\\0' ' '",
                  source_path(phrase_of("po/%s.po", language).text).text) == 0);
    learn(shell_output());
    learn(untranslated);
    learn(describe_user(getuid(), "").text);
}

static void blank_exempt(char *screen)
{
    regmatch_t match;

    while (regexec(&exempt, screen, 1, &match, 0) == 0) {
        memset(screen + match.rm_so, ' ', (size_t)(match.rm_eo - match.rm_so));
        screen += match.rm_eo;
    }
}

/* A word that the catalogue lacks is English, or has been drawn over. Two letters may be art. */
static void check_words(const char *text, const char *screen)
{
    for (struct phrase word; vocabulary.bytes && *(word = next_word(&text)).text;)
        if (columns_of(word.text) > 2 &&
            !strstr(vocabulary.bytes, phrase_of(" %s ", word.text).text))
            ck_abort_msg("'%s' is not in the catalogue:\n%.3500s", word.text, screen);
}

/* A narrow window has to leave some out, and any may leave out the keys that always work. */
static void check_hints(const struct app *app, const char *screen)
{
    struct line hints = hints_line(app);

    for (const struct command *command = app->scene->commands; command->action; command++)
        if (command->label && app_offers(app, command->action) && command->action != ACTION_HELP &&
            (canvas_columns() >= 80 || command->action == ACTION_BACK) &&
            !strstr(hints.text, _(command->label)))
            ck_abort_msg("no room for the hint '%s':\n%.3500s", command->label, screen);
}

/* A game's panel fits, and leaves the two lines under the board to be read. */
static bool is_in_view(const struct app *app, const char *screen)
{
    const struct game_view *view = app->on_screen;

    return view->panel.count + 2 <= canvas_rows() &&
           (app->dialog || *app->notice.text ||
            (strstr(screen, view->footer.text) && strstr(screen, view->hints.text)));
}

static void inspect(const struct app *app, const char *screen)
{
    char *text = memory_copy_string(screen);

    blank_exempt(text);
    if (app->cramped || strstr(text, "…") || (app->on_screen && !is_in_view(app, screen)))
        ck_abort_msg("cut off:\n%.3500s", screen);
    check_words(text, screen);
    check_hints(app, screen);
    free(text);
}

START_TEST(every_screen_is_whole_and_translated)
{
    int language = _i / COUNT(windows);

    speak(languages[language]);
    if (language > 0)
        learn_catalogue(languages[language]);
    REQUIRE(regcomp(&exempt, exempt_pattern, REG_EXTENDED | REG_NEWLINE) == 0);
    tour_take(windows[_i % COUNT(windows)], inspect);
    regfree(&exempt);
}
END_TEST

static const char *const for_programs[] = {
    "--verify \"$SOURCE_DIR/tests/golden/twists-3.snake\"",
    "--verify \"$SOURCE_DIR/tests/golden/stages/01-lasso.snake\"",
    "--code \"$SOURCE_DIR/tests/golden/duel.snake\"",
    "--simulate 1 --seed 1 --mode duel --size 8x8 --record game; grep -Ev '^(time|check 0)' game",
    "--simulate 1 --seed 1 --bot 'sed -un -e \"w heard\" -e \"a up\"' >log 2>&1; sed 1q heard",
    "--help | grep -oE -- '^ .{5}--[a-z-]+'",
    "--levels | cut -c 1-20",
};

START_TEST(what_programs_read_is_the_same_in_every_language)
{
    REQUIRE(shell("\"$SNAKE\" %s", for_programs[_i]) == 0 && *shell_output());
    char *english = memory_copy_string(shell_output());

    speak("ru");
    shell("\"$SNAKE\" %s", for_programs[_i]);
    ck_assert_str_eq(shell_output(), english);
    free(english);
}
END_TEST

START_TEST(a_locale_that_lacks_the_letters_gets_english)
{
    speak("zh_CN");
    shell("\"$SNAKE\" --help");
    ASSERT_LACKS(shell_output(), "Usage");
    shell("LC_ALL= LC_MESSAGES=zh_CN.UTF-8 LC_CTYPE=C \"$SNAKE\" --help");
    ASSERT_HAS(shell_output(), "Usage");
}
END_TEST

START_TEST(a_level_s_own_words_are_shown_as_they_are)
{
    speak("de");
    file_write(
        ".local/share/snake/levels/mine",
        "comment = %s%n Ползи вдоль стен, собирай яблоки и не врезайся в собственный хвост.\n"
        "######\n#....#\n#....#\n#....#\n#....#\n######\n");
    shell("\"$SNAKE\" --levels");
    ASSERT_HAS(shell_output(),
               "%s%n Ползи вдоль стен, собирай яблоки и не врезайся в собственный хвост.\n");
}
END_TEST

Suite *languages_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_case("languages", &tests);
    char *list = memory_copy_string(file_read(source_path("po/LINGUAS").text));
    int count = 1;
    bool built = access(path_join(getenv("SNAKE_LOCALEDIR") ? getenv("SNAKE_LOCALEDIR") : ".",
                                  "ru/LC_MESSAGES/" TEXT_DOMAIN ".mo")
                            .text,
                        R_OK) == 0;

    if (can_run(built && access("/usr/lib/locale/C.utf8", R_OK) == 0, "the translations",
                "gettext and C.UTF-8")) {
        for (char *name = strtok(list, "\n"); name && count < LANGUAGES_MAX;
             name = strtok(NULL, "\n"))
            text_copy(languages[count++], sizeof *languages, name);
        tcase_add_loop_test(tests, every_screen_is_whole_and_translated, 0, count * COUNT(windows));
        tcase_add_loop_test(tests, what_programs_read_is_the_same_in_every_language, 0,
                            COUNT(for_programs));
        tcase_add_test(tests, a_locale_that_lacks_the_letters_gets_english);
        tcase_add_test(tests, a_level_s_own_words_are_shown_as_they_are);
    }
    free(list);
    return suite;
}
