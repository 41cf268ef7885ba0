/* A board too large for any detail. Each pixel has the colour of the most telling thing in its
 * square of cells. */
#include "view/paint/painter.h"

#include <math.h>

#include "view/paint/brush.h"

enum { RANK_ITEM = 100, RANK_SNAKE, RANK_MOVER };

struct dot {
    int rank, colour;
    wchar_t mark; /* for a terminal with no half blocks */
};

/* In one pixel, a head has only its brightness. A plain look has no brighter shade to give it. */
static int snake_colour(const struct pose *pose, const struct segment *segment)
{
    const struct figure *figure = &pose->figures[segment->seat];

    if (segment->cell != figure->head_cell)
        return segment->cell == figure->swallow_cell ? figure->head_colour : segment->colour;
    return figure->wrecked ? theme_colour(INK_FOOD) : theme.painted ? figure->head_colour : OWN_INK;
}

static struct dot dot_of(const struct pose *pose, int column, int row)
{
    struct spot spot = pose_spot(pose, column, row);
    int cell = pose_cell(pose->game, column, row);
    int ink = (spot.tile->style & STYLE_INK) + spot.pair % PORTAL_INKS;
    const struct art *marked = spot.lit || spot.tile->tone ? spot.decor : NULL;
    struct segment segment;

    if (cell == NO_CELL || (spot.tile->relief == RELIEF_GAP && (column + row) % 2 == 0))
        return (struct dot){0, theme_colour(INK_PAGE), L' '};
    if (pose_segment(pose, cell, &segment))
        return (struct dot){RANK_SNAKE, snake_colour(pose, &segment), L'o'};
    if (spot.item)
        return (struct dot){RANK_ITEM, art_colour(spot.item), L'@'};
    if (marked)
        return (struct dot){2 + marked->rank,
                            theme.painted && marked->fill ? spot_ground(&spot) : art_colour(marked),
                            *marked->ascii};
    if (spot.tile == &tile_arts[TILE_FLOOR])
        return (struct dot){spot.tile->rank,
                            spot.haunted ? theme_colour(INK_DIM) : pose->ground.floor[0], L' '};
    return (struct dot){spot.tile->rank, ink == INK_WALL ? pose->ground.wall : theme_colour(ink),
                        *spot.tile->ascii};
}

static struct dot sample(const struct pose *pose, int x, int y, int side)
{
    struct dot best = {.rank = -1};

    for (int i = 0; i < side * side; i++) {
        struct dot dot = dot_of(pose, x * side + i % side, y * side + i / side);
        best = dot.rank > best.rank ? dot : best;
    }
    for (const struct mover *mover = pose->movers; mover < pose->movers + pose->mover_count;
         mover++)
        if (lroundf(mover->at.x) / side == x && lroundf(mover->at.y) / side == y &&
            (mover->art != &spark_art || best.mark == L' '))
            best = (struct dot){RANK_MOVER, mover_colour(mover), L'*'};
    return best;
}

static void paint_cell(const struct pose *pose, const struct viewport *viewport, int column,
                       int row)
{
    const int side = viewport->squeeze;
    int x = column / side;
    int y = row / side / 2;
    struct dot upper = sample(pose, x, 2 * y, side);
    struct dot lower = sample(pose, x, 2 * y + 1, side);
    struct dot shown = upper.rank < lower.rank ? lower : upper;

    /* As an ink, the floor's colour would turn a blank to reverse video. */
    if (shown.mark == L' ')
        shown.colour = OWN_INK;
    if (theme.halves)
        brush_halves(viewport->x + x, viewport->y + y, upper.colour, lower.colour);
    else
        canvas_put(viewport->x + x, viewport->y + y, (struct paint){shown.colour, OWN_PAPER, false},
                   shown.mark);
}

const struct painter paint_dots = {.cell = paint_cell, NULL};
