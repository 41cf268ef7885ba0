#include "view/pose.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

#define CORRECTION_TIME (120 * MILLISECONDS)

enum { SWALLOW_SPEED = 2, SWALLOW_CELLS = 24 };

/* A shade comes from the step at which a segment was laid, so bands are never drawn again. */
static int shade(const struct pose *pose, int seat, int32_t stamp)
{
    bool gilded = pose->game->snake[seat].steps - stamp < pose->figures[seat].gilded;
    struct skin skin = gilded ? theme_gilded(seat) : theme_skin(seat);

    return stamp / theme.band_cells % 2 ? skin.band : skin.body;
}

bool pose_segment(const struct pose *pose, int cell, struct segment *segment)
{
    const struct game *game = pose->game;
    const struct cell *cells = game->cells;
    int seat = game_owner(game, cell);

    if (seat == NO_SEAT)
        return false;
    const struct figure *figure = &pose->figures[seat];
    int back = game->snake[seat].steps - cells[cell].stamp;
    *segment = (struct segment){
        .cell = cell,
        .seat = seat,
        .in = (enum direction)cells[cell].slot,
        .out = (enum direction)cells[back ? cells[cell].next : cell].slot,
        .tail = (float)back - figure->tail_back,
        .head = (float)back - figure->head_back,
        .colour = shade(pose, seat, cells[cell].stamp),
    };
    return true;
}

bool pose_remains(const struct pose *pose, int cell, struct segment *segment)
{
    for (int seat = 0; seat < pose->game->rules.seats; seat++) {
        const struct figure *figure = &pose->figures[seat];
        for (int i = 0; i < figure->remains_count; i++) {
            if (figure->remains[i].cell == cell) {
                *segment = figure->remains[i];
                return true;
            }
        }
    }
    return false;
}

static int way_out(const struct game *game, int column, int row)
{
    bool side = column == 0 || column > game->width;
    bool end = row == 0 || row > game->height;

    if (side == end)
        return -1;
    return side ? (column ? RIGHT : LEFT) : (row ? DOWN : UP);
}

struct spot pose_spot(const struct pose *pose, int column, int row)
{
    const struct game *game = pose->game;
    int index = pose_cell(game, column, row);

    if (index == NO_CELL)
        return (struct spot){.tile = &tile_arts[TILE_FLOOR]};
    const struct cell *cell = &game->cells[index];
    bool haunted = pose->ghost && game_owner(pose->ghost, index) == 0;
    return (struct spot){
        .tile = &tile_arts[cell->tile],
        .item = cell->content == CONTENT_ITEM ? &thing_arts[cell->next] : NULL,
        .floor = haunted ? theme_colour(INK_GHOST) : theme_floor((column + row) % 2),
        .bare = cell->content == CONTENT_NONE,
        .haunted = haunted,
        .pair = game_tile(game, index)->passage ? cell->stamp : 0,
        .way_out = way_out(game, column, row),
    };
}

static int walk_back(const struct game *game, int seat, int cells)
{
    int cell = game->snake[seat].head;

    while (cells-- > 0)
        cell = pose_behind(game, cell);
    return cell;
}

/* The way that the player saw the head go wrongly is drawn back in, while the head runs along the
 * right one. Returns how many cells it still has to make up. */
static float ease_correction(struct pose *pose, int seat, struct frame_clock *clock)
{
    const struct game *game = pose->game;
    struct trail *trail = &pose->trails[seat];
    struct figure *figure = &pose->figures[seat];
    int wrong = 0;

    while (wrong < trail->shown_count &&
           (game_owner(game, trail->shown[wrong].cell) != seat ||
            game->cells[trail->shown[wrong].cell].stamp != trail->steps - wrong))
        wrong++;
    if (wrong > 0 && pose->moving && game->snake[seat].steps - trail->steps <= 1) {
        memcpy(trail->dropped, trail->shown, sizeof trail->dropped);
        trail->dropped_count = wrong;
        trail->dropped_at = clock->now - FRAME_TIME;
    }
    float done = frame_clock_run(clock, trail->dropped_at, CORRECTION_TIME, FRAME_TIME);
    for (int i = 0; done < 1 && i < trail->dropped_count; i++) {
        struct segment *segment = &figure->remains[figure->remains_count++];
        *segment = trail->dropped[i];
        segment->head -= done * (float)trail->dropped_count;
    }
    return (1 - done) * (float)trail->dropped_count;
}

static void remember(struct pose *pose, int seat)
{
    const struct snake *snake = &pose->game->snake[seat];
    struct trail *trail = &pose->trails[seat];

    trail->steps = snake->steps;
    trail->shown_count = min(snake->length, TRAIL_MAX);
    for (int i = 0; i < trail->shown_count; i++)
        pose_segment(pose, i ? pose_behind(pose->game, trail->shown[i - 1].cell) : snake->head,
                     &trail->shown[i]);
}

