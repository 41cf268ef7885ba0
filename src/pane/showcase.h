/* A game beside a list. The computer or a record plays it for a while, and then it rests. */
#ifndef PANE_SHOWCASE_H
#define PANE_SHOWCASE_H

#include "app/app.h"
#include "store/tables.h"
#include "ui/list.h"
#include "view/frame_clock.h"

/* Starts zeroed. */
struct showcase {
    struct game *game;      /* NULL if there is nothing to show */
    struct message caption; /* about the game, or why there is none */
    struct title title;
    uint64_t key; /* of the rules */
    int best;     /* the player's, under those */

    struct pilot *pilot;         /* made when it is first needed */
    struct record_reader record; /* if this has a game, it takes the pilot's place */
    size_t next_order;
    struct frame_clock clock;
    bool can_play;
    instant due, rests_at;
};

/* Each replaces what was shown. A saved game stands still, and a table's row plays its end. */
void showcase_rules(struct showcase *showcase, const struct settings *settings,
                    struct window_size window, instant now);
void showcase_saved(struct showcase *showcase, const struct path *path);
void showcase_row(struct showcase *showcase, const struct table *table, int row, instant now);
void showcase_clear(struct showcase *showcase);

/* Makes a move if one is due, and draws. Returns when to be called next, or NEVER. */
instant showcase_draw(struct showcase *showcase, struct app *app, struct area room);

/* Draws an incremental scene's page: the list, the game if there is room for it, and under them the
 * caption and a note. */
void showcase_page(struct showcase *showcase, struct app *app, const char *heading,
                   const struct list *list, const char *note);

#endif
