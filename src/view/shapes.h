/* The art of the painter of sprites: lists of shapes, back to front, drawn at any size.
 *
 * Lengths are in hundredths of a cell from its middle, y downward, and angles in degrees clockwise.
 * Whatever turns is drawn facing right. */
#ifndef VIEW_SHAPES_H
#define VIEW_SHAPES_H

#include "view/art.h"

/* 0xTTRRGGBB, where TT is how transparent it is. */
typedef uint32_t rgb;

/* In a shape, these stand for the colour that the theme gives to the whole. */
enum { OWN = 1, OWN_DARK, OWN_LIGHT };

enum {
    LIT = 1,    /* It is shaded as a solid, and has a dark edge. */
    SOFT = 2,   /* It fades from its middle to its edge. */
    PAIR = 4,   /* It has a mirror image below or above, */
    TWIN = 8,   /* or to the left or right. */
    STRIDE = 16 /* It swings as a leg does. */
};

struct shape {
    enum { SHAPE_END, SHAPE_OVAL, SHAPE_BOX, SHAPE_LINE, SHAPE_ARC } kind;
    short x, y, a, b, c, d;
    rgb colour;
    int flags;
    short tilt;   /* about x and y */
    short spokes; /* copies of it round the middle of the cell */
};

/* Each takes a colour after its measures, and then may take flags and named fields. Sizes are
 * radii. An arc spreads to both sides of the right. */
/* clang-format off */
#define OVAL(x, y, wide, high, ...) {SHAPE_OVAL, x, y, wide, high, .colour = __VA_ARGS__}
#define DISC(x, y, radius, ...) OVAL(x, y, radius, radius, __VA_ARGS__)
#define BOX(x, y, wide, high, corner, ...) {SHAPE_BOX, x, y, wide, high, corner, .colour = __VA_ARGS__}
#define HORN(x, y, to_x, to_y, thick, to_thick, ...) {SHAPE_LINE, x, y, to_x, to_y, thick, to_thick, .colour = __VA_ARGS__}
#define LINE(x, y, to_x, to_y, thick, ...) HORN(x, y, to_x, to_y, thick, thick, __VA_ARGS__)
#define ARC(x, y, radius, thick, spread, ...) {SHAPE_ARC, x, y, radius, thick, spread, .colour = __VA_ARGS__}
#define RING(x, y, radius, thick, ...) ARC(x, y, radius, thick, 180, __VA_ARGS__)
#define SHAPES(...) (const struct shape[]){__VA_ARGS__, {0}}
/* clang-format on */

/* The shapes for a row of view/art.h. A row that has none is drawn from its pixels or its blobs. */
struct drawing {
    const struct art *art;
    const struct shape *shapes, *other; /* for the art, and for its `other` */
    bool turns;
    rgb pool;  /* fills a tile or a light and runs together with its like; or 0 */
    rgb shore; /* edges that */
};

/* Each ends with a row that has no art. */
extern const struct drawing thing_drawings[], ground_drawings[];

enum { LITTER_KINDS = 3 };

/* A world, or a theme's board outside the worlds. A wall's colour is its shapes' OWN. */
struct landscape {
    rgb floor[2], wall;
    const struct shape *paving, *masonry; /* on every cell of floor and of wall; may be NULL */
    const struct shape *litter[LITTER_KINDS];
};

extern const struct landscape world_landscapes[WORLDS], theme_landscapes[THEME_PLAIN];

/* A world from afar. Its shapes stand on y = 0 under a sky that is 100 high, and repeat. */
enum { HORIZON_LENGTH = 700 };
extern const struct horizon {
    rgb sky[2], ground; /* the sky from its top down */
    const struct shape *shapes;
} horizons[WORLDS];

/* A head has its middle at 45, 0. */
enum mood { MOOD_CALM, MOOD_TASTING, MOOD_GAPING, MOOD_WRECKED, MOODS };
extern const struct shape *const face_shapes[MOODS], *const pupil_shapes;
extern const struct shape *const boa_shapes; /* its horns and its glare, instead of pupils */

#endif
