#include "pane/chart_picture.h"

#include <string.h>

#include "base/number.h"
#include "format/describe.h"
#include "view/hud.h"
#include "view/skyline.h"

enum { BEND = 2, SIDE_STOP_MIN = 6, NAMED_COLUMNS = 12 };
enum { DARK = 240 }; /* Nearer to black than this, a colour needs white text. */

struct easel {
    const struct band *band;
    struct area area;
    struct ground ground;
    int step, side_step; /* columns from a stage to the next, and for each of the other two stops */
    int road;            /* its row */
};

const char *chart_title(const struct band *band)
{
    static const char *const worlds[WORLDS] = {NULL,          "The Orchard", "The Tomb",
                                               "The Glacier", "The Forge",   "The Den"};

    return band->world ? worlds[band->world] : *band->pack->name ? band->pack->name : "Your stages";
}

static int centre_of(const struct easel *easel, int column)
{
    if (column < COLUMN_SECRET)
        return easel->area.x + BEND + column * easel->step + easel->step / 2;
    return easel->area.x + easel->area.columns - (CHART_COLUMNS - column) * easel->side_step +
           easel->side_step / 2;
}

/* The worlds are dark in every theme, so they need light inks. */
static void write_on(const struct easel *easel, const struct line *line, int x, int y, int paper)
{
    for (int from = 0, to = 0; from < line->length; from = to) {
        int ink = line->style[from] & STYLE_INK;
        struct paint paint = theme_paint(line->style[from]);
        while (to < line->length && line->style[to] == line->style[from])
            to++;
        if (theme.painted)
            paint.paper = paper;
        if (theme.painted && easel->band->world)
            paint.ink = ink == INK_DIM ? easel->ground.wall_top
                                       : theme_colour(ink == INK_ACCENT ? INK_GOLD : INK_WHITE);
        x = canvas_text(x, y, paint, line->text + from, (size_t)(to - from));
    }
}

static void write_under(const struct easel *easel, int column, int below, const struct line *line)
{
    if (easel->road + below < easel->area.y + easel->area.rows)
        write_on(easel, line, centre_of(easel, column) - (line_width(line) + 1) / 2,
                 easel->road + below, easel->ground.floor[0]);
}

static int stripe_at(int x, int y)
{
    return theme_stripe(0, x / 2 + y);
}

static void draw_way(const struct easel *easel, int x, int y, bool travelled, bool upright)
{
    struct line way = {0};

    if (travelled && theme.painted) {
        canvas_put(x, y, (struct paint){0, stripe_at(x, y), false}, L' ');
        return;
    }
    if (upright && (x - easel->area.x) % 2)
        return;
    if (travelled)
        line_add(&way, INK_SNAKE | STYLE_BOLD, "%s",
                 upright ? theme_rare_glyph("║", "H") : theme_rare_glyph("═", "="));
    else
        line_add(&way, STYLE_DIM, "%s", upright ? ":" : theme_glyph("·", "."));
    write_on(easel, &way, x, y, easel->ground.floor[0]);
}

static void draw_bend(const struct easel *easel, int x, int top, int bottom, bool travelled)
{
    for (int y = top; y < bottom; y++)
        for (int across = 0; across < BEND; across++)
            draw_way(easel, x + across, y, travelled, true);
}

static void draw_road(const struct easel *easel)
{
    const struct band *band = easel->band;
    int last = min(band->first + WORLD_STAGES - 1, band->pack->stages.count);
    bool goes_on = last < band->pack->stages.count;
    int way = chart_column(band->first) ? -1 : 1;
    int left = easel->area.x;
    int right = left + BEND + WORLD_STAGES * easel->step;
    int end = goes_on ? (way > 0 ? right + BEND : left - 1) : centre_of(easel, chart_column(last));
    int head = centre_of(easel, chart_column(band->reach));

    for (int x = way > 0 ? left : right + BEND - 1; x != end; x += way)
        draw_way(easel, x, easel->road,
                 band->reach > last || (band->reach >= band->first && x * way < head * way), false);
    if (band->first > 1)
        draw_bend(easel, way > 0 ? left : right,
                  band->reach >= band->first ? easel->area.y : easel->road, easel->road,
                  band->reach >= band->first);
    if (goes_on)
        draw_bend(easel, way > 0 ? right : left, easel->road + 1, easel->area.y + easel->area.rows,
                  band->reach > last);
}

static struct paint badge_paint(int paper)
{
    bool dark = theme_distance(paper, theme_colour(INK_BLACK)) < DARK;

    return (struct paint){theme_colour(dark ? INK_WHITE : INK_BLACK), paper, true};
}

