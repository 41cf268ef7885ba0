/* Lifetime figures, a calendar of daily games and a plot of scores. A small window shows one at a
 * time. */
#include "app/hints.h"
#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"
#include "game/mode.h"
#include "scene/scenes.h"
#include "store/progress.h"
#include "sys/date.h"

enum part { PART_FIGURES, PART_CALENDAR, PART_PLOT };
enum { FIGURES_WIDTH = 34, PART_WIDTH = 36, WIDEST = 150, TALLEST = 40, GUTTER = 2 };
enum { WEEK = 7, CALENDAR_HEAD = 2, PLOT_LEAST = 7, LABEL_WIDTH = 4, AXIS_WIDTH = 6 };

static const struct command commands[] = {
    {ACTION_RIGHT, N_("more"), NC_("key", "Right")},
    {ACTION_UP, N_("mode"), NC_("key", "Up/Down")},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, N_("back"), NC_("key", "Left")},
    {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static const struct history *history;
static struct statistic figures[FIGURES];
static enum part part; /* that a small window shows */
static int plotted;    /* which series */

static int name_columns(void)
{
    int widest = 0;

    for (int i = 0; i < FIGURES; i++)
        widest = max(widest, columns_of(figures[i].name));
    return widest;
}

static int figures_columns(void)
{
    int widest = FIGURES_WIDTH;

    for (int i = 0; i < FIGURES; i++)
        widest = max(widest, name_columns() + 2 + columns_of(figures[i].value.text));
    return widest;
}

static bool shows_all(void)
{
    return canvas_columns() >= figures_columns() + GUTTER + PART_WIDTH + 4 &&
           canvas_rows() >= CALENDAR_HEAD + WEEK + 1 + PLOT_LEAST + 4;
}

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    if (action == ACTION_UP || action == ACTION_DOWN)
        return shows_all() || part == PART_PLOT;
    return action != ACTION_RIGHT || (!shows_all() && part < PART_PLOT);
}

static void enter(struct app *app)
{
    (void)app;
    history = history_load();
    progress_figures(history, figures);
    part = PART_FIGURES;
    for (int i = 0; i < SERIES; i++)
        if (history->series[i].count > history->series[plotted].count)
            plotted = i;
}

static const struct scene *act(struct app *app, enum action action)
{
    int step = (action == ACTION_DOWN) - (action == ACTION_UP);

    (void)app;
    if (action == ACTION_BACK)
        return &scene_menu;
    if (action == ACTION_LEFT && (shows_all() || part == PART_FIGURES))
        return &scene_bests;
    part = (enum part)((int)part + (action == ACTION_RIGHT) - (action == ACTION_LEFT));
    for (int tries = 0; tries < SERIES; tries++) {
        plotted = cycle(plotted, step, SERIES);
        if (history->series[plotted].count > 0)
            break;
    }
    return STAY;
}

static void put(int x, int y, int style, const char *text)
{
    struct line line = {0};

    line_add(&line, style, "%s", text);
    line_draw(&line, x, y);
}

static void write_figure(struct line *line, int index, int columns, const void *context)
{
    (void)context;
    line_right(line, STYLE_DIM, name_columns() + (columns - figures_columns()) / 2,
               figures[index].name);
    line_add(line, STYLE_STRONG, "  %s", figures[index].value.text);
}

static void draw_figures(struct area area)
{
    list_draw(&(struct list){write_figure, FIGURES, .chosen = -1}, area, NULL);
}

/* A large day is two rows high. */
static void draw_day(int x, int y, int ago, bool large)
{
    int style = !history->daily[ago] ? STYLE_DIM : ago ? INK_SNAKE : STYLE_ACCENT;

    if (!history->daily[ago]) {
        put(x + large, y, style, theme_glyph("·", "."));
    } else if (large) {
        put(x, y, style, theme_glyph("███", "###"));
        put(x, y + 1, style, theme.halves ? "▀▀▀" : "");
    } else {
        put(x, y, style, theme_glyph("■", "#"));
    }
}

