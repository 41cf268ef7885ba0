/* Where a snake's sprites go. The body lies still, in whole and half cells. The head and the tail
 * move over its ends and fade into it, so no joint shows. */
#include <math.h>

#include "base/number.h"
#include "view/paint/sprites/sprite.h"

enum { TAIL_CELLS = 4, TASTE_PERIOD = 16, SWALLOW_PERCENT = 11 };

/* In quarters: the length of the tail's sprite, which tapers for three quarters of it. */
static int tail_length(const struct segment *segment)
{
    return clamp((int)((segment->head - segment->tail) * QUARTERS + 0.01F), 1, TAIL_QUARTERS);
}

/* A place along a cell, in quarters, rounded up to a half. */
static int next_half(float along)
{
    return 2 * clamp((int)ceilf(2 * along - 0.01F), 0, 2);
}

void snake_show_cell(const struct easel *easel, int cell)
{
    struct segment segment;

    if (pose_segment(easel->pose, cell, &segment)) {
        struct sprite sprite = flesh_body(easel, &segment);
        sprite.from = next_half(segment.tail + 0.75F * (float)tail_length(&segment) / QUARTERS);
        sprite.to = next_half(segment.head);
        if (sprite.from < sprite.to) {
            sprite_show(easel, LAYER_BODY, cell, flesh_either_way(sprite),
                        pose_point(easel->pose->game, cell));
            return;
        }
    }
    sprite_hide(LAYER_BODY, cell);
}

/* Lists the segments from the tail's tip on, as far as its sprite can reach. */
static int list_tail(const struct pose *pose, int seat, struct segment segments[TAIL_CELLS])
{
    const struct snake *snake = &pose->game->snake[seat];
    const struct figure *figure = &pose->figures[seat];
    int count = 0;

    if (figure->tail_back > (float)(snake->length - 1)) {
        segments[count] = figure->remains[0];
        segments[count++].in = figure->vacated_by;
    }
    for (int cell = snake->tail, i = 0; count < TAIL_CELLS && i < snake->length;
         cell = pose->game->cells[cell].next, i++)
        pose_segment(pose, cell, &segments[count++]);
    segments[0].gilded = segments[count > 1].gilded;
    return count;
}

static struct sprite straight_tail(const struct easel *easel, const struct segment *segment,
                                   int length)
{
    struct sprite sprite = flesh_tail(easel, segment, 0, length);
    const int more_cells = length / QUARTERS;
    const struct point last = pose_toward((struct point){0, 0}, segment->in, (float)more_cells);

    sprite.to += more_cells * QUARTERS;
    sprite.left += 100 * min((int)last.x, 0);
    sprite.right += 100 * max((int)last.x, 0);
    sprite.top += 100 * min((int)last.y, 0);
    sprite.bottom += 100 * max((int)last.y, 0);
    return sprite;
}

/* How many of the segments lie in one straight line, with no opening between them. */
static int straight_run(const struct game *game, const struct segment *segments, int count)
{
    int run = 0;

    while (run < count && segments[run].in == segments[run].out &&
           segments[run].cell == segments[0].cell + run * game->offset[segments[0].in])
        run++;
    return run;
}

/* A straight tail is one sprite that slides. A bent one moves by quarters of a cell, and its
 * straight parts are cut from that same sprite, so only a bend's own cell needs new ones. Returns
 * how many parts it has. */
static int show_tail(const struct easel *easel, int seat)
{
    const struct game *game = easel->pose->game;
    struct segment segments[TAIL_CELLS] = {0};
    int count = list_tail(easel->pose, seat, segments);
    const int length = tail_length(segments);
    const int tip = (int)ceilf(segments[0].tail * QUARTERS - 0.01F);
    const int name = seat * TAIL_CELLS;
    int parts = 0;

    /* Past the taper, the body's own sprite does for a bend. */
    count = min(count, (tip + length) / QUARTERS + 1);
    if (count > 1 && segments[count - 1].in != segments[count - 1].out &&
        (count - 1) * QUARTERS > tip + length * 3 / 4)
        count--;
    if (straight_run(game, segments, count) == count && count * QUARTERS > tip + length) {
        sprite_show(
            easel, LAYER_TAIL, name, straight_tail(easel, segments, length),
            pose_toward(pose_point(game, segments[0].cell), segments[0].in, segments[0].tail));
        return 1;
    }
    for (int i = tip / QUARTERS, run = 0; i < count; i += max(run, 1)) {
        const struct segment *first = &segments[i];
        const struct point at = pose_point(game, first->cell);
        const int along = tip - i * QUARTERS;
        run = straight_run(game, first, count - i);
        if (run)
            sprite_show_between(easel, LAYER_TAIL, name + parts++,
                                straight_tail(easel, first, length),
                                pose_toward(at, first->in, (float)along / QUARTERS), first->cell,
                                first[run - 1].cell);
        else
            sprite_show(easel, LAYER_TAIL, name + parts++, flesh_tail(easel, first, along, length),
                        at);
    }
    return parts;
}

