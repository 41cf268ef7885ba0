#include "pane/chart_picture.h"

#include "base/i18n.h"
#include "base/number.h"
#include "format/describe.h"
#include "view/paint/vista.h"

enum { SIDE_STOP_MIN = 6, NAMED_COLUMNS = 12, TITLE_COLUMNS = 20 };

const char *chart_title(const struct band *band)
{
    /* TRANSLATORS: The five worlds' titles, in at most 20 columns. */
    static const char *const worlds[WORLDS] = {
        NULL, N_("The Orchard"), N_("The Tomb"), N_("The Glacier"), N_("The Forge"), N_("The Den")};

    return band->world         ? _(worlds[band->world])
           : *band->pack->name ? C_("pack", band->pack->name)
                               : _("Your stages");
}

/* Columns for each of the two stops that are off the road. */
static int side_step(struct area area)
{
    return max((area.columns - 2 * BEND_COLUMNS) / CHART_COLUMNS, SIDE_STOP_MIN);
}

/* Columns from a stage to the next. */
static int step(struct area area)
{
    return (area.columns - 2 * BEND_COLUMNS - 2 * side_step(area)) / WORLD_STAGES;
}

static int centre_of(struct area area, int column)
{
    if (column < COLUMN_SECRET)
        return area.x + BEND_COLUMNS + column * step(area) + step(area) / 2;
    return area.x + area.columns - (CHART_COLUMNS - column) * side_step(area) + side_step(area) / 2;
}

static void add_notes(struct line *line, const struct stop *stop, int column, int room)
{
    if (column == COLUMN_SECRET && !stop->open)
        line_add(line, STYLE_DIM, "%d%s", SECRET_STARS, theme_rare_glyph("★", "*"));
    if (stop->best_score)
        line_add(line, STYLE_ACCENT, "%d", stop->best_score);
    if (!stop->par_ms)
        return;
    if (room >= NAMED_COLUMNS) {
        line_add(line, STYLE_STRONG, "%s",
                 C_("level", stop->pack->stages.items[stop->number - 1].name));
        line_cut(line++, room - 1);
    }
    if (stop->best_ms && room >= 5)
        line_add(line++, STYLE_PLAIN, "%s",
                 (room >= 8 ? describe_tenths : describe_time)(stop->best_ms).text);
    /* TRANSLATORS: The time to beat, as in golf. A short word: 3 or 4 columns. */
    line_offer(line, room - 1, STYLE_DIM, _("par %s"), describe_time(stop->par_ms).text);
}

static void add_waypoint(struct vista *vista, const struct band *band, int column, bool chosen)
{
    const struct stop *stop = &band->stops[column];
    const bool on_road = column < COLUMN_SECRET && vista->way;
    const bool boss = band->world && on_road && stop->number % WORLD_STAGES == 0;
    struct waypoint *waypoint = &vista->waypoints[vista->count++];

    *waypoint = (struct waypoint){
        column == COLUMN_RUN      ? WAYPOINT_RUN
        : column == COLUMN_SECRET ? WAYPOINT_SECRET
        : boss                    ? WAYPOINT_BOSS
                                  : WAYPOINT_STAGE,
        centre_of(vista->area, column),
        stop->number,
        stop->open,
        .passed = on_road && stop->number<band->reach, .chosen = chosen, .starred = stop->par_ms> 0,
        .stars = stop->stars};
    add_notes(waypoint->notes, stop, column, step(vista->area));
}

static void add_road(struct vista *vista, const struct band *band)
{
    const int last = min(band->first + WORLD_STAGES - 1, band->pack->stages.count);

    vista->way = chart_column(band->first) ? -1 : 1;
    vista->left = vista->area.x;
    vista->right = vista->left + BEND_COLUMNS + WORLD_STAGES * step(vista->area);
    vista->comes_in = band->first > 1;
    vista->goes_on = last < band->pack->stages.count;
    vista->end = centre_of(vista->area, chart_column(last));
    vista->head = centre_of(vista->area, chart_column(band->reach));
    vista->snake = band->reach > last           ? SNAKE_PAST
                   : band->reach >= band->first ? SNAKE_ON
                                                : SNAKE_BEFORE;
}

static void add_title(struct line *title, const struct band *band)
{
    line_add(title, STYLE_STRONG, " %s", chart_title(band));
    line_cut(title, 1 + TITLE_COLUMNS);
    line_add(title, STYLE_STRONG, " ");
    line_add(title, STYLE_ACCENT, "%s%d", theme_rare_glyph("★", "*"), band->stars);
    line_add(title, STYLE_DIM, "/%d ", band->stars_there);
}

void chart_draw_band(struct chart *chart, int index, struct area area, int chosen, bool topmost)
{
    struct band *band = &chart->bands[index];
    int sky_rows = area.rows > 6 ? min(area.rows - 4, SKYLINE_ROWS) : area.rows > 5 ? 3 : 1;
    struct vista vista = {area, band->world, topmost ? NULL : &band[-1].world,
                          .road = area.y + sky_rows};

    if (band->world || band->first == 1)
        add_title(&vista.title, band);
    if (band->pack->kind != PACK_SINGLES)
        add_road(&vista, band);
    for (int column = 0; column < CHART_COLUMNS; column++) {
        if (!band->stops[column].pack)
            continue;
        chart_survey(chart, band, column);
        add_waypoint(&vista, band, column, column == chosen);
    }
    vista_draw(&vista);
    if (chosen >= 0)
        canvas_focus(centre_of(area, chosen) - 2, vista.road);
}
