/* A game on screen: the status line, the board, a panel over it, and the keys below. */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "base/time.h"
#include "game/timeline.h"
#include "ui/widgets.h"

struct game_view {
    const struct game *game;
    const struct timeline *timeline; /* may be NULL */
    int you;                         /* the one seat that this player steers, or NO_SEAT */
    int best;                        /* the score to beat, or 0 */
    unsigned away;                   /* a bit for each seat whose player is missing */
    int lag_ms;
    const struct game *ghost; /* may be NULL */

    instant now;
    int tick_us; /* until the game's next move; 0 if it is at rest */
    bool smooth; /* with gliding and effects */

    struct line corner; /* at the right of the status line; else the rules or the lag */
    struct line footer; /* between the board and the keys */
    struct line hints;
    bool captioned;     /* The panel has no box, and keeps to the borders of the board. */
    struct panel panel; /* between rounds, the view adds its own */

    /* Set by drawing. */
    instant next_frame; /* or NEVER */
    bool rings;         /* something has happened that is worth the bell */
};

/* Draws the next frame of the view that was drawn last, in which only the time has changed. */
void game_view_glide(struct game_view *view);

/* Draws only what has changed since the last call, unless the canvas is `blank`. False if the
 * window is too small. */
bool game_view_draw(struct game_view *view, bool blank);

#endif
