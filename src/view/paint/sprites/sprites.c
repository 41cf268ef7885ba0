/* The board in real pixels. Whatever lies still is a sprite on its cell, so a frame moves only
 * heads, tails and movers. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "view/paint/sprites/sprite.h"

enum { ART_REACH = 80, LABEL_PIXELS_MIN = 11, SIZE_STEP = 25 };

/* The edge of a sprite as a count of pixels from its anchor's cell, so that cells meet exactly. */
static int edge(const struct sprite *sprite, int hundredths)
{
    return (int)floorf((float)((hundredths + 50) * sprite->scale) / 100 + 0.5F);
}

static struct pixel_size size_of(const struct sprite *sprite)
{
    return (struct pixel_size){edge(sprite, sprite->right) - edge(sprite, sprite->left),
                               edge(sprite, sprite->bottom) - edge(sprite, sprite->top)};
}

static void render(const void *context, uint8_t *rgba)
{
    const struct sprite *sprite = context;
    const float scale = (float)sprite->scale;
    struct sheet sheet = {
        .width = size_of(sprite).width,
        .height = size_of(sprite).height,
        .scale = scale,
        .origin = {scale / 2 - (float)edge(sprite, sprite->left),
                   scale / 2 - (float)edge(sprite, sprite->top)},
    };

    sheet.rgba = rgba;
    sprite->draw(&sheet, sprite);
}

static uint64_t key_of(const struct sprite *sprite)
{
    uint32_t words[sizeof *sprite / sizeof(uint32_t)];
    uint64_t key = 0;

    memcpy(words, sprite, sizeof words);
    for (int i = 0; i < COUNT(words); i++)
        key = (key ^ key >> 29 ^ words[i]) * UINT64_C(0xbf58476d1ce4e5b9);
    return key;
}

static void place(const struct easel *easel, enum layer layer, int index, struct sprite sprite,
                  struct point at, const struct pixel_box *clip)
{
    const struct viewport *viewport = easel->viewport;

    sprite.scale = viewport->scale;
    images_place(
        index * LAYERS + (int)layer,
        &(struct image){key_of(&sprite), size_of(&sprite), render, &sprite},
        (int)lroundf(at.x * (float)sprite.scale) + edge(&sprite, sprite.left) - viewport->left,
        (int)lroundf(at.y * (float)sprite.scale) + edge(&sprite, sprite.top) - viewport->top,
        (int)layer, clip);
}

void sprite_show(const struct easel *easel, enum layer layer, int index, struct sprite sprite,
                 struct point at)
{
    place(easel, layer, index, sprite, at, NULL);
}

void sprite_show_between(const struct easel *easel, enum layer layer, int index,
                         struct sprite sprite, struct point at, int cell, int other_cell)
{
    const struct viewport *viewport = easel->viewport;
    const struct point one = pose_point(easel->pose->game, cell);
    const struct point other = pose_point(easel->pose->game, other_cell);

    place(
        easel, layer, index, sprite, at,
        &(struct pixel_box){(int)fminf(one.x, other.x) * viewport->scale - viewport->left,
                            (int)fminf(one.y, other.y) * viewport->scale - viewport->top,
                            (int)fmaxf(one.x + 1, other.x + 1) * viewport->scale - viewport->left,
                            (int)fmaxf(one.y + 1, other.y + 1) * viewport->scale - viewport->top});
}

void sprite_hide(enum layer layer, int index)
{
    images_remove(index * LAYERS + (int)layer);
}

struct drawing sprite_drawing(const struct art *art)
{
    const struct drawing *const tables[] = {thing_drawings, ground_drawings};

    for (int i = 0; i < COUNT(tables); i++) {
        for (const struct drawing *row = tables[i]; row->art; row++) {
            if (row->art == art)
                return *row;
            if (row->art->other == art && row->other)
                return (struct drawing){art, .shapes = row->other};
        }
    }
    return (struct drawing){.turns = art->turns,
                            .pool = art->fill ? canvas_rgb(art_tone(art->fill)) : 0};
}

/* For an art with no shapes: its blobs, or its finest pixels as beads, or else a ball. */
static void improvise(struct sheet *sheet, const struct art *art, struct stance stance)
{
    const char *picture = NULL;

    for (int i = 0; i < COUNT(art->pixels) && art->blobs[0].width <= 0; i++)
        picture = art->pixels[i] ? art->pixels[i] : picture;
    int side = picture ? (int)sqrtf((float)strlen(picture)) : 0;

    for (int i = 0; i < side * side; i++) {
        short x = (short)((i % side * 100 + 50) / side - 50);
        short y = (short)((i / side * 100 + 50) / side - 50);
        short half = (short)(50 / side + 1);
        if (picture[i] != '.')
            sheet_draw(sheet,
                       SHAPES(BOX(x, y, half, half, 3,
                                  picture[i] == 'h' ? OWN : canvas_rgb(art_tone(picture[i])))),
                       stance);
    }
    for (const struct blob *blob = art->blobs; blob < art->blobs + BLOBS_MAX && blob->width > 0;
         blob++)
        sheet_draw(
            sheet,
            SHAPES(OVAL((short)(90 * blob->x), (short)(90 * blob->y), (short)(45 * blob->width),
                        (short)(45 * blob->height),
                        blob->ink == INK_SNAKE ? OWN : canvas_rgb(theme_colour((int)blob->ink)))),
            stance);
    if (!picture && art->blobs[0].width <= 0 && !art->fill)
        sheet_draw(sheet, SHAPES(DISC(0, 0, 40, OWN, LIT)), stance);
}

