/* The board as half blocks, with room for shapes. The painter of glyphs borrows it for ground and
 * for things in flight. */
#include "view/paint/painter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "view/paint/serpent.h"

enum { FINE_SCALE = 6 }; /* from which there is room for an art's fine picture */

/* A cell, and the pixel at its top left. */
struct place {
    struct spot spot;
    int column, row, x, y;
};

struct easel {
    struct brush *brush;
    const struct pose *pose;
    const struct viewport *viewport;
    int scale;
    struct place places[3]; /* under the brush */
    int place_count;
    bool detailed; /* Cells are large enough for shading, and snakes are drawn here. */
};

static void fill(const struct easel *easel, const struct place *place, int colour)
{
    brush_box(easel->brush, place->x, place->y, easel->scale, easel->scale, colour);
}

/* The centre line is a dashed wall, and a goal is a mesh in its keeper's colour. A narrow link has
 * both solid. */
static void paint_net(const struct easel *easel, const struct place *place)
{
    const int scale = easel->scale;
    int way = place->spot.way_out;

    if (theme.thrifty) {
        fill(easel, place, way < 0 ? theme_colour(INK_NET) : theme_skin(way == RIGHT).band);
        return;
    }
    fill(easel, place, theme_colour(way < 0 ? INK_NET : INK_PAGE));
    if (way < 0)
        brush_box(easel->brush, place->x, place->y + scale / 2, scale, max(1, scale / 3),
                  theme_colour(INK_SHADOW));
    for (int y = place->y; way >= 0 && y < place->y + scale; y++)
        for (int x = place->x + (place->x + y) % 2; x < place->x + scale; x += 2)
            brush_dot(easel->brush, x, y, theme_skin(way == RIGHT).band);
}

/* A wall has a lit top edge, and casts a shadow on the floor below it. */
static void paint_ground(const struct easel *easel, const struct place *place)
{
    bool raised = place->spot.tile->relief == RELIEF_RAISED;
    bool under_wall =
        pose_spot(easel->pose, place->column, place->row - 1).tile->relief == RELIEF_RAISED;

    const struct ground *ground = &easel->pose->ground;
    const struct art *decor = place->spot.decor;
    const char *picture =
        decor && easel->detailed ? decor->pixels[easel->scale >= FINE_SCALE] : NULL;

    fill(easel, place, raised ? ground->wall : spot_ground(&place->spot));
    if (picture && (decor->fill || !place->spot.item)) /* A bush would blur its fruit. */
        brush_picture(easel->brush, place->x, place->y, easel->scale, picture,
                      decor->turns ? place->spot.facing : RIGHT, 0);
    if (easel->detailed && raised != under_wall && place->row > 0 && !place->spot.tile->tone)
        brush_box(easel->brush, place->x, place->y, easel->scale, max(1, easel->scale / 6),
                  raised ? ground->wall_top : ground->shadow);
}

/* Takes the largest picture that suits the size, at a whole multiple, since a face does not survive
 * uneven stretching. False if ovals would do better. */
static bool paint_picture(const struct easel *easel, const struct mover *mover, struct point middle,
                          float size)
{
    const struct art *art = mover->art;
    const char *picture = NULL;
    int side = 0;

    for (int i = 0; i < PICTURES_MAX; i++) {
        int next = art->pixels[i] ? (int)sqrtf((float)strlen(art->pixels[i])) : 0;
        if (next && (!picture || (float)next <= size)) {
            picture = art->pixels[i];
            side = next;
        }
    }
    if (!picture || (art->blobs[0].width > 0 && size > (float)side + 1))
        return false;
    side *= max(1, (int)(size / (float)side + 0.25F));
    brush_picture(easel->brush, (int)floorf(middle.x - (float)side / 2 + 0.5F),
                  (int)floorf(middle.y - (float)side / 2 + 0.5F), side, picture,
                  art->turns || mover->facing == LEFT ? mover->facing : RIGHT, mover->colour);
    return true;
}

/* A picture stays within its cell, so that neighbours part, unless it is a boss's. Ovals that move
 * may be as wide as a head. */
