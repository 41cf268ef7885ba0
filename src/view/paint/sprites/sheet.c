#include "view/paint/sprites/sheet.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

#define CLEAR UINT32_C(0xff000000)
#define EVEN_BYTES UINT32_C(0x00ff00ff)

enum { STRIDE_LENGTH = 6 };

rgb rgb_mix(rgb from, rgb to, float share)
{
    rgb part = (rgb)(share * 256);
    rgb even = (from & EVEN_BYTES) * (256 - part) + (to & EVEN_BYTES) * part;
    rgb odd = (from >> 8 & EVEN_BYTES) * (256 - part) + (to >> 8 & EVEN_BYTES) * part;

    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/* Shade is a little blue, and light a little yellow. */
rgb rgb_tone(rgb colour, float tone)
{
    return rgb_mix(colour, (colour & CLEAR) | (tone < 0 ? 0x080418 : 0xfffff0), fabsf(tone));
}

static float stepped(float value, float levels)
{
    return (float)((int)((value + 1) * levels + 0.5F)) / levels - 1;
}

rgb rgb_lit(rgb colour, struct point slope)
{
    float out = unit_clamp(slope.x * slope.x + slope.y * slope.y);
    float light = 0.8F * sqrtf(1 - out) - 0.3F * slope.x - 0.52F * slope.y;
    float tone = 0.5F * (light - 0.78F) + 1.5F * unit_clamp(light - 0.88F);

    return rgb_tone(colour, stepped(unit_clamp(tone + 0.6F) - 0.6F, LIGHT_LEVELS));
}

rgb sheet_read(const struct sheet *sheet, int x, int y)
{
    const uint8_t *pixel = &sheet->rgba[4 * (y * sheet->width + x)];

    return (rgb)(255 - pixel[3]) << 24 | (rgb)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

void sheet_write(struct sheet *sheet, int x, int y, rgb colour)
{
    memcpy(&sheet->rgba[4 * (y * sheet->width + x)],
           (uint8_t[]){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                       (uint8_t) ~(colour >> 24)},
           4);
}

static float opacity(rgb colour)
{
    return (float)(~colour >> 24) / 255;
}

static rgb over(rgb upper, float cover, rgb lower)
{
    float top = cover * opacity(upper);
    float both = top + opacity(lower) * (1 - top);

    if (top <= 0)
        return lower;
    return (rgb_mix(lower, upper, top / both) & ~CLEAR) | (rgb)(255.5F - 255 * both) << 24;
}

void sheet_blend(struct sheet *sheet, int x, int y, rgb colour, float cover)
{
    if (cover >= 1 && !(colour & CLEAR))
        sheet_write(sheet, x, y, colour);
    else if (cover > 0)
        sheet_write(sheet, x, y,
                    over(colour, stepped(cover, COVER_LEVELS), sheet_read(sheet, x, y)));
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

/* How far inside a shape a point is, both in the shape's units and from its x and y. */
static float depth_in(const struct shape *shape, struct point at)
{
    const float a = shape->a;
    const float b = shape->b;
    const float c = shape->c;

    if (shape->kind == SHAPE_OVAL) {
        float out = length(at.x / a, at.y / b);
        return out > 0.01F ? out * (1 - out) / length(at.x / a / a, at.y / b / b) : fminf(a, b);
    }
    if (shape->kind == SHAPE_BOX) {
        float x = fabsf(at.x) - a + c;
        float y = fabsf(at.y) - b + c;
        return c - (x > 0 && y > 0 ? length(x, y) : x > y ? x : y);
    }
    if (shape->kind == SHAPE_LINE) {
        float x = a - (float)shape->x;
        float y = b - (float)shape->y;
        float along = unit_clamp((at.x * x + at.y * y) / (x * x + y * y));
        return c + along * ((float)shape->d - c) - length(at.x - along * x, at.y - along * y);
    }
    float angle = fminf(atan2f(fabsf(at.y), at.x), c * (float)M_PI / 180);
    return b - length(at.x - a * cosf(angle), fabsf(at.y) - a * sinf(angle));
}

/* Half of its least width. */
static float girth(const struct shape *shape)
{
    return (float)(shape->kind == SHAPE_LINE  ? max(shape->c, shape->d)
                   : shape->kind == SHAPE_ARC ? shape->b
                   : shape->kind == SHAPE_BOX ? min(min(shape->a, shape->b), 2 * shape->c)
                                              : min(shape->a, shape->b));
}

/* From its x and y. */
static float reach(const struct shape *shape)
{
    if (shape->kind == SHAPE_LINE)
        return length((float)(shape->a - shape->x), (float)(shape->b - shape->y)) + girth(shape);
    return shape->kind == SHAPE_ARC ? (float)(shape->a + shape->b) : length(shape->a, shape->b);
}

static struct point turned(struct point point, float radians)
{
    return (struct point){point.x * cosf(radians) - point.y * sinf(radians),
                          point.x * sinf(radians) + point.y * cosf(radians)};
}

/* One copy of a shape, in pixels: where its x and y are, and the directions of its axes. */
struct frame {
    struct point at, across, down;
    float scale; /* pixels to its unit */
};

static float depth_at(const struct shape *shape, const struct frame *frame, float x, float y)
{
    x = (x - frame->at.x) / frame->scale;
    y = (y - frame->at.y) / frame->scale;
    return frame->scale * depth_in(shape, (struct point){x * frame->across.x + y * frame->across.y,
                                                         x * frame->down.x + y * frame->down.y});
}

static void draw_copy(struct sheet *sheet, const struct shape *shape, const struct frame *frame,
                      rgb colour)
{
    const int far = (int)(reach(shape) * frame->scale) + 2;
    const float thick = girth(shape) * frame->scale;

    for (int y = max((int)frame->at.y - far, 0); y < min((int)frame->at.y + far, sheet->height);
         y++) {
        for (int x = max((int)frame->at.x - far, 0); x < min((int)frame->at.x + far, sheet->width);
             x++) {
            float depth = depth_at(shape, frame, (float)x + 0.5F, (float)y + 0.5F);
            float out = 1 - unit_clamp(depth / thick);
            rgb here = colour;
            if (depth <= -0.5F)
                continue;
            if (shape->flags & LIT)
                here = rgb_lit(
                    colour,
                    (struct point){
                        out * (depth_at(shape, frame, (float)x, (float)y + 0.5F) - depth) * 2,
                        out * (depth_at(shape, frame, (float)x + 0.5F, (float)y) - depth) * 2});
            if (shape->flags & SOFT)
                here = rgb_mix(colour, colour | CLEAR,
                               stepped(out * out * (3 - 2 * out), GLOW_LEVELS));
            sheet_blend(sheet, x, y, here, unit_clamp(depth + 0.5F));
        }
    }
}

static rgb colour_of(const struct shape *shape, rgb own)
{
    rgb named = shape->colour & ~CLEAR;

    if (named < OWN || named > OWN_LIGHT)
        return shape->colour;
    return (shape->colour & CLEAR) | rgb_tone(own, named == OWN_DARK    ? -0.5F
                                                   : named == OWN_LIGHT ? 0.3F
                                                                        : 0);
}

static void draw_shape(struct sheet *sheet, const struct shape *shape, struct stance stance)
{
    const float scale = sheet->scale * stance.size / 100;
    const float tilt = (float)shape->tilt * (float)M_PI / 180;
    const int spokes = max(shape->spokes, 1);

    for (int copy = 0; copy < 4 * spokes; copy++) {
        int spoke = copy / 4;
        float x = copy & 1 ? -1 : 1;
        float y = copy & 2 ? -1 : 1;
        float angle = (stance.angle / 4 + (float)spoke / (float)spokes) * 2 * (float)M_PI;
        float swing = shape->flags & STRIDE ? y * (float)(stance.stride * STRIDE_LENGTH) : 0;
        struct point at =
            turned((struct point){x * (float)shape->x + swing, y * (float)shape->y}, angle);
        struct frame frame = {
            {sheet->origin.x + stance.at.x * sheet->scale + at.x * scale,
             sheet->origin.y + stance.at.y * sheet->scale + at.y * scale},
            turned((struct point){x * cosf(tilt), y * sinf(tilt)}, angle),
            turned((struct point){-x * sinf(tilt), y * cosf(tilt)}, angle),
            scale,
        };
        if ((x > 0 || shape->flags & TWIN) && (y > 0 || shape->flags & PAIR))
            draw_copy(sheet, shape, &frame, colour_of(shape, stance.own));
    }
}

void sheet_draw(struct sheet *sheet, const struct shape *shapes, struct stance stance)
{
    for (; shapes && shapes->kind; shapes++)
        draw_shape(sheet, shapes, stance);
}

/* Each character is one stroke, through points whose x is from 0 to 4 and whose y is from 0 to 8.
 */
static void write_character(struct sheet *sheet, char character, struct stance stance, short thick)
{
    static const char *const strokes[128] = {
        ['0'] = "103041473818070110",
        ['1'] = "122028",
        ['2'] = "01103041430848",
        ['3'] = "004023334447381807",
        ['4'] = "38300646",
        ['5'] = "400003334447381807",
        ['6'] = "30100207183847443304",
        ['7'] = "004018",
        ['8'] = "10304142060718384746020110",
        ['9'] = "18384641301001041544",
        ['+'] = "0444242226",
        ['<'] = "410447",
        ['>'] = "014407",
        ['/'] = "0652",
        ['\\'] = "0256",
    };

    for (const char *at = strokes[character & 127]; at && at[2]; at += 2) {
        short ends[4];
        for (int i = 0; i < 4; i++)
            ends[i] = (short)(10 * (at[i] - (i % 2 ? '4' : '2')));
        draw_shape(sheet, &(struct shape)LINE(ends[0], ends[1], ends[2], ends[3], thick, OWN),
                   stance);
    }
}

/* A dark outline goes first, so that it shows on any ground. */
void sheet_text(struct sheet *sheet, const char *text, struct stance stance)
{
    const float pitch = 0.68F * stance.size;
    const int count = (int)strlen(text);

    for (int outline = 1; outline >= 0; outline--) {
        for (int i = 0; i < count; i++) {
            struct stance letter = stance;
            letter.at.x += pitch * ((float)i - (float)(count - 1) / 2);
            letter.own = outline ? rgb_tone(stance.own, -0.85F) : stance.own;
            write_character(sheet, text[i], letter, outline ? 19 : 9);
        }
    }
}

void sheet_shadow(struct sheet *sheet)
{
    const int drop = (int)ceilf(SHADOW_DROP * sheet->scale);

    for (int y = sheet->height - 1; y >= drop; y--) {
        for (int x = 0; x < sheet->width; x++) {
            float solid = unit_clamp(4 * opacity(sheet_read(sheet, x, y - drop)) - 3);
            if (solid > 0)
                sheet_write(sheet, x, y,
                            over(sheet_read(sheet, x, y), 1, over(0xa0000000, solid, CLEAR)));
        }
    }
}
