/* What the files of the painter of sprites share. */
#ifndef VIEW_PAINT_SPRITES_SPRITE_H
#define VIEW_PAINT_SPRITES_SPRITE_H

#include <stddef.h>

#include "view/paint/painter.h"
#include "view/paint/sprites/sheet.h"

/* From back to front. A layer holds one sprite for each index, which is a cell's or counts from 0.
 */
enum layer {
    LAYER_FLOOR,
    LAYER_TILE,
    LAYER_LIGHT,
    LAYER_GHOST,
    LAYER_WALL,
    LAYER_ITEM,
    LAYER_BODY,
    LAYER_TAIL,
    LAYER_SWALLOW,
    LAYER_HEAD,
    LAYER_OPENING,
    LAYER_MOVER,
    LAYER_LABEL,
    LAYERS
};

enum { QUARTERS = 4, TAIL_QUARTERS = 8 };

/* All that a sprite's pixels depend on. Its bytes are its key, so it has no padding. */
struct sprite {
    void (*draw)(struct sheet *, const struct sprite *);
    const struct art *art;
    const struct landscape *landscape;
    char text[16];
    int left, top, right, bottom; /* its edges, in hundredths of a cell from its anchor */
    rgb colour, second_colour, shadow;
    int size;       /* in percent: an art's, or the swelling of a body */
    int angle;      /* in sixteenths of a turn from the right */
    int variant;    /* a stride, a kind of litter, a pattern or a mood */
    int joins, rim; /* bits for the cells around that are like it, and for those off the board */
    int boa;        /* 1 for its head */

    /* A stretch of a snake, either one bend or straight: the ways into it and out of it, and places
     * along it in quarters of a cell. */
    int way_in, way_out;
    int from, to, tip, taper;
    int scale;
};

_Static_assert(offsetof(struct sprite, scale) + sizeof(int) == sizeof(struct sprite),
               "a sprite ends in padding");

struct easel {
    const struct pose *pose;
    const struct viewport *viewport;
    const struct landscape *landscape;
};

/* The edges of a sprite that reaches so far all round. */
#define AROUND(far) .left = -(far), .top = -(far), .right = (far), .bottom = (far)

static inline int sprite_angle(enum direction way)
{
    return ((int)way + 3) % 4 * 4;
}

/* Puts its anchor on a point of the board. */
void sprite_show(const struct easel *easel, enum layer layer, int index, struct sprite sprite,
                 struct point at);

/* The same, but cut off outside the rectangle that has these cells at its corners. */
void sprite_show_between(const struct easel *easel, enum layer layer, int index,
                         struct sprite sprite, struct point at, int cell, int other_cell);

void sprite_hide(enum layer layer, int index);

/* A row that has only the shapes for this art, or nothing at all. */
struct drawing sprite_drawing(const struct art *art);

/* Draws the sprite's art, and then its text. */
void sprite_draw_art(struct sheet *sheet, const struct sprite *sprite);

void ground_show_floor(const struct easel *easel);
void ground_show_cell(const struct easel *easel, const struct spot *spot, int column, int row);

/* A whole cell of a body. */
struct sprite flesh_body(const struct easel *easel, const struct segment *segment);

/* One sprite for a stretch of body and for its reverse, if they look the same. */
struct sprite flesh_either_way(struct sprite body);

/* The part of a tail that begins on this segment. Its tip and its length are in quarters. */
struct sprite flesh_tail(const struct easel *easel, const struct segment *segment, int tip,
                         int length);

/* A calm head that looks ahead. Its `variant` is a mood, and its `size` a side to look to. */
struct sprite flesh_head(struct sprite body, int colour, int angle);

void snake_show_cell(const struct easel *easel, int cell);
void snake_show_ends(const struct easel *easel, int seat);

#endif
