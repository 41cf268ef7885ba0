/* The journey's curtain call: the snake shows off a trick from each world, beside its boss, and
 * then draws a heart. Each act is an ordinary game: a drawing, and a list of turns. */
#ifndef VIEW_FINALE_H
#define VIEW_FINALE_H

#include "ui/widgets.h"
#include "view/effects.h"

/* Acts go by their worlds, and this one comes last. */
enum { ACT_HEART = WORLDS, FINALE_TICK_US = 70000 };

/* Starts zeroed. */
struct finale {
    int act;
    struct game *game, *portrait;
    struct frame_clock clock;
    struct effects effects;
};

void finale_begin(struct finale *finale, int act);
void finale_free(struct finale *finale);

/* Makes the act's next move. False if there are no more. */
bool finale_step(struct finale *finale);

/* Draws by the clock, of which `now` and `smooth` must be set. */
void finale_draw(struct finale *finale, struct area room, bool blank);

#endif
