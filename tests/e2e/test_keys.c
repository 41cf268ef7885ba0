/* Keyboards other than the usual, and keys that were not meant. */
#include <unistd.h>

#include "e2e.h"

static const char *const keyboards[][2] = {
    {"xterm", "\033[1;2D"}, {"rxvt", "\033[3$\033Od"}, {"xterm", "4"}, {"xterm", "\033Ot"},
    {"xterm", "ф"},
};

START_TEST(left_is_left_on_any_keyboard)
{
    struct pty *pty =
        pty_start(USUAL, "export TERM=%s; " RUN "--tick 5 --seed 1", keyboards[_i][0]);

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, keyboards[_i][1], "Score 0 in 13 moves");
    quit(pty);
}
END_TEST

START_TEST(letters_of_any_script_steer_or_point_to_the_keys_screen_in_the_c_locale)
{
    struct pty *pty = pty_start(USUAL, "export LC_ALL=C; " RUN "--tick 5 --seed 1");

    AWAIT_TEXT(pty, "Press a direction");
    PRESS_FOR(pty, "ฟ", "To choose keys that do, press ?");
    PRESS_FOR(pty, "Α", "Score 0 in 13 moves");
    quit(pty);
}
END_TEST

/* Whether this is the first text at or just after the cursor. */
static bool cursor_is_on(struct pty *pty, const char *label)
{
    char text[256] = "";
    VTermPos at;

    vterm_state_get_cursorpos(vterm_obtain_state(pty->terminal), &at);
    vterm_screen_get_text(vterm_obtain_screen(pty->terminal), text, sizeof text - 1,
                          (VTermRect){at.row, at.row + 1, at.col, pty->options.columns});
    return strncmp(text + strspn(text, " "), label, strlen(label)) == 0;
}

START_TEST(the_cursor_rests_on_what_is_chosen_with_sprites_or_without)
{
    static const char *const steps[][2] = {{"", "Journey"},    {"?", "up"},
                                           {KEY_DOWN, "left"}, {"\033", "Journey"},
                                           {KEY_RIGHT, "Map"}, {"\r", "> 1<"}};
    struct pty *pty =
        pty_start((struct pty_options){80, 24, .name = _i ? "kitty(0.26.5)" : NULL}, RUN);

    /* In sprites, the map has no text to find. */
    for (int i = 0; i < COUNT(steps) - _i; i++) {
        pty_press(pty, steps[i][0]);
        AWAIT(pty, cursor_is_on(pty, steps[i][1]));
    }
    quit(pty);
}
END_TEST

START_TEST(a_vt52_steers_and_is_sent_only_its_own_sequences)
{
    struct pty *pty = pty_start(USUAL, "export TERM=vt52; " RUN "--ascii --tick 5 --record game");

    AWAIT(pty, strstr(pty->down.bytes.bytes, "direction"));
    pty_press(pty, "\033D");
    AWAIT(pty, strstr(pty->down.bytes.bytes, "over"));
    pty_press(pty, "q");
    AWAIT(pty, pty->exited);
    ASSERT_HAS(file_read("game"), "turn 1 1 left");
    ASSERT_LACKS(pty->down.bytes.bytes, "\033[");
    pty_free(pty);
}
END_TEST

START_TEST(an_azerty_player_is_led_to_keys_that_last_until_they_are_reset)
{
    struct pty *pty = start_board("--tick 5");

    PRESS_FOR(pty, "z", "To choose keys that do, press ?");
    PRESS_FOR(pty, "?\r", "press a key");
    PRESS_FOR(pty, "zqsd", "q a Left");
    PRESS_FOR(pty, "\033", "Ctrl-C quit");
    pty_press(pty, "\003");
    await_exit(pty, 0);
    ck_assert_int_ne(access(".config", F_OK), 0);

    pty = start_board("--tick 5");
    PRESS_FOR(pty, "q", "Score 0 in 13 moves");
    PRESS_FOR(pty, "\r", "Press a direction");
    PRESS_FOR(pty, "\033", "Daily");
    choose_row(pty, "Keys", "z w Up");
    pty_press(pty, "x" KEY_RIGHT KEY_LEFT "\r");
    await_redraw(pty, "z w Up");
    PRESS_FOR(pty, "x" YES, "q quit");
    quit(pty);
    quit(start_board("--wrap"));
}
END_TEST

START_TEST(enter_or_an_arrow_ends_the_choosing_and_is_not_bound)
{
    struct pty *pty = start_board("--tick 5");

    PRESS_FOR(pty, "?\rz", "Which key for 'left'?");
    PRESS_FOR(pty, _i ? KEY_LEFT : "\r", "reset all");
    PRESS_FOR(pty, "\033", "zasd steer");
    quit(pty);
    ck_assert_str_eq(file_read(".local/share/snake/keys"), "key-up = \"z\"\n");
}
END_TEST

#define TO_SPIT "?" KEY_DOWN KEY_DOWN KEY_DOWN KEY_DOWN

static const char *const slips[] = {TO_SPIT "\r\r", TO_SPIT "  ", TO_SPIT "\r" KEY_DOWN,
                                    "?" KEY_UP KEY_UP "\r\r", "?\r\033[O"};

