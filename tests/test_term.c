/* Decoding keys, and thinning out changes of colour. */
#include <locale.h>
#include <stdlib.h>

#include "suites.h"
#include "support.h"
#include "term/canvas.h"
#include "term/keys.h"
#include "term/sgr_filter.h"

static const struct {
    const char *bytes;
    int keys[3];
} typed[] = {
    {"\033[A\033OB", {CODE_UP, CODE_DOWN}},
    {"\033OC\033[D", {CODE_RIGHT, CODE_LEFT}},
    {"Wa\n", {'w', 'a', CODE_ENTER}},
    {"\xc3\x89", {0xe9}},
    {"\033[0n\033[?1;2c\033[O", {CODE_STATUS, CODE_IDENTITY, CODE_FOCUS_LOST}},
    {"\033\033[0n", {CODE_ESCAPE, CODE_STATUS}},
    {"\033[1;5D\033[1;2A\033O5C", {CODE_LEFT, CODE_UP, CODE_RIGHT}},
    {"\033[c\033Od\033[b", {CODE_RIGHT, CODE_LEFT, CODE_DOWN}},
    {"\033Ox\033Ok\033OM", {'8', '+', CODE_ENTER}},
    {"\033[3$w\033[23^a\033[?1;2$yd", {'w', 'a', 'd'}},
    {"\033[15~\033[I\033[3n\033[<0;10;10Mp", {'p'}},
    {"\033[[A\033OP\033dp", {'p'}},
    {"\033]11;rgb:adad/0/0\a\033P1$rad\033\\p", {'p'}},
    {"\xff\xc3p", {'p'}},
    {"\xe3\x85Σㅁ", {L'σ', L'ㅁ'}},
    {"\033[200~wa\rq\033[A\033[0n\033[201~p", {CODE_STATUS, 'p'}},
};

START_TEST(bytes_become_keys)
{
    struct decoder decoder = {0};
    int keys[8] = {0};
    int count = 0;

    for (const char *byte = typed[_i].bytes; *byte; byte++)
        count += (keys[count] = decoder_feed(&decoder, (unsigned char)*byte, 0)) != CODE_NONE;
    ck_assert_int_le(count, 3);
    ck_assert_mem_eq(keys, typed[_i].keys, sizeof typed[_i].keys);
}
END_TEST

START_TEST(esc_is_quick_and_a_slow_arrow_is_still_an_arrow)
{
    struct decoder decoder = {0};

    decoder_feed(&decoder, 033, 0);
    ck_assert_int_eq(decoder_expire(&decoder, 20 * MILLISECONDS), CODE_NONE);
    ck_assert_int_eq(decoder_expire(&decoder, 60 * MILLISECONDS), CODE_ESCAPE);
    ck_assert_int_eq(decoder_feed(&decoder, _i ? 'O' : '[', 300 * MILLISECONDS), CODE_NONE);
    ck_assert(decoder_deadline(&decoder) == NEVER);
    ck_assert_int_eq(decoder_feed(&decoder, 'A', 9 * SECONDS), CODE_UP);
}
END_TEST

static const char *const frames[][2] = {
    {"\033[32mab\033[39m\033(B\033[m\033[2;3H\033[32mc", "\033[32mab\033[2;3Hc"},
    {"\033[0;7m\033[38;5;34m \033[m\b \033[7m\033[38;5;34m ",
     "\033[7;38;5;34m \b\033[27m \033[7m "},
    {"\033[1ma\033[m\017b", "\033[1ma\033[mb"},
    {"\033[31;44ma\033[39;49m\033[K", "\033[31;44ma\033[49m\033[K"},
    {"\033[38:5:9ma\033[m\033[?1049l", "\033[38:5:9ma\033[m\033[?1049l"},
};

START_TEST(the_colours_change_only_when_they_would_show)
{
    struct sgr_filter filter = {0};
    struct buffer output = {0};

    sgr_filter(&filter, frames[_i][0], &output);
    ck_assert_str_eq(output.bytes, frames[_i][1]);
    buffer_free(&output);
}
END_TEST

static const struct {
    const char *terminal, *bytes;
    int keys[4];
} listed[] = {
    {"vt52", "\033A\033D\033?xp", {CODE_UP, CODE_LEFT, '8', 'p'}},
    {"vt52", "\033Pw\033?Za", {'w', 'a'}},
    {"xterm", "\033A\177\033[B\n", {0177, CODE_DOWN, CODE_ENTER}},
    {"rxvt", "\033[a\033[3$\033OM\033Oc", {CODE_UP, CODE_ENTER, CODE_RIGHT}},
    {"linux", "\033[[A\033[[Dd", {'d'}},
};