/* A column is a week from Monday, and the last is this one. */
static void draw_calendar(struct area area)
{
    /* TRANSLATORS: Days and months have at most 3 columns, or 4 for a month in wide characters. */
    static const char *const days[WEEK] = {N_("Mon"), "", N_("Wed"), "", N_("Fri"), "", N_("Sun")};
    static const char *const months[] = {N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"),
                                         N_("May"), N_("Jun"), N_("Jul"), N_("Aug"),
                                         N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")};
    int zoom = area.rows >= CALENDAR_HEAD + 2 * WEEK ? 2 : 1;
    int weeks = (area.columns - LABEL_WIDTH) / (2 * zoom);
    int ago = (weeks - 1) * WEEK + (date_days_ago(0).tm_wday + WEEK - 1) % WEEK;

    /* TRANSLATORS: This and the next three headings have at most 36 columns. */
    put(area.x, area.y, STYLE_STRONG, _("Calendar of daily games"));
    for (int i = 0; ago >= 0; i++, ago--) {
        struct tm day = date_days_ago(ago);
        int x = area.x + LABEL_WIDTH + i / WEEK * 2 * zoom;
        int y = area.y + CALENDAR_HEAD + i % WEEK * zoom;
        const char *month = _(months[day.tm_mon]);
        if (i < WEEK)
            put(area.x, y, STYLE_DIM, _(days[i]));
        if (day.tm_mday == 1)
            put(min(x, area.x + area.columns - columns_of(month)), area.y + 1, STYLE_DIM, month);
        draw_day(x, y, ago, zoom > 1);
    }
}

/* The height is in eighths of a row. */
static void draw_bar(struct area area, int height, int style)
{
    for (int y = area.y + area.rows - 1; height > 0; y--, height -= 8) {
        int eighths = min(height, 8);
        const wchar_t *tops = theme.rich_font ? L"▁▂▃▄▅▆▇█"
                              : theme.halves  ? L"▄▄▄▄▄███"
                                              : L"...:::##";
        for (int x = area.x; x < area.x + area.columns; x++)
            canvas_put(x, y, theme_paint(style), tops[eighths - 1]);
    }
}

/* A bar for each of the latest games. One that beats all those to its left stands out. */
static void draw_plot(struct area area)
{
    const struct series *series = &history->series[plotted];
    struct area bars = {area.x + AXIS_WIDTH, area.y + 1, area.columns - AXIS_WIDTH, area.rows - 2};
    int count = min(min(series->count, SERIES_KEPT), bars.columns);
    struct mark marks[SERIES_KEPT] = {0};
    int highest = 1;

    put(area.x, area.y, STYLE_STRONG,
        count == 0 ? _("Your scores will be plotted here.")
        : plotted == SERIES_DAILY
            ? _("Scores in the daily game")
            : phrase_of(_("Scores in %s"), C_("mode", modes[plotted]->name)).text);
    if (count == 0)
        return;
    for (int i = 0; i < count; i++) {
        marks[i] = series->marks[(series->count - count + i) % SERIES_KEPT];
        highest = max(highest, marks[i].score);
    }
    for (int i = 0, best = 0; i < count; best = max(best, marks[i++].score)) {
        int x = i * bars.columns / count;
        int width = clamp(bars.columns / count - 1, 1, 8);
        draw_bar((struct area){bars.x + x, bars.y, width, bars.rows},
                 max((int)((int64_t)marks[i].score * bars.rows * 8 / highest), 1),
                 marks[i].score > best ? STYLE_ACCENT : INK_SNAKE);
    }
    int foot = bars.y + bars.rows;
    put(area.x, bars.y, STYLE_DIM, phrase_of("%5d", highest).text);
    put(area.x, foot - 1, STYLE_DIM, "    0");
    put(bars.x, foot, STYLE_DIM, phrase_of("%.10s", describe_date(marks[0].time).text).text);
    if (count > 1)
        put(bars.x + bars.columns - 10, foot, STYLE_DIM,
            phrase_of("%.10s", describe_date(marks[count - 1].time).text).text);
}

/* In a tall window the plot runs under the figures too. */
static void draw_all(struct area body)
{
    int left = figures_columns() + GUTTER;
    bool tall = body.rows >= CALENDAR_HEAD + 2 * WEEK + 1 + PLOT_LEAST;
    int upper = CALENDAR_HEAD + (tall ? 2 * WEEK : WEEK);
    int indent = tall ? 0 : left;

    draw_figures((struct area){body.x, body.y + CALENDAR_HEAD, figures_columns(), FIGURES});
    draw_calendar((struct area){body.x + left, body.y, body.columns - left, upper});
    draw_plot((struct area){body.x + indent, body.y + upper + 1, body.columns - indent,
                            body.rows - upper - 1});
}

static void draw(struct app *app)
{
    static void (*const parts[])(struct area) = {draw_figures, draw_calendar, draw_plot};
    bool all = shows_all();
    struct page page = {_("Lifetime figures"),
                        clamp(canvas_columns() - 4, max(PART_WIDTH, figures_columns()), WIDEST),
                        all ? TALLEST : FIGURES, PART_WIDTH, FIGURES - 1};
    struct area body;

    if (hints_page(app, page, &body))
        (all ? draw_all : parts[part])(body);
}

const struct scene scene_stats = {
    .commands = commands, .offers = offers, .enter = enter, .act = act, .draw = draw};
