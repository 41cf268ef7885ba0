/* The one description of the picture, which painters read: what is where at one instant, in cells
 * and parts of cells. While move N is on screen, a head slides into the cell that it has at move N,
 * and a tail out of the one that it had. */
#ifndef VIEW_POSE_H
#define VIEW_POSE_H

#include "game/things.h"
#include "game/timeline.h"
#include "view/art.h"
#include "view/frame_clock.h"

enum {
    AFTERIMAGE_MAX = 6,
    MOVERS_MAX = 160 + CREATURES_MAX,
    LABELS_MAX = SEATS_MAX + EVENTS_KEPT + 5,
    TAPER_CELLS = 2
};

/* Positions count cells from the top left corner of the border, y downward. */
struct point {
    float x, y;
};

/* A snake's way through one cell. Along it, 0 is the middle of the cell and 1 that of the next. */
struct segment {
    int cell, seat;
    enum direction in, out;
    float tail, head; /* where along it those are */
    int colour;
    bool gilded;
};

struct figure {
    bool shown;
    int head_cell, neck_cell;   /* that the head is sliding into, and out of */
    float head_phase;           /* how far in it is, up to 1 */
    enum direction way, facing; /* by which it enters that cell, and in which it looks */
    bool resting;               /* the game has not begun */
    bool wrecked, gaping, leaving;
    int head_colour;
    float head_back, tail_back; /* cells behind the head's true one */
    int swallow_cell;           /* or NO_CELL */
    int gilded;                 /* how many cells, from the head, have turned to gold */

    /* On cells that the game no longer gives it. */
    struct segment remains[1 + AFTERIMAGE_MAX];
    int remains_count;
    enum direction vacated_by; /* the way into the first of them, while the tail slides out of it */
};

/* Something between cells. */
struct mover {
    struct point at;
    const struct art *art;
    int colour; /* for INK_SNAKE in its art */
    float size;
    enum direction facing;
    bool still; /* It changes only when its cell does. */
};

/* What is on one cell, apart from snakes and movers. */
struct spot {
    const struct art *tile;
    const struct art *decor; /* the tile's own picture, a light or scenery; or NULL */
    const struct art *item;  /* or NULL */
    int floor;               /* the colour of its square, under any decor */
    bool bare;               /* it is in play and has nothing on it */
    bool lit;                /* a light covers it for a few moves */
    bool haunted;            /* the decor is the ghost */
    enum direction facing;   /* of a belt */
    int pair;                /* a portal's digit */
    int way_out;             /* the direction in which a cell of the border leads out, or -1 */
};

struct label {
    int cell;
    int style;
    char text[8];
    bool over_all; /* It has its own background, and not the floor's. */
};

struct pose {
    const struct game *game;
    const struct game *ghost; /* for the caller to set; on a board of the same shape, or NULL */
    struct ground ground;
    bool moving;
    struct figure figures[SEATS_MAX];
    struct mover movers[MOVERS_MAX];
    struct label labels[LABELS_MAX];
    int mover_count, label_count;

    /* What the last frame showed, so that a turn corrected for lag can be eased in. */
    struct afterimage {
        struct segment shown[AFTERIMAGE_MAX], dropped[AFTERIMAGE_MAX]; /* head first */
        struct segment tail, vacated;
        int shown_count, dropped_count;
        int32_t steps;
        instant dropped_at;
    } afterimages[SEATS_MAX];
};

/* With a timeline, heads face their queued turns, and a crash shows only once it is final. */
void pose_strike(struct pose *pose, const struct game *game, const struct timeline *timeline,
                 struct frame_clock *clock);

/* Outside the border there is bare floor. */
struct spot pose_spot(const struct pose *pose, int column, int row);

/* The snake on a cell, or the remains of one. False if there is none. */
bool pose_segment(const struct pose *pose, int cell, struct segment *segment);
bool pose_remains(const struct pose *pose, int cell, struct segment *segment);

/* The cell that a snake came from into this one of its own. */
static inline int pose_behind(const struct game *game, int cell)
{
    return game_ahead(game, cell, opposite((enum direction)game->cells[cell].slot));
}

static inline int pose_column(const struct game *game, int cell)
{
    return cell % game->stride;
}

static inline int pose_row(const struct game *game, int cell)
{
    return game->height + 1 - cell / game->stride;
}

/* NO_CELL outside the border. */
static inline int pose_cell(const struct game *game, int column, int row)
{
    bool inside = column >= 0 && column < game->stride && row >= 0 && row <= game->height + 1;
    return inside ? (game->height + 1 - row) * game->stride + column : NO_CELL;
}

static inline struct point pose_point(const struct game *game, int cell)
{
    return (struct point){(float)pose_column(game, cell), (float)pose_row(game, cell)};
}

static inline struct point pose_toward(struct point from, enum direction way, float distance)
{
    return (struct point){from.x + distance * (float)((way == RIGHT) - (way == LEFT)),
                          from.y + distance * (float)((way == DOWN) - (way == UP))};
}

#endif
