/* The journey's stages on a winding path, with their stars, beside a preview. */
#include "app/hints.h"
#include "app/launch.h"
#include "base/number.h"
#include "pane/showcase.h"
#include "scene/scenes.h"
#include "store/catalog.h"
#include "store/progress.h"
#include "view/hud.h"

enum { STAGES = 30, ACROSS = 6, DOWN_ROWS = STAGES / ACROSS, WORD_ROWS = 5 };
enum { STOP_COLUMNS = 7, TIGHT_COLUMNS = 6, NUMBERED_COLUMNS = 8, NAMED_COLUMNS = 14 };
enum { PREVIEW_MIN = 26, PREVIEW_MAX = 60, SPACIOUS_COLUMNS = 75 };

/* The room for one stop on the path. */
struct spacing {
    int columns, rows;
};

static const struct command commands[] = {
    ARROW_COMMANDS("choose"),
    {ACTION_SELECT, "play", NULL},
    {ACTION_BACK, "menu", NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static const struct history *history;
static struct pack pack;
static int chosen;
static struct showcase showcase;

/* Every other row runs back to the left. This turns a stage into its place and back. */
static int wind(int index)
{
    return index / ACROSS % 2 ? index / ACROSS * ACROSS + ACROSS - 1 - index % ACROSS : index;
}

static void choose(struct app *app, int index)
{
    chosen = min(index, progress_reach(history, &pack) - 1);
    app->settings.rules.stage = chosen + 1;
    showcase_rules(&showcase, &app->settings, launch_window(), app->now);
    app->repaint = true;
}

static void enter(struct app *app)
{
    pack = pack_built_in(PACK_JOURNEY);
    app->settings.rules.level.text[0] = 0;
    history = history_load();
    choose(app, STAGES);
}

static void leave(struct app *app)
{
    (void)app;
    pack_free(&pack);
    showcase_clear(&showcase);
}

static const struct scene *act(struct app *app, enum action action)
{
    int step = (action == ACTION_RIGHT) - (action == ACTION_LEFT) +
               ACROSS * ((action == ACTION_DOWN) - (action == ACTION_UP));
    int place = wind(chosen) + step;
    bool off_the_side = (action == ACTION_LEFT || action == ACTION_RIGHT) &&
                        (place + ACROSS) / ACROSS != chosen / ACROSS + 1;

    if (action == ACTION_SELECT)
        return launch_game(app);
    if (place >= 0 && place < STAGES && !off_the_side)
        choose(app, wind(place));
    return action == ACTION_BACK ? &scene_menu : STAY;
}

/* From this stage's stop at x, y to the next one's. */
static void draw_way(int index, const struct spacing *spacing, int x, int y)
{
    int style = index + 1 < progress_reach(history, &pack) ? INK_SNAKE : STYLE_DIM;
    struct line way = {0};

    if (index % ACROSS == ACROSS - 1) {
        line_add(&way, style, "%s", theme_glyph("│", "|"));
        for (int row = 1; row < spacing->rows; row++)
            line_draw(&way, x + 1, y + row);
        return;
    }
    for (int column = STOP_COLUMNS; column < spacing->columns - 1; column++)
        line_add(&way, style, "%s", theme_glyph("─", "-"));
    line_draw(&way, x + STOP_COLUMNS - index / ACROSS % 2 * spacing->columns, y);
}

static void draw_stop(int index, const struct spacing *spacing, int left, int top)
{
    bool reached = index < progress_reach(history, &pack);
    int x = left + wind(index) % ACROSS * spacing->columns;
    int y = top + index / ACROSS * spacing->rows;
    struct line stop = {0};
    struct line name = {0};

    line_add(&stop,
             index == chosen ? STYLE_CHOSEN
             : reached       ? STYLE_STRONG
                             : STYLE_DIM,
             "%2d ", index + 1);
    hud_stars(&stop, progress_stars(history, &pack, index + 1));
    line_draw(&stop, x, y);
    if (reached && spacing->columns == NAMED_COLUMNS)
        line_add(&name, STYLE_DIM, "%s", pack.stages.items[index].name);
    line_draw(&name, x + 3, y + 1);
    if (index < STAGES - 1)
        draw_way(index, spacing, x, y);
}

static void draw_words(int top, int foot)
{
    bool spacious = canvas_columns() >= SPACIOUS_COLUMNS;
    struct line total = {0};
    struct message text;
    struct level level;

    line_add(&total, STYLE_ACCENT, "%d of %d stars", progress_total(history), progress_most());
    line_add(&total, STYLE_DIM, "%s",
             spacious ? ": for clearing a stage, its feat, and beating par" : "");
    line_centre(&total, top);
    catalog_read(&pack.stages.items[chosen], &level, &text);
    message_set(&text, "%s: %s", level.name, level.comment);
    widget_paragraph(text.text, STYLE_PLAIN, foot);
    level_free(&level);
    message_set(&text, "Your own stages go in %s", path_levels().text);
    if (spacious)
        widget_paragraph(text.text, STYLE_DIM, foot + 1);
}

static void draw(struct app *app)
{
    struct area body;
    struct spacing spacing = {canvas_columns() > ACROSS * NAMED_COLUMNS + PREVIEW_MAX
                                  ? NAMED_COLUMNS
                                  : min(canvas_columns() / ACROSS, NUMBERED_COLUMNS),
                              clamp((canvas_rows() - WORD_ROWS - 4) / DOWN_ROWS, 2, 5)};
    int path_columns = ACROSS * spacing.columns - 1;
    int spare = min(canvas_columns() - path_columns - 4, PREVIEW_MAX);
    struct area preview = {.columns = spare < PREVIEW_MIN ? 0 : spare, DOWN_ROWS * spacing.rows};

    if (!hints_page(app,
                    (struct page){"The journey", path_columns + preview.columns,
                                  preview.rows + WORD_ROWS,
                                  .least_columns = ACROSS * TIGHT_COLUMNS},
                    &body))
        return;
    preview.x = body.x + path_columns;
    preview.y = body.y + 2;
    if (preview.columns && showcase.game)
        app->next_frame = showcase_draw(&showcase, app, preview);
    if (!app->repaint)
        return;
    for (int index = 0; index < STAGES; index++)
        draw_stop(index, &spacing, body.x, preview.y + (spacing.rows - 1) / 2);
    draw_words(body.y, preview.y + preview.rows);
}

const struct scene scene_map = {
    .commands = commands,
    .enter = enter,
    .act = act,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