START_TEST(a_slip_on_the_keys_screen_binds_nothing)
{
    struct pty *pty = start_board("");

    pty_press(pty, slips[_i]);
    await_redraw(pty, "reset all");
    quit(pty);
    ck_assert_int_ne(access(".local/share/snake/keys", F_OK), 0);
}
END_TEST

START_TEST(a_notch_of_the_wheel_resumes_nothing_but_one_arrow_does)
{
    const char *waiting = _i ? "Press a direction to go on" : "Paused";
    struct pty *pty = start_board("--wrap --tick 5");

    pty_press(pty, "d");
    await_moves(pty, 3);
    PRESS_FOR(pty, _i ? "pp" : "p", waiting);
    pty_press(pty, KEY_UP KEY_UP KEY_UP);
    await_redraw(pty, waiting);
    pty_press(pty, KEY_UP);
    await_moves(pty, 3);
    quit(pty);
}
END_TEST

START_TEST(a_pause_that_comes_too_late_leaves_the_result)
{
    file_write(".config/snake/config", "key-back = b\n");
    struct pty *pty = start_board("--tick 5");

    PRESS_FOR(pty, "w", "Game over");
    pty_press(pty, _i ? "b" : " ");
    await_redraw(pty, "Game over");
    tap_until(pty, " ", "Press a direction");
    quit(pty);
}
END_TEST

START_TEST(a_pause_that_comes_too_late_does_not_rewind_a_replay)
{
    struct pty *pty = start_board("--tick 5");

    PRESS_FOR(pty, "w", "Game over");
    PRESS_FOR(pty, "v", "9/9");
    PRESS_FOR(pty, " ", "replay paused");
    quit(pty);
}
END_TEST

START_TEST(a_stray_key_in_a_match_costs_no_turn)
{
    struct pty *pty = start_as(0, "--host --wrap --tick 20 --record game", "Lobby");

    PRESS_FOR(pty, "\r", "You are");
    AWAIT(pty, !pty_shows(pty, "You are"));
    PRESS_FOR(pty, _i ? "q" : "\033", _i ? "End the match" : "A match cannot be paused.");
    pty_press(pty, KEY_RIGHT);
    AWAIT(pty, shell("grep -q 'turn .* right' game") == 0);
    pty_press(pty, _i ? "w\r" : "\r");
    await_redraw(pty, "steer");
    PRESS_FOR(pty, "\033", "A match cannot be paused.");
    PRESS_FOR(pty, "\033", "End the match");
    end_match(pty);
}
END_TEST

START_TEST(a_spoilt_keys_file_is_named_and_play_goes_on)
{
    file_write(".local/share/snake/keys", "key-up = z\nkey-down = banana\n");
    struct pty *pty = pty_start((struct pty_options){.columns = 200}, RUN "--wrap");
    AWAIT_TEXT(pty, "keys:2: 'banana' is not one character");
    quit(pty);
}
END_TEST

/* The board leaves one row of the window free, and then none. */
START_TEST(a_board_that_fills_the_window_hides_neither_the_prompt_nor_the_keys)
{
    struct pty *pty = start_board(_i ? "--size 38x21 --tick 5" : "--size 38x20 --tick 5");

    AWAIT_TEXT(pty, "arrows steer");
    PRESS_FOR(pty, "w", "play again");
    AWAIT(pty, !pty_shows(pty, "Press a direction"));
    PRESS_FOR(pty, "v", "seek");
    AWAIT_TEXT(pty, "━━━ 1");
    quit(pty);
}
END_TEST

Suite *keys_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("keys", &tests);

    tcase_add_loop_test(tests, left_is_left_on_any_keyboard, 0, COUNT(keyboards));
    tcase_add_test(tests, letters_of_any_script_steer_or_point_to_the_keys_screen_in_the_c_locale);
    tcase_add_loop_test(tests, the_cursor_rests_on_what_is_chosen_with_sprites_or_without, 0, 2);
    tcase_add_test(tests, a_vt52_steers_and_is_sent_only_its_own_sequences);
    tcase_add_test(tests, an_azerty_player_is_led_to_keys_that_last_until_they_are_reset);
    tcase_add_loop_test(tests, enter_or_an_arrow_ends_the_choosing_and_is_not_bound, 0, 2);
    tcase_add_loop_test(tests, a_slip_on_the_keys_screen_binds_nothing, 0, COUNT(slips));
    tcase_add_loop_test(tests, a_notch_of_the_wheel_resumes_nothing_but_one_arrow_does, 0, 2);
    tcase_add_loop_test(tests, a_pause_that_comes_too_late_leaves_the_result, 0, 2);
    tcase_add_loop_test(tests, a_stray_key_in_a_match_costs_no_turn, 0, 2);
    tcase_add_test(tests, a_spoilt_keys_file_is_named_and_play_goes_on);
    tcase_add_test(tests, a_pause_that_comes_too_late_does_not_rewind_a_replay);
    tcase_add_loop_test(tests, a_board_that_fills_the_window_hides_neither_the_prompt_nor_the_keys,
                        0, 2);
    return suite;
}
