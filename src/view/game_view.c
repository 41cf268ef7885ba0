#include "view/game_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"
#include "format/describe.h"
#include "view/effects.h"
#include "view/hud.h"
#include "view/redraw.h"
#include "view/verdict.h"

enum {
    COLUMNS_MIN = 20,
    ROWS_MIN = 10,       /* to see far enough ahead on a board that scrolls */
    STATUS_COLUMNS = 52, /* over a smaller board, the status line overhangs */
    JOURNEY_COLUMNS = 76,
    LAG_SHOWN_MS = 30,
    LAG_COLUMNS = 14,
};

/* What is on the canvas, so that what has not changed is not drawn again. */
static struct {
    struct viewport viewport;
    struct redraw redraw;
    struct frame_clock clock;
    struct pose pose;
    struct effects effects;
    struct line left, right, footer, hints;
    struct panel panel;
    int lag_ms, round;
    int overlay; /* see measure_overlay() */
} shown;

/* In steps, so that jitter neither flickers nor costs bytes. */
static int lag_to_show(int lag_ms)
{
    if (abs(lag_ms - shown.lag_ms) > 10 + shown.lag_ms / 8)
        shown.lag_ms = (lag_ms + 5) / 10 * 10;
    return shown.lag_ms >= LAG_SHOWN_MS ? shown.lag_ms : 0;
}

/* All the rules if there is room; else those of one snake, or only the mode. */
static void add_rules(struct line *line, const struct game *game, int columns)
{
    struct title title = describe_rules(&game->rules);

    if (columns_of(title.text) > columns) {
        struct rules solo = game->rules;
        solo.seats = 1;
        solo.practice = false;
        title = describe_rules(&solo);
    }
    line_add(line, STYLE_DIM, "%s",
             columns_of(title.text) > columns ? C_("mode", game->mode->name) : title.text);
}

static void fill_corner(struct game_view *view, int room)
{
    int lag_ms = lag_to_show(view->lag_ms);

    if (view->corner.length == 0)
        hud_countdown(&view->corner, view);
    if (view->corner.length == 0 && view->ghost)
        hud_lead(&view->corner, view->game, view->ghost);
    if (view->corner.length > 0)
        return;
    room -= lag_ms ? LAG_COLUMNS : 0;
    if (!view->game->match && !game_stage(view->game) && (!lag_ms || room >= LAG_COLUMNS))
        add_rules(&view->corner, view->game, room);
    if (lag_ms)
        line_add(&view->corner, STYLE_DIM, "%s%s", view->corner.length ? "   " : "",
                 phrase_of(_("lag %d ms"), lag_ms).text);
}

static bool replace(struct line *old, const struct line *new)
{
    bool differs = memcmp(old, new, sizeof *old) != 0;

    *old = *new;
    return differs;
}

static void draw_status(struct game_view *view, bool blank)
{
    int width =
        min(max(shown.viewport.columns, game_stage(view->game) ? JOURNEY_COLUMNS : STATUS_COLUMNS),
            canvas_columns());
    int x = (canvas_columns() - width) / 2;
    struct line left = {0};

    hud_status(&left, view, width - (view->corner.length ? 12 : 0));
    fill_corner(view, width - line_width(&left) - 3);
    bool changed = replace(&shown.left, &left);
    if (!replace(&shown.right, &view->corner) && !changed && !blank)
        return;
    widget_clear_row(shown.viewport.y - 1);
    line_draw(&left, x, shown.viewport.y - 1);
    if (line_width(&left) + 2 + line_width(&view->corner) <= width)
        line_draw(&view->corner, x + width - line_width(&view->corner), shown.viewport.y - 1);
}

static int rows_below(void)
{
    return canvas_rows() - shown.viewport.y - shown.viewport.rows;
}

/* With no row to spare, the keys cover the border, and so are hidden while play needs no words. */
static bool hints_cover_border(const struct game_view *view)
{
    return rows_below() == 0 && (view->footer.length > 0 || view->panel.count > 0);
}

