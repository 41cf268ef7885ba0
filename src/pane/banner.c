#include "pane/banner.h"

#include "view/logo.h"

#define GAUGING_WAIT (2 * SECONDS)

static bool shown, waiting;
static instant began; /* or will begin; 0 if the logo is to stand still */

void banner_enter(struct app *app)
{
    waiting = !shown && app->look.motion == MOTION_AUTO && theme.painted &&
              app_link(app).carries == CARRIES_UNKNOWN;
    began = waiting ? app->now + GAUGING_WAIT : !shown && app_is_smooth(app) ? app->now : 0;
    if (!shown)
        logo_start();
    shown = true;
}

void banner_tick(struct app *app)
{
    if (waiting && (app->now >= began || app_link(app).carries != CARRIES_UNKNOWN)) {
        waiting = false;
        began = app_is_smooth(app) ? app->now : 0;
        app->dirty = true;
    }
}

int banner_rows(int most)
{
    return logo_rows(most - 1) + 1;
}

instant banner_draw(struct app *app, int top, int rows)
{
    struct line line = {0};

    if (rows == 1)
        line_add(&line, INK_SNAKE | STYLE_BOLD, "S N A K E   ");
    line_add(&line, STYLE_DIM, "Just one more bite.");
    line_centre(&line, top + rows - 1);
    return rows > 1 ? logo_draw(top, rows - 1, began, app->now, app->repaint) : NEVER;
}
