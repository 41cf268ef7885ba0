#include "scene/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "scene/board.h"
#include "scene/words.h"

enum {
    COLUMNS_MIN = 20,
    STATUS_COLUMNS = 52, /* over a smaller board, the status line overhangs */
    LAG_SHOWN_MS = 30,
};

/* What is on the canvas, so that what has not changed is not drawn again. */
static struct {
    struct board_view view;
    struct line left, right, footer;
    struct panel panel;
    int lag_ms;
} shown;

void stage_of_session(struct stage *stage, const struct app *app)
{
    const struct session *session = app->session;

    *stage = (struct stage){
        .game = session->game,
        .timeline = &session->timeline,
        .you = session->people == 1 ? 0 : NO_SEAT,
        .best = session->top[0],
    };
}

/* In steps, so that jitter neither flickers nor costs bytes. */
static int lag_to_show(const struct link *link)
{
    int lag_ms = (int)(link->round_trip / MILLISECONDS);

    if (abs(lag_ms - shown.lag_ms) > 10 + shown.lag_ms / 8)
        shown.lag_ms = (lag_ms + 5) / 10 * 10;
    return shown.lag_ms >= LAG_SHOWN_MS ? shown.lag_ms : 0;
}

/* As many of the rules as there is room for. */
static void add_rules(struct line *line, const struct rules *rules, size_t columns)
{
    struct title title = scores_describe(rules);

    for (char *comma; strlen(title.text) > columns && (comma = strrchr(title.text, ','));)
        *comma = '\0';
    line_add(line, STYLE_DIM, "%s", title.text);
}

static void fill_corner(const struct app *app, struct stage *stage, int width)
{
    int lag_ms = lag_to_show(&app->terminal.link);

    if (stage->corner.length > 0)
        return;
    if (lag_ms)
        line_add(&stage->corner, STYLE_DIM, "lag %d ms", lag_ms);
    else if (!stage->game->match)
        add_rules(&stage->corner, &stage->game->rules,
                  (size_t)max(0, width - (stage->best ? 22 : 11)));
}

static bool replace(struct line *old, const struct line *new)
{
    bool differs = memcmp(old, new, sizeof *old) != 0;

    *old = *new;
    return differs;
}

static void draw_status(const struct app *app, struct stage *stage)
{
    int width = min(max(shown.view.columns, STATUS_COLUMNS), canvas_columns());
    int x = (canvas_columns() - width) / 2;
    struct line left = {0};

    fill_corner(app, stage, width);
    words_status(&left, stage, width - (stage->corner.length ? 12 : 0));
    bool changed = replace(&shown.left, &left);
    if (!replace(&shown.right, &stage->corner) && !changed && !app->repaint)
        return;
    ui_clear_row(shown.view.y - 1);
    line_draw(&left, x, shown.view.y - 1);
    if (line_width(&left) + 2 + line_width(&stage->corner) <= width)
        line_draw(&stage->corner, x + width - line_width(&stage->corner), shown.view.y - 1);
}

/* With one row to spare, the footer has it and the keys do without. */
static void draw_foot(const struct app *app, const struct stage *stage)
{
    int y = shown.view.y + shown.view.rows;

    if (replace(&shown.footer, &stage->footer) || app->repaint) {
        ui_clear_row(y);
        line_centre(&stage->footer, y);
    }
    if (app->repaint) {
        struct line hints = ui_hints(app);
        line_centre(&hints, y + (stage->footer.length > 0 || y + 2 < canvas_rows()));
    }
}

/* Away from the player's head, which is what they will want to see. */
static void draw_panel(const struct stage *stage)
{
    const struct game *game = stage->game;
    int height = panel_height(&stage->panel);
    bool head_high = game_y(game, game->snake[max(stage->you, 0)].head) * 2 >= game->rules.height;
    int margin = max(1, (shown.view.rows / 2 - height) / 2 + 1);
    int top = shown.view.y + (head_high ? shown.view.rows - height - margin : margin);

    if (2 * height > shown.view.rows && height < shown.view.y)
        top = shown.view.y - 1 - height; /* clear of a small board altogether */
    else if (height + 2 > shown.view.rows)
        top = shown.view.y + (shown.view.rows - height) / 2;
    panel_draw(&stage->panel, max(0, min(top, canvas_rows() - height)));
}

struct window_size stage_least_window(int width, int height)
{
    return (struct window_size){max(width + 2, COLUMNS_MIN), (height + 3) / 2 + 1};
}

static bool lay_out(struct app *app, const struct game *game)
{
    struct board_view *view = &shown.view;
    struct window_size least = stage_least_window(game->rules.width, game->rules.height);

    board_choose_scale(view, game, canvas_columns(), canvas_rows() - 1);
    view->x = (canvas_columns() - view->columns) / 2;
    view->y = 1 + max(0, (canvas_rows() - view->rows - 3) / 2);
    return ui_fits(app, least.columns, least.rows);
}

bool stage_draw(struct app *app, struct stage *stage)
{
    if (stage->panel.count == 0)
        words_round(&stage->panel, stage);
    if ((stage->panel.count || shown.panel.count) &&
        memcmp(&stage->panel, &shown.panel, sizeof shown.panel) != 0) {
        shown.panel = stage->panel;
        app->repaint = true;
        canvas_erase();
    }
    if (app->repaint && !lay_out(app, stage->game))
        return false;
    board_draw(&shown.view, stage->game, stage->timeline, app->repaint);
    draw_status(app, stage);
    draw_foot(app, stage);
    if (stage->panel.count > 0)
        draw_panel(stage);
    return true;
}
