/* Things, creatures and the snake's face. */
#include "view/shapes.h"

enum {
    WHITE = 0xffffff,
    BLACK = 0x15121c,
    GLINT = 0x38ffffff,
    PINK = 0xff9db4,
    GOLD = 0xffcb2e,
    SHADOW = 0x122616
};

/* clang-format off */
#define EYE(x, y, radius, flags) \
    DISC(x, y, radius, BLACK, flags), DISC((x) + (radius) / 4, (y) - (radius) / 3, (radius) / 3 + 1, WHITE, flags)
#define SPARKLE(x, y, size) \
    OVAL(x, y, size, (size) / 4, WHITE), OVAL(x, y, (size) / 4, size, WHITE)
/* Fruit has a pale rim, since red is dark to the red-blind. */
#define RIM 0x58ffe4dc
#define APPLE \
    OVAL(0, 6, 46, 42, RIM), \
    HORN(0, -24, 5, -47, 4, 3, 0x7a4a26), \
    OVAL(0, 6, 42, 38, OWN, LIT), ARC(0, -38, 17, 2, 42, OWN_DARK, .tilt = 90), \
    LINE(0, -23, 2, -36, 3, 0x7a4a26), OVAL(21, -41, 17, 8, 0x62d04a, LIT, .tilt = -24), \
    OVAL(-20, -8, 6, 11, GLINT, .tilt = 32)

