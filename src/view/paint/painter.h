/* A painter puts a pose on the canvas in one medium. The viewport chooses it, and nothing outside
 * this folder asks how large a cell is or what the terminal can draw. */
#ifndef VIEW_PAINT_PAINTER_H
#define VIEW_PAINT_PAINTER_H

#include "ui/line.h"
#include "view/paint/viewport.h"

struct painter {
    /* Paints a cell and whatever spills onto it from its neighbours. */
    void (*cell)(const struct pose *, const struct viewport *, int column, int row);

    /* Adds what goes over the cells, after those of a frame. May be NULL. */
    void (*finish)(const struct pose *, const struct viewport *);

    /* Starts a frame, in which every cell in view will be painted if it is `whole`. May be NULL. */
    void (*begin)(const struct pose *, const struct viewport *, bool whole);
};

extern const struct painter paint_glyphs;  /* A cell is two characters. */
extern const struct painter paint_pixels;  /* A cell is a square of half blocks. */
extern const struct painter paint_dots;    /* A cell, or a square of them, is one half block. */
extern const struct painter paint_sprites; /* A cell is a square of real pixels. */

/* The colour that stands for the whole in this look. */
static inline int art_colour(const struct art *art)
{
    return theme.painted && art->tone ? art_tone(art->tone) : theme_colour(art->style & STYLE_INK);
}

static inline int mover_colour(const struct mover *mover)
{
    return (mover->art->style & STYLE_INK) == INK_SNAKE ? mover->colour : art_colour(mover->art);
}

/* The colour behind whatever is on a cell. */
static inline int spot_ground(const struct spot *spot)
{
    const struct art *decor = spot->haunted ? spot->tile : spot->decor;

    return theme.painted && decor && decor->fill ? art_tone(decor->fill) : spot->floor;
}

/* Writes the pose's labels, for the painters that have room for text. */
void paint_labels(const struct pose *pose, const struct viewport *viewport);

/* Adds a sample of a seat's body. */
void glyphs_swatch(struct line *line, int seat);

#endif
