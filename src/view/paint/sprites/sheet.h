/* The pixels of one sprite, and drawing on them with soft edges. Lengths are in cells. */
#ifndef VIEW_PAINT_SPRITES_SHEET_H
#define VIEW_PAINT_SPRITES_SHEET_H

#include "view/pose.h"
#include "view/shapes.h"

#define SHADOW_DROP 0.09F

/* Few levels of light and of cover compress to a fraction, and look the same. */
enum { LIGHT_LEVELS = 11, COVER_LEVELS = 4, GLOW_LEVELS = 24 };

struct sheet {
    uint8_t *rgba;
    int width, height;
    float scale;         /* pixels to a cell */
    struct point origin; /* in pixels */
};

/* How a list of shapes is laid on a sheet. */
struct stance {
    struct point at;
    float size;
    float angle; /* in right angles, clockwise */
    rgb own;
    int stride; /* -1, 0 or 1 */
};

/* From `from` at 0 to `to` at 1. */
rgb rgb_mix(rgb from, rgb to, float share);

/* Towards white at 1 and black at -1. */
rgb rgb_tone(rgb colour, float tone);

/* Shades a round solid. `slope` leads from its ridge to the point, and is 1 long at its edge. */
rgb rgb_lit(rgb colour, struct point slope);

static inline float unit_clamp(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

/* The middle of a pixel. */
static inline struct point sheet_point(const struct sheet *sheet, int x, int y)
{
    return (struct point){((float)x + 0.5F - sheet->origin.x) / sheet->scale,
                          ((float)y + 0.5F - sheet->origin.y) / sheet->scale};
}

/* How much a shape covers of a pixel that lies so deep inside it. */
static inline float sheet_cover(const struct sheet *sheet, float depth)
{
    return (float)(int)(unit_clamp(depth * sheet->scale + 0.5F) * COVER_LEVELS + 0.5F) /
           COVER_LEVELS;
}

rgb sheet_read(const struct sheet *sheet, int x, int y);
void sheet_write(struct sheet *sheet, int x, int y, rgb colour);

/* Paints over what is there. */
void sheet_blend(struct sheet *sheet, int x, int y, rgb colour, float cover);

/* `shapes` may be NULL. */
void sheet_draw(struct sheet *sheet, const struct shape *shapes, struct stance stance);

/* Writes digits, a plus sign or arrows, a cell high at size 1. */
void sheet_text(struct sheet *sheet, const char *text, struct stance stance);

/* Puts a shadow under all that is solid. */
void sheet_shadow(struct sheet *sheet);

#endif
