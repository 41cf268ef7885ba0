/* The pixels of a snake's body, tail and head. Its path crosses each cell from edge to edge,
 * straight or in a quarter circle. Shadows are opaque, or they would double where sprites overlap.
 */
#include <math.h>

#include "base/number.h"
#include "view/paint/sprites/sprite.h"

#define RADIUS 0.37F
#define TIP_RADIUS 0.07F
#define FADE 0.25F /* the length over which a head turns into the body */

/* The usual skins take turns at the first four. One that has been earned has a stripe on each cell.
 */
enum pattern { PATTERN_DIAMONDS, PATTERN_CHEVRONS, PATTERN_SPOTS, PATTERN_BANDS, PATTERN_STRIPES };

/* A point as seen from the spine. */
struct bearing {
    float along, aside;
    struct point offset;
    float radius; /* of the body there */
};

static float ease(float share)
{
    share = unit_clamp(share);
    return share * share * (3 - 2 * share);
}

static struct point unit(int way)
{
    return pose_toward((struct point){0, 0}, (enum direction)way, 1);
}

static float dot(struct point one, struct point other)
{
    return one.x * other.x + one.y * other.y;
}

/* `at` is from the middle of a cell, along which the path goes from 0 to 1. */
static struct bearing bearing_in_cell(int way_in, int way_out, struct point at)
{
    const struct point in = unit(way_in);
    const struct point out = unit(way_out);

    if (!is_turn(way_in, way_out)) {
        float aside = at.x * in.y - at.y * in.x;
        return (struct bearing){dot(at, in) + 0.5F, aside, {aside * in.y, -aside * in.x}, RADIUS};
    }
    struct point spoke = {at.x - (out.x - in.x) / 2, at.y - (out.y - in.y) / 2};
    float far = sqrtf(dot(spoke, spoke)) + 1e-6F;
    return (struct bearing){atan2f(dot(spoke, in), -dot(spoke, out)) / (float)M_PI_2,
                            far - 0.5F,
                            {spoke.x * (1 - 0.5F / far), spoke.y * (1 - 0.5F / far)},
                            RADIUS};
}

static float depth_of(struct bearing bearing)
{
    return bearing.radius - sqrtf(dot(bearing.offset, bearing.offset));
}

static void put_flesh(struct sheet *sheet, int x, int y, const struct sprite *sprite,
                      const struct bearing bearings[2], rgb colour, float opacity)
{
    float cover = sheet_cover(sheet, depth_of(bearings[0]));
    float shadow = sheet_cover(sheet, depth_of(bearings[1]));
    struct point slope = {bearings[0].offset.x / bearings[0].radius,
                          bearings[0].offset.y / bearings[0].radius};

    if (cover > 0 || shadow > 0)
        sheet_blend(sheet, x, y,
                    rgb_mix(sprite->shadow, rgb_lit(colour, slope), shadow > 0 ? cover : 1),
                    fmaxf(cover, shadow) * opacity);
}

/* How deep a point lies in a cell's marking. */
static float depth_in_marking(int pattern, float along, float aside)
{
    along -= floorf(along) + 0.5F;
    aside = fabsf(aside);
    switch (pattern) {
    case PATTERN_DIAMONDS:
        return (0.33F - fabsf(along) - 1.25F * aside) * 0.62F;
    case PATTERN_CHEVRONS:
        return (0.15F - fabsf(along + 0.8F * aside - 0.15F)) * 0.78F;
    case PATTERN_SPOTS:
        return fmaxf(0.17F - hypotf(along + 0.2F, aside),
                     0.1F - hypotf(along - 0.26F, aside - 0.2F));
    case PATTERN_BANDS:
        return 0.2F - fabsf(along);
    default:
        return 0.38F - fabsf(along + 0.9F * aside * aside - 0.06F);
    }
}

/* A marking has a dark rim. */
static rgb skin_at(const struct sheet *sheet, const struct sprite *sprite, float along, float aside)
{
    float depth = depth_in_marking(sprite->variant, along, aside);
    rgb colour = rgb_mix(sprite->colour, rgb_tone(sprite->second_colour, -0.22F),
                         sheet_cover(sheet, depth + 0.03F));

    return rgb_mix(colour,
                   sprite->variant == PATTERN_STRIPES ? sprite->second_colour
                                                      : rgb_tone(sprite->colour, 0.5F),
                   sheet_cover(sheet, depth - 0.06F));
}

static struct bearing bearing_in_stretch(const struct sprite *sprite, int index, struct point at)
{
    struct bearing bearing = bearing_in_cell(sprite->way_in, sprite->way_out, at);

    bearing.radius += (float)sprite->size / 100 * ease(1 - fabsf(2 * bearing.along - 1));
    bearing.along += (float)index;
    if (sprite->taper) {
        float from_tip = bearing.along - (float)sprite->tip / QUARTERS - TIP_RADIUS;
        float rest = 1 - unit_clamp(from_tip / ((float)sprite->taper * 0.75F / QUARTERS));
        bearing.radius = RADIUS - (RADIUS - TIP_RADIUS) * rest * sqrtf(rest);
        if (from_tip < 0)
            bearing.offset = (struct point){0, hypotf(from_tip, bearing.aside)};
    }
    return bearing;
}

/* `at` is from the middle of the stretch's cell with this index. A tail's markings go with it. */
static void draw_pixel(struct sheet *sheet, int x, int y, const struct sprite *sprite, int index,
                       struct point at)
{
    const struct bearing bearing = bearing_in_stretch(sprite, index, at);
    const float quarters = bearing.along * QUARTERS;
    float marked = bearing.along;
    float opacity = 1;