/* -1 for the left, 1 for the right, or 0. */
static int side_of(enum direction from, enum direction to)
{
    return is_turn((int)from, (int)to) ? 2 - cycle((int)to, -(int)from, DIRECTIONS) : 0;
}

/* The head swings round the bend in its neck's cell, and leans towards a turn that is to come.
 * Through an opening it is in two places at once. Returns in how many. */
static int show_head(const struct easel *easel, int seat)
{
    const struct game *game = easel->pose->game;
    const struct figure *figure = &easel->pose->figures[seat];
    const float phase = figure->head_phase;
    struct segment head;
    struct segment neck;

    pose_segment(easel->pose, figure->head_cell, &head);
    bool has_neck =
        head.cell != game->snake[seat].tail && pose_segment(easel->pose, figure->neck_cell, &neck);
    enum direction in = has_neck ? neck.in : figure->way;
    int bend = side_of(in, figure->way);
    int lean = figure->wrecked ? 0 : side_of(figure->way, figure->facing);
    struct sprite sprite =
        flesh_head(flesh_body(easel, &head), figure->head_colour,
                   cycle(sprite_angle(in), bend * min((int)ceilf(5 * phase - 0.3F), 4) + lean, 16));
    struct point at = pose_toward(pose_point(game, figure->neck_cell), in,
                                  (bend ? sinf(phase * (float)M_PI_2) / 2 : phase) - 0.5F);

    at = pose_toward(at, figure->way, bend ? (1 - cosf(phase * (float)M_PI_2)) / 2 : 0);
    sprite.size = bend || figure->gaping ? 0 : lean; /* or every head would come in three */
    sprite.boa = game_is_boa(game, seat);
    bool tastes =
        figure->resting || (sprite.angle % 4 == 0 && (game->move + 5 * seat) % TASTE_PERIOD < 2);
    sprite.variant = figure->wrecked  ? MOOD_WRECKED
                     : figure->gaping ? MOOD_GAPING
                     : tastes         ? MOOD_TASTING
                                      : MOOD_CALM;

    bool jumps = figure->neck_cell + game->offset[figure->way] != figure->head_cell;
    int places = 0;
    if (!jumps || phase < 1)
        sprite_show(easel, LAYER_HEAD, 2 * seat + places++, sprite, at);
    if (jumps)
        sprite_show(easel, LAYER_HEAD, 2 * seat + places++, sprite,
                    pose_toward(pose_point(game, head.cell), figure->way, phase - 1.5F));
    return places;
}

void snake_show_ends(const struct easel *easel, int seat)
{
    const struct figure *figure = &easel->pose->figures[seat];
    struct segment swallow;

    for (int i = figure->shown ? show_tail(easel, seat) : 0; i < TAIL_CELLS; i++)
        sprite_hide(LAYER_TAIL, seat * TAIL_CELLS + i);
    for (int i = figure->shown && !figure->leaving ? show_head(easel, seat) : 0; i < 2; i++)
        sprite_hide(LAYER_HEAD, 2 * seat + i);
    if (figure->swallow_cell != NO_CELL &&
        pose_segment(easel->pose, figure->swallow_cell, &swallow) && swallow.head >= 1 &&
        swallow.tail <= -2) {
        struct sprite sprite = flesh_body(easel, &swallow);
        sprite.size = SWALLOW_PERCENT;
        sprite_show(easel, LAYER_SWALLOW, seat, flesh_either_way(sprite),
                    pose_point(easel->pose->game, swallow.cell));
    } else {
        sprite_hide(LAYER_SWALLOW, seat);
    }
}
