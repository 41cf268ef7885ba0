#include "view/paint/brush.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

void brush_box(struct brush *brush, int x, int y, int width, int height, int colour)
{
    for (int row = max(y, brush->top); row < min(y + height, brush->bottom); row++)
        for (int column = max(x, brush->left); column < min(x + width, brush->right); column++)
            brush_dot(brush, column, row, colour);
}

void brush_oval(struct brush *brush, struct point middle, float width, float height, int colour)
{
    int wide = max(1, (int)(width + 0.5F));
    int high = max(1, (int)(height + 0.5F));
    int left = (int)floorf(middle.x - (float)wide / 2 + 0.5F);
    int top = (int)floorf(middle.y - (float)high / 2 + 0.5F);

    for (int y = max(top, brush->top); y < min(top + high, brush->bottom); y++) {
        for (int x = max(left, brush->left); x < min(left + wide, brush->right); x++) {
            int across = (2 * (x - left) + 1 - wide) * high;
            int down = (2 * (y - top) + 1 - high) * wide;
            if (across * across + down * down <= wide * wide * high * high)
                brush_dot(brush, x, y, colour);
        }
    }
}

void brush_picture(struct brush *brush, int x, int y, int side, const char *picture,
                   enum direction facing, int own_colour)
{
    int size = (int)sqrtf((float)strlen(picture));

    for (int row = max(y, brush->top); row < min(y + side, brush->bottom); row++) {
        for (int column = max(x, brush->left); column < min(x + side, brush->right); column++) {
            int across = (2 * (column - x) + 1) * size / (2 * side);
            int down = (2 * (row - y) + 1) * size / (2 * side);
            int ahead = facing == RIGHT  ? across
                        : facing == LEFT ? size - 1 - across
                        : facing == DOWN ? down
                                         : size - 1 - down;
            char letter = picture[(is_turn(UP, (int)facing) ? down : across) * size + ahead];
            if (letter != '.')
                brush_dot(brush, column, row, letter == 'h' ? own_colour : art_tone(letter));
        }
    }
}

/* A blank where it serves, since xterm leaves hairlines round block glyphs. */
void brush_halves(int x, int y, int upper, int lower)
{
    if (upper == lower)
        canvas_put(x, y, (struct paint){upper == OWN_INK ? OWN_PAPER : OWN_INK, upper, false},
                   L' ');
    else if (lower == OWN_PAPER || upper == OWN_INK)
        canvas_put(x, y, (struct paint){upper, lower, false}, L'▀');
    else
        canvas_put(x, y, (struct paint){lower, upper, false}, L'▄');
}

void brush_show(const struct brush *brush, int x, int y)
{
    for (int row = 0; row < brush->bottom - brush->top; row += 2)
        for (int column = 0; column < brush->right - brush->left; column++)
            brush_halves(x + column, y + row / 2, brush->pixels[row][column],
                         brush->pixels[row + 1][column]);
}
