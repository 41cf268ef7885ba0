/* Tiles, lights and landscapes. No two tiles differ in colour alone. */
#include "view/shapes.h"

enum { WHITE = 0xffffff, BLACK = 0x15121c, IRON = 0x565c6b };
#define SHADE 0xb8000000
#define SHEEN 0xd8ffffff

/* clang-format off */
/* The first pair of plates and gates is marked with a ring, and the second with a cross. */
#define RING_MARK(colour) RING(0, 0, 16, 5, colour)
#define CROSS_MARK(colour) LINE(-14, -14, 14, 14, 5, colour, TWIN)
#define PLATE DISC(0, 1, 46, 0x70000000), DISC(0, -2, 38, OWN_DARK, LIT)
#define POSTS BOX(39, 39, 9, 9, 3, OWN, LIT | PAIR | TWIN)
#define OPEN BOX(0, 0, 48, 48, 6, SHADE), POSTS
#define CLOSING BOX(0, 0, 48, 48, 6, 0x70e02030), HORN(0, -44, 0, -26, 8, 1, WHITE, .spokes = 4), POSTS
#define SHUT BOX(0, 0, 49, 49, 6, 0x20000000 | BLACK), LINE(13, -44, 13, 44, 6, OWN, LIT | TWIN), \
             LINE(39, -44, 39, 44, 6, OWN, LIT | TWIN), LINE(-44, 30, 44, 30, 5, OWN_DARK, PAIR), DISC(0, 0, 26, OWN_DARK)
#define GRATE(glow) DISC(0, 0, 42, IRON, LIT), DISC(0, 0, 32, glow), \
                    LINE(0, -30, 0, 30, 3, 0x30333d), LINE(16, -26, 16, 26, 3, 0x30333d, TWIN)
#define CRACKS(thick, colour) \
    LINE(2, 3, 14, -18, thick, colour, .spokes = 3), HORN(14, -18, 8, -42, thick, 0, colour, .spokes = 3), \
    HORN(14, -18, 38, -22, thick, 0, colour, .spokes = 3)
#define BELT(way) {&tile_arts[TILE_BELT + (way)], .turns = true, .shapes = belt}

static const struct shape belt[] = {
    BOX(0, 0, 52, 44, 0, 0x23252d), LINE(25, -40, 25, 40, 1, 0x3a3e4a, TWIN), LINE(0, -40, 0, 40, 1, 0x3a3e4a),
    BOX(0, 43, 52, 4, 0, 0x7d8494, PAIR), LINE(-10, 20, 12, 0, 6, 0xf2b824, PAIR), {0}};