static void paint_art(const struct easel *easel, const struct mover *mover, bool lying)
{
    const struct art *art = mover->art;
    const float scale = (float)easel->scale;
    struct point middle =
        lying ? (struct point){(mover->at.x + 0.5F) * scale, (mover->at.y + 0.5F) * scale}
              : serpent_middle(mover->at, easel->scale);
    float size = lying ? scale : mover->size * (float)serpent_head_width(easel->scale);

    if (easel->detailed && paint_picture(easel, mover, middle, art->size ? size : scale))
        return;
    for (const struct blob *blob = art->blobs; blob < art->blobs + BLOBS_MAX && blob->width > 0;
         blob++)
        if (easel->detailed || (int)blob->ink == (art->style & STYLE_INK))
            brush_oval(easel->brush,
                       (struct point){middle.x + blob->x * size, middle.y + blob->y * size},
                       blob->width * size, blob->height * size,
                       blob->ink == INK_SNAKE ? mover->colour : theme_colour((int)blob->ink));
}

static void paint_movers(const struct easel *easel, bool sparks)
{
    const struct pose *pose = easel->pose;
    const float scale = (float)easel->scale;

    for (const struct mover *mover = pose->movers; mover < pose->movers + pose->mover_count;
         mover++)
        if ((mover->art == &spark_art) == sparks &&
            fabsf(mover->at.x - (float)easel->brush->left / scale) < 2 + (float)mover->art->size &&
            fabsf(mover->at.y - (float)easel->brush->top / scale) < 3 + (float)mover->art->size)
            paint_art(easel, mover, false);
}

static int portal_colour(const struct place *place)
{
    return theme_colour(INK_PORTAL + place->spot.pair % PORTAL_INKS);
}

static void paint_portal(const struct easel *easel, const struct place *place)
{
    const float scale = (float)easel->scale;
    struct point middle = {(float)place->x + scale / 2, (float)place->y + scale / 2};

    paint_ground(easel, place);
    brush_oval(easel->brush, middle, scale, scale, portal_colour(place));
    if (easel->scale >= FINE_SCALE)
        brush_oval(easel->brush, middle, scale - 3, scale - 3, theme_colour(INK_BLACK));
}

/* An arrowhead that points out of the board. */
static void paint_gap(const struct easel *easel, const struct place *place)
{
    const int scale = easel->scale;
    int way = place->spot.way_out;
    bool upright = way == UP || way == DOWN;

    fill(easel, place, theme_colour(INK_PAGE));
    for (int depth = 0; way >= 0 && depth < easel->viewport->border; depth++) {
        int out = way == UP || way == LEFT ? scale - 1 - depth : depth;
        int inset = depth + (scale + 1) / 4;
        for (int along = inset; along < scale - inset; along++)
            brush_dot(easel->brush, place->x + (upright ? along : out),
                      place->y + (upright ? out : along), theme_colour(INK_LEAF));
    }
}

static void paint_floor(const struct easel *easel, const struct place *place)
{
    if (place->spot.tile->relief == RELIEF_FLAT)
        paint_ground(easel, place);
}

static void paint_scenery(const struct easel *easel, const struct place *place)
{
    if (place->spot.tile->relief == RELIEF_RAISED)
        paint_ground(easel, place);
    else if (place->spot.tile->relief == RELIEF_NET)
        paint_net(easel, place);
}

static void paint_item(const struct easel *easel, const struct place *place)
{
    if (place->spot.item)
        paint_art(easel,
                  &(struct mover){{(float)place->column, (float)place->row},
                                  place->spot.item,
                                  .colour = art_colour(place->spot.item)},
                  true);
}

static void paint_body(const struct easel *easel, const struct place *place)
{
    int cell = pose_cell(easel->pose->game, place->column, place->row);
    struct segment segment;

    if (pose_remains(easel->pose, cell, &segment))
        serpent_body(easel->brush, easel->pose, &segment, easel->scale);
    if (pose_segment(easel->pose, cell, &segment))
        serpent_body(easel->brush, easel->pose, &segment, easel->scale);
}

/* These go over the snakes, which slide into them. */
static void paint_opening(const struct easel *easel, const struct place *place)
{
    if (place->spot.tile->relief == RELIEF_PORTAL)
        paint_portal(easel, place);
    else if (place->spot.tile->relief == RELIEF_GAP)
        paint_gap(easel, place);
}

static void each_cell(const struct easel *easel,
                      void (*paint)(const struct easel *, const struct place *))
{
    for (int i = 0; i < easel->place_count; i++)
        paint(easel, &easel->places[i]);
}

/* A character is crisper than a few pixels. It shows only where nothing has been painted over it.
 */
