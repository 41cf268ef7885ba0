/* A band of the map in sprites. A cell is as high as a row of text, so that the snake's body runs
 * on from one band into the next. */
#include <math.h>

#include "base/number.h"
#include "view/paint/skyline.h"
#include "view/paint/sprites/sprite.h"

#define DROP 0.3F        /* of the road below its row, which clears the title */
#define HEAD_SHORT 1.85F /* from the back of the head to the stop that it has reached */
#define CORNER 0.4F

enum { GOLD = 0xffcb2e, LOCKED = 0x2c2f3a, WHITE = 0xffffff };

/* Its `variant` is a world, and its `size` the sky's height. The horizon is drawn once and then
 * repeated. */
static void draw_land(struct sheet *sheet, const struct sprite *sprite)
{
    const struct horizon *horizon = &horizons[sprite->variant];
    const float size = (float)sprite->size / 100;
    const float sky = size * sheet->scale;
    const float corner = CORNER * sheet->scale;
    const int period = (int)(sky * HORIZON_LENGTH / 100);

    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            sheet_write(sheet, x, y,
                        rgb_mix(horizon->sky[0], horizon->sky[1], unit_clamp((float)y / sky)));
    sheet_draw(sheet, horizon->shapes, (struct stance){{-0.5F, size - 0.5F}, .size = size});
    for (int y = 0; y < sheet->height; y++) {
        float near = ((float)y - sky) / ((float)sheet->height - sky);
        for (int x = sheet->width - 1; x >= 0; x--) {
            float across = fmaxf(corner - (float)min(x, sheet->width - 1 - x), 0);
            float down = fmaxf(corner - (float)min(y, sheet->height - 1 - y), 0);
            rgb colour = (float)y < sky ? sheet_read(sheet, x % period, y)
                                        : rgb_tone(horizon->ground, -0.4F * near);
            sheet_write(
                sheet, x, y,
                rgb_mix(colour, colour | 0xff000000, unit_clamp(hypotf(across, down) - corner)));
        }
    }
}

/* clang-format off */
static const struct shape *const emblems[] = {
    [WAYPOINT_SECRET] = SHAPES(BOX(0, 0, 27, 27, 3, 0xffd23e, LIT, .tilt = 45),
                               BOX(0, 0, 13, 13, 1, 0xfff6c8, .tilt = 45)),
    [WAYPOINT_RUN] = SHAPES(LINE(-26, -34, -26, 38, 5, WHITE), HORN(-8, -16, 36, -16, 20, 2, WHITE))};
static const struct shape *const padlock = SHAPES(
    ARC(0, -12, 17, 6, 100, 0x8b90a0, .tilt = -90), BOX(0, 14, 28, 22, 6, 0x8b90a0), DISC(0, 13, 7, LOCKED));
/* clang-format on */

/* Its `variant` is a waypoint's kind. A boss has spikes. */
static void draw_medal(struct sheet *sheet, const struct sprite *sprite)
{
    struct stance stance = {.size = (float)sprite->size / 100, .own = sprite->second_colour};

    if (sprite->variant == WAYPOINT_BOSS)
        sheet_draw(sheet, SHAPES(HORN(0, -58, 0, -90, 19, 1, OWN, .spokes = 10)), stance);
    sheet_draw(sheet, SHAPES(DISC(0, 0, 70, OWN)), stance);
    stance.own = sprite->colour;
    sheet_draw(sheet, SHAPES(DISC(0, 0, 60, OWN)), stance);
    if (sprite->variant >= WAYPOINT_SECRET)
        sheet_draw(sheet, sprite->colour == LOCKED ? padlock : emblems[sprite->variant], stance);
    stance.size *= 0.66F;
    stance.own = sprite->colour == LOCKED ? 0xa0a5b5 : WHITE;
    sheet_text(sheet, sprite->text, stance);
    sheet_shadow(sheet);
}

/* Its `variant` is the set of those that have been earned. The others are dots. */
static void draw_stars(struct sheet *sheet, const struct sprite *sprite)
{
    for (int i = 0; i < 3; i++)
        sheet_draw(sheet,
                   sprite->variant & 1 << i
                       ? SHAPES(HORN(0, 0, 0, -33, 18, 3, 0x302008, .spokes = 5),
                                HORN(0, 0, 0, -29, 13, 1, GOLD, .spokes = 5))
                       : SHAPES(DISC(0, 0, 10, 0x60000000)),
                   (struct stance){{0.62F * (float)(i - 1), 0}, .size = 1});
}

static void draw_paving(struct sheet *sheet, const struct sprite *sprite)
{
    (void)sprite;
    sheet_draw(sheet, SHAPES(DISC(0, 0, 14, 0x50c8c0b0)), (struct stance){.size = 1});
}

/* The place, in cells, of the left edge of a column. */
static float cells_to(const struct easel *easel, int x)
{
    const struct viewport *viewport = easel->viewport;

    return (float)((x - viewport->x) * viewport->character.width) / (float)viewport->scale - 0.5F;
}