START_TEST(keys_are_what_terminfo_says)
{
    struct decoder decoder = {.look_up = canvas_key};
    struct buffer farewell = {0};
    struct message error;
    int keys[8] = {0};
    int count = 0;

    setenv("TERM", listed[_i].terminal, 1);
    ck_assert(canvas_open(&farewell, &error));
    for (const char *byte = listed[_i].bytes; *byte; byte++)
        count += (keys[count] = decoder_feed(&decoder, (unsigned char)*byte, 0)) != CODE_NONE;
    ck_assert_int_le(count, 4);
    ck_assert_mem_eq(keys, listed[_i].keys, sizeof listed[_i].keys);
    canvas_close();
    buffer_free(&farewell);
}
END_TEST

/* Returns the first frame. */
static struct buffer open_xterm(void)
{
    struct buffer frame = {0};
    struct message error;

    setenv("TERM", "xterm", 1);
    setlocale(LC_CTYPE, "C.UTF-8");
    ck_assert(canvas_open(&frame, &error));
    canvas_enter(&frame);
    return frame;
}

START_TEST(the_blank_after_a_block_is_sent_again_when_the_block_goes)
{
    const struct paint paint = {1, 4, false};
    struct buffer frame = open_xterm();

    canvas_put(6, 5, paint, L' ');
    for (int round = 0; round < 2; round++) {
        canvas_put(5, 5, paint, _i ? L'▄' : L'o');
        canvas_flush(&frame);
        size_t before = frame.length;
        canvas_put(5, 5, paint, L'x');
        canvas_flush(&frame);
        ck_assert_int_eq(strchr(frame.bytes + before, ' ') != NULL, _i);
    }
    canvas_close();
    buffer_free(&frame);
}
END_TEST

START_TEST(the_keyboard_works_again_if_a_paste_s_end_is_lost)
{
    struct decoder decoder = {0};

    for (const char *byte = "\033[200~text"; *byte; byte++)
        ck_assert_int_eq(decoder_feed(&decoder, (unsigned char)*byte, 0), CODE_NONE);
    ck_assert_int_eq(decoder_feed(&decoder, 'p', SECONDS), CODE_NONE);
    ck_assert_int_eq(decoder_feed(&decoder, 'p', 20 * SECONDS), 'p');
}
END_TEST

START_TEST(what_a_wide_character_covered_can_be_drawn_again)
{
    const struct paint paint = {OWN_INK, OWN_PAPER, false};
    struct buffer frame = open_xterm();

    canvas_put(6, 5, paint, L'@');
    canvas_text(5, 5, paint, "蛇", strlen("蛇"));
    canvas_flush(&frame);
    size_t before = frame.length;
    canvas_put(6, 5, paint, L'@');
    canvas_flush(&frame);
    ASSERT_HAS(frame.bytes + before, "@");
    canvas_close();
    buffer_free(&frame);
}
END_TEST

START_TEST(a_letter_is_drawn_with_its_marks_but_no_pile_and_no_change_of_direction)
{
    static const char text[] = "น้ำ-x\u0301\u0302\u0303\u0304\u200fy";
    struct buffer frame = open_xterm();

    ck_assert_int_eq(canvas_text(0, 0, (struct paint){0}, text, strlen(text)), 5);
    canvas_flush(&frame);
    ASSERT_HAS(frame.bytes, "น้ำ-x\u0301\u0302\u0303y");
    canvas_close();
    buffer_free(&frame);
}
END_TEST

Suite *term_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("term", &tests);

    tcase_add_loop_test(tests, bytes_become_keys, 0, COUNT(typed));
    tcase_add_loop_test(tests, esc_is_quick_and_a_slow_arrow_is_still_an_arrow, 0, 2);
    tcase_add_loop_test(tests, the_colours_change_only_when_they_would_show, 0, COUNT(frames));
    tcase_add_loop_test(tests, keys_are_what_terminfo_says, 0, COUNT(listed));
    tcase_add_loop_test(tests, the_blank_after_a_block_is_sent_again_when_the_block_goes, 0, 2);
    tcase_add_test(tests, the_keyboard_works_again_if_a_paste_s_end_is_lost);
    tcase_add_test(tests, what_a_wide_character_covered_can_be_drawn_again);
    tcase_add_test(tests, a_letter_is_drawn_with_its_marks_but_no_pile_and_no_change_of_direction);
    return suite;
}