/* A stage that the snake has passed is only a number on its back. */
static void draw_badge(const struct easel *easel, int column, bool chosen)
{
    const struct stop *stop = &easel->band->stops[column];
    bool on_road = column < COLUMN_SECRET && stop->pack->kind != PACK_SINGLES;
    bool boss = easel->band->world && on_road && stop->number % WORLD_STAGES == 0;
    bool passed = on_road && stop->number < easel->band->reach;
    const char *ends = chosen ? "><" : theme.painted ? "  " : boss ? "{}" : "[]";
    struct paint paint = badge_paint(theme_colour(chosen ? INK_GOLD : boss ? INK_FOOD : INK_WHITE));
    int x = centre_of(easel, column) - 2;
    char text[8];

    if (!theme.painted)
        paint = theme_paint(chosen ? STYLE_CHOSEN : stop->open ? STYLE_STRONG : STYLE_DIM);
    else if (!chosen && !stop->open)
        paint =
            (struct paint){theme_colour(boss ? INK_FOOD : INK_DIM), easel->ground.shadow, false};
    if (column < COLUMN_SECRET)
        snprintf(text, sizeof text, "%c%2d%c", ends[0], stop->number % 100, ends[1]);
    else
        snprintf(text, sizeof text, "%c%s%c", ends[0],
                 column == COLUMN_RUN ? "Run"
                 : stop->open         ? " ! "
                                      : " ? ",
                 ends[1]);
    if (chosen)
        canvas_focus(x, easel->road);
    if (passed && !chosen && !boss && theme.painted)
        for (int i = 0; text[i]; i++)
            canvas_put(x + i, easel->road, badge_paint(stripe_at(x + i, easel->road)), text[i]);
    else
        canvas_text(x - (column >= COLUMN_SECRET), easel->road, paint, text, strlen(text));
}

/* Just short of the furthest stage. */
static void draw_head(const struct easel *easel, int way)
{
    int x = centre_of(easel, chart_column(easel->band->reach)) + (way > 0 ? -4 : 2);
    struct paint paint = {theme_colour(INK_BLACK), theme_skin(0).head, true};

    canvas_text(x, easel->road, theme.painted ? paint : theme_paint(INK_SNAKE | STYLE_BOLD),
                theme.painted ? (way > 0 ? " :" : ": ")
                : way > 0     ? "=@"
                              : "@=",
                2);
}

static void draw_results(const struct easel *easel, int column)
{
    const struct stop *stop = &easel->band->stops[column];
    struct line lines[4] = {0};
    struct line *line = lines;

    if (column == COLUMN_SECRET && !stop->open)
        line_add(line, STYLE_DIM, "%d%s", SECRET_STARS, theme_rare_glyph("★", "*"));
    if (stop->best_score)
        line_add(line, STYLE_ACCENT, "%d", stop->best_score);
    if (stop->par_ms) {
        hud_stars(line++, stop->stars);
        if (easel->step >= NAMED_COLUMNS)
            line_add(line++, STYLE_STRONG, "%.*s", easel->step - 1,
                     stop->pack->stages.items[stop->number - 1].name);
        if (stop->best_ms && easel->step >= 5)
            line_add(line++, STYLE_PLAIN, "%s",
                     (easel->step >= 8 ? describe_tenths : describe_time)(stop->best_ms).text);
        if (easel->step >= 9)
            line_add(line, STYLE_DIM, "par %s", describe_time(stop->par_ms).text);
    }
    for (int below = 0; below < 4; below++)
        write_under(easel, column, 1 + below, &lines[below]);
}

static void draw_title(const struct easel *easel)
{
    const struct band *band = easel->band;
    struct line title = {0};

    line_add(&title, STYLE_STRONG, " %.20s ", chart_title(band));
    line_add(&title, STYLE_ACCENT, "%s%d", theme_rare_glyph("★", "*"), band->stars);
    line_add(&title, STYLE_DIM, "/%d ", band->stars_there);
    write_on(easel, &title, easel->area.x + BEND + 1, easel->road - 1, easel->ground.shadow);
}

void chart_draw_band(struct chart *chart, int index, struct area area, int chosen, bool topmost)
{
    struct band *band = &chart->bands[index];
    bool titled = band->world || band->first == 1;
    int sky_rows = area.rows > 6 ? min(area.rows - 4, SKYLINE_ROWS) : area.rows > 5 ? 3 : 1;
    int side_step = max((area.columns - 2 * BEND) / CHART_COLUMNS, SIDE_STOP_MIN);
    struct easel easel = {band,
                          area,
                          theme_ground(band->world),
                          (area.columns - 2 * BEND - 2 * side_step) / WORLD_STAGES,
                          side_step,
                          area.y + sky_rows};

    for (int i = 0; i < area.rows * area.columns; i++)
        canvas_put(area.x + i % area.columns, area.y + i / area.columns,
                   (struct paint){0, easel.ground.floor[0], false}, L' ');
    if (titled)
        skyline_draw(band->world, (struct area){area.x, area.y, area.columns, sky_rows},
                     topmost ? theme_colour(INK_PAGE) : theme_ground(band[-1].world).floor[0]);
    if (titled)
        draw_title(&easel);
    if (band->pack->kind != PACK_SINGLES)
        draw_road(&easel);
    if (band->pack->kind != PACK_SINGLES && pack_world(band->reach) == pack_world(band->first))
        draw_head(&easel, chart_column(band->first) ? -1 : 1);
    for (int column = 0; column < CHART_COLUMNS; column++) {
        if (!band->stops[column].pack)
            continue;
        chart_survey(chart, band, column);
        draw_badge(&easel, column, column == chosen);
        draw_results(&easel, column);
    }
}