/* A number that changes whenever the text over the border changes its extent. */
static int measure_overlay(const struct game_view *view)
{
    return (rows_below() < 2 ? line_width(&view->footer) : 0) +
           (hints_cover_border(view) ? LINE_SIZE * line_width(&view->hints) : 0);
}

/* The keys have the first claim on the rows below the board. With none left for it, the footer goes
 * over the bottom border, or over the top one if the keys are there. */
static void draw_foot(const struct game_view *view, bool blank)
{
    int below = rows_below();
    int y = canvas_rows() - below;
    bool changed = replace(&shown.footer, &view->footer);

    if (replace(&shown.hints, &view->hints) || changed || blank) {
        widget_clear_row(y);
        widget_clear_row(y + 1);
        line_centre(&view->hints, y + (below > 2 || (below == 2 && view->footer.length > 0)));
    }
    if (hints_cover_border(view))
        line_centre(&view->hints, y - 1);
    line_centre(&view->footer, below >= 2 ? y : below == 1 ? y - 1 : shown.viewport.y);
}

/* Above the board and, if need be, over its top border. The rest goes over the bottom one. */
static void draw_caption(const struct panel *panel)
{
    int above = min(panel->count, shown.viewport.y + 1);
    int top = max(shown.viewport.y - above, 0);
    int bottom = shown.viewport.y + shown.viewport.rows - 1;

    while (panel->carried_over >> above & 1)
        above++; /* A sentence stays in one piece. */
    for (int i = 0; i < panel->count; i++) {
        int y = i < above ? top + i : bottom - panel->count + i;
        if (i < above)
            widget_clear_row(y);
        line_centre(&panel->lines[i], y);
    }
}

/* The first row that draw_foot() writes on, below the middle of the board. */
static int foot_top(const struct game_view *view)
{
    int below = rows_below();

    return canvas_rows() - below - (below == 0 || (below == 1 && view->footer.length > 0));
}

/* Away from the player's head, which is what they will want to see. */
static void draw_panel(const struct game_view *view)
{
    const struct game *game = view->game;
    int height = view->panel.count + 2;
    int head = pose_row(game, game->snake[max(view->you, 0)].head);
    int head_row = viewport_row(&shown.viewport, head);
    int below_head = max(viewport_row(&shown.viewport, head + 1), head_row + 1);
    bool head_high = 2 * (head_row - shown.viewport.y) < shown.viewport.rows;
    int margin = max(1, (shown.viewport.rows / 2 - height) / 2 + 1);
    int top = shown.viewport.y + (head_high ? shown.viewport.rows - height - margin : margin);

    if (view->captioned) {
        draw_caption(&view->panel);
        return;
    }
    if (2 * height > shown.viewport.rows && height < shown.viewport.y)
        top = shown.viewport.y - 1 - height; /* clear of a small board altogether */
    else if (height + 2 > shown.viewport.rows)
        top = shown.viewport.y + (shown.viewport.rows - height) / 2;
    if (top < below_head && head_row < top + height)
        top = head_row >= height                         ? head_row - height
              : below_head + height <= canvas_rows() - 2 ? below_head
                                                         : top;
    top = max(0, min(top, foot_top(view) - height));
    if (top < shown.viewport.y && shown.viewport.y <= top + height)
        widget_clear_row(shown.viewport.y -
                         1); /* The ends of the status line would make no sense. */
    panel_draw(&view->panel, top);
}

static bool lay_out(const struct game_view *view)
{
    struct viewport viewport = viewport_for_window(view->game, canvas_columns(), canvas_rows());

    if (viewport.scrolls && shown.viewport.scrolls) {
        viewport.left = shown.viewport.left;
        viewport.top = shown.viewport.top;
    }
    shown.viewport = viewport;
    return widget_fits(COLUMNS_MIN, viewport.scrolls ? ROWS_MIN : 0);
}

/* The player's head, or the point between those of two who share the screen. */
static struct point focus(const struct game_view *view)
{
    const struct game *game = view->game;
    bool shared = view->you == NO_SEAT && !*game->rules.seat[0].name &&
                  rules_count(&game->rules, DRIVER_PERSON) > 1;
    struct point one = pose_point(game, game->snake[max(view->you, 0)].head);
    struct point other = shared ? pose_point(game, game->snake[1].head) : one;

