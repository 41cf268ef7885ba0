/* The worlds from afar, for the map. */
#include "view/shapes.h"

/* clang-format off */
#define HILL(x, wide, high, colour) OVAL(x, 0, wide, high, colour)
#define TREE(x, size) \
    HORN(x, 0, x, -(size), 5, 3, 0x6b4226), DISC((x) - (size) / 2, -(size) * 3 / 2, (size) * 2 / 3, 0x3f9440, LIT), \
    DISC((x) + (size) / 2, -(size) * 3 / 2, (size) * 2 / 3, 0x3f9440, LIT), DISC(x, -2 * (size), (size) * 3 / 4, 0x58b048, LIT), \
    DISC((x) - (size) / 2, -(size) * 3 / 2, 4, 0xff3860), DISC((x) + (size) / 4, -2 * (size), 4, 0xff3860)
#define CLOUD(x, y) OVAL(x, y, 30, 7, 0x20ffffff), OVAL((x) - 5, (y) - 6, 15, 9, 0x20ffffff)
/* A square on its corner, whose lower half the ground hides. */
#define PEAK(x, high, colour) BOX(x, 0, (high) * 7 / 10, (high) * 7 / 10, 2, colour, .tilt = 45)
#define SHADED_PEAK(x, high, lit, shade) \
    PEAK(x, high, lit), HORN((x) + (high) * 2 / 5, 8, x, 3 - (high), (high) * 2 / 5, 1, shade)
#define SNOWY_PEAK(x, high) \
    SHADED_PEAK(x, high, 0x7f9fd0, 0x5f7db4), BOX(x, -(high) * 3 / 4, (high) / 6, (high) / 6, 2, 0xf4f9ff, .tilt = 45)
#define CHIMNEY(x, high) \
    DISC((x) + 10, -(high) - 16, 22, 0x50504048, SOFT), DISC(x, -(high), 16, 0x20ff8a1e, SOFT), BOX(x, 0, 7, high, 0, 0x1d181e)
#define WINDOW(x, y) BOX(x, y, 4, 5, 1, 0xffa03a)
#define PINE(x, high, colour) \
    HORN(x, 0, x, -(high) * 2 / 3, (high) / 3, 1, colour), HORN(x, -(high) / 2, x, -(high), (high) / 6, 0, colour)
#define STAR(x, y) DISC(x, y, 6, 0xfff6c8, SOFT)

const struct horizon horizons[WORLDS] = {
    [WORLD_NONE] = {{0x1b2350, 0x56508f}, 0x24504a, SHAPES(
        STAR(40, -80), STAR(170, -62), STAR(260, -85), STAR(430, -70), STAR(560, -84), STAR(650, -60),
        HILL(150, 150, 42, 0x2c4a66), HILL(520, 180, 50, 0x2c4a66), HILL(330, 150, 26, 0x24504a))},
    [WORLD_ORCHARD] = {{0x58a8ec, 0xcfeefc}, 0x3f8a3c, SHAPES(
        CLOUD(150, -76), CLOUD(470, -66), CLOUD(650, -82),
        HILL(170, 170, 44, 0x86c884), HILL(520, 180, 52, 0x86c884), HILL(350, 170, 28, 0x5cac54),
        TREE(62, 30), TREE(245, 22), TREE(385, 32), TREE(590, 25))},
    [WORLD_TOMB] = {{0xe8834a, 0xffdf9a}, 0xb98a48, SHAPES(
        DISC(330, -52, 46, 0xfff6c8, SOFT), DISC(330, -52, 18, 0xfffbe0),
        HILL(250, 160, 22, 0xe0b068), HILL(580, 120, 26, 0xe0b068),
        SHADED_PEAK(130, 88, 0xf0c878, 0xa8743a), SHADED_PEAK(450, 56, 0xf0c878, 0xa8743a),
        SHADED_PEAK(550, 76, 0xf0c878, 0xa8743a), HORN(270, 0, 270, -58, 7, 4, 0x8a5c2c))},
    [WORLD_GLACIER] = {{0x16204a, 0x4f86b8}, 0xa9c6e8, SHAPES(
        OVAL(220, -74, 110, 36, 0x9850f0b0, SOFT), OVAL(540, -70, 100, 34, 0xa090a0ff, SOFT), STAR(30, -82), STAR(400, -86),
        PEAK(200, 58, 0x3f5f98), PEAK(450, 62, 0x3f5f98), PEAK(640, 56, 0x3f5f98),
        SNOWY_PEAK(100, 84), SNOWY_PEAK(330, 92), SNOWY_PEAK(555, 74))},
    [WORLD_FORGE] = {{0x24121c, 0xb8401c}, 0x3d353d, SHAPES(
        DISC(360, -66, 50, 0xff7a14, SOFT), PEAK(345, 72, 0x2e2228), PEAK(375, 72, 0x2e2228),
        HORN(360, -58, 346, -26, 6, 3, 0xff9a1e), HORN(346, -26, 356, 0, 3, 5, 0xff7a14),
        CHIMNEY(70, 66), CHIMNEY(110, 54), BOX(120, 0, 76, 36, 0, 0x1d181e), WINDOW(80, -22), WINDOW(120, -22), WINDOW(160, -22),
        CHIMNEY(600, 62), BOX(570, 0, 56, 42, 0, 0x1d181e), WINDOW(545, -26), WINDOW(585, -26))},
    [WORLD_DEN] = {{0x0e1026, 0x3a3470}, 0x1a3036, SHAPES(
        DISC(400, -66, 40, 0x50d8e0ff, SOFT), DISC(400, -66, 15, 0xeef0ff), STAR(140, -84), STAR(300, -78), STAR(610, -86),
        PINE(130, 62, 0x25405a), PINE(290, 58, 0x25405a), PINE(470, 60, 0x25405a), PINE(650, 66, 0x25405a),
        PINE(60, 90, 0x12282c), PINE(205, 80, 0x12282c), PINE(560, 92, 0x12282c),
        HILL(360, 56, 36, 0x12282c), HILL(360, 28, 26, 0x04060a), OVAL(351, -16, 4, 2, 0xffd83a), OVAL(369, -16, 4, 2, 0xffd83a))},
};
/* clang-format on */