const struct drawing ground_drawings[] = {
    {&tile_arts[TILE_PATH], .pool = 0x70b08a50, .shore = 0xa0b08a50,
     .shapes = SHAPES(OVAL(-18, 12, 6, 4, SHADE), OVAL(20, -16, 5, 3, SHEEN))},
    {&tile_arts[TILE_BUSH], .shapes = SHAPES(
        DISC(0, 5, 50, 0x80000000, SOFT), OVAL(0, -27, 13, 21, 0x3f9440, LIT, .spokes = 7),
        OVAL(0, -14, 9, 14, 0x6cc254, LIT, .spokes = 5), DISC(0, 0, 6, 0xffe9a8))},
    {&tile_arts[TILE_PLATE], .shapes = SHAPES(PLATE, RING_MARK(OWN)), SHAPES(PLATE, CROSS_MARK(OWN))},
    {&tile_arts[TILE_SUNK_PLATE], .shapes = SHAPES(
        BOX(0, 0, 46, 46, 8, 0x70000000), BOX(0, 2, 40, 39, 5, 0x9a5a22), BOX(0, 14, 40, 1, 0, SHADE, PAIR),
        LINE(-22, 2, -7, 18, 7, 0xeaffd0), LINE(-7, 18, 23, -18, 7, 0xeaffd0))},
    {&tile_arts[TILE_GATE], .shapes = SHAPES(OPEN, RING_MARK(0xa0000000 | OWN)),
     SHAPES(OPEN, CROSS_MARK(0xa0000000 | OWN))},
    {&tile_arts[TILE_CLOSING_GATE], .shapes = SHAPES(CLOSING, RING_MARK(OWN)), SHAPES(CLOSING, CROSS_MARK(OWN))},
    {&tile_arts[TILE_SHUT_GATE], .shapes = SHAPES(SHUT, RING_MARK(WHITE)), SHAPES(SHUT, CROSS_MARK(WHITE))},
    {&tile_arts[TILE_ICE], .pool = 0x5aa9dc, .shore = 0xc4ecff,
     .shapes = SHAPES(LINE(-26, 8, 2, -20, 3, 0x98ffffff), LINE(-2, 14, 16, -4, 2, 0xb0ffffff))},
    {&tile_arts[TILE_THIN_ICE], .pool = 0x86a9c9, .shore = 0xd5e8f7, .shapes = SHAPES(CRACKS(2, 0x4672a6))},
    {&tile_arts[TILE_CRACKED_ICE], .pool = 0x86a9c9, .shore = 0xd5e8f7, .shapes = SHAPES(CRACKS(5, 0x0c2350))},
    {&tile_arts[TILE_HOLE], .pool = 0x0c2350, .shore = 0xd5e8f7, .shapes = SHAPES(
        BOX(-16, -10, 9, 6, 2, 0xa9cbe6, .tilt = 25), BOX(18, 16, 6, 5, 1, 0xa9cbe6, .tilt = -20))},
    {&tile_arts[TILE_SLUSH], .pool = 0x0c2350, .shore = 0xd5e8f7, .shapes = SHAPES(
        BOX(-20, -18, 17, 13, 4, 0x86a9c9, .tilt = 25), BOX(20, 20, 16, 13, 4, 0x86a9c9, .tilt = -20),
        BOX(22, -22, 10, 9, 3, 0xa9cbe6, .tilt = 50), BOX(-22, 22, 11, 8, 3, 0xa9cbe6, .tilt = 10))},
    {&tile_arts[TILE_WATER], .pool = 0x14478f, .shore = 0x4d9be0, .shapes = SHAPES(
        ARC(-22, -26, 14, 2, 48, 0x3a7fd0, .tilt = 90), ARC(-1, -26, 14, 2, 48, 0x3a7fd0, .tilt = 90),
        ARC(20, 10, 14, 2, 48, 0x2c6bbd, .tilt = 90))},
    {&tile_arts[TILE_VENT], .shapes = SHAPES(GRATE(0x3d1210))},
    {&tile_arts[TILE_HOT_VENT], .shapes = SHAPES(
        BOX(0, 0, 49, 49, 12, 0x80ff4a10), GRATE(0xff8a1e), DISC(0, 0, 34, 0x20fff0a0, SOFT))},
    {&tile_arts[TILE_FLAME], .shapes = SHAPES(
        BOX(0, 0, 50, 50, 12, 0x40e8380c), HORN(18, 20, 34, -26, 22, 1, 0xff7a14, TWIN),
        HORN(0, 16, 4, -48, 30, 1, 0xff9a1e), HORN(0, 22, -3, -24, 21, 1, 0xffd83a),
        HORN(0, 29, 1, 2, 12, 1, 0xfffbe0))},
    BELT(UP), BELT(RIGHT), BELT(DOWN), BELT(LEFT),
    {&tile_arts[TILE_DOOR], .shapes = SHAPES(
        DISC(0, 0, 42, 0x60000000), ARC(0, 0, 41, 4, 16, 0xb89a48, .spokes = 8),
        DISC(0, -7, 10, 0xb89a48), HORN(0, -4, 0, 16, 3, 7, 0xb89a48))},
    {&tile_arts[TILE_NET], .shapes = SHAPES(
        BOX(0, 0, 51, 51, 0, 0x90000000), LINE(-50, 0, 0, 50, 3, OWN, PAIR | TWIN),
        LINE(-50, -50, 50, 50, 3, OWN, TWIN))},
    {&tile_arts[TILE_GAP], .turns = true, .shapes = SHAPES(
        BOX(0, 0, 51, 51, 0, OWN), LINE(-36, 14, -22, 0, 4, 0x6f9f62, PAIR))},
    {&tile_arts[TILE_PORTAL], .shapes = SHAPES(
        DISC(0, 0, 79, 0x40000000 | OWN, SOFT), DISC(0, 0, 56, BLACK),
        ARC(14, 0, 34, 4, 55, OWN_DARK, .tilt = 50, .spokes = 4), RING(0, 0, 54, 7, OWN, LIT))},

    {&light_arts[LIGHT_COILED], .pool = 0x88ffe14a, .shore = 0x30fff2a8},
    {&light_arts[LIGHT_EMPTY], .pool = 0xe4ffffff, .shore = 0xb0ffffff},
    {&light_arts[LIGHT_WARNED], .pool = 0x78f01e32, .shore = 0x20ff6a5c,
     .shapes = SHAPES(HORN(0, -20, 0, 5, 7, 4, 0x20ffffff), DISC(0, 22, 6, 0x20ffffff))},
    {&light_arts[LIGHT_STRUCK], .pool = 0x38fff2c0, .shore = WHITE,
     .shapes = SHAPES(HORN(0, 0, 0, -38, 9, 1, 0xff8a1e, .spokes = 8))},
    {0},
};

#define TUFT(colour) SHAPES(HORN(0, 16, 1, -12, 4, 1, colour), HORN(6, 16, 17, -5, 4, 1, colour, TWIN))
#define FLOWER(petals, heart) SHAPES(OVAL(0, -9, 5, 7, petals, .spokes = 5), DISC(0, 0, 4, heart))
#define PEBBLES(colour) SHAPES(OVAL(-8, 4, 12, 8, colour, LIT), OVAL(14, 12, 7, 5, colour, LIT))
#define STAR(colour) SHAPES(DISC(0, 0, 26, 0xb0000000 | (colour), SOFT), HORN(0, 0, 0, -13, 3, 0, colour, .spokes = 4))
#define CLUMP(x, y) DISC(x, (y) + 7, 30, 0x80000000 | OWN_DARK), DISC(x, y, 30, OWN), OVAL((x) - 4, (y) + 6, 14, 10, 0xa0000000 | OWN_LIGHT)

