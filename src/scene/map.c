/* The worlds and the other packs, beside a preview of the chosen stage and what it asks for. */
#include "app/hints.h"
#include "app/launch.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "pane/chart_picture.h"
#include "pane/showcase.h"
#include "scene/scenes.h"
#include "view/paint/vista.h"
#include "view/verdict.h"

enum { FRAME_ROWS = 4, WORD_ROWS = 2, FACT_ROWS = 8, ROWS_MIN = 12, PICTURE_COLUMNS_MAX = 110 };

static const struct command commands[] = {
    ARROW_COMMANDS(N_("choose")),        {ACTION_SELECT, N_("play"), NULL},
    {ACTION_WATCH, N_("top ten"), NULL}, {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, NULL, NULL},           {0},
};

static struct chart chart;
static struct showcase showcase;
static struct message about;
static int chosen, column; /* a band and its stop */
static int first_shown;
static int known_reach; /* While the journey has got no further, the choice stays where it was. */

static const struct stop *chosen_stop(void)
{
    return &chart.bands[chosen].stops[column];
}

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return action != ACTION_WATCH || chosen_stop()->best_score;
}

static void show_choice(struct app *app)
{
    struct band *band = &chart.bands[chosen];

    app->settings = chart_settings(&chart, band, column);
    app->repaint = true;
    showcase_clear(&showcase);
    chart_survey(&chart, band, column);
    if (!chart_is_open(band, column, &about))
        return;
    showcase_rules(&showcase, &app->settings, launch_window(), app->now);
    about = showcase.caption;
    if (showcase.game && column == COLUMN_RUN)
        message_set(&about, _("Every stage in turn, with three lives, for a place in a top ten."));
}

static void go_to_stage(const char *pack, int number)
{
    for (int band = 0; band < chart.count; band++)
        for (int each = 0; each < COLUMN_RUN; each++) {
            const struct stop *stop = &chart.bands[band].stops[each];
            if (stop->pack && stop->number == number && text_same(stop->pack->name, pack)) {
                chosen = band;
                column = each;
            }
        }
}

static void enter(struct app *app)
{
    chart_open(&chart, &app->choices);
    if (known_reach != chart.bands->reach || chosen >= chart.count || !chosen_stop()->pack)
        go_to_stage(chart.packs[PACK_JOURNEY].name, chart.bands->reach);
    known_reach = chart.bands->reach;
    if (app->run)
        go_to_stage(app->run->game->rules.pack, app->run->game->rules.first_stage);
    launch_nothing(app);
    show_choice(app);
}

static void leave(struct app *app)
{
    (void)app;
    showcase_clear(&showcase);
    chart_close(&chart);
}

/* The nearest column from here on, going this way, that has a stop; or -1. */
static int find_stop(int from, int step)
{
    for (int each = from; each >= 0 && each < CHART_COLUMNS; each += step)
        if (chart.bands[chosen].stops[each].pack)
            return each;
    return -1;
}

static const struct scene *act(struct app *app, enum action action)
{
    int step = (action == ACTION_RIGHT) - (action == ACTION_LEFT);

    if (action == ACTION_SELECT)
        return chosen_stop()->open ? launch_game(app) : app_notify(app, &about);
    if (action == ACTION_WATCH)
        return scores_open(showcase.key);
    if (action == ACTION_BACK)
        return &scene_menu;
    chosen = cycle(chosen, (action == ACTION_DOWN) - (action == ACTION_UP), chart.count);
    if (step && find_stop(column + step, step) >= 0)
        column = find_stop(column + step, step);
    column = find_stop(column, -1) >= 0 ? find_stop(column, -1) : find_stop(column, 1);
    app_clear_notice(app);
    show_choice(app);
    return STAY;
}

static void add_name(struct line *line)
{
    const struct stop *stop = chosen_stop();
    const char *name = C_("level", stop->pack->stages.items[stop->number - 1].name);

    if (column == COLUMN_RUN)
        line_add(line, STYLE_ACCENT, _("%s in one go"), chart_title(&chart.bands[chosen]));
    else if (!stop->open)
        line_add(line, STYLE_DIM, _("Not open yet"));
    else if (column == COLUMN_SECRET)
        line_add(line, STYLE_ACCENT, _("Secret stage: %s"), name);
    else
        line_add(line, STYLE_ACCENT, _("Stage %d: %s"), stop->number, name);
}

static void add_bests(struct line *line, int columns)
{
    const struct stop *stop = chosen_stop();

    if (stop->best_score)
        line_offer(line, columns, STYLE_STRONG, _("Best score %d"), stop->best_score);
    if (stop->best_ms)
        /* TRANSLATORS: A time. With "Par %s" it shares 27 columns. */
        line_offer(line, columns + 2, STYLE_STRONG, "%s  ",
                   phrase_of(_("Best %s"), describe_tenths(stop->best_ms).text).text);
    if (stop->par_ms)
        line_offer(line, columns, STYLE_DIM, _("Par %s"), describe_time(stop->par_ms).text);
}

static struct panel list_facts(int columns, bool spaced)
{
    struct panel facts = {0};

    add_name(panel_line(&facts));
    facts.count += spaced;
    if (showcase.game && column != COLUMN_RUN) {
        verdict_asks(&facts, &game_stage(showcase.game)->goal, chosen_stop()->stars);
        facts.count += spaced;
    }
    add_bests(panel_line(&facts), columns);
    panel_fit(&facts, columns);
    return facts;
}