static void show_appetite(struct pose *pose, int seat, const struct frame_clock *clock)
{
    const struct game *game = pose->game;
    const struct snake *snake = &game->snake[seat];
    struct figure *figure = &pose->figures[seat];
    int back = (int)(((float)(game->move - snake->fed_at) + clock->phase) * SWALLOW_SPEED) - 1;

    figure->gaping = snake->windup > 0 ||
                     thing_lying(game, game_ahead(game, snake->head, figure->facing)) ||
                     (snake->fed_at == game->move && clock->phase < 0.7F);
    if (snake->fed_at > game->round_began && back > 0 && back < min(snake->length, SWALLOW_CELLS))
        figure->swallow_cell = walk_back(game, seat, back);
}

static void strike_figure(struct pose *pose, int seat, const struct timeline *timeline,
                          struct frame_clock *clock)
{
    const struct game *game = pose->game;
    const struct snake *snake = &game->snake[seat];
    struct figure *figure = &pose->figures[seat];
    float to_go = 1 - clock->phase;

    figure->shown = true;
    figure->wrecked =
        snake->fate != FATE_ALIVE && (!timeline || snake->crashed_at <= timeline->final);
    figure->facing = timeline ? timeline_facing(timeline, seat) : (enum direction)snake->heading;
    figure->head_colour = (figure->gilded ? theme_gilded(seat) : theme_skin(seat)).head;
    figure->resting = game->move == 0;
    if (snake->windup > 0)
        figure->head_colour = theme_colour(INK_BALL);
    figure->leaving = seat == 0 && game->phase == PHASE_LEAVING;
    if (figure->leaving)
        pose->movers[pose->mover_count++] =
            (struct mover){pose_point(game, snake->head), &thing_arts[THING_EXIT], .size = 1};
    figure->head_back = snake->moved_at == game->move ? to_go : 0;
    figure->tail_back = (float)(snake->length - 1);
    if (snake->slid_at == game->move && to_go > 0) {
        enum direction way = (enum direction)game->cells[snake->tail].slot;
        figure->tail_back += to_go;
        figure->remains[figure->remains_count++] =
            (struct segment){pose_behind(game, snake->tail),
                             seat,
                             way,
                             way,
                             1 - to_go,
                             (float)snake->length - to_go,
                             shade(pose, seat, game->cells[snake->tail].stamp - 1)};
    }
    figure->head_back =
        fminf(figure->head_back + ease_correction(pose, seat, clock), (float)snake->length - 0.01F);
    figure->head_cell = walk_back(game, seat, (int)figure->head_back);
    figure->neck_cell = pose_behind(game, figure->head_cell);
    figure->way = (enum direction)game->cells[figure->head_cell].slot;
    figure->head_phase = 1 - fmodf(figure->head_back, 1);
    if (pose->moving && snake->fate == FATE_ALIVE)
        show_appetite(pose, seat, clock);
}

/* One with a heading leaves a streak, as far back as it has flown. */
static void add_flying(struct pose *pose, const struct thing *thing, float phase)
{
    struct point from = pose_point(pose->game, thing->from);
    struct point to = pose_point(pose->game, thing->cell);
    struct point at = {from.x + (to.x - from.x) * phase, from.y + (to.y - from.y) * phase};
    int streak =
        thing->heading < 0 ? 1 : max(1, (int)(fabsf(to.x - from.x + to.y - from.y) * phase));

    for (int back = 0; back < streak; back++) {
        pose->movers[pose->mover_count++] = (struct mover){
            .at = back ? pose_toward(at, (enum direction)thing->heading, (float)-back) : at,
            .art = &thing_arts[thing->kind],
            .colour = theme_skin(max(thing->owner, 0)).head,
            .size = 1 - 0.3F * (float)back,
            .facing = (enum direction)max(thing->heading, 0),
        };
    }
}

void pose_strike(struct pose *pose, const struct game *game, const struct timeline *timeline,
                 struct frame_clock *clock)
{
    struct thing things[FLYING_MAX];
    int flying = things_flying(game, things);

    pose->game = game;
    pose->moving = clock->tick_us > 0 && game->phase == PHASE_PLAYING;
    pose->mover_count = pose->label_count = 0;
    for (int seat = 0; seat < game->rules.seats; seat++) {
        pose->figures[seat] =
            (struct figure){.swallow_cell = NO_CELL, .gilded = pose->figures[seat].gilded};
        if (!clock->following)
            pose->trails[seat] = (struct trail){0};
        if (game->snake[seat].length > 0)
            strike_figure(pose, seat, timeline, clock);
        remember(pose, seat);
    }
    for (int i = 0; i < flying; i++)
        add_flying(pose, &things[i], pose->moving ? clock->phase : 1);
}