static const struct shape
    hedge[] = {
        BOX(0, 0, 52, 52, 0, 0x90000000 | OWN_DARK), CLUMP(-25, 75), CLUMP(25, 50), CLUMP(-75, 50),
        CLUMP(-25, 25), CLUMP(75, 25), CLUMP(25, 0), CLUMP(-75, 0), CLUMP(-25, -25), CLUMP(75, -25),
        CLUMP(25, -50), CLUMP(-75, -50), CLUMP(-25, -75), {0}},
    bricks[] = {
        BOX(0, 0, 52, 2, 0, SHADE), BOX(0, 50, 52, 2, 0, SHADE, PAIR), BOX(-25, -25, 2, 23, 0, SHADE),
        BOX(25, 25, 2, 23, 0, SHADE), BOX(0, 5, 52, 2, 0, SHEEN), BOX(0, -45, 52, 2, 0, SHEEN), {0}},
    flagstone[] = {BOX(0, 50, 52, 2, 0, 0xd0000000, .spokes = 4), BOX(0, -46, 47, 1, 0, 0xf0ffffff), {0}};

const struct landscape world_landscapes[WORLDS] = {
    [WORLD_ORCHARD] = {{0x2c5e2e, 0x306532}, 0x4f9a38, NULL, hedge,
                       {TUFT(0x478a40), TUFT(0x234d26), FLOWER(0x60ffffff, 0xe8c23a)}},
    [WORLD_TOMB] = {{0x5a3f24, 0x614528}, 0xd9ac62, flagstone, bricks,
                    {PEBBLES(0x7d5d38),
                     SHAPES(LINE(-30, -14, -6, -2, 1, SHADE), LINE(-6, -2, 2, 18, 1, SHADE), LINE(-6, -2, 22, -10, 1, SHADE)),
                     SHAPES(RING(0, -14, 9, 3, SHADE), LINE(0, -3, 0, 26, 3, SHADE), LINE(-14, 2, 14, 2, 3, SHADE))}},
    [WORLD_GLACIER] = {{0x27365c, 0x2b3b64}, 0xd2e4f8, NULL,
                       SHAPES(OVAL(-16, -12, 26, 14, 0x50ffffff), ARC(18, -8, 26, 2, 40, 0xa9c4e8, .tilt = 90), DISC(-24, 16, 3, 0xa9c4e8)),
                       {STAR(0x8fb4e8), SHAPES(OVAL(-4, 6, 26, 9, 0x3a4d7c), OVAL(6, -1, 15, 8, 0x43588a)),
                        SHAPES(LINE(0, 0, 0, -14, 1, 0x5570a8, .spokes = 6))}},
    [WORLD_FORGE] = {{0x28242a, 0x2d282e}, 0x6c6670, flagstone,
                     SHAPES(BOX(50, 0, 2, 52, 0, 0x80000000, .spokes = 4), DISC(33, 33, 5, OWN_LIGHT, LIT | PAIR | TWIN),
                            OVAL(0, 0, 36, 22, 0x70ff5a14, SOFT), BOX(0, 0, 18, 4, 4, 0xffa03a)),
                     {SHAPES(DISC(0, 0, 42, 0xb0ff4a10, SOFT), HORN(-4, 2, -28, -12, 2, 0, 0xd8581c),
                             HORN(-4, 2, 6, 22, 2, 0, 0xd8581c), HORN(-4, 2, 26, -8, 2, 0, 0xd8581c)),
                      PEBBLES(0x3d373f), SHAPES(DISC(32, 32, 4, 0x48424b, PAIR | TWIN))}},
    [WORLD_DEN] = {{0x141f26, 0x17242b}, 0x2a5c58, NULL, hedge,
                   {TUFT(0x23443f), STAR(0xb8e86a),
                    SHAPES(DISC(0, 0, 42, 0xb08a5aff, SOFT), LINE(0, 0, 0, 15, 3, 0x7f7a99),
                           OVAL(0, -2, 14, 9, 0x6c4ac0, LIT), DISC(-4, -4, 2, 0xcdbcff), DISC(6, -2, 2, 0xcdbcff))}},
};

const struct landscape theme_landscapes[THEME_PLAIN] = {
    [THEME_GARDEN] = {{0x17312f, 0x1b3835}, 0x6f74b0, NULL, bricks,
                      {TUFT(0x2c5a4c), STAR(0x9fc86a), FLOWER(0x5470a8, 0xb0a860)}},
    [THEME_MEADOW] = {{0xa6d45c, 0xb0dc66}, 0x4f9a38, NULL, hedge,
                      {TUFT(0x86ba44), TUFT(0x92c44e), FLOWER(WHITE, 0xf2c22e)}},
    [THEME_DUSK] = {{0x2a2140, 0x302648}, 0x9468b0, NULL, bricks,
                    {TUFT(0x463862), PEBBLES(0x40345a), STAR(0xe8b060)}},
    [THEME_COLORBLIND] = {{0x1e1e1e, 0x262626}, 0x707070, NULL, bricks, {NULL}},
};
/* clang-format on */
