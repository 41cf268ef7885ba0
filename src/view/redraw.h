/* Drawing a pose through a viewport. After the first frame only the cells near a change are
 * touched, so a frame costs the same at any length. */
#ifndef VIEW_REDRAW_H
#define VIEW_REDRAW_H

#include "view/paint/viewport.h"

/* What was drawn last. Starts zeroed. */
struct redraw {
    uint32_t changes;
    int gilded;
    int32_t beat;
    int ghost_move, ghost_length;
    struct cell_list {
        int *cells;
        size_t count, capacity;
    } busy, /* cells with something moving on them or beside them; some more than once */
        lit;
    bool *drawn; /* by cell; all false between frames */
    int drawn_count;
};

void redraw_board(struct redraw *redraw, const struct pose *pose, const struct viewport *viewport,
                  bool whole);

#endif
