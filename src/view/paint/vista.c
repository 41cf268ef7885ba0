/* A band of the map in characters. */
#include "view/paint/vista.h"

#include <string.h>

#include "base/i18n.h"
#include "view/hud.h"
#include "view/paint/skyline.h"

enum { DARK = 190 }; /* Nearer to black than this, a colour needs white text. */

/* The worlds are dark in every theme, so they need light inks. */
static void write_on(const struct vista *vista, const struct line *line, int x, int y, bool shaded)
{
    const struct ground ground = theme_ground(vista->world);

    for (int from = 0, to = 0; from < line->length; from = to) {
        int ink = line->style[from] & STYLE_INK;
        struct paint paint = theme_paint(line->style[from]);
        while (to < line->length && line->style[to] == line->style[from])
            to++;
        if (theme.painted)
            paint.paper = shaded ? ground.shadow : ground.floor[0];
        if (theme.painted && vista->world)
            paint.ink = ink == INK_DIM ? ground.wall_top
                                       : theme_colour(ink == INK_ACCENT ? INK_GOLD : INK_WHITE);
        x = canvas_text(x, y, paint, line->text + from, (size_t)(to - from));
    }
}

static int stripe_at(int x, int y)
{
    return theme_stripe(0, x / 2 + y);
}

static void draw_way(const struct vista *vista, int x, int y, bool travelled, bool upright)
{
    struct line way = {0};

    if (travelled && theme.painted) {
        canvas_put(x, y, (struct paint){0, stripe_at(x, y), false}, L' ');
        return;
    }
    if (upright && (x - vista->area.x) % 2)
        return;
    if (travelled)
        line_add(&way, INK_SNAKE | STYLE_BOLD, "%s",
                 upright ? theme_rare_glyph("║", "H") : theme_rare_glyph("═", "="));
    else
        line_add(&way, STYLE_DIM, "%s", upright ? ":" : theme_glyph("·", "."));
    write_on(vista, &way, x, y, false);
}

static void draw_bend(const struct vista *vista, int x, int top, int bottom, bool travelled)
{
    for (int y = top; y < bottom; y++)
        for (int across = 0; across < BEND_COLUMNS; across++)
            draw_way(vista, x + across, y, travelled, true);
}

static void draw_road(const struct vista *vista)
{
    const int way = vista->way;
    const int left = vista->left;
    const int right = vista->right;
    const int end = !vista->goes_on ? vista->end : way > 0 ? right + BEND_COLUMNS : left - 1;
    const bool on = vista->snake == SNAKE_ON;
    const bool past = vista->snake == SNAKE_PAST;

    for (int x = way > 0 ? left : right + BEND_COLUMNS - 1; x != end; x += way)
        draw_way(vista, x, vista->road, past || (on && x * way < vista->head * way), false);
    if (vista->comes_in && (on || past))
        draw_bend(vista, way > 0 ? left : right, vista->area.y, vista->road, true);
    if (vista->goes_on)
        draw_bend(vista, way > 0 ? right : left, vista->road + 1, vista->area.y + vista->area.rows,
                  past);
}

static struct paint badge_paint(int paper)
{
    bool dark = theme_distance(paper, theme_colour(INK_BLACK)) < DARK;

    return (struct paint){theme_colour(dark ? INK_WHITE : INK_BLACK), paper, true};
}

/* A stage that the snake has passed is only a number on its back. */
static void draw_badge(const struct vista *vista, const struct waypoint *stop)
{
    const bool boss = stop->kind == WAYPOINT_BOSS;
    const bool chosen = stop->chosen;
    const bool numbered = stop->kind < WAYPOINT_SECRET;
    const char *ends = chosen ? "><" : theme.painted ? "  " : boss ? "{}" : "[]";
    struct paint paint = badge_paint(theme_colour(chosen ? INK_GOLD : boss ? INK_FOOD : INK_WHITE));
    const int x = stop->x - 2;
    struct line badge = {0};

    if (!theme.painted)
        paint = theme_paint(chosen ? STYLE_CHOSEN : stop->open ? STYLE_STRONG : STYLE_DIM);
    else if (!chosen && !stop->open)
        paint = (struct paint){theme_colour(boss ? INK_FOOD : INK_DIM),
                               theme_ground(vista->world).shadow, false};
    line_add(&badge, 0, "%c", ends[0]);
    if (numbered)
        line_add(&badge, 0, "%2d", stop->number % 100);
    else if (stop->kind == WAYPOINT_SECRET)
        line_add(&badge, 0, stop->open ? " ! " : " ? ");
    else /* TRANSLATORS: On the map, for playing a whole world in one go. At most 3 columns. */
        line_left(&badge, 0, 3, _("Run"));
    line_add(&badge, 0, "%c", ends[1]);
    if (stop->passed && !chosen && !boss && theme.painted)
        for (int i = 0; badge.text[i]; i++)
            canvas_put(x + i, vista->road, badge_paint(stripe_at(x + i, vista->road)),
                       badge.text[i]);
    else
        canvas_text(x - !numbered, vista->road, paint, badge.text, (size_t)badge.length);
}

/* Just short of the furthest stage. */
static void draw_head(const struct vista *vista)
{
    const bool right = vista->way > 0;
    const int x = vista->head + (right ? -4 : 2);

    if (theme.painted)
        canvas_text(x, vista->road,
                    (struct paint){theme_colour(INK_BLACK), theme_skin(0).head, true},
                    right ? " :" : ": ", 2);
    else
        canvas_text(x, vista->road, theme_paint(INK_SNAKE | STYLE_BOLD), right ? "=@" : "@=", 2);
}

static void write_under(const struct vista *vista, int x, int y, const struct line *line)
{
    if (y < vista->area.y + vista->area.rows)
        write_on(vista, line, x - (line_width(line) + 1) / 2, y, false);
}

static void draw_results(const struct vista *vista, const struct waypoint *stop)
{
    struct line stars = {0};

    if (stop->starred)
        hud_stars(&stars, stop->stars);
    write_under(vista, stop->x, vista->road + 1, &stars);
    for (int i = 0; i < NOTES_MAX; i++)
        write_under(vista, stop->x, vista->road + 1 + stop->starred + i, &stop->notes[i]);
}

static void draw_characters(const struct vista *vista)
{
    const struct area area = vista->area;
    const struct paint floor = {0, theme_ground(vista->world).floor[0], false};

    for (int i = 0; i < area.rows * area.columns; i++)
        canvas_put(area.x + i % area.columns, area.y + i / area.columns, floor, L' ');
    if (vista->title.length)
        skyline_draw(vista->world,
                     (struct area){area.x, area.y, area.columns, vista->road - area.y},
                     vista->above ? theme_ground(*vista->above).floor[0] : theme_colour(INK_PAGE));
    write_on(vista, &vista->title, area.x + BEND_COLUMNS + 1, vista->road - 1, true);
    if (vista->way)
        draw_road(vista);
    if (vista->way && vista->snake == SNAKE_ON)
        draw_head(vista);
    for (int i = 0; i < vista->count; i++) {
        draw_badge(vista, &vista->waypoints[i]);
        draw_results(vista, &vista->waypoints[i]);
    }
}

void vista_draw(const struct vista *vista)
{
    (theme.sprites.width ? panorama_draw : draw_characters)(vista);
}

void vista_draw_afar(enum world world, struct area area)
{
    if (theme.sprites.width)
        panorama_draw(&(struct vista){area, world, .road = area.y + area.rows - 1});
    else
        skyline_draw(world, area, theme_colour(INK_PAGE));
}
