#include "view/paint/viewport.h"

#include "base/number.h"
#include "view/paint/brush.h"
#include "view/paint/painter.h"

enum { GLYPH_STEPS = 8, PART_SCALE_MAX = 5 };

static const struct painter *painter_for(int scale)
{
    return scale == 1 ? &paint_dots : scale == GLYPH_SCALE ? &paint_glyphs : &paint_pixels;
}

static int largest_scale(void)
{
    return theme.painted && !theme.thrifty ? SCALE_MAX : GLYPH_SCALE;
}

static struct viewport whole(const struct game *game, int scale, int border)
{
    return (struct viewport){
        .painter = painter_for(scale),
        .steps = scale == GLYPH_SCALE ? GLYPH_STEPS : scale,
        .scale = scale,
        .squeeze = 1,
        .border = border,
        .columns = game->width * scale + 2 * border,
        .rows = (game->height * scale + 2 * border + 1) / 2,
        .left = scale - border,
        .top = scale - border,
    };
}

static bool fits(struct viewport viewport, int columns, int rows)
{
    return viewport.columns <= columns && viewport.rows <= rows;
}

static struct viewport fit_legibly(const struct game *game, int columns, int rows)
{
    int scale =
        min(min((columns - 2) / game->width, (2 * rows - 2) / game->height), largest_scale());

    if (scale > GLYPH_SCALE) {
        int border = (scale + 1) / 2;
        while (!fits(whole(game, scale, border), columns, rows))
            border--;
        return whole(game, scale, border);
    }
    struct viewport viewport = whole(game, GLYPH_SCALE, GLYPH_SCALE);
    if (fits(viewport, columns, rows))
        return viewport;
    /* A cell of one pixel has only its colour to say what it is. */
    if (theme.halves && fits(whole(game, 1, 1), columns, rows))
        return whole(game, 1, 1);
    viewport.columns = min(viewport.columns, columns - columns % 2);
    viewport.rows = min(viewport.rows, rows);
    viewport.scrolls = true;
    return viewport;
}

static int divide_up(int amount, int parts)
{
    return (amount + parts - 1) / parts;
}

struct viewport viewport_fit(const struct game *game, int columns, int rows)
{
    struct viewport viewport = fit_legibly(game, columns, rows);

    if (!viewport.scrolls)
        return viewport;
    viewport = whole(game, 1, 1);
    viewport.squeeze = max(divide_up(game->stride, columns), divide_up(game->height + 2, 2 * rows));
    viewport.columns = divide_up(game->stride, viewport.squeeze);
    viewport.rows = divide_up(game->height + 2, 2 * viewport.squeeze);
    return viewport;
}

struct viewport viewport_for_part(int width, int height, int columns, int rows)
{
    int scale =
        min(min(columns / width, (2 * rows + 1) / height), min(largest_scale(), PART_SCALE_MAX));

    return (struct viewport){painter_for(scale),
                             scale + 2,
                             scale,
                             1,
                             scale,
                             .columns = width * scale,
                             .rows = scale < GLYPH_SCALE ? 0 : height * scale / 2,
                             .left = scale,
                             .top = scale};
}

int viewport_row(const struct viewport *viewport, int row)
{
    return viewport->y + (row * viewport->scale - viewport->top) / 2;
}

/* The keys give up their row only for a board that would otherwise be small or scroll. */
struct viewport viewport_for_window(const struct game *game, int columns, int rows)
{
    struct viewport viewport = fit_legibly(game, columns, max(rows - 2, 0));
    struct viewport tight = fit_legibly(game, columns, rows - 1);

    if (!tight.scrolls && (viewport.scrolls || viewport.scale < min(tight.scale, GLYPH_SCALE + 1)))
        viewport = tight;
    if (viewport.scrolls)
        viewport.rows = clamp(rows - 3, 0, viewport.rows);
    viewport.x = (columns - viewport.columns) / 2;
    viewport.y = 1 + max(0, (rows - viewport.rows - 3) / 2);
    return viewport;
}

void viewport_paint(const struct viewport *viewport, const struct pose *pose)
{
    const int scale = viewport->scale;
    const int squeeze = viewport->squeeze;
    int rows =
        min(divide_up(viewport->top + 2 * viewport->rows, scale) * squeeze, pose->game->height + 2);
    int columns = divide_up(viewport->left + viewport->columns, scale) * squeeze;

    for (int row = viewport->top / scale; row < rows; row += squeeze)
        for (int column = viewport->left / scale; column < columns; column += squeeze)
            viewport->painter->cell(pose, viewport, column, row);
}

/* In steps of two cells, so that the chequered floor need not be drawn again. */
static int follow(int first, int shown, int total, int cell, bool centre)
{
    int margin = centre ? (shown - 2) / 2 : (shown - 2) * 3 / 8;
    int wanted = clamp(first, cell + margin + 1 - shown, cell - margin);

    if (wanted != first)
        wanted = wanted > first ? (wanted + 1) / 2 * 2 : wanted / 2 * 2;
    return clamp(wanted, 0, total - shown);
}

bool viewport_follow(struct viewport *viewport, const struct game *game, struct point point,
                     bool centre)
{
    const struct viewport before = *viewport;

    viewport->left =
        2 * follow(before.left / 2, before.columns / 2, game->stride, (int)point.x, centre);
    viewport->top = 2 * follow(before.top / 2, before.rows, game->height + 2, (int)point.y, centre);
    return viewport->left != before.left || viewport->top != before.top;
}

int viewport_nearest(const struct viewport *viewport, const struct game *game, int cell)
{
    int left = viewport->left / 2;
    int top = viewport->top / 2;

    return pose_cell(game, clamp(pose_column(game, cell), left, left + viewport->columns / 2 - 1),
                     clamp(pose_row(game, cell), top, top + viewport->rows - 1));
}