    if (depth_of(bearing) < -2 * SHADOW_DROP || quarters < (float)sprite->from ||
        quarters > (float)sprite->to)
        return;
    if (sprite->taper) {
        marked = fminf(quarters - (float)sprite->tip, TAIL_QUARTERS) / QUARTERS;
        opacity = unit_clamp((float)(sprite->tip + sprite->taper + 1) - quarters);
    }
    bool opaque = sheet_cover(sheet, depth_of(bearing)) >= 1;
    put_flesh(
        sheet, x, y, sprite,
        (struct bearing[]){
            bearing,
            opaque ? bearing : bearing_in_stretch(sprite, index, pose_toward(at, UP, SHADOW_DROP))},
        skin_at(sheet, sprite, marked, bearing.aside * RADIUS / bearing.radius), opacity);
}

static void draw_stretch(struct sheet *sheet, const struct sprite *sprite)
{
    struct point middle = {0, 0};

    for (int i = 0; i * QUARTERS < sprite->to; i++) {
        for (int y = 0; y < sheet->height; y++) {
            for (int x = 0; x < sheet->width; x++) {
                struct point at = sheet_point(sheet, x, y);
                at = (struct point){at.x - middle.x, at.y - middle.y};
                if (fabsf(at.x) < 0.5F && fabsf(at.y) < 0.5F)
                    draw_pixel(sheet, x, y, sprite, i, at);
            }
        }
        middle = pose_toward(middle, (enum direction)sprite->way_out, 1);
    }
}

/* The head's anchor is the back of its skull. */
static struct bearing bearing_in_head(struct point ahead, struct point at)
{
    float along = dot(at, ahead);
    float spine = fminf(along, 0.6F);

    return (struct bearing){along,
                            0,
                            {at.x - spine * ahead.x, at.y - spine * ahead.y},
                            RADIUS + 0.1F * ease((along + 0.05F) / 0.35F) -
                                0.13F * ease((along - 0.35F) / 0.6F)};
}

static void draw_head(struct sheet *sheet, const struct sprite *sprite)
{
    const float angle = (float)sprite->angle * (float)M_PI / 8;
    const float gaze = angle + (float)sprite->size * 1.1F;
    const struct point ahead = {cosf(angle), sinf(angle)};
    struct stance stance = {
        .size = 1, .angle = (float)sprite->angle / 4, .own = sprite->second_colour};

    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            struct point at = sheet_point(sheet, x, y);
            struct bearing bearings[] = {bearing_in_head(ahead, at),
                                         bearing_in_head(ahead, pose_toward(at, UP, SHADOW_DROP))};
            float along = bearings[0].along;
            put_flesh(
                sheet, x, y, sprite, bearings,
                rgb_mix(sprite->colour, sprite->second_colour, floorf(4 * ease(along * 2)) / 4),
                unit_clamp(1 + along / FADE));
        }
    }
    sheet_draw(sheet, face_shapes[sprite->variant], stance);
    if (!sprite->boa)
        stance.at = (struct point){0.06F * cosf(gaze), 0.06F * sinf(gaze)};
    if (sprite->variant != MOOD_WRECKED)
        sheet_draw(sheet, sprite->boa ? boa_shapes : pupil_shapes, stance);
}

struct sprite flesh_body(const struct easel *easel, const struct segment *segment)
{
    struct skin skin = segment->gilded ? theme_gilded(segment->seat) : theme_skin(segment->seat);
    bool striped = theme.skin && theme_wearer(segment->seat) == 0 && !segment->gilded;

    return (struct sprite){draw_stretch,
                           AROUND(50),
                           .colour = canvas_rgb(striped ? skin.head : skin.body),
                           .second_colour = canvas_rgb(striped ? segment->colour : skin.band),
                           .shadow = rgb_tone(easel->landscape->floor[0], -0.38F),
                           .variant = striped ? PATTERN_STRIPES
                                              : theme_wearer(segment->seat) % PATTERN_STRIPES,
                           .way_in = (int)segment->in,
                           .way_out = (int)segment->out,
                           .to = QUARTERS};
}

struct sprite flesh_tail(const struct easel *easel, const struct segment *segment, int tip,
                         int length)
{
    struct sprite sprite = flesh_body(easel, segment);

    sprite.tip = tip;
    sprite.taper = length;
    if (sprite.variant == PATTERN_STRIPES) /* or each colour would need every shape */
        sprite.second_colour = canvas_rgb(theme_skin(segment->seat).body);
    return sprite;
}

struct sprite flesh_head(struct sprite body, int colour, int angle)
{
    const int x = (int)(50 * cosf((float)angle * (float)M_PI / 8));
    const int y = (int)(50 * sinf((float)angle * (float)M_PI / 8));

    return (struct sprite){draw_head,
                           .left = x - 90,
                           .top = y - 90,
                           .right = x + 90,
                           .bottom = y + 90,
                           .colour = body.colour,
                           .second_colour = rgb_mix(body.colour, canvas_rgb(colour), 0.7F),
                           .shadow = body.shadow,
                           .angle = angle};
}

struct sprite flesh_either_way(struct sprite body)
{
    const struct sprite given = body;
    const int back_in = (int)opposite((enum direction)body.way_out);

    if ((body.variant == PATTERN_DIAMONDS || body.variant == PATTERN_BANDS) &&
        back_in < body.way_in) {
        body.way_in = back_in;
        body.way_out = (int)opposite((enum direction)given.way_in);
        body.from = QUARTERS - given.to;
        body.to = QUARTERS - given.from;
    }
    return body;
}
