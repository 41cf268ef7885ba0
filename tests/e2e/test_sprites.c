/* Sprites, on a terminal that replays the commands into an image. */
#include <signal.h>
#include <stdlib.h>

#include "e2e.h"

#define KITTY "kitty(0.26.5)"
#define STAGE "--mode journey --level \"$SOURCE_DIR\"/src/levels/journey/"

static size_t bytes_of(const struct pty *pty)
{
    int rows = 0;
    int columns = 0;

    vterm_get_size(pty->terminal, &rows, &columns);
    return 4 * (size_t)(columns * pty->kitty->width) * (size_t)(rows * pty->kitty->height);
}

static uint8_t *draw(struct pty *pty)
{
    int rows = 0;
    int columns = 0;

    vterm_get_size(pty->terminal, &rows, &columns);
    return kitty_draw(pty->kitty, columns, rows);
}

/* Once the terminal has had all that was sent, and there has been a pause. */
static uint8_t *draw_when_still(struct pty *pty)
{
    AWAIT(pty, pty->kitty->count > 0);
    await_stillness(pty);
    AWAIT(pty, pty->kitty->taken == pty->down.bytes.length);
    return draw(pty);
}

static void await_picture(struct pty *pty, const uint8_t *wanted)
{
    uint8_t *drawn = NULL;

    AWAIT(pty, (free(drawn), drawn = draw(pty), memcmp(drawn, wanted, bytes_of(pty)) == 0));
    free(drawn);
}

/* An image hides the text under it. */
static void check_text_shows(struct pty *pty, const uint8_t *drawn)
{
    const struct kitty *kitty = pty->kitty;
    VTermPos size;
    VTermScreenCell cell;

    vterm_get_size(pty->terminal, &size.row, &size.col);
    for (VTermPos at = {0, 0}; at.row < size.row; at.row++) {
        for (at.col = 0; at.col < size.col; at.col++) {
            int pixel = (at.row * kitty->height * size.col + at.col) * kitty->width;
            vterm_screen_get_cell(vterm_obtain_screen(pty->terminal), at, &cell);
            if (cell.chars[0] > ' ' && drawn[4 * pixel + 3])
                ck_abort_msg("hidden at %d,%d\n%.3500s", at.col, at.row, pty_text(pty));
        }
    }
}

static struct pty *start_sprites(const char *options)
{
    struct pty *pty = pty_start((struct pty_options){.name = KITTY}, RUN "--seed 1 %s", options);

    AWAIT(pty, pty->kitty->count > 0);
    return pty;
}

static const char *const games[] = {
    "--mode venom --level wormholes --rivals 5 --wrap",
    "--mode pong",
    "--mode rush",
    "--size 120x90 --rivals 3",
    STAGE "21-*",
    STAGE "29-*",
};

START_TEST(the_commands_add_up_to_a_fresh_drawing)
{
    struct pty *pty = pty_start((struct pty_options){.name = KITTY},
                                RUN "--demo --tick 80 --seed 2 --motion smooth %s", games[_i]);

    await_moves(pty, 30);
    PRESS_FOR(pty, "p", "paused");
    uint8_t *drawn = draw_when_still(pty);
    char *text = memory_copy_string(pty_text(pty));
    check_text_shows(pty, drawn);
    await_redraw(pty, "paused");
    await_picture(pty, drawn);
    ck_assert_str_eq(pty_text(pty), text);
    free(text);
    free(drawn);
    quit(pty);
}
END_TEST

START_TEST(a_card_shows_through_the_board_and_leaves_no_hole)
{
    struct pty *pty = start_sprites(STAGE "01-*");
    uint8_t *drawn = draw_when_still(pty);

    check_text_shows(pty, drawn);
    free(drawn);
    pty_press(pty, "\r");
    AWAIT(pty, !pty_shows(pty, "╭"));
    drawn = draw_when_still(pty);
    await_redraw(pty, "Press a direction");
    await_picture(pty, drawn);
    free(drawn);
    PRESS_FOR(pty, "?", "Keys");
    AWAIT(pty, pty->kitty->count == 0);
    quit(pty);
}
END_TEST

START_TEST(the_map_is_a_picture_that_hides_no_text_after_scrolling)
{
    struct pty *pty = pty_start((struct pty_options){.name = KITTY}, RUN);

    AWAIT_TEXT(pty, "Journey");
    PRESS_FOR(pty, "d\r", "The Orchard");
    PRESS_FOR(pty, "sssss", "More stages");
    PRESS_FOR(pty, "w", "Not open yet");
    uint8_t *drawn = draw_when_still(pty);
    ASSERT_LACKS(pty_text(pty), "▄");
    check_text_shows(pty, drawn);
    await_redraw(pty, "Not open yet");
    await_picture(pty, drawn);
    free(drawn);
    quit(pty);
}
END_TEST

