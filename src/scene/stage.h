/* A game on screen: the status line, the board, a panel over it, and the keys below. */
#ifndef SCENE_STAGE_H
#define SCENE_STAGE_H

#include "scene/ui.h"

struct stage {
    const struct game *game;
    const struct timeline *timeline; /* may be NULL */
    int you;                         /* the one seat that this player steers, or NO_SEAT */
    int best;                        /* the score to beat, or 0 */
    unsigned away;                   /* a bit for each seat whose player is missing */
    struct line corner; /* at the right of the status line; else the rules or the lag */
    struct line footer; /* between the board and the keys */
    struct panel panel; /* between rounds, the stage adds its own */
};

/* Clears `stage` and fills it in for the session in hand. */
void stage_of_session(struct stage *stage, const struct app *app);

/* For a board of this size, at the smallest scale. */
struct window_size stage_least_window(int width, int height);

/* For incremental scenes. False if the window is too small. */
bool stage_draw(struct app *app, struct stage *stage);

#endif
