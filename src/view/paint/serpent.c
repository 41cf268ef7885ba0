#include "view/paint/serpent.h"

#include <math.h>

#include "base/number.h"

enum { PIXEL_EYES_SCALE = 4, TONGUE_SCALE = 5 };

static int thickness(int scale)
{
    return scale < 3 ? scale : scale - 1 - (scale - 3) / 4;
}

int serpent_head_width(int scale)
{
    return scale < 3 ? scale : thickness(scale) + 2 * max(1, scale / 8);
}

struct point serpent_middle(struct point at, int scale)
{
    int margin = (scale - thickness(scale)) / 2;
    float inset = (float)margin + (float)thickness(scale) / 2;

    return (struct point){roundf(at.x * (float)scale) + inset, roundf(at.y * (float)scale) + inset};
}

/* The body is the path into the middle of the cell and the path out, thickened. `offset` is from
 * that middle, in pixels. */
static bool is_body(const struct segment *segment, struct point offset, int scale)
{
    const float cell = (float)scale;
    const float tapering = fminf(TAPER_CELLS - 0.5F, 0.1F + (segment->head - segment->tail) / 3);

    for (int leg = 0; leg < 2; leg++) {
        struct point way = pose_toward((struct point){0, 0}, leg ? segment->out : segment->in, 1);
        float first = fmaxf(roundf(segment->tail * cell), leg ? 0 : -cell);
        float last = fminf(roundf(segment->head * cell), leg ? cell : 0);
        float along = fmaxf(first, fminf(offset.x * way.x + offset.y * way.y, last));
        float taper = fminf(1, 0.45F + 0.55F * (along / cell - segment->tail) / tapering);
        float radius = fmaxf(0.75F, (float)thickness(scale) / 2 * taper);
        float x = offset.x - way.x * along;
        float y = offset.y - way.y * along;
        if (first <= last && x * x + y * y <= radius * radius)
            return true;
    }
    return false;
}

void serpent_body(struct brush *brush, const struct pose *pose, const struct segment *segment,
                  int scale)
{
    struct point middle = serpent_middle(pose_point(pose->game, segment->cell), scale);
    int left = pose_column(pose->game, segment->cell) * scale;
    int top = pose_row(pose->game, segment->cell) * scale;
    int shadow = pose->ground.shadow;

    for (int x = max(left, brush->left); x < min(left + scale, brush->right); x++) {
        bool above = false;
        for (int y = max(top, brush->top) - 1; y < min(top + scale, brush->bottom); y++) {
            struct point offset = {(float)x + 0.5F - middle.x, (float)y + 0.5F - middle.y};
            bool inside = is_body(segment, offset, scale);
            if (y >= top && (inside || above))
                brush_dot(brush, x, y, inside ? segment->colour : shadow);
            above = inside;
        }
    }
}

struct face {
    struct brush *brush;
    struct point middle;
    enum direction facing;
};

/* An oval so far ahead of the middle, and its mirror image if it is off to the side. */
static void feature(struct face face, float ahead, float aside, float length, float width,
                    int colour)
{
    struct point at = pose_toward(face.middle, face.facing, ahead);
    enum direction right = (enum direction)cycle((int)face.facing, 1, DIRECTIONS);
    bool upright = face.facing == UP || face.facing == DOWN;

    for (int side = -1; side <= 1; side += 2)
        brush_oval(face.brush, pose_toward(at, right, (float)side * aside),
                   upright ? width : length, upright ? length : width, colour);
}

