/* Scales, frames and poses, with no terminal. */
#include "game/engine.h"
#include "suites.h"
#include "view/hud.h"
#include "view/paint/viewport.h"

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

Suite *view_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("view", &tests);

    tcase_add_loop_test(tests, the_standard_boards_fill_any_usual_window, 0, 2);
    tcase_add_test(tests, a_head_slides_into_the_cell_where_a_turn_would_land);
    tcase_add_test(tests, a_turn_corrected_for_lag_is_eased_in);
    tcase_add_loop_test(tests, a_rare_item_is_explained_while_it_lies_there, 0, 2);
    return suite;
}
