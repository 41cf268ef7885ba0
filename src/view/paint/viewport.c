#include "view/paint/viewport.h"

#include <stdlib.h>

#include "base/number.h"
#include "view/paint/brush.h"
#include "view/paint/painter.h"

enum { GLYPH_STEPS = 8, PART_SCALE_MAX = 5 };

/* In real pixels. A board that would have smaller cells than the least scrolls instead. */
enum { SPRITE_SCALE_MIN = 9, PREVIEW_SCALE_MIN = 5, PAN_FRAMES = 4 };

static const struct pixel_size half_blocks = {1, 2};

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
        .character = half_blocks,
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
    /* A cell of one pixel has only its colour to say what it is, which is too little for a stage.
     */
    if (theme.halves && !game_stage(game) && fits(whole(game, 1, 1), columns, rows))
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

/* The largest at which so many cells fit, or 0 without sprites. */
static int sprite_scale(int width, int height, int columns, int rows)
{
    return min(min(columns * theme.sprites.width / width, rows * theme.sprites.height / height),
               SPRITE_SCALE_MAX);
}

/* The cells inside the border and half a cell round them, centred in whole characters. */
static struct viewport with_sprites(int width, int height, int scale, int columns, int rows)
{
    const struct pixel_size character = theme.sprites;
    struct viewport viewport = {&paint_sprites, character,    .steps = scale,
                                .scale = scale, .squeeze = 1, .border = scale / 2};

    viewport.columns = min(divide_up((width + 1) * scale, character.width), columns);
    viewport.rows = clamp(divide_up((height + 1) * scale, character.height), 0, rows);
    viewport.left = ((width + 2) * scale - viewport.columns * character.width) / 2;
    viewport.top = ((height + 2) * scale - viewport.rows * character.height) / 2;
    return viewport;
}

struct viewport viewport_fit(const struct game *game, int columns, int rows)
{
    struct viewport viewport = fit_legibly(game, columns, rows);
    int scale = sprite_scale(game->width + 1, game->height + 1, columns, rows);

    if (scale >= PREVIEW_SCALE_MIN)
        return with_sprites(game->width, game->height, scale, columns, rows);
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

    if (theme.sprites.width && scale >= GLYPH_SCALE) {
        rows = height * scale / 2;
        struct viewport viewport =
            with_sprites(width, height, sprite_scale(width, height, columns, rows), columns, rows);
        viewport.border = 0;
        return viewport;
    }
    return (struct viewport){painter_for(scale),
                             half_blocks,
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
    return viewport->y + (row * viewport->scale - viewport->top) / viewport->character.height;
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
    if (theme.sprites.width) {
        int scale = sprite_scale(game->width + 1, game->height + 1, columns, rows - 3);
        bool scrolls = scale < SPRITE_SCALE_MIN;
        viewport = with_sprites(game->width, game->height, scrolls ? theme.sprites.height : scale,
                                columns, rows - 3);
        viewport.scrolls = scrolls;
    }
    viewport.x = (columns - viewport.columns) / 2;
    viewport.y = 1 + max(0, (rows - viewport.rows - 3) / 2);
    return viewport;
}

static struct pixel_size extent(const struct viewport *viewport)
{
    return (struct pixel_size){viewport->columns * viewport->character.width,
                               viewport->rows * viewport->character.height};
}

/* Sprites spill over from the cells just out of view. */
void viewport_paint(const struct viewport *viewport, const struct pose *pose)
{
    const int scale = viewport->scale;
    const int squeeze = viewport->squeeze;
    const int spill = viewport->painter == &paint_sprites;
    int rows = min(divide_up(viewport->top + extent(viewport).height, scale) * squeeze + spill,
                   pose->game->height + 2);
    int columns = divide_up(viewport->left + extent(viewport).width, scale) * squeeze + spill;

    for (int row = viewport->top / scale - spill; row < rows; row += squeeze)
        for (int column = viewport->left / scale - spill; column < columns; column += squeeze)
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

/* Every sprite is placed again in each frame that scrolls. So the view rests until the point nears
 * an edge, and then glides to centre it. Returns the first pixel to show. */
static int pan(int first, int *goal, int shown, int total, int point, bool centre, bool panning)
{
    bool lost = centre || point < first || point >= first + shown;

    if (shown >= total)
        return (total - shown) / 2;
    if (lost || (panning && abs(*goal + shown / 2 - point) > shown / 4))
        *goal = point - shown / 2;
    else if (!panning)
        *goal = first;
    *goal = clamp(*goal, 0, total - shown);
    int step = (*goal - first) / PAN_FRAMES;
    return panning && !lost && step ? first + step : *goal;
}

bool viewport_follow(struct viewport *viewport, const struct game *game, struct point point,
                     bool centre)
{
    const struct viewport before = *viewport;
    const int scale = viewport->scale;

    if (viewport->painter == &paint_sprites) {
        viewport->left = pan(before.left, &viewport->goal_left, extent(viewport).width,
                             game->stride * scale, (int)point.x * scale, centre, before.panning);
        viewport->top =
            pan(before.top, &viewport->goal_top, extent(viewport).height,
                (game->height + 2) * scale, (int)point.y * scale, centre, before.panning);
        viewport->panning = true;
    } else {
        viewport->left =
            2 * follow(before.left / 2, before.columns / 2, game->stride, (int)point.x, centre);
        viewport->top =
            2 * follow(before.top / 2, before.rows, game->height + 2, (int)point.y, centre);
    }
    return viewport->left != before.left || viewport->top != before.top;
}

int viewport_nearest(const struct viewport *viewport, const struct game *game, int cell)
{
    const int scale = viewport->scale;
    int right = (viewport->left + extent(viewport).width) / scale - 1;
    int bottom = (viewport->top + extent(viewport).height) / scale - 1;

    return pose_cell(game, clamp(pose_column(game, cell), divide_up(viewport->left, scale), right),
                     clamp(pose_row(game, cell), divide_up(viewport->top, scale), bottom));
}
