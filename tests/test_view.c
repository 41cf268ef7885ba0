/* Scales, frames and poses, with no terminal. */
#include <locale.h>
#include <math.h>
#include <stdlib.h>

#include "format/history.h"
#include "game/engine.h"
#include "suites.h"
#include "view/effects.h"
#include "view/hud.h"
#include "view/paint/viewport.h"
#include "view/verdict.h"

#define TICK (150 * MILLISECONDS)

START_TEST(the_standard_boards_fill_any_usual_window)
{
    struct game *game = sample_game(sample_rules(MODE_CLASSIC, _i ? 37 : 24, _i ? 19 : 18, 1, 1));

    theme = (struct theme){.painted = true, .unicode = true, .colours = 256};
    for (int columns = 80; columns <= 300; columns++) {
        for (int rows = 24; rows <= 80; rows++) {
            struct viewport viewport = viewport_for_window(game, columns, rows);
            EXPECT(!viewport.scrolls && viewport.columns <= columns &&
                   viewport.y + viewport.rows <= rows);
            /* 70%, to the nearest whole one. */
            if (1000 * viewport.columns < 695 * columns && 1000 * viewport.rows < 695 * rows)
                ck_abort_msg("only %dx%d of %dx%d", viewport.columns, viewport.rows, columns, rows);
        }
    }
    game_free(game);
}
END_TEST

START_TEST(a_rare_item_is_explained_while_it_lies_there)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 12, 12, 1, 1);
    struct game *game = sample_game(rules);
    struct line legend = {0};

    hud_legend(&legend, game);
    ck_assert_int_eq(legend.length, 0);
    board_scatter(game, _i ? THING_ICE : THING_SHEARS);
    hud_legend(&legend, game);
    ASSERT_HAS(legend.text, _i ? "ice" : "shears");
    game_free(game);
}
END_TEST

static struct frame_clock frames;
static struct pose pose;

/* Where the head is drawn at this time. */
static struct point head_at(const struct timeline *timeline, instant now)
{
    const struct game *game = timeline->game;
    const struct figure *figure = &pose.figures[0];

    theme = (struct theme){.band_cells = 1};
    frames.now = now;
    frames.smooth = true;
    frame_clock_read(&frames, game, TICK, 8);
    pose_strike(&pose, game, timeline, &frames);
    return pose_toward(pose_point(game, figure->head_cell),
                       (enum direction)game->cells[figure->head_cell].slot, figure->head_phase - 1);
}

START_TEST(a_head_slides_into_the_cell_where_a_turn_would_land)
{
    static struct timeline timeline;
    struct game *game = sample_game(sample_rules(MODE_CLASSIC, 20, 20, 1, 1));
    int count = 0;

    timeline_start(&timeline, game, NULL, NULL);
    float y = head_at(&timeline, SECONDS).y;
    timeline_advance(&timeline);
    for (instant now = 2 * SECONDS; now != NEVER; now = frames.due, count++) {
        float next = head_at(&timeline, now).y;
        ck_assert(next < y && y - next < 0.2F && now < 2 * SECONDS + TICK);
        ck_assert_int_eq(pose.figures[0].head_cell, game->snake[0].head);
        y = next;
    }
    ck_assert_int_eq(count, 7);
    ck_assert_int_eq((int)y, pose_row(game, game->snake[0].head));
    game_free(game);
}
END_TEST

START_TEST(a_turn_corrected_for_lag_is_eased_in)
{
    static struct timeline timeline;
    struct game *game = sample_game(sample_rules(MODE_DUEL, 30, 30, 2, 1));
    struct segment wrong;
    instant now = SECONDS;

    timeline_start(&timeline, game, NULL, NULL);
    for (int move = 0; move < 8; move++) {
        timeline_advance(&timeline);
        head_at(&timeline, now += TICK);
    }
    head_at(&timeline, now += TICK - 1);
    int overshot = game->snake[0].head;
    timeline_order(&timeline, 0, 6, order_turn(RIGHT));
    float x = head_at(&timeline, now).x;
    ck_assert(pose_remains(&pose, overshot, &wrong) && wrong.head > -1);
    ck_assert(x < pose_point(game, game->snake[0].head).x - 1);
    while (frames.due != NEVER) {
        float next = head_at(&timeline, frames.due).x;
        ck_assert(next >= x && next - x < 0.5F);
        x = next;
    }
    ck_assert(!pose_remains(&pose, overshot, &wrong));
    ck_assert_int_eq((int)x, pose_column(game, game->snake[0].head));
    game_free(game);
}
END_TEST

/* The panel's lines, run together. */
static struct line words_of(const struct panel *panel)
{
    struct line words = {0};

