/* After the last boss. Enter does nothing until it is over, since Enter is what opened it. */

#include "app/hints.h"
#include "base/i18n.h"
#include "pane/chart_picture.h"
#include "scene/scenes.h"
#include "view/finale.h"

#define INTERVAL (700 * MILLISECONDS)

enum { WORD_ROWS = 4, COLUMNS_MIN = 36, ROWS_MIN = 12 };

static const struct command commands[] = {{ACTION_SELECT, N_("map"), NULL},
                                          {ACTION_BACK, N_("menu"), NULL},
                                          {ACTION_HELP, NULL, NULL},
                                          {0}};

static const char *const farewells[WORLDS] = {
    /* TRANSLATORS: Each line of the ending has at most 40 columns. */
    [WORLD_ORCHARD] = N_("The toad has gone back to its pond."),
    [WORLD_TOMB] = N_("The scarab now knocks at every gate."),
    [WORLD_GLACIER] = N_("The owl is still drying its feathers."),
    [WORLD_FORGE] = N_("The centipede is counting its legs."),
    [WORLD_DEN] = N_("Boa has met a longer snake."),
};

static struct finale finale;
static struct chart chart;
static int64_t tries, tried_ms;
static int best_ms; /* the sum of the best times */
static bool resting, over;
static instant due;

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_SELECT ? over : action != ACTION_BACK || finale.act > WORLD_ORCHARD;
}

static void begin_act(struct app *app, int act)
{
    finale_begin(&finale, act);
    resting = over = false;
    due = app->now + INTERVAL;
    app->repaint = true;
}

static void enter(struct app *app)
{
    chart_open(&chart, &app->settings);
    best_ms = 0;
    for (int i = 0; i < (WORLDS - 1) * WORLD_STAGES; i++) {
        chart_survey(&chart, &chart.bands[i / WORLD_STAGES], i % WORLD_STAGES);
        best_ms += chart.bands[i / WORLD_STAGES].stops[i % WORLD_STAGES].best_ms;
    }
    const struct history *history = history_load();
    tries = history->tries;
    tried_ms = history->tried_ms;
    begin_act(app, WORLD_ORCHARD);
}

static void leave(struct app *app)
{
    (void)app;
    finale_free(&finale);
    chart_close(&chart);
}

static const struct scene *act(struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_SELECT ? &scene_map : &scene_menu;
}

static const struct scene *tick(struct app *app)
{
    if (!over && app->now >= due && resting) {
        begin_act(app, finale.act + 1);
    } else if (!over && app->now >= due) {
        resting = !finale_step(&finale);
        over = resting && finale.act == ACT_HEART;
        due = loop_next_tick(due, app->now, resting ? (int)INTERVAL : FINALE_TICK_US);
        app->dirty = true;
        app->repaint |= over;
    }
    app->next_tick = over ? NEVER : due;
    return STAY;
}

static void draw_words(const struct app *app, int top, int foot)
{
    struct line lines[WORD_ROWS + 1] = {0};

    if (finale.act < ACT_HEART) {
        const struct band *band = &chart.bands[finale.act - WORLD_ORCHARD];
        line_add(&lines[0], INK_SNAKE | STYLE_BOLD, "%s", chart_title(band));
        line_add(&lines[1], STYLE_STRONG, "%s", _(farewells[finale.act]));
        line_add(&lines[2], STYLE_ACCENT, P_("%d of %d star", "%d of %d stars", band->stars_there),
                 band->stars, band->stars_there);
    } else if (over) {
        line_add(&lines[0], INK_SNAKE | STYLE_BOLD, _("T H E   E N D"));
        line_add(&lines[1], STYLE_ACCENT, P_("%d of %d star", "%d of %d stars", progress_most()),
                 chart.stars, progress_most());
        line_add(&lines[2], STYLE_PLAIN, _("Tries: %d   Minutes played: %d"), (int)tries,
                 (int)(tried_ms / 60000));
        line_add(&lines[3], STYLE_PLAIN, _("Your best times add up to %s"),
                 describe_time(best_ms).text);
        lines[4] = hints_line(app);
    }
    line_centre(&lines[0], top);
    for (int i = 1; i <= WORD_ROWS; i++)
        line_centre(&lines[i], foot + i - 1);
}

static void draw(struct app *app)
{
    app->cramped = !widget_fits(COLUMNS_MIN, ROWS_MIN);
    if (app->cramped)
        return;
    int margin = canvas_rows() / 16;
    struct area room = {0, margin + 1, canvas_columns(),
                        canvas_rows() - WORD_ROWS - 1 - 2 * margin};

    finale.clock.now = app->now;
    finale.clock.smooth = app_is_smooth(app);
    finale_draw(&finale, room, app->repaint);
    app->next_frame = finale.clock.due;
    if (app->repaint)
        draw_words(app, margin, room.y + room.rows);
}

const struct scene scene_ending = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
