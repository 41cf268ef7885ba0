/* The floor, walls, tiles and lights as sprites. */
#include <math.h>

#include "base/number.h"
#include "game/random.h"
#include "view/paint/sprites/sprite.h"

#define WALL_HEIGHT 0.2F
#define WALL_CORNER 0.22F
#define POOL_CORNER 0.3F
#define EDGE_WIDTH 0.06F
#define GHOST_INSET 0.2F

enum { PATCH_PIXELS = 200, LITTER_ONE_IN = 8, LITTER_SCALE_MIN = 16, WALL_SHADOW = 16 };

/* The bit for a cell in a square of nine. */
static int bit(int across, int down)
{
    return 1 << (3 * down + across + 4);
}

/* How deep a point of a cell lies in the shape that the cell makes with those that it joins. */
static float depth_in_mass(int joins, struct point at, float corner)
{
    int across = at.x < 0 ? -1 : 1;
    int down = at.y < 0 ? -1 : 1;
    float x = 0.5F - fabsf(at.x);
    float y = 0.5F - fabsf(at.y);

    if (joins & bit(across, 0) && joins & bit(0, down))
        return joins & bit(across, down) ? 1 : hypotf(fmaxf(x, 0), fmaxf(y, 0)) + 0.001F;
    if (joins & (bit(across, 0) | bit(0, down)))
        return joins & bit(across, 0) ? y : x;
    return x < corner && y < corner ? corner - hypotf(corner - x, corner - y) : fminf(x, y);
}

/* The same for the board, of whose border only the inner half shows. */
static float depth_in_board(int rim, struct point at)
{
    float x = rim & bit(-1, 0) ? at.x : rim & bit(1, 0) ? -at.x : 1;
    float y = rim & bit(0, -1) ? at.y : rim & bit(0, 1) ? -at.y : 1;

    return x < 0.4F && y < 0.4F ? 0.4F - hypotf(0.4F - x, 0.4F - y) : fminf(x, y);
}

static void draw_floor(struct sheet *sheet, const struct sprite *sprite)
{
    const int scale = sprite->scale;

    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            sheet_write(sheet, x, y, sprite->landscape->floor[(x / scale + y / scale) % 2]);
    for (int row = 0; row < sheet->height / scale; row++)
        for (int column = 0; column < sheet->width / scale; column++)
            sheet_draw(sheet, sprite->landscape->paving,
                       (struct stance){{(float)column, (float)row}, .size = 1});
}

/* In square patches, which are all alike apart from the last of each row and column. They are
 * larger on a board that scrolls, where each is placed again in every frame of a pan. */
void ground_show_floor(const struct easel *easel)
{
    const struct game *game = easel->pose->game;
    const int pixels = PATCH_PIXELS * (1 + easel->viewport->scrolls);
    const int side = max(pixels / easel->viewport->scale / 2 * 2, 2);

    for (int row = 0; row < game->height; row += side)
        for (int column = 0; column < game->width; column += side)
            sprite_show(easel, LAYER_FLOOR, row * game->width + column,
                        (struct sprite){draw_floor, .landscape = easel->landscape, .left = -50,
                                        .top = -50,
                                        .right = 100 * min(side, game->width - column) - 50,
                                        .bottom = 100 * min(side, game->height - row) - 50},
                        (struct point){(float)column + 1, (float)row + 1});
}

/* Every wall of a board is cut from the same square, so the last one is kept. */
static const struct sheet *masonry_for(const struct sheet *sheet, const struct sprite *sprite)
{
    static uint8_t rgba[4 * SPRITE_SCALE_MAX * SPRITE_SCALE_MAX];
    static const struct landscape *landscape;
    static struct sheet square;
    const struct stance stance = {.size = 1, .own = sprite->landscape->wall};

    if (landscape != sprite->landscape || square.width != sheet->width) {
        landscape = sprite->landscape;
        square = (struct sheet){rgba, sheet->width, sheet->width, sheet->scale, sheet->origin};
        sheet_draw(&square, SHAPES(BOX(0, 0, 99, 99, 0, OWN)), stance);
        sheet_draw(&square, landscape->masonry, stance);
    }
    return &square;
}

