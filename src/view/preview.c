#include "view/preview.h"

#include "view/redraw.h"

bool preview_draw(const struct game *game, struct area room, struct frame_clock *clock, int tick_us,
                  bool blank)
{
    static struct pose pose;
    static struct redraw redraw;
    struct viewport viewport = viewport_fit(game, room.columns, room.rows);

    viewport.x = room.x + (room.columns - viewport.columns) / 2;
    viewport.y = room.y + (room.rows - viewport.rows) / 2;
    frame_clock_read(clock, game, tick_us, viewport.steps);
    pose_strike(&pose, game, NULL, clock);
    redraw_board(&redraw, &pose, &viewport, blank);
    return viewport.squeeze == 1;
}