START_TEST(sprites_follow_a_change_of_window_and_font)
{
    struct pty *pty = start_sprites("");
    struct pty *fresh = pty_start((struct pty_options){100, 30, .name = KITTY}, RUN "--seed 1");

    fresh->kitty->width = 7;
    fresh->kitty->height = 13;
    uint8_t *wanted = draw_when_still(fresh);
    pty->kitty->width = 7;
    pty->kitty->height = 13;
    pty_resize(pty, 100, 30);
    AWAIT(pty, occurrences(pty->down.bytes.bytes, "\033[2J") > 1);
    await_stillness(pty);
    await_picture(pty, wanted);
    free(wanted);
    quit(fresh);
    quit(pty);
}
END_TEST

/* Ctrl-Z returns at once, since no shell is there to stop for. */
START_TEST(sprites_come_back_after_ctrl_z)
{
    struct pty *pty = start_sprites("");
    uint8_t *drawn = draw_when_still(pty);

    pty_press(pty, "\032");
    AWAIT(pty, occurrences(pty->down.bytes.bytes, "\033[?1049h") > 1);
    await_picture(pty, drawn);
    free(drawn);
    quit(pty);
}
END_TEST

START_TEST(every_exit_frees_the_images)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGSYS};
    struct pty *pty = start_sprites("");

    await_stillness(pty);
    kill(pty->process, signals[_i]);
    AWAIT(pty, pty->exited && pty->down.delivered == pty->down.bytes.length);
    ck_assert_uint_eq(pty->kitty->count, 0);
    ASSERT_LACKS(strstr(pty->down.bytes.bytes, "\033[?1049l"), ";1H");
    ck_assert(signals[_i] == SIGSYS || kitty_held(pty->kitty) < 400);
    pty_free(pty);
}
END_TEST

static const struct {
    struct pty_options terminal;
    const char *options;
    bool sprites;
} choices[] = {
    {{.name = "Konsole 22.12.3"}, "", true},         {{.name = "XTerm(379)"}, "", false},
    {{.name = "XTerm(379)"}, "--graphics on", true}, {{.name = KITTY}, "--graphics off", false},
    {{.name = KITTY}, "--theme plain", false},       {{.name = KITTY, .silent = true}, "", false},
    {{.name = KITTY, .baud = 19200}, "", false},
};

START_TEST(only_a_terminal_that_can_show_sprites_is_sent_them)
{
    struct pty *pty = pty_start(choices[_i].terminal, RUN "--seed 1 %s", choices[_i].options);

    AWAIT_TEXT(pty, "Press a direction");
    AWAIT(pty, pty->down.delivered == pty->down.bytes.length);
    await_stillness(pty);
    ck_assert_int_eq(strstr(pty->down.bytes.bytes, "\033_") != NULL, choices[_i].sprites);
    pty_free(pty);
}
END_TEST

/* The game runs on into the wall, while the player has been shown only three moves. */
static struct pty *start_behind(void)
{
    struct pty *pty = start_sprites("--tick 5 --record game");

    await_stillness(pty);
    pty->options.held = true;
    pty_press(pty, "w");
    AWAIT(pty, pty_queries_held(pty) >= 12);
    for (int seen = 0; seen < 3; seen++)
        pty_release_to(pty, QUERY);
    return pty;
}

START_TEST(a_turn_lands_on_the_sprites_that_the_player_had)
{
    struct pty *pty = start_behind();

    pty_press(pty, "a");
    pty->options.held = false;
    AWAIT_TEXT(pty, "Game over");
    quit(pty);
    ASSERT_HAS(file_read("game"), "\nturn 4 1 left\n");
}
END_TEST

/* The game goes back to the move last shown, so its sprites must go back too. */
START_TEST(sprites_survive_a_stall)
{
    struct pty *pty = start_behind();

    AWAIT(pty, strstr(pty->down.bytes.bytes, "stalled"));
    pty->options.held = false;
    AWAIT_TEXT(pty, "The link stalled");
    uint8_t *drawn = draw_when_still(pty);
    check_text_shows(pty, drawn);
    await_redraw(pty, "The link stalled");
    await_picture(pty, drawn);
    free(drawn);
    tap_until(pty, "a", "Game over");
    ck_assert_uint_gt(pty->kitty->count, 0);
    quit(pty);
    ASSERT_HAS(file_read("game"), "\nturn 4 1 left\n");
}
END_TEST

Suite *sprites_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("sprites", &tests);

    tcase_add_loop_test(tests, the_commands_add_up_to_a_fresh_drawing, 0, COUNT(games));
    tcase_add_test(tests, a_card_shows_through_the_board_and_leaves_no_hole);
    tcase_add_test(tests, the_map_is_a_picture_that_hides_no_text_after_scrolling);
    tcase_add_test(tests, sprites_follow_a_change_of_window_and_font);
    tcase_add_test(tests, sprites_come_back_after_ctrl_z);
    tcase_add_loop_test(tests, every_exit_frees_the_images, 0, 3);
    tcase_add_loop_test(tests, only_a_terminal_that_can_show_sprites_is_sent_them, 0,
                        COUNT(choices));
    tcase_add_test(tests, a_turn_lands_on_the_sprites_that_the_player_had);
    tcase_add_test(tests, sprites_survive_a_stall);
    return suite;
}
