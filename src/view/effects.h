/* Marks the moments of a game: a meal, a crash, a new best, a point, a win. Sparks and numbers
 * show only on bare floor, and nothing flashes. */
#ifndef VIEW_EFFECTS_H
#define VIEW_EFFECTS_H

#include "view/pose.h"

enum { BURSTS_MAX = 10 };

/* Starts zeroed. */
struct effects {
    /* What has been marked already. */
    int32_t crashed_at[SEATS_MAX];
    int score, points, events;
    int ball_cell, heralded_cell;
    bool won, slain;

    instant won_at;
    struct burst {
        struct point at;
        int colour;
        float radius; /* in cells */
        instant began;
    } bursts[BURSTS_MAX];
    int next_burst;
};

/* Looks for news, up to the `final` move. `you` is a seat or NO_SEAT, and `best` is the score to
 * beat or 0. True if there is any that the bell should ring for. */
bool effects_notice(struct effects *effects, const struct game *game, int32_t final, int you,
                    int best, const struct frame_clock *clock);

/* Before the pose is struck: turns the winner to gold, from the head down. */
void effects_gild(const struct effects *effects, struct pose *pose, const struct game *game,
                  struct frame_clock *clock);

/* After it: adds the sparks and the points. Those of a meal are shown only to whoever ate it. */
void effects_add(const struct effects *effects, struct pose *pose, int you,
                 struct frame_clock *clock);

#endif
