/* A snake as sprites. Its path crosses each cell from edge to edge, straight or in a quarter
 * circle.
 *
 * The body lies still, in whole and half cells. The head and the tail move over its ends and fade
 * into it, so no joint shows. Their shadows are opaque, or they would double where they overlap. */
#include <math.h>

#include "base/number.h"
#include "view/paint/sprites/sprite.h"

#define RADIUS 0.37F
#define TIP_RADIUS 0.07F
#define FADE 0.25F /* the length over which a head turns into the body */

enum { QUARTERS = 4, TAIL_QUARTERS = 8, TAIL_CELLS = 4, TASTE_PERIOD = 16, SWALLOW_PERCENT = 11 };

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

/* Its `variant` is a mood, and its `size` says to which side it looks. */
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
    stance.at = (struct point){0.06F * cosf(gaze), 0.06F * sinf(gaze)};
    if (sprite->variant != MOOD_WRECKED)
        sheet_draw(sheet, pupil_shapes, stance);
}

static struct sprite body_sprite(const struct easel *easel, const struct segment *segment)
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

/* In quarters: the length of the tail's sprite, which tapers for three quarters of it. */
static int tail_length(const struct segment *segment)
{
    return clamp((int)((segment->head - segment->tail) * QUARTERS + 0.01F), 1, TAIL_QUARTERS);
}

/* A place along a cell, in quarters, rounded up to a half. */
static int next_half(float along)
{
    return 2 * clamp((int)ceilf(2 * along - 0.01F), 0, 2);
}

void snake_show_cell(const struct easel *easel, int cell)
{
    struct segment segment;

    if (pose_segment(easel->pose, cell, &segment)) {
        struct sprite sprite = body_sprite(easel, &segment);
        sprite.from = next_half(segment.tail + 0.75F * (float)tail_length(&segment) / QUARTERS);
        sprite.to = next_half(segment.head);
        if (sprite.from < sprite.to) {
            sprite_show(easel, LAYER_BODY, cell, sprite, pose_point(easel->pose->game, cell));
            return;
        }
    }
    sprite_hide(LAYER_BODY, cell);
}

/* Lists the segments from the tail's tip on, as far as its sprite can reach. */
static int list_tail(const struct pose *pose, int seat, struct segment segments[TAIL_CELLS])
{
    const struct snake *snake = &pose->game->snake[seat];
    const struct figure *figure = &pose->figures[seat];
    int count = 0;

    if (figure->tail_back > (float)(snake->length - 1)) {
        segments[count] = figure->remains[0];
        segments[count++].in = figure->vacated_by;
    }
    for (int cell = snake->tail, i = 0; count < TAIL_CELLS && i < snake->length;
         cell = pose->game->cells[cell].next, i++)
        pose_segment(pose, cell, &segments[count++]);
    segments[0].gilded = segments[count > 1].gilded;
    return count;
}

/* The part of a tail that begins on this segment, with the tip so many quarters along. */
static struct sprite tail_sprite(const struct easel *easel, const struct segment *segment, int tip,
                                 int length)
{
    struct sprite sprite = body_sprite(easel, segment);

    sprite.tip = tip;
    sprite.taper = length;
    if (sprite.variant == PATTERN_STRIPES) /* or each colour would need every shape */
        sprite.second_colour = canvas_rgb(theme_skin(segment->seat).body);
    return sprite;
}

static struct sprite straight_tail(const struct easel *easel, const struct segment *segment,
                                   int length)
{
    struct sprite sprite = tail_sprite(easel, segment, 0, length);
    const int more_cells = length / QUARTERS;
    const struct point last = pose_toward((struct point){0, 0}, segment->in, (float)more_cells);

    sprite.to += more_cells * QUARTERS;
    sprite.left += 100 * min((int)last.x, 0);
    sprite.right += 100 * max((int)last.x, 0);
    sprite.top += 100 * min((int)last.y, 0);
    sprite.bottom += 100 * max((int)last.y, 0);
    return sprite;
}

/* How many of the segments lie in one straight line, with no opening between them. */
static int straight_run(const struct game *game, const struct segment *segments, int count)
{
    int run = 0;

    while (run < count && segments[run].in == segments[run].out &&
           segments[run].cell == segments[0].cell + run * game->offset[segments[0].in])
        run++;
    return run;
}

/* A straight tail is one sprite that slides. A bent one moves by quarters of a cell, and its
 * straight parts are cut from that same sprite, so only a bend's own cell needs new ones. Returns
 * how many parts it has. */