/* A wall has a top with a lit edge, a dark face below that, and a shadow on the next cell. */
static void draw_wall(struct sheet *sheet, const struct sprite *sprite)
{
    const struct sheet *masonry = masonry_for(sheet, sprite);

    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            struct point at = sheet_point(sheet, x, y);
            float board = depth_in_board(sprite->rim, at);
            if (sheet_cover(sheet, board) <= 0)
                continue;
            float depth = fminf(depth_in_mass(sprite->joins, at, WALL_CORNER), board);
            float top =
                depth_in_mass(sprite->joins, pose_toward(at, DOWN, WALL_HEIGHT), WALL_CORNER);
            float shadow = depth_in_mass(sprite->joins, pose_toward(at, UP, WALL_SHADOW / 100.0F),
                                         WALL_CORNER);
            rgb colour = sheet_read(masonry, x, y % masonry->height);
            bool faced = at.y > 0 && !(sprite->joins & bit(0, 1));
            colour = rgb_mix(
                rgb_tone(colour, 0.22F * sheet_cover(sheet, EDGE_WIDTH - (faced ? fminf(depth, top)
                                                                                : depth))),
                rgb_tone(colour, -0.45F), faced ? sheet_cover(sheet, -top) : 0);
            sheet_blend(sheet, x, y, 0xa8000000,
                        faced && depth < EDGE_WIDTH ? sheet_cover(sheet, fminf(shadow, board)) : 0);
            sheet_blend(sheet, x, y, colour, sheet_cover(sheet, depth));
        }
    }
}

static void draw_tile(struct sheet *sheet, const struct sprite *sprite)
{
    struct drawing drawing = sprite_drawing(sprite->art);

    for (int y = 0; drawing.pool && y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            float depth = depth_in_mass(sprite->joins, sheet_point(sheet, x, y), POOL_CORNER);
            rgb shore = drawing.shore ? drawing.shore : drawing.pool;
            sheet_blend(sheet, x, y,
                        rgb_mix(shore, drawing.pool, sheet_cover(sheet, depth - EDGE_WIDTH)),
                        sheet_cover(sheet, depth));
        }
    }
    sprite_draw_art(sheet, sprite);
}

static void draw_litter(struct sheet *sheet, const struct sprite *sprite)
{
    sheet_draw(sheet, sprite->landscape->litter[sprite->variant], (struct stance){.size = 1});
}

/* A pale tube. Its variant is set on the head, which has eyes. */
static void draw_ghost(struct sheet *sheet, const struct sprite *sprite)
{
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            sheet_blend(
                sheet, x, y, 0xb0dcecff,
                sheet_cover(sheet, depth_in_mass(sprite->joins, sheet_point(sheet, x, y), 0.5F) -
                                       GHOST_INSET));
    if (sprite->variant)
        sheet_draw(sheet,
                   SHAPES(DISC(6, 15, 13, 0x30ffffff, PAIR), DISC(10, 15, 7, 0x303858, PAIR)),
                   (struct stance){.size = 1, .angle = (float)sprite->angle / 4});
}

static int bit_toward(enum direction way)
{
    return bit((way == RIGHT) - (way == LEFT), (way == DOWN) - (way == UP));
}

static struct sprite ghost_sprite(const struct game *ghost, int cell)
{
    enum direction in = (enum direction)ghost->cells[cell].slot;
    struct sprite sprite = {draw_ghost, AROUND(50), .variant = cell == ghost->snake[0].head};

    if (cell != ghost->snake[0].tail)
        sprite.joins = bit_toward(opposite(in));
    if (sprite.variant)
        sprite.angle = sprite_angle(in);
    else
        sprite.joins |= bit_toward((enum direction)ghost->cells[ghost->cells[cell].next].slot);
    return sprite;
}

