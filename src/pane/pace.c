#include "pane/pace.h"

#include "base/i18n.h"
#include "base/number.h"

enum { SLOWEST = -3, FASTEST = 12, FRAME_US = 25000 };

void pace_act(struct pace *pace, enum action action, instant now)
{
    int change = (action == ACTION_FASTER || action == ACTION_UP) -
                 (action == ACTION_SLOWER || action == ACTION_DOWN);

    pace->doublings = clamp(pace->doublings + change, SLOWEST, FASTEST);
    pace->paused ^= action == ACTION_PAUSE;
    if (change > 0)
        pace->due = earliest(pace->due, now + FRAME_US);
}

instant pace_deadline(const struct pace *pace)
{
    return pace->paused ? NEVER : pace->due;
}

int pace_moves(struct pace *pace, instant now, int tick_us)
{
    int moves = 1;

    if (now < pace_deadline(pace))
        return 0;
    int wait_us = tick_us << max(-pace->doublings, 0);
    for (int left = pace->doublings; left > 0; left--) {
        if (wait_us >= 2 * FRAME_US)
            wait_us /= 2;
        else
            moves *= 2;
    }
    pace->due = loop_next_tick(pace->due, now, wait_us);
    pace->wait_us = moves == 1 ? wait_us : 0;
    return moves;
}

void pace_show(const struct pace *pace, const char *what, struct game_view *view)
{
    struct line *line = &view->corner;

    view->tick_us = pace->paused ? 0 : pace->wait_us;
    line_add(line, STYLE_DIM, "%s ", what);
    if (pace->paused)
        line_add(line, STYLE_ACCENT, _("paused"));
    else if (pace->doublings < 0)
        line_add(line, STYLE_PLAIN, "1/%dx", 1 << -pace->doublings);
    else
        line_add(line, STYLE_PLAIN, "%dx", 1 << pace->doublings);
}
