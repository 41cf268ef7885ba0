/* A small picture of a game. */
#ifndef VIEW_PREVIEW_H
#define VIEW_PREVIEW_H

#include "ui/widgets.h"
#include "view/frame_clock.h"

/* As large as fits, centred in the room. False if it had to be reduced too far to show play. */
bool preview_draw(const struct game *game, struct area room, struct frame_clock *clock, int tick_us,
                  bool blank);

#endif
