/* One band of the map, as its painters are told it: a world's horizon, a road with stops, and the
 * player's snake along it as far as they have come. Columns and rows are the screen's. */
#ifndef VIEW_PAINT_VISTA_H
#define VIEW_PAINT_VISTA_H

#include "ui/widgets.h"

enum { SKYLINE_ROWS = 4 }; /* at most */
enum { BEND_COLUMNS = 2, WAYPOINTS_MAX = 8, NOTES_MAX = 3 };

struct waypoint {
    enum { WAYPOINT_STAGE, WAYPOINT_BOSS, WAYPOINT_SECRET, WAYPOINT_RUN } kind;
    int x, number;
    bool open, passed, chosen;
    bool starred; /* It has stars to give. */
    int stars;
    struct line notes[NOTES_MAX]; /* to go under it, as far as there is room */
};

struct vista {
    struct area area;
    enum world world;
    const enum world *above; /* of the band over it on the screen, or NULL */
    struct line title;       /* empty for a pack's later bands */
    int road;                /* its row; the sky is above it */

    /* The road comes down from the band above, crosses, and goes down to the next. */
    int way;         /* 1 to the right, -1 to the left, or 0 with no road */
    int left, right; /* the first columns of its bends */
    bool comes_in, goes_on;
    int end;  /* where it stops, unless it goes on */
    int head; /* the furthest stop reached, while the snake is on it */
    enum { SNAKE_BEFORE, SNAKE_ON, SNAKE_PAST } snake;

    struct waypoint waypoints[WAYPOINTS_MAX];
    int count;
};

void vista_draw(const struct vista *vista);

/* Only the world, in an area of SKYLINE_ROWS. */
void vista_draw_afar(enum world world, struct area area);

#endif