/* A corner counts only between two sides, which keeps the sprites few. */
static void find_joins(const struct pose *pose, struct sprite *sprite, int column, int row)
{
    static const int order[] = {1, 3, 5, 7, 0, 2, 6, 8};

    for (int i = 0; i < 8; i++) {
        int across = order[i] % 3 - 1;
        int down = order[i] / 3 - 1;
        int sides = i < 4 ? 0 : bit(across, 0) | bit(0, down);
        struct spot spot = pose_spot(pose, column + across, row + down);
        bool outside = pose_cell(pose->game, column + across, row + down) == NO_CELL;
        sprite->rim |= outside ? bit(across, down) : 0;
        if ((sprite->joins & sides) == sides &&
            (outside || spot.tile == sprite->art || spot.decor == sprite->art))
            sprite->joins |= bit(across, down);
    }
}

static struct sprite tile_sprite(const struct pose *pose, const struct art *art, int column,
                                 int row)
{
    struct sprite sprite = {draw_tile, art, AROUND(50), .colour = canvas_rgb(art_colour(art)),
                            .size = 100};

    if (sprite_drawing(art).pool)
        find_joins(pose, &sprite, column, row);
    return sprite;
}

/* Openings go over the snakes, which slide into them. Returns LAYERS for bare floor. */
static enum layer choose_tile(const struct easel *easel, const struct spot *spot, int column,
                              int row, struct sprite *sprite)
{
    const struct art *art = spot->tile;

    if (art == &tile_arts[TILE_FLOOR]) {
        uint64_t dice = random_at(0, (uint64_t)pose_cell(easel->pose->game, column, row));
        *sprite = (struct sprite){draw_litter, .landscape = easel->landscape, AROUND(50),
                                  .variant = (int)(dice / LITTER_ONE_IN % LITTER_KINDS)};
        /* On a large board there would be more litter to place than all else together. */
        bool large = easel->viewport->scrolls || easel->viewport->scale < LITTER_SCALE_MIN;
        return large || dice % LITTER_ONE_IN ? LAYERS : LAYER_TILE;
    }
    *sprite = tile_sprite(easel->pose, art, column, row);
    switch (art->relief) {
    case RELIEF_RAISED:
        *sprite = (struct sprite){draw_wall, art, easel->landscape, AROUND(50)};
        find_joins(easel->pose, sprite, column, row);
        sprite->bottom += sprite->joins & bit(0, 1) ? 0 : WALL_SHADOW;
        return LAYER_WALL;
    case RELIEF_NET:
        if (spot->way_out >= 0)
            sprite->colour = canvas_rgb(theme_skin(spot->way_out == RIGHT).band);
        return LAYER_TILE;
    case RELIEF_PORTAL:
        *sprite = (struct sprite){
            draw_tile,
            art,
            .text = {(char)('0' + spot->pair)},
            AROUND(80),
            .colour = canvas_rgb(theme_colour(INK_PORTAL + spot->pair % PORTAL_INKS)),
            .size = 100};
        return LAYER_OPENING;
    case RELIEF_GAP:
        sprite->colour = canvas_rgb(theme_colour(INK_PAGE));
        sprite->angle = sprite_angle((enum direction)max(spot->way_out, 0));
        return spot->way_out < 0 ? LAYERS : LAYER_OPENING;
    default:
        sprite->angle = sprite_drawing(art).turns ? sprite_angle(spot->facing) : 0;
        return LAYER_TILE;
    }
}

void ground_show_cell(const struct easel *easel, const struct spot *spot, int column, int row)
{
    static const enum layer layers[] = {LAYER_TILE, LAYER_WALL, LAYER_OPENING};
    const int cell = pose_cell(easel->pose->game, column, row);
    const struct point at = {(float)column, (float)row};
    struct sprite sprite;
    enum layer layer = choose_tile(easel, spot, column, row, &sprite);

    for (int i = 0; i < 3; i++)
        if (layers[i] == layer)
            sprite_show(easel, layer, cell, sprite, at);
        else
            sprite_hide(layers[i], cell);
    if (spot->lit)
        sprite_show(easel, LAYER_LIGHT, cell, tile_sprite(easel->pose, spot->decor, column, row),
                    at);
    else
        sprite_hide(LAYER_LIGHT, cell);
    if (easel->pose->ghost && game_owner(easel->pose->ghost, cell) == 0)
        sprite_show(easel, LAYER_GHOST, cell, ghost_sprite(easel->pose->ghost, cell), at);
    else
        sprite_hide(LAYER_GHOST, cell);
}