static void put_badge(const struct easel *easel, const struct place *place)
{
    const struct viewport *viewport = easel->viewport;
    const struct brush *brush = easel->brush;
    const struct art *decor = place->spot.decor;
    int x = place->x + (easel->scale - 1) / 2;
    int y = viewport->top + (place->y - viewport->top + (easel->scale - 1) / 2) / 2 * 2;

    struct paint paint = {theme_colour(INK_BLACK), portal_colour(place), true};
    wchar_t badge = L'0' + place->spot.pair;

    if (place->spot.tile->relief != RELIEF_PORTAL) {
        badge = decor && easel->scale < FINE_SCALE ? decor->badge : 0;
        paint = (struct paint){badge ? art_colour(decor) : 0, spot_ground(&place->spot), true};
    } else if (easel->scale >= FINE_SCALE) {
        paint = (struct paint){paint.paper, paint.ink, true};
    }
    if (badge && x >= brush->left && x < brush->right && y >= brush->top && y < brush->bottom &&
        brush->pixels[y - brush->top][x - brush->left] == paint.paper &&
        brush->pixels[y - brush->top + 1][x - brush->left] == paint.paper)
        canvas_put(viewport->x + x - viewport->left, viewport->y + (y - viewport->top) / 2, paint,
                   badge);
}

static void each_head(const struct easel *easel)
{
    for (int seat = 0; seat < easel->pose->game->rules.seats; seat++)
        if (easel->pose->figures[seat].shown && !easel->pose->figures[seat].leaving)
            serpent_head(easel->brush, easel->pose, &easel->pose->figures[seat], easel->scale);
}

/* A half block between two squares of floor can show a false line where rows are spaced apart, so
 * the squares change at whole characters. */
static void square_floor(struct brush *brush, const struct ground *ground)
{
    for (int y = 0; y < brush->bottom - brush->top; y += 2)
        for (int x = 0; x < brush->right - brush->left; x++)
            for (int odd = 0; odd < 2; odd++)
                if (brush->pixels[y][x] == ground->floor[odd] &&
                    brush->pixels[y + 1][x] == ground->floor[!odd])
                    brush->pixels[y + 1][x] = ground->floor[odd];
}

/* The brush covers whole characters, so at an odd scale a row of the next cell comes too. */
static void paint_cell(const struct pose *pose, const struct viewport *viewport, int column,
                       int row)
{
    const int scale = viewport->scale;
    struct brush brush;
    struct easel easel = {&brush, pose, viewport, scale, .detailed = scale > GLYPH_SCALE};

    brush.left = max(column * scale, viewport->left);
    brush.right = min((column + 1) * scale, viewport->left + viewport->columns);
    brush.top = viewport->top + max(row * scale - viewport->top, 0) / 2 * 2;
    brush.bottom =
        viewport->top + min(((row + 1) * scale - viewport->top + 1) / 2, viewport->rows) * 2;
    if (brush.left >= brush.right || brush.top >= brush.bottom)
        return;
    for (int each = brush.top / scale; each * scale < brush.bottom; each++)
        if (pose_cell(pose->game, column, each) != NO_CELL)
            easel.places[easel.place_count++] = (struct place){
                pose_spot(pose, column, each), column, each, column * scale, each * scale};
    each_cell(&easel, paint_floor);
    paint_movers(&easel, true);
    each_cell(&easel, paint_scenery);
    each_cell(&easel, paint_item);
    if (easel.detailed) {
        each_cell(&easel, paint_body);
        each_head(&easel);
    }
    each_cell(&easel, paint_opening);
    paint_movers(&easel, false);
    brush_box(&brush, brush.left, (pose->game->height + 2) * scale, SCALE_MAX, 2,
              theme_colour(INK_PAGE));
    square_floor(&brush, &pose->ground);
    brush_show(&brush, viewport->x + brush.left - viewport->left,
               viewport->y + (brush.top - viewport->top) / 2);
    if (easel.detailed)
        each_cell(&easel, put_badge);
}

static void finish(const struct pose *pose, const struct viewport *viewport)
{
    for (int seat = 0; seat < pose->game->rules.seats; seat++)
        if (pose->figures[seat].shown && !pose->figures[seat].leaving)
            serpent_eyes(pose, &pose->figures[seat], viewport);
    paint_labels(pose, viewport);
}

const struct painter paint_pixels = {paint_cell, .finish = finish};
