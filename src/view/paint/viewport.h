/* Which part of a board is where on the screen, and how large. A pixel is a column by half a row,
 * which is about square; with sprites it is a real one. */
#ifndef VIEW_PAINT_VIEWPORT_H
#define VIEW_PAINT_VIEWPORT_H

#include "view/pose.h"

enum { GLYPH_SCALE = 2 }; /* at which a cell is two characters */
enum { SPRITE_SCALE_MAX = 160 };

struct viewport {
    const struct painter *painter;
    struct pixel_size character; /* in pixels */
    int steps;                   /* frames in which it can show a move */
    int scale;                   /* pixels to a cell's side */
    int squeeze;                 /* or cells to a pixel's side; one of the two is 1 */
    int border;                  /* its thickness in pixels */
    int x, y;                    /* on the screen, for the caller to set */
    int columns, rows;
    int left, top; /* the board's pixel in that corner */
    bool scrolls;
    int goal_left, goal_top; /* where a view that glides is going, once it is `panning` */
    bool panning;
};

/* The whole board, as large as fits this room and however small that is. */
struct viewport viewport_fit(const struct game *game, int columns, int rows);

/* The board in a window, with a status line above it and the keys below. If it is legible at no
 * scale, it scrolls. */
struct viewport viewport_for_window(const struct game *game, int columns, int rows);

/* So many cells from inside the top left corner, as large as fits. It has no rows if none does. */
struct viewport viewport_for_part(int width, int height, int columns, int rows);

/* False if it is so reduced that cells share a pixel. */
static inline bool viewport_shows_play(const struct viewport *viewport)
{
    return viewport->squeeze == 1;
}

/* The first row of the screen that a row of cells is on. */
int viewport_row(const struct viewport *viewport, int row);

/* Paints every cell that is in view. */
void viewport_paint(const struct viewport *viewport, const struct pose *pose);

/* Keeps a point away from the edges, or puts it in the middle. True if that moved the view. */
bool viewport_follow(struct viewport *viewport, const struct game *game, struct point point,
                     bool centre);

/* The cell that is in view and nearest to this one. */
int viewport_nearest(const struct viewport *viewport, const struct game *game, int cell);

#endif
