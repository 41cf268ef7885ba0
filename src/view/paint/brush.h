/* A small rectangle of pixels, to be painted on and then put on the canvas. */
#ifndef VIEW_PAINT_BRUSH_H
#define VIEW_PAINT_BRUSH_H

#include "view/pose.h"

enum { SCALE_MAX = 40 };

struct brush {
    int left, top, right, bottom; /* among the board's pixels; the last two are outside it */
    short pixels[SCALE_MAX + 2][SCALE_MAX];
};

/* These do nothing outside the rectangle. */
static inline void brush_dot(struct brush *brush, int x, int y, int colour)
{
    if (x >= brush->left && x < brush->right && y >= brush->top && y < brush->bottom)
        brush->pixels[y - brush->top][x - brush->left] = (short)colour;
}

void brush_box(struct brush *brush, int x, int y, int width, int height, int colour);

/* At least one pixel, and set on whole ones so that it keeps its shape as it moves. */
void brush_oval(struct brush *brush, struct point middle, float width, float height, int colour);

/* Stretches a square picture in the letters of art_tone() over a square of pixels. It is drawn
 * facing right, and turned or mirrored to face the way given. */
void brush_picture(struct brush *brush, int x, int y, int side, const char *picture,
                   enum direction facing, int own_colour);

/* Its top left corner goes here. */
void brush_show(const struct brush *brush, int x, int y);

/* Two pixels, one above the other. */
void brush_halves(int x, int y, int upper, int lower);

#endif