const struct drawing thing_drawings[] = {
    {&thing_arts[THING_FOOD], .shapes = SHAPES(APPLE)},
    {&thing_arts[THING_GOLD], .shapes = SHAPES(
        DISC(0, 2, 74, 0x60ffe066, SOFT), APPLE, SPARKLE(32, 22, 16), SPARKLE(-38, -32, 12))},
    {&thing_arts[THING_BERRY], .shapes = SHAPES(
        DISC(-10, 7, 19, RIM, TWIN), DISC(0, -8, 19, RIM),
        DISC(-10, 7, 15, OWN, LIT | TWIN), DISC(0, -8, 15, OWN, LIT),
        OVAL(8, -24, 10, 5, 0x62d04a, .tilt = -30), DISC(-4, -12, 4, GLINT), DISC(-14, 4, 3, GLINT))},
    {&thing_arts[THING_GEM], .shapes = SHAPES(
        DISC(0, 0, 70, 0x70ffe98a, SOFT),
        BOX(0, 0, 31, 31, 4, 0xf5a81c, LIT, .tilt = 45),
        BOX(0, -18, 12, 12, 1, 0xffe680, .tilt = 45), BOX(-18, 0, 12, 12, 1, 0xffd23e, .tilt = 45),
        BOX(0, 0, 15, 15, 1, 0xfff6c8, .tilt = 45), SPARKLE(22, -24, 16))},
    {&thing_arts[THING_SHEARS], .shapes = SHAPES(
        HORN(-9, 12, 27, -44, 10, 2, 0xe4ecf5, LIT | TWIN),
        RING(-21, 29, 14, 6, 0xd060ff, LIT | TWIN), DISC(0, -2, 5, 0x59617a))},
    {&thing_arts[THING_ICE], .shapes = SHAPES(
        DISC(0, 0, 66, 0x7050c8ff, SOFT), LINE(0, 0, 0, -43, 4, 0xbdf0ff, .spokes = 6),
        LINE(0, -24, 12, -35, 3, 0xbdf0ff, TWIN, .spokes = 6), DISC(0, 0, 9, WHITE))},
    {&thing_arts[THING_EXIT], .shapes = SHAPES(
        DISC(0, 0, 79, 0x30ffd84a, SOFT), HORN(0, -50, 0, -72, 7, 1, 0xffe98a, .spokes = 12),
        DISC(0, 0, 50, BLACK), DISC(0, 0, 40, 0x60ffc020, SOFT), RING(0, 0, 48, 8, GOLD, LIT),
        SPARKLE(0, 0, 24))},
    {&thing_arts[THING_SHOT], .turns = true, .shapes = SHAPES(
        DISC(0, 0, 58, 0x60000000 | OWN, SOFT), HORN(6, 0, -44, 0, 24, 4, OWN),
        OVAL(8, 0, 14, 11, 0x30ffffff))},
    {&thing_arts[THING_BALL], .shapes = SHAPES(
        DISC(0, 0, 42, 0xf4f4ec, LIT), ARC(-50, 0, 36, 3, 48, 0xff6a5c, TWIN))},
    {&spark_art, .shapes = SHAPES(
        DISC(0, 0, 20, 0x80000000 | OWN, SOFT), HORN(0, 0, 0, -16, 4, 1, OWN_LIGHT, .spokes = 4))},

    {&creature_arts[CREATURE_MOUSE], .turns = true, .shapes = SHAPES(
        ARC(-42, -11, 13, 3, 70, PINK, .tilt = 100), ARC(-62, 3, 11, 2, 70, PINK, .tilt = -60),
        OVAL(-18, 26, 9, 5, PINK, PAIR | STRIDE), OVAL(-9, 0, 33, 26, 0xd9d4d6, LIT),
        LINE(42, 3, 47, 20, 1, 0x40ffffff, PAIR), LINE(40, 3, 37, 22, 1, 0x40ffffff, PAIR),
        HORN(17, 0, 42, 0, 20, 7, 0xeeeaea, LIT),
        DISC(7, 23, 15, 0xd9d4d6, LIT | PAIR), DISC(9, 24, 9, PINK, PAIR),
        EYE(28, 8, 5, PAIR), DISC(49, 0, 6, 0xff6f91))},
    {&creature_arts[CREATURE_HEDGEHOG], .turns = true, .shapes = SHAPES(
        OVAL(22, 29, 9, 6, 0xe2b183, PAIR | STRIDE),
        HORN(-30, 0, -56, 0, 9, 1, 0xe8c088, .spokes = 15), HORN(22, 0, 49, 0, 12, 2, 0x7d4a26, .spokes = 15),
        DISC(0, 0, 38, 0x6b3d1f, LIT),
        HORN(-10, 17, -33, 27, 5, 1, 0xa56a38, PAIR), HORN(-16, 7, -42, 10, 5, 1, 0xa56a38, PAIR),
        HORN(6, 22, -14, 30, 5, 1, 0xa56a38, PAIR), HORN(2, 0, -24, 0, 5, 1, 0xa56a38),
        DISC(18, 21, 8, 0xe2b183, LIT | PAIR), HORN(28, 0, 52, 0, 21, 7, 0xffd9ae, LIT),
        EYE(34, 10, 5, PAIR), DISC(58, 0, 7, BLACK))},
    {&creature_arts[CREATURE_BEETLE], .turns = true, .shapes = SHAPES(
        LINE(-18, 20, -32, 44, 3, 0xc9b8e8, PAIR | STRIDE), LINE(-4, 20, -4, 47, 3, 0xc9b8e8, PAIR),
        LINE(8, 18, 20, 42, 3, 0xc9b8e8, PAIR | STRIDE),
        ARC(45, 2, 15, 4, 62, 0xfff0c8, PAIR, .tilt = 85), OVAL(26, 0, 16, 20, 0x56298a, LIT),
        OVAL(-11, 0, 36, 31, 0xb455f5, LIT), LINE(-45, 0, 22, 0, 2, 0x3d1a66),
        DISC(-22, 14, 5, 0xf3b8ff, PAIR), DISC(0, 16, 6, 0xf3b8ff, PAIR),
        DISC(32, 11, 7, 0xffe14a, PAIR), DISC(34, 10, 3, BLACK, PAIR))},
    {&creature_arts[CREATURE_CRATE], .shapes = SHAPES(
        BOX(0, 0, 45, 45, 7, 0xe0923c, LIT), BOX(0, 0, 32, 32, 2, 0x8a4c1a),
        LINE(11, -31, 11, 31, 1, 0x5c3010, TWIN), LINE(-29, -29, 29, 29, 6, 0xd0832f, TWIN),
        DISC(37, 37, 3, 0x5c3010, PAIR | TWIN))},
    {&creature_arts[CREATURE_TOAD], .shapes = SHAPES(
        OVAL(37, 17, 14, 21, 0x6aa62c, LIT | TWIN, .tilt = 22), OVAL(43, 37, 14, 6, 0x86c23a, LIT | TWIN),
        OVAL(0, 6, 40, 34, 0x8fcf3c, LIT), OVAL(0, 22, 25, 16, 0xf6f0b4),
        HORN(25, 20, 21, 38, 7, 5, 0x86c23a, LIT | TWIN), OVAL(20, 41, 9, 4, 0x9bd84a, LIT | TWIN),
        HORN(0, -30, 0, -50, 7, 1, GOLD), HORN(6, -30, 12, -47, 5, 1, GOLD, TWIN),
        BOX(0, -29, 11, 4, 2, GOLD, LIT), DISC(0, -33, 3, 0xff3860),
        DISC(22, -21, 14, 0x8fcf3c, LIT | TWIN), DISC(22, -21, 10, 0xfff2b0, TWIN),
        BOX(21, -19, 7, 4, 3, BLACK, TWIN), LINE(11, -26, 32, -32, 4, 0x4f8420, TWIN),
        ARC(0, 62, 62, 2, 27, 0x33571a, .tilt = -90), DISC(5, -8, 1, 0x33571a, TWIN),
        DISC(31, -2, 3, 0x6aa62c, TWIN), DISC(41, 11, 3, 0x4f8420, TWIN)),
     .other = SHAPES(
        OVAL(0, 4, 26, 22, SHADOW), DISC(14, -15, 9, SHADOW, TWIN), OVAL(24, 12, 9, 14, SHADOW, TWIN, .tilt = 22),
        OVAL(28, 24, 9, 4, SHADOW, TWIN), HORN(0, -20, 0, -33, 5, 1, SHADOW), HORN(4, -20, 8, -31, 3, 1, SHADOW, TWIN),
        OVAL(14, -14, 5, 2, 0xc6ff5c, TWIN, .tilt = -20), ARC(0, 0, 46, 2, 24, 0xc6ff5c, .tilt = 45, .spokes = 4))},
    {&creature_arts[CREATURE_SCARAB], .turns = true, .shapes = SHAPES(
        LINE(-22, 22, -38, 42, 3, 0xb98a1c, PAIR | STRIDE), LINE(-4, 22, -8, 46, 3, 0xb98a1c, PAIR),
        LINE(12, 18, 26, 40, 3, 0xb98a1c, PAIR | STRIDE),
        ARC(48, 3, 15, 4, 52, GOLD, LIT | PAIR, .tilt = 95), OVAL(30, 0, 13, 16, 0x1d2a6b, LIT),
        OVAL(-15, 0, 34, 32, GOLD, LIT), OVAL(-17, 14, 27, 13, 0x17b8b0, LIT | PAIR, .tilt = 6),
        OVAL(14, 0, 14, 26, GOLD, LIT), OVAL(14, 0, 9, 20, 0x3350d6, LIT), DISC(14, 0, 5, 0xff3860, LIT),
        LINE(-32, 12, -6, 16, 1, 0x9ff5e8, PAIR), DISC(35, 9, 10, 0x40ff3030, SOFT | PAIR),
        OVAL(35, 9, 5, 3, 0xff5040, PAIR, .tilt = -35)),
     .other = SHAPES(
        OVAL(0, 12, 44, 24, 0xc99e5c, LIT), OVAL(0, 4, 27, 13, BLACK),
        ARC(3, -16, 15, 4, 52, GOLD, LIT | TWIN, .tilt = -5), OVAL(0, 3, 17, 12, 0x1d2a6b, LIT),
        OVAL(8, 1, 5, 3, 0xff5040, TWIN, .tilt = -30), OVAL(-14, 20, 22, 10, 0xe3bd7a, LIT),
        OVAL(18, 21, 18, 9, 0xe3bd7a, LIT), DISC(38, -18, 4, 0xe3bd7a, TWIN), DISC(29, -31, 3, 0xe3bd7a, TWIN))},
    {&creature_arts[CREATURE_OWL], .shapes = SHAPES(
        HORN(22, 10, 52, 24, 10, 3, 0xaebbd6, LIT | TWIN), HORN(22, 4, 63, 8, 11, 3, 0xc6d1e6, LIT | TWIN),
        HORN(22, -2, 68, -12, 12, 3, 0xe6edf8, LIT | TWIN),
        HORN(9, 34, 13, 46, 4, 1, 0xffa928, TWIN), HORN(9, 34, 5, 46, 4, 1, 0xffa928, TWIN),
        OVAL(0, 10, 27, 30, 0xf4f7fc, LIT), ARC(9, 16, 5, 1, 60, 0x8494b5, TWIN, .tilt = 90),
        ARC(0, 24, 5, 1, 60, 0x8494b5, .tilt = 90), HORN(17, -28, 29, -47, 9, 1, 0xdfe7f5, LIT | TWIN),
        OVAL(0, -16, 31, 24, WHITE, LIT), DISC(13, -15, 12, 0x9fb0d0, TWIN),
        DISC(13, -15, 10, 0xffc21a, TWIN), EYE(12, -14, 6, TWIN),
        HORN(3, -21, 26, -31, 3, 2, 0x4a5878, TWIN), HORN(0, -8, 0, 4, 5, 1, 0xff9020, LIT))},
    {&creature_arts[CREATURE_CENTIPEDE], .turns = true, .shapes = SHAPES(
        LINE(20, 24, 42, 56, 2, 0xffd9a0, PAIR | STRIDE), DISC(42, 56, 5, GOLD, PAIR | STRIDE),
        ARC(46, 3, 20, 6, 62, 0xfff0c8, LIT | PAIR, .tilt = 80), OVAL(-4, 0, 48, 43, 0xf0304a, LIT),
        ARC(-62, 0, 40, 2, 42, 0x9c1530), DISC(17, 19, 14, 0xfff2b0, PAIR), EYE(21, 17, 7, PAIR),
        LINE(14, 4, 0, 31, 5, 0x6e0e22, PAIR))},
    {&creature_arts[CREATURE_SEGMENT], .turns = true, .shapes = SHAPES(
        HORN(-14, 28, -24, 56, 5, 2, 0xffd9a0, PAIR | STRIDE), HORN(16, 28, 10, 56, 5, 2, 0xffd9a0, PAIR | STRIDE),
        OVAL(-22, 0, 32, 35, 0xe8701c, LIT), OVAL(16, 0, 35, 38, 0xffa826, LIT),
        DISC(16, 0, 9, 0xb8381c), DISC(14, 22, 4, 0xb8381c, PAIR))},
    {0},
};