    for (int i = 0; i < panel->count; i++)
        line_add(&words, STYLE_PLAIN, "%s\n", panel->lines[i].text);
    return words;
}

START_TEST(the_ball_goes_into_the_goal_of_whoever_loses_the_point)
{
    struct game *game = sample_game(sample_rules(MODE_PONG, 30, 30, 2, 1));
    struct game_view view = {.game = game, .you = _i - 1};

    game->ball = (struct ball){game_cell(game, 0, 20), .dx = -1, .dy = 1};
    game_step(game, &(struct input){0});
    verdict_round(&view.panel, &view);
    ASSERT_HAS(words_of(&view.panel).text,
               ((const char *[]){"the left goal", "your goal", "their goal"})[_i]);
    game_free(game);
}
END_TEST

/* The first snake turns into the wall, and is watched by its own player and by the other. */
START_TEST(a_match_s_card_says_who_crashed)
{
    struct rules rules = sample_rules(MODE_DUEL, 30, 8, 2, 1);

    if (_i == 2)
        strcpy(rules.seat[0].name, "ann%d");
    struct game *game = sample_game(rules);
    struct game_view view = {.game = game, .you = _i ? 1 : 0};
    while (game->phase != PHASE_ROUND_OVER)
        game_step(game, &(struct input){.order = {order_turn(UP)}});
    verdict_round(&view.panel, &view);
    ASSERT_HAS(words_of(&view.panel).text,
               ((const char *[]){"\nYou hit a wall.\n", "\nPlayer 1 hit a wall.\n",
                                 "\nann%d hit a wall.\n"}[_i]));
    game_free(game);
}
END_TEST

START_TEST(the_leaders_come_in_order_and_the_player_is_always_among_them)
{
    struct game *game = sample_game(sample_rules(MODE_RUSH, 37, 19, SEATS_MAX, 1));
    struct game_view view = {.game = game};
    struct line line = {0};

    for (int seat = 0; seat < SEATS_MAX; seat++)
        game->snake[seat].score = 70000 + seat;
    game->snake[0].chain = 10;
    hud_status(&line, &view, 90);
    hud_countdown(&view.corner, &view);
    ck_assert_int_le(line_width(&line) + 2 + line_width(&view.corner), 90);
    const char *first = strstr(line.text, "70007");
    ck_assert_msg(first && strstr(first, "70006") && strstr(strstr(first, "70006"), "70000") &&
                      !strstr(line.text, "70001"),
                  "%s", line.text);
    game_free(game);
}
END_TEST

START_TEST(a_crash_in_rush_is_explained_until_the_snake_is_back)
{
    struct game *game = sample_game(sample_rules(MODE_RUSH, 24, 13, 1, 1));

    for (int crashed = 1; crashed >= 0; crashed--) {
        struct line legend = {0};
        while ((game->snake[0].fate != FATE_ALIVE) != crashed)
            game_step(game, &(struct input){0});
        hud_legend(&legend, game);
        ck_assert_int_eq(strstr(legend.text, "You hit a wall.") != NULL, crashed);
    }
    game_free(game);
}
END_TEST

START_TEST(a_crash_a_point_ahead_of_a_rival_is_no_win)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 20, 20, 2, 1);
    struct history history = {0};
    struct buffer noted = {0};

    rules.seat[1].driver = DRIVER_EASY;
    struct game *game = sample_game(rules);
    struct game_view view = {.game = game};
    while (game->outcome == OUTCOME_UNFINISHED)
        game_step(game, &(struct input){0});
    game->snake[0].score = game->snake[1].score + 1;
    verdict_ending(&view.panel, &view);
    ASSERT_HAS(words_of(&view.panel).text, "Game over");
    ASSERT_LACKS(words_of(&view.panel).text, "win");
    history_write_game(&noted, game, 0, 0);
    ck_assert(history_add_line(&history, noted.bytes));
    ck_assert(history.wins[0] == 0 && history.losses[0] == 0);
    buffer_free(&noted);
    game_free(game);
}
END_TEST

START_TEST(golden_fruit_that_outlasts_play_is_never_worth_less_than_one)
{
    struct game *game = sample_game(sample_rules(MODE_CLASSIC, 12, 12, 1, 1));
    struct line corner = {0};

    board_scatter(game, THING_GOLD);
    game->move += 2 * thing_lifetime(game); /* as in the moves of a break */
    hud_countdown(&corner, &(struct game_view){.game = game});
    ASSERT_HAS(corner.text, "+1 ");
    game_free(game);
}
END_TEST