static void draw_face(struct face face, const struct figure *figure, int scale)
{
    float size = (float)serpent_head_width(scale);
    float eye = roundf(size * 0.38F);

    float pupil = floorf(eye * 0.67F);
    float eye_ahead = ceilf(size * 0.2F) - size / 2 + eye / 2;
    float eye_aside = (size - eye) / 2;
    float mouth = floorf(size / 3);
    float tongue = 2 - fmodf(size, 2);

    if (figure->resting && scale >= TONGUE_SCALE && !figure->wrecked)
        feature(face, size / 2 + 1, 0, 2, tongue, theme_colour(INK_FOOD));
    int colour = figure->wrecked ? theme_colour(INK_DIM) : figure->head_colour;
    if (size <= FACE_MAX)
        brush_picture(face.brush, (int)(face.middle.x - size / 2), (int)(face.middle.y - size / 2),
                      (int)size, faces[(int)size - FACE_MIN], face.facing, colour);
    else
        feature(face, 0, 0, size, size, colour);
    if (figure->gaping)
        feature(face, (size - mouth) / 2, 0, mouth,
                size <= FACE_MAX ? 2 - fmodf(size, 2) : size - 2 * roundf(size / 4),
                theme_colour(INK_MOUTH));

    if (size <= FACE_MAX)
        return;
    feature(face, eye_ahead, eye_aside, eye, eye, theme_colour(INK_WHITE));
    if (figure->wrecked)
        feature(face, eye_ahead, eye_aside, 1, eye, theme_colour(INK_BLACK));
    else
        feature(face, eye_ahead + (eye - pupil) / 2, eye_aside - (eye - pupil) / 2, pupil, pupil,
                theme_colour(INK_BLACK));
}

/* Through a portal or a gap, the head is in two places at once. */
void serpent_head(struct brush *brush, const struct pose *pose, const struct figure *figure,
                  int scale)
{
    const struct game *game = pose->game;
    enum direction way = figure->way;
    int behind = figure->neck_cell;
    float size = (float)serpent_head_width(scale);
    struct point places[] = {
        pose_toward(pose_point(game, figure->head_cell), way, figure->head_phase - 1),
        pose_toward(pose_point(game, behind), way, figure->head_phase),
    };
    int count = figure->head_phase < 1 && behind + game->offset[way] != figure->head_cell ? 2 : 1;

    /* A swallow stops short of the next cell, or it would join two coils. */
    float bulge = fminf(size, (float)thickness(scale) +
                                  2 * floorf((float)(scale - thickness(scale) - 1) / 2));

    if (figure->swallow_cell != NO_CELL)
        brush_oval(brush, serpent_middle(pose_point(game, figure->swallow_cell), scale), bulge,
                   bulge, figure->head_colour);
    for (int i = 0; i < count; i++) {
        struct face face = {brush, serpent_middle(places[i], scale), figure->facing};
        if (face.middle.x + size > (float)brush->left &&
            face.middle.x - size < (float)brush->right &&
            face.middle.y + size > (float)brush->top && face.middle.y - size < (float)brush->bottom)
            draw_face(face, figure, scale);
    }
}

/* A head four pixels wide has whole characters only in its middle two columns. */
void serpent_eyes(const struct pose *pose, const struct figure *figure,
                  const struct viewport *viewport)
{
    struct point at =
        pose_toward(pose_point(pose->game, figure->head_cell), figure->way, figure->head_phase - 1);
    struct point middle = serpent_middle(at, viewport->scale);
    int x = (int)middle.x - viewport->left;
    int y = (int)middle.y - viewport->top;
    bool upright = figure->facing == UP || figure->facing == DOWN;
    struct paint paint = {theme_colour(INK_BLACK),
                          figure->wrecked ? theme_colour(INK_DIM) : figure->head_colour, true};
    wchar_t eye = figure->wrecked ? L'x' : upright || y % 2 == 0 ? L'•' : L':';

    if (viewport->scale >= PIXEL_EYES_SCALE || x < 2 || x > viewport->columns - 2 || y < 2 ||
        y > 2 * viewport->rows - 2)
        return;
    for (int side = 0; side < 2; side++)
        canvas_put(viewport->x + x - (upright ? side : figure->facing == LEFT),
                   viewport->y + (y - (upright ? figure->facing == UP : side)) / 2, paint, eye);
}