/* The snake covers so many quarters of the cell. */
static void show_stretch(const struct easel *easel, int *index, struct point at, enum direction in,
                         enum direction out, int quarters)
{
    struct sprite body = flesh_body(
        easel, &(struct segment){.in = in, .out = out, .colour = theme_stripe(0, *index)});

    body.to = min(quarters, QUARTERS);
    sprite_show(easel, LAYER_BODY, ++*index,
                quarters > 0 ? body : (struct sprite){draw_paving, AROUND(50)}, at);
}

static void show_road(const struct easel *easel, const struct vista *vista)
{
    const enum direction way = vista->way > 0 ? RIGHT : LEFT;
    const int cells = (int)lroundf(cells_to(easel, vista->right + BEND_COLUMNS / 2));
    const float row = (float)(vista->road - vista->area.y);
    const struct point start = {way == RIGHT ? 0 : (float)cells, row};
    const float head = fmaxf(fabsf(cells_to(easel, vista->head) - start.x) - HEAD_SHORT, 0.5F);
    const int covered = vista->snake == SNAKE_ON     ? (int)ceilf((head + 0.5F) * QUARTERS)
                        : vista->snake == SNAKE_PAST ? (cells + 1) * QUARTERS
                                                     : 0;
    const int last = vista->goes_on ? cells : (int)fabsf(cells_to(easel, vista->end) - start.x);
    int index = 0;

    for (int y = -1; vista->comes_in && (float)y < row; y++)
        show_stretch(easel, &index, (struct point){start.x, (float)y}, DOWN, DOWN, covered);
    for (int i = 0; i <= last; i++)
        show_stretch(easel, &index, pose_toward(start, way, (float)i),
                     i == 0 && vista->comes_in ? DOWN : way, i == cells ? DOWN : way,
                     covered - i * QUARTERS);
    for (int y = (int)row + 1; vista->goes_on && y < vista->area.rows; y++)
        show_stretch(easel, &index, (struct point){(float)cells - start.x, (float)y}, DOWN, DOWN,
                     covered - cells * QUARTERS);
    if (vista->snake == SNAKE_ON)
        sprite_show(easel, LAYER_HEAD, 0,
                    flesh_head(flesh_body(easel, &(struct segment){0}), theme_skin(0).head,
                               sprite_angle(way)),
                    pose_toward(start, way, head));
}

/* The chosen one is larger. */
static void show_waypoint(const struct easel *easel, const struct vista *vista, int index)
{
    const struct waypoint *stop = &vista->waypoints[index];
    const struct point at = {cells_to(easel, stop->x), (float)(vista->road - vista->area.y)};
    const bool boss = stop->kind == WAYPOINT_BOSS;
    struct sprite medal = {draw_medal, AROUND(115), .variant = (int)stop->kind,
                           .size = stop->chosen ? 120 : 95};

    medal.colour = !stop->open    ? LOCKED
                   : stop->chosen ? 0xe89000
                   : boss         ? 0xc81e46
                   : stop->passed ? 0x1c7a48
                                  : 0x2f5fc0;
    medal.second_colour = stop->open ? 0xfff8e0 : stop->chosen ? GOLD : 0x596070;
    if (stop->kind < WAYPOINT_SECRET)
        snprintf(medal.text, sizeof medal.text, "%d", stop->number % 100);
    sprite_show(easel, LAYER_MOVER, index, medal, at);
    if (stop->starred)
        sprite_show(easel, LAYER_LABEL, index,
                    (struct sprite){draw_stars, AROUND(100), .variant = stop->stars},
                    pose_toward(at, DOWN, 0.9F));
    for (int i = 0; i < NOTES_MAX && vista->road + 2 + i < vista->area.y + vista->area.rows; i++)
        line_draw(&stop->notes[i], stop->x - (line_width(&stop->notes[i]) + 1) / 2,
                  vista->road + 2 + i);
}

void panorama_draw(const struct vista *vista)
{
    const struct area area = vista->area;
    const int scale = theme.sprites.height;
    const int sky_rows = vista->road - area.y;
    struct viewport viewport = {
        .character = theme.sprites, .scale = scale, .x = area.x, .y = area.y};
    const struct easel easel = {NULL, &viewport,
                                vista->world ? &world_landscapes[vista->world]
                                             : &theme_landscapes[theme.name]};

    images_select((struct image_window){area.x, area.y, area.columns, area.rows, theme.sprites,
                                        theme_colour(INK_PAGE)},
                  true);
    sprite_show(&easel, LAYER_FLOOR, 0,
                (struct sprite){draw_land, .left = -50, .top = -50,
                                .right = (int)(100 * cells_to(&easel, area.x + area.columns)),
                                .bottom = 100 * min(sky_rows + 2, area.rows) - 50,
                                .size = 100 * sky_rows + 50, .variant = (int)vista->world},
                (struct point){0, 0});
    viewport.top = -(int)(DROP * (float)scale);
    if (vista->way)
        show_road(&easel, vista);
    line_draw(&vista->title, area.x + BEND_COLUMNS + 1, area.y);
    for (int i = 0; i < vista->count; i++)
        show_waypoint(&easel, vista, i);
}