void sprite_draw_art(struct sheet *sheet, const struct sprite *sprite)
{
    struct drawing drawing = sprite_drawing(sprite->art);
    struct stance stance = {.size = (float)sprite->size / 100,
                            .angle = (float)sprite->angle / 4,
                            .own = sprite->colour,
                            .stride = sprite->variant};

    if (drawing.art)
        sheet_draw(sheet, drawing.shapes, stance);
    else
        improvise(sheet, sprite->art, stance);
    sheet_text(sheet, sprite->text, (struct stance){.size = 0.45F, .own = 0xffffff});
}

static void draw_thing(struct sheet *sheet, const struct sprite *sprite)
{
    sprite_draw_art(sheet, sprite);
    if (sprite->art != &spark_art)
        sheet_shadow(sheet);
}

static void show_mover(const struct easel *easel, enum layer layer, int index,
                       const struct mover *mover)
{
    bool turns = sprite_drawing(mover->art).turns;
    int size = max((int)lroundf(mover->size * 100 / SIZE_STEP), 1) * SIZE_STEP;
    struct sprite sprite = {draw_thing,
                            mover->art,
                            AROUND(ART_REACH * size / 100),
                            .colour = canvas_rgb(mover_colour(mover)),
                            .size = size,
                            .angle = turns ? sprite_angle(mover->facing) : 0};

    if (turns)
        sprite.variant = (int)(2 * (mover->at.x + mover->at.y)) % 2 ? 1 : -1;
    sprite_show(easel, layer, index, sprite, mover->at);
}

static void draw_label(struct sheet *sheet, const struct sprite *sprite)
{
    sheet_text(sheet, sprite->text,
               (struct stance){.size = (float)sprite->size / 100, .own = sprite->colour});
}

static void show_label(const struct easel *easel, int index, const struct label *label)
{
    int ink = label->style & STYLE_INK;
    int size = max(label->over_all ? 65 : 45, 100 * LABEL_PIXELS_MIN / easel->viewport->scale);
    struct sprite sprite = {draw_label, AROUND(size * 2 / 3), .size = size,
                            .colour = canvas_rgb(theme_colour(ink == INK_ACCENT ? INK_GOLD : ink))};

    text_copy(sprite.text, sizeof sprite.text, label->text);
    sprite.right = size * (35 * (int)strlen(label->text) + 15) / 100;
    sprite.left = -sprite.right;
    sprite_show(easel, LAYER_LABEL, index, sprite, pose_point(easel->pose->game, label->cell));
}

static struct easel easel_for(const struct pose *pose, const struct viewport *viewport)
{
    return (struct easel){pose, viewport,
                          pose->ground.scenic ? &world_landscapes[pose->game->world]
                                              : &theme_landscapes[theme.name]};
}

static void begin(const struct pose *pose, const struct viewport *viewport, bool whole)
{
    const struct easel easel = easel_for(pose, viewport);

    images_select((struct image_window){viewport->x, viewport->y, viewport->columns, viewport->rows,
                                        viewport->character, theme_colour(INK_PAGE)},
                  whole);
    if (whole && viewport->border)
        ground_show_floor(&easel);
}

static void paint_cell(const struct pose *pose, const struct viewport *viewport, int column,
                       int row)
{
    const struct easel easel = easel_for(pose, viewport);
    int cell = pose_cell(pose->game, column, row);
    struct spot spot = pose_spot(pose, column, row);

    if (cell == NO_CELL)
        return;
    if (viewport->border)
        ground_show_cell(&easel, &spot, column, row);
    if (spot.item)
        show_mover(&easel, LAYER_ITEM, cell,
                   &(struct mover){pose_point(pose->game, cell), spot.item, .size = 1});
    else
        sprite_hide(LAYER_ITEM, cell);
    snake_show_cell(&easel, cell);
}

static void finish(const struct pose *pose, const struct viewport *viewport)
{
    const struct easel easel = easel_for(pose, viewport);

    for (int seat = 0; seat < pose->game->rules.seats; seat++)
        snake_show_ends(&easel, seat);
    for (int i = 0; i < MOVERS_MAX; i++)
        if (i < pose->mover_count)
            show_mover(&easel, LAYER_MOVER, i, &pose->movers[i]);
        else
            sprite_hide(LAYER_MOVER, i);
    for (int i = 0; i < LABELS_MAX; i++)
        if (i < pose->label_count)
            show_label(&easel, i, &pose->labels[i]);
        else
            sprite_hide(LAYER_LABEL, i);
}

const struct painter paint_sprites = {paint_cell, finish, begin};