static void draw_facts(struct area area)
{
    struct panel facts = list_facts(area.columns, true);

    if (facts.count > area.rows)
        facts = list_facts(area.columns, false);
    int widest = 0;
    for (int i = 0; i < facts.count; i++)
        widest = max(widest, line_width(&facts.lines[i]));
    for (int i = 0; i < min(facts.count, area.rows); i++)
        line_draw(&facts.lines[i], area.x + max(area.columns - widest, 0) / 2, area.y + i);
}

/* In place of a preview, which would give a stage away. */
static void draw_from_afar(struct area area)
{
    vista_draw_afar(chart.bands[chosen].world,
                    (struct area){area.x, area.y + (area.rows - SKYLINE_ROWS) / 2, area.columns - 1,
                                  SKYLINE_ROWS});
}

static void draw_heading(struct area picture, int columns)
{
    struct line heading = {0};
    int skin = 1;

    while (skin < SKINS && skin_offers[skin].stars <= chart.stars)
        skin++;
    line_add(&heading, INK_SNAKE | STYLE_BOLD, "%s  ", _("The journey"));
    line_add(&heading, STYLE_ACCENT, P_("%d of %d star", "%d of %d stars", progress_most()),
             chart.stars, progress_most());
    if (skin < SKINS) /* TRANSLATORS: %d is a number of stars. */
        line_offer(&heading, columns - 1, STYLE_DIM, "  %s",
                   phrase_of(_("Next skin at %d"), skin_offers[skin].stars).text);
    line_draw(&heading, picture.x + 1, picture.y - 1);
}

static void draw_bands(struct area picture, int band_rows)
{
    int count = picture.rows / band_rows;
    struct line below = {0};
    struct message folder;

    message_set(&folder, "%s", path_levels().text);
    first_shown =
        clamp(clamp(first_shown, chosen - count + 1, chosen), 0, max(chart.count - count, 0));
    for (int i = 0; i < count && first_shown + i < chart.count; i++)
        chart_draw_band(
            &chart, first_shown + i,
            (struct area){picture.x, picture.y + i * band_rows, picture.columns, band_rows},
            first_shown + i == chosen ? column : -1, i == 0);
    line_add(&below, STYLE_DIM, " ");
    if (first_shown + count >= chart.count)
        /* TRANSLATORS: Your own stages. %s is a folder. */
        line_add(&below, STYLE_DIM, _("Your own go in %s"), folder.text);
    else
        /* TRANSLATORS: At most 37 columns. */
        line_add(&below, STYLE_DIM, "%s %s", theme_rare_glyph("▼", "v"),
                 first_shown + count != WORLDS - 1 ? _("More stages")
                                                   : _("The original stages, and other packs"));
    line_draw(&below, picture.x, picture.y + picture.rows);
}

/* For the largest preview of a standard stage that leaves the picture room, or 0. */
static int side_columns(int rows)
{
    static const struct window_size previews[] = {{101, 28}, {77, 21}, {53, 15}, {28, 8}};

    for (int i = 0; i < COUNT(previews); i++)
        if (canvas_columns() - previews[i].columns >=
                max(previews[i].columns, PICTURE_COLUMNS_USUAL) &&
            rows >= previews[i].rows + FACT_ROWS)
            return previews[i].columns;
    return 0;
}

static void draw(struct app *app)
{
    app->cramped = !widget_fits(PICTURE_COLUMNS_MIN, ROWS_MIN);
    if (app->cramped)
        return;
    int side = side_columns(canvas_rows() - FRAME_ROWS);
    int room = canvas_rows() - FRAME_ROWS - (side ? 0 : WORD_ROWS);
    int band_rows = clamp(room / (WORLDS - 1), BAND_ROWS_MIN, BAND_ROWS_MAX);
    int columns = min(canvas_columns() - side, PICTURE_COLUMNS_MAX);
    struct area picture = {(canvas_columns() - columns - side) / 2, 1 + room % band_rows / 2,
                           columns, room - room % band_rows};
    struct area preview = {picture.x + columns + 1, picture.y, side - 1,
                           min(picture.rows - FACT_ROWS, side * 3 / 10 + 2)};
    struct line hints = hints_line(app);
    struct line words = {0};
    /* Words that need more rows cover the line under the picture. */
    int y = min(picture.y + picture.rows + 1,
                canvas_rows() - 1 - widget_paragraph(about.text, 0, -1) - !side);

    preview.y += (picture.rows - FACT_ROWS - preview.rows) / 2;
    if (side && showcase.game)
        app->next_frame = showcase_draw(&showcase, app, preview);
    if (!app->repaint)
        return;
    draw_heading(picture, columns + side);
    draw_bands(picture, band_rows);
    if (side) {
        if (!showcase.game)
            draw_from_afar(preview);
        draw_facts((struct area){preview.x, preview.y + preview.rows, preview.columns, FACT_ROWS});
    } else {
        add_name(&words);
        line_add(&words, STYLE_PLAIN, "  ");
        add_bests(&words, canvas_columns());
        widget_clear_row(y);
        line_centre(&words, y++);
    }
    widget_paragraph(about.text, STYLE_PLAIN, y);
    widget_clear_row(canvas_rows() - 1);
    line_centre(&hints, canvas_rows() - 1);
}

const struct scene scene_map = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
