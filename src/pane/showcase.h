/* The menu's preview: the computer plays the chosen rules for a while, and then rests. */
#ifndef PANE_SHOWCASE_H
#define PANE_SHOWCASE_H

#include "app/app.h"
#include "view/frame_clock.h"

/* Starts zeroed. */
struct showcase {
    struct game *game;      /* NULL if there is nothing to show */
    struct message caption; /* about the game, or why there is none */
    struct title title;
    uint64_t key; /* of the rules */
    int best;     /* the player's, under those */

    struct pilot *pilot; /* made when it is first needed */
    struct frame_clock clock;
    bool can_play;
    instant due, rests_at;
};

/* Each replaces what was shown. A saved game stands still. */
void showcase_rules(struct showcase *showcase, const struct settings *settings,
                    struct window_size window, instant now);
void showcase_saved(struct showcase *showcase, const struct path *path);
void showcase_clear(struct showcase *showcase);

/* Makes a move if one is due, and draws. Returns when to be called next, or NEVER. */
instant showcase_draw(struct showcase *showcase, struct app *app, struct area room);

#endif
