/* A snake in pixels, for scales of three and up. It is thinner than its cells, so coils part by
 * themselves and there is room for a shadow. */
#ifndef VIEW_PAINT_SERPENT_H
#define VIEW_PAINT_SERPENT_H

#include "view/paint/brush.h"
#include "view/paint/viewport.h"

/* The width of a head, and of a fruit. */
int serpent_head_width(int scale);

/* The pixel position of the body's middle, in the cell at this point. */
struct point serpent_middle(struct point at, int scale);
void serpent_body(struct brush *brush, const struct pose *pose, const struct segment *segment,
                  int scale);
void serpent_head(struct brush *brush, const struct pose *pose, const struct figure *figure,
                  int scale);

/* At the smallest scale the eyes are glyphs, put on the canvas after the pixels. */
void serpent_eyes(const struct pose *pose, const struct figure *figure,
                  const struct viewport *viewport);

#endif
