/* The clock of a game that is only being watched, and so can be paused, slowed or hurried. */
#ifndef PANE_PACE_H
#define PANE_PACE_H

#include "sys/loop.h"
#include "term/bindings.h"
#include "view/game_view.h"

struct pace {
    int doublings; /* how often the game's own speed is doubled; negative to halve it */
    bool paused;
    instant due;
    int wait_us; /* between the last two frames, if they were one move apart; else 0 */
};

/* Takes the actions for pause, faster and slower; up and down count as those. */
void pace_act(struct pace *pace, enum action action, instant now);

instant pace_deadline(const struct pace *pace);

/* How many moves to make now. At high speeds a frame has several. */
int pace_moves(struct pace *pace, instant now, int tick_us);

/* Sets the view's speed, and writes `what` and that speed in its corner. */
void pace_show(const struct pace *pace, const char *what, struct game_view *view);

#endif