static int show_tail(const struct easel *easel, int seat)
{
    const struct game *game = easel->pose->game;
    struct segment segments[TAIL_CELLS] = {0};
    int count = list_tail(easel->pose, seat, segments);
    const int length = tail_length(segments);
    const int tip = (int)ceilf(segments[0].tail * QUARTERS - 0.01F);
    const int name = seat * TAIL_CELLS;
    int parts = 0;

    /* Past the taper, the body's own sprite does for a bend. */
    count = min(count, (tip + length) / QUARTERS + 1);
    if (count > 1 && segments[count - 1].in != segments[count - 1].out &&
        (count - 1) * QUARTERS > tip + length * 3 / 4)
        count--;
    if (straight_run(game, segments, count) == count && count * QUARTERS > tip + length) {
        sprite_show(
            easel, LAYER_TAIL, name, straight_tail(easel, segments, length),
            pose_toward(pose_point(game, segments[0].cell), segments[0].in, segments[0].tail));
        return 1;
    }
    for (int i = tip / QUARTERS, run = 0; i < count; i += max(run, 1)) {
        const struct segment *first = &segments[i];
        const struct point at = pose_point(game, first->cell);
        const int along = tip - i * QUARTERS;
        run = straight_run(game, first, count - i);
        if (run)
            sprite_show_between(easel, LAYER_TAIL, name + parts++,
                                straight_tail(easel, first, length),
                                pose_toward(at, first->in, (float)along / QUARTERS), first->cell,
                                first[run - 1].cell);
        else
            sprite_show(easel, LAYER_TAIL, name + parts++, tail_sprite(easel, first, along, length),
                        at);
    }
    return parts;
}

/* -1 for the left, 1 for the right, or 0. */
static int side_of(enum direction from, enum direction to)
{
    return is_turn((int)from, (int)to) ? 2 - cycle((int)to, -(int)from, DIRECTIONS) : 0;
}

/* The head swings round the bend in its neck's cell, and leans towards a turn that is to come.
 * Through an opening it is in two places at once. Returns in how many. */
static int show_head(const struct easel *easel, int seat)
{
    const struct game *game = easel->pose->game;
    const struct figure *figure = &easel->pose->figures[seat];
    const float phase = figure->head_phase;
    struct segment head;
    struct segment neck;

    pose_segment(easel->pose, figure->head_cell, &head);
    bool has_neck =
        head.cell != game->snake[seat].tail && pose_segment(easel->pose, figure->neck_cell, &neck);
    enum direction in = has_neck ? neck.in : figure->way;
    int bend = side_of(in, figure->way);
    int lean = figure->wrecked ? 0 : side_of(figure->way, figure->facing);
    struct sprite sprite = body_sprite(easel, &head);
    struct point at = pose_toward(pose_point(game, figure->neck_cell), in,
                                  (bend ? sinf(phase * (float)M_PI_2) / 2 : phase) - 0.5F);

    at = pose_toward(at, figure->way, bend ? (1 - cosf(phase * (float)M_PI_2)) / 2 : 0);
    sprite = (struct sprite){
        draw_head,
        .colour = sprite.colour,
        .second_colour = rgb_mix(sprite.colour, canvas_rgb(figure->head_colour), 0.7F),
        .shadow = sprite.shadow,
        .size = bend || figure->gaping ? 0 : lean, /* or every head would come in three */
        .angle = cycle(sprite_angle(in), bend * min((int)ceilf(5 * phase - 0.3F), 4) + lean, 16),
    };
    bool tastes =
        figure->resting || (sprite.angle % 4 == 0 && (game->move + 5 * seat) % TASTE_PERIOD < 2);
    sprite.variant = figure->wrecked  ? MOOD_WRECKED
                     : figure->gaping ? MOOD_GAPING
                     : tastes         ? MOOD_TASTING
                                      : MOOD_CALM;
    sprite.left = (int)(50 * cosf((float)sprite.angle * (float)M_PI / 8)) - 90;
    sprite.top = (int)(50 * sinf((float)sprite.angle * (float)M_PI / 8)) - 90;
    sprite.right = sprite.left + 180;
    sprite.bottom = sprite.top + 180;

    bool jumps = figure->neck_cell + game->offset[figure->way] != figure->head_cell;
    int places = 0;
    if (!jumps || phase < 1)
        sprite_show(easel, LAYER_HEAD, 2 * seat + places++, sprite, at);
    if (jumps)
        sprite_show(easel, LAYER_HEAD, 2 * seat + places++, sprite,
                    pose_toward(pose_point(game, head.cell), figure->way, phase - 1.5F));
    return places;
}

void snake_show_ends(const struct easel *easel, int seat)
{
    const struct figure *figure = &easel->pose->figures[seat];
    struct segment swallow;

    for (int i = figure->shown ? show_tail(easel, seat) : 0; i < TAIL_CELLS; i++)
        sprite_hide(LAYER_TAIL, seat * TAIL_CELLS + i);
    for (int i = figure->shown && !figure->leaving ? show_head(easel, seat) : 0; i < 2; i++)
        sprite_hide(LAYER_HEAD, 2 * seat + i);
    if (figure->swallow_cell != NO_CELL &&
        pose_segment(easel->pose, figure->swallow_cell, &swallow) && swallow.head >= 1 &&
        swallow.tail <= -2) {
        struct sprite sprite = body_sprite(easel, &swallow);
        sprite.size = SWALLOW_PERCENT;
        sprite_show(easel, LAYER_SWALLOW, seat, sprite,
                    pose_point(easel->pose->game, swallow.cell));
    } else {
        sprite_hide(LAYER_SWALLOW, seat);
    }
}