/* Draws a frame as far as its pose, and counts the sparks in it. */
static int sparks_at(const struct game *game, instant now)
{
    static struct effects effects;
    int count = 0;

    theme = (struct theme){.band_cells = 1};
    frames.now = now;
    frames.smooth = true;
    frame_clock_read(&frames, game, TICK, 8);
    effects_notice(&effects, game, game->move, 0, 0, &frames);
    pose_strike(&pose, game, NULL, &frames);
    effects_add(&effects, &pose, 0, &frames);
    for (int i = 0; i < pose.mover_count; i++)
        count += pose.movers[i].art == &spark_art;
    return count;
}

START_TEST(a_crash_throws_sparks_for_a_moment)
{
    struct game *game = sample_game(sample_rules(MODE_CLASSIC, 12, 12, 1, 1));
    instant now = SECONDS;

    for (; game->outcome == OUTCOME_UNFINISHED; game_step(game, &(struct input){0}))
        ck_assert_int_eq(sparks_at(game, now += TICK), 0);
    ck_assert_int_gt(sparks_at(game, now + TICK), 0);
    ck_assert_int_eq(sparks_at(game, now + SECONDS), 0);
    game_free(game);
}
END_TEST

/* In linear RGB: full vision, and protanopia and deuteranopia after Machado, Oliveira and Fernandes
 * (2009). */
static const double visions[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
};

static double weigh(const double weights[3], const double light[3])
{
    return fmax(0, fmin(1, weights[0] * light[0] + weights[1] * light[1] + weights[2] * light[2]));
}

/* The X, Y or Z of a colour as it is seen, on CIELAB's curve. */
static double seen(int colour, int vision, int axis)
{
    static const double xyz[3][3] = {
        {0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};
    double light[3];
    double sensed[3];

    for (int i = 0; i < 3; i++)
        light[i] = pow(((canvas_rgb(colour) >> (16 - 8 * i) & 255) / 255.0 + 0.055) / 1.055, 2.4);
    for (int i = 0; i < 3; i++)
        sensed[i] = weigh(visions[vision][i], light);
    return cbrt(fmax(weigh(xyz[axis], sensed), 0.009));
}

/* CIE 1976, by which about 2 is the least that can be noticed. */
static double difference(int colour, int other, int vision)
{
    double x = seen(colour, vision, 0) - seen(other, vision, 0);
    double y = seen(colour, vision, 1) - seen(other, vision, 1);
    double z = seen(colour, vision, 2) - seen(other, vision, 2);

    return hypot(116 * y, hypot(500 * (x - y), 200 * (y - z)));
}

/* The theme for the colour-blind may tell two snakes apart by their stripes. */
START_TEST(no_two_snakes_look_alike_to_the_colour_blind)
{
    struct buffer farewell = {0};

    setenv("TERM", "xterm-256color", 1);
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") && canvas_open(&farewell, IGNORE_ERROR));
    theme_use(&(struct look){.theme = _i});
    for (int pair = 0; pair < SEATS_MAX * SEATS_MAX; pair++) {
        struct skin one = theme_skin(pair / SEATS_MAX);
        struct skin other = theme_skin(pair % SEATS_MAX);
        for (int vision = 0; pair / SEATS_MAX < pair % SEATS_MAX && vision < 3; vision++) {
            double apart = difference(one.body, other.body, vision);
            if (_i == THEME_COLORBLIND)
                apart = fmax(apart, difference(one.band, other.band, vision));
            ck_assert_msg(apart >= 20, "%d and %d are %.0f apart", one.body, other.body, apart);
        }
    }
    canvas_close();
    buffer_free(&farewell);
}
END_TEST

Suite *view_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("view", &tests);

    tcase_add_loop_test(tests, the_standard_boards_fill_any_usual_window, 0, 2);
    tcase_add_test(tests, a_head_slides_into_the_cell_where_a_turn_would_land);
    tcase_add_test(tests, a_turn_corrected_for_lag_is_eased_in);
    tcase_add_loop_test(tests, a_rare_item_is_explained_while_it_lies_there, 0, 2);
    tcase_add_loop_test(tests, the_ball_goes_into_the_goal_of_whoever_loses_the_point, 0, 3);
    tcase_add_loop_test(tests, a_match_s_card_says_who_crashed, 0, 3);
    tcase_add_test(tests, the_leaders_come_in_order_and_the_player_is_always_among_them);
    tcase_add_test(tests, a_crash_in_rush_is_explained_until_the_snake_is_back);
    tcase_add_test(tests, a_crash_a_point_ahead_of_a_rival_is_no_win);
    tcase_add_test(tests, golden_fruit_that_outlasts_play_is_never_worth_less_than_one);
    tcase_add_test(tests, a_crash_throws_sparks_for_a_moment);
    tcase_add_loop_test(tests, no_two_snakes_look_alike_to_the_colour_blind, 0, THEME_PLAIN + 1);
    return suite;
}