#define EYES DISC(40, 25, 23, OWN, LIT | PAIR), DISC(42, 25, 18, WHITE, PAIR)
#define NOSTRILS OVAL(81, 9, 4, 3, OWN_DARK, PAIR)
#define TONGUE(colour) LINE(94, 0, 112, 0, 4, colour), HORN(112, 0, 126, 9, 4, 2, colour, PAIR)

const struct shape *const face_shapes[MOODS] = {
    [MOOD_CALM] = SHAPES(NOSTRILS, EYES),
    [MOOD_TASTING] = SHAPES(TONGUE(0xff3d63), NOSTRILS, EYES),
    [MOOD_GAPING] = SHAPES(
        OVAL(80, 0, 27, 37, OWN, LIT), OVAL(83, 0, 19, 29, 0x5c0a24), OVAL(91, 0, 10, 13, 0xff5f7e),
        HORN(68, 15, 84, 14, 5, 1, WHITE, PAIR), EYES),
    [MOOD_WRECKED] = SHAPES(
        HORN(88, 8, 104, 20, 6, 8, 0xff7d98), NOSTRILS, EYES,
        LINE(34, 17, 50, 33, 3, BLACK, PAIR), LINE(34, 33, 50, 17, 3, BLACK, PAIR)),
};

const struct shape *const pupil_shapes = SHAPES(
    DISC(42, 25, 11, BLACK, PAIR), DISC(45, 21, 4, WHITE), DISC(45, -29, 4, WHITE));

const struct shape *const boa_shapes = SHAPES(
    HORN(22, 28, -14, 56, 12, 2, 0xffe9b8, LIT | PAIR),
    DISC(42, 25, 17, 0xff4a2a, PAIR), OVAL(43, 25, 14, 5, BLACK, PAIR),
    HORN(36, 4, 22, 42, 6, 5, BLACK, PAIR));
/* clang-format on */