    return (struct point){(one.x + other.x) / 2, (one.y + other.y) / 2};
}

static void add_arrow(int cell, enum direction way, int ink)
{
    static const char *const arrows[DIRECTIONS] = {"/\\", ">>", "\\/", "<<"};
    struct label *label = &shown.pose.labels[shown.pose.label_count++];

    *label = (struct label){cell, ink | STYLE_BOLD | STYLE_REVERSE, "", true};
    text_copy(label->text, sizeof label->text, arrows[way]);
}

/* Shows a player where their snake will come back, and which one it is while they may not know. */
static void point_to_player(const struct game_view *view)
{
    const struct game *game = view->game;
    const struct snake *snake = &game->snake[view->you];
    struct start start = game->start[view->you];

    if (snake->fate != FATE_ALIVE)
        add_arrow(start.cell, (enum direction)start.heading, INK_SNAKE + view->you);
    else if (view->away >> view->you & 1U || (game->rules.seats > 1 && snake_is_sheltered(snake)))
        add_arrow(snake->head + game->offset[snake->heading],
                  opposite((enum direction)snake->heading), INK_BALL);
}

static void point_to_food(const struct game_view *view)
{
    const struct game *game = view->game;
    int food = things_food_near(game, game->snake[max(view->you, 0)].head);
    int edge = food == NO_CELL ? food : viewport_nearest(&shown.viewport, game, food);

    if (edge == food)
        return;
    int across = game_x(game, food) - game_x(game, edge);
    int up = game_y(game, food) - game_y(game, edge);
    add_arrow(edge, abs(across) > abs(up) ? (across > 0 ? RIGHT : LEFT) : (up > 0 ? UP : DOWN),
              INK_FOOD);
}

static void draw_board(struct game_view *view, bool whole)
{
    const struct game *game = view->game;
    struct frame_clock *clock = &shown.clock;

    clock->now = view->now;
    clock->smooth = view->smooth;
    frame_clock_read(clock, game, view->tick_us, shown.viewport.steps);
    view->rings =
        effects_notice(&shown.effects, game, view->timeline ? view->timeline->final : game->move,
                       view->you, view->best, clock);
    shown.pose.ghost = view->ghost;
    effects_gild(&shown.effects, &shown.pose, game, clock);
    pose_strike(&shown.pose, game, view->timeline, clock);
    effects_add(&shown.effects, &shown.pose, view->you, clock);
    if (view->you != NO_SEAT && game->mode->time_limit_ms && game->outcome == OUTCOME_UNFINISHED)
        point_to_player(view);
    if (shown.viewport.scrolls) {
        whole |= viewport_follow(&shown.viewport, game, focus(view), !clock->following);
        point_to_food(view);
    }
    redraw_board(&shown.redraw, &shown.pose, &shown.viewport, whole);
    view->next_frame = clock->due;
}

bool game_view_draw(struct game_view *view, bool blank)
{
    if (view->panel.count == 0)
        verdict_round(&view->panel, view);
    panel_fit(&view->panel, canvas_columns() - (view->captioned ? 0 : PANEL_MARGINS));
    if (view->game->round != shown.round ||
        ((view->panel.count || shown.panel.count) &&
         memcmp(&view->panel, &shown.panel, sizeof shown.panel) != 0) ||
        measure_overlay(view) != shown.overlay) {
        shown.panel = view->panel;
        shown.round = view->game->round;
        blank = true;
        theme_erase();
    }
    view->next_frame = NEVER;
    if (blank && !lay_out(view))
        return false;
    shown.overlay = measure_overlay(view);
    draw_board(view, blank);
    draw_status(view, blank);
    draw_foot(view, blank);
    if (view->panel.count > 0)
        draw_panel(view);
    return true;
}

void game_view_glide(struct game_view *view)
{
    draw_board(view, false);
    draw_foot(view, false);
    if (view->panel.count > 0)
        draw_panel(view);
}
