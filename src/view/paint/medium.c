#include "view/paint/medium.h"

/* Large cells, a chequered floor and sprites are most of a board's bytes, so the first frame goes
 * without, and shows whether the link can carry them. */
bool medium_choose(const struct look *look, struct means means)
{
    const struct theme before = theme;

    theme.thrifty = means.thin || (means.timing && theme.painted && !theme.chequered);
    theme.chequered = !theme.thrifty && (theme.chequered || means.timed);
    bool suited = means.shows_images && theme.chequered && !means.narrow;
    bool wanted = look->graphics == GRAPHICS_AUTO ? suited : look->graphics == GRAPHICS_ON;
    theme.sprites = wanted && theme.painted ? means.character : (struct pixel_size){0};
    return theme.thrifty != before.thrifty ||
           (theme.painted && theme.chequered != before.chequered) ||
           theme.sprites.width != before.sprites.width ||
           theme.sprites.height != before.sprites.height;
}

bool medium_glides(const struct look *look, bool carried)
{
    return look->motion == MOTION_AUTO ? theme.painted && carried : look->motion == MOTION_SMOOTH;
}
