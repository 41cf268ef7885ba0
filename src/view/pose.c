#include "view/pose.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "game/creatures.h"
#include "game/random.h"

#define CORRECTION_TIME (120 * MILLISECONDS)

enum { SWALLOW_SPEED = 2, SWALLOW_CELLS = 24, LITTER_ONE_IN = 8, LONGEST_STEP = 3 };

static bool is_gilded(const struct pose *pose, int seat, int32_t stamp)
{
    const struct snake *snake = &pose->game->snake[seat];
    bool weak = snake->neck > pose->game->edition->venom.spit.neck &&
                snake->steps - stamp <= snake->neck && stamp > snake->sheltered_to;

    return weak || snake->steps - stamp < pose->figures[seat].gilded;
}

/* A shade comes from the step at which a segment was laid, so bands are never drawn again. */
static int shade(const struct pose *pose, int seat, int32_t stamp)
{
    bool gilded = is_gilded(pose, seat, stamp);
    if (!gilded)
        return theme_stripe(seat, stamp);
    return stamp / theme.band_cells % 2 ? theme_gilded(seat).band : theme_gilded(seat).body;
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
        .gilded = is_gilded(pose, seat, cells[cell].stamp),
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

static const struct art *scenery_at(const struct pose *pose, int cell)
{
    const struct game *game = pose->game;
    int tile = game->cells[cell].tile;

    if (tile != TILE_FLOOR && tile != TILE_WALL)
        return NULL;
    const struct scenery *scenery = &sceneries[game->world];
    return tile == TILE_WALL                              ? &scenery->wall
           : random_at(0, (uint64_t)cell) % LITTER_ONE_IN ? NULL
                                                          : &scenery->litter;
}

struct spot pose_spot(const struct pose *pose, int column, int row)
{
    const struct game *game = pose->game;
    int index = pose_cell(game, column, row);

    if (index == NO_CELL)
        return (struct spot){.tile = &tile_arts[TILE_FLOOR]};
    const struct cell *cell = &game->cells[index];
    /* A path is only scenery, which a narrow link does without. */
    bool omitted = cell->tile == TILE_PATH && theme.thrifty;
    const struct art *tile = &tile_arts[omitted ? TILE_FLOOR : cell->tile];
    struct spot spot = {
        .tile = cell->pair && tile->other ? tile->other : tile,
        .item = cell->content == CONTENT_ITEM ? &thing_arts[cell->next] : NULL,
        .floor = pose->ground.floor[(column + row) % 2],
        .bare = cell->content == CONTENT_NONE,
        .lit = game_light(game, index) && cell->content != CONTENT_BARRED,
        .facing = (enum direction)max(game_tile(game, index)->carries - 1, 0),
        .pair = game_tile(game, index)->passage ? cell->pair : 0,
        .way_out = way_out(game, column, row),
    };
    spot.decor = spot.lit              ? &light_arts[cell->light]
                 : spot.tile->tone     ? spot.tile
                 : pose->ground.scenic ? scenery_at(pose, index)
                                       : NULL;
    spot.haunted = pose->ghost && game_owner(pose->ghost, index) == 0 && !spot.lit &&
                   !game_tile(game, index)->tick && cell->content != CONTENT_BARRED;
    if (spot.haunted)
        spot.decor = index == pose->ghost->snake[0].head ? &ghost_head_art : &ghost_art;
    return spot;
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
    struct afterimage *last = &pose->afterimages[seat];
    struct figure *figure = &pose->figures[seat];
    int wrong = 0;

    while (wrong < last->shown_count &&
           (game_owner(game, last->shown[wrong].cell) != seat ||
            game->cells[last->shown[wrong].cell].stamp != last->steps - wrong))
        wrong++;
    if (wrong > 0 && pose->moving && game->snake[seat].steps - last->steps <= 1) {
        memcpy(last->dropped, last->shown, sizeof last->dropped);
        last->dropped_count = wrong;
        last->dropped_at = clock->now - FRAME_TIME;
    }
    float done = frame_clock_run(clock, last->dropped_at, CORRECTION_TIME, FRAME_TIME);
    for (int i = 0; done < 1 && i < last->dropped_count; i++) {
        struct segment *segment = &figure->remains[figure->remains_count++];
        *segment = last->dropped[i];
        segment->head -= done * (float)last->dropped_count;
    }
    return (1 - done) * (float)last->dropped_count;
}

static void remember(struct pose *pose, int seat)
{
    const struct snake *snake = &pose->game->snake[seat];
    struct afterimage *last = &pose->afterimages[seat];

    last->steps = snake->steps;
    if (snake->length > 0)
        pose_segment(pose, snake->tail, &last->tail);
    last->shown_count = min(snake->length, AFTERIMAGE_MAX);
    for (int i = 0; i < last->shown_count; i++)
        pose_segment(pose, i ? pose_behind(pose->game, last->shown[i - 1].cell) : snake->head,
                     &last->shown[i]);
}

/* The game has forgotten how the tail came into the cell that it is leaving. */
static enum direction way_into_vacated(struct afterimage *last, const struct segment *remains)
{
    if (last->tail.cell == remains->cell)
        last->vacated = last->tail;
    return last->vacated.cell == remains->cell ? last->vacated.in : remains->in;
}

static void show_appetite(struct pose *pose, int seat, const struct frame_clock *clock)
{
    const struct game *game = pose->game;
    const struct snake *snake = &game->snake[seat];
    struct figure *figure = &pose->figures[seat];
    int back = (int)(((float)(game->move - snake->fed_at) + clock->phase) * SWALLOW_SPEED) - 1;

    figure->gaping = snake->windup > 0 || snake->braced ||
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
                             .colour = shade(pose, seat, game->cells[snake->tail].stamp - 1)};
        figure->vacated_by = way_into_vacated(&pose->afterimages[seat], figure->remains);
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

/* A step through a portal or a gap is not shown as one. Something in the air that has another look
 * takes it on once it has arrived. */
static void add_creature(struct pose *pose, const struct creature *creature, float phase)
{
    const struct game *game = pose->game;
    const struct art *art = &creature_arts[creature->kind];
    struct point from = pose_point(game, creature->from);
    struct point to = pose_point(game, creature->cell);
    float done =
        ((float)(game->beat - creature->moved_at) + phase) / (float)max(creature->stride, 1);

    if (!creature->stride || done > 1 ||
        (!creature->aloft && game_distance(game, creature->from, creature->cell) > LONGEST_STEP))
        done = 1;
    if (creature->aloft && !art->size)
        return;
    pose->movers[pose->mover_count++] = (struct mover){
        .at = {from.x + (to.x - from.x) * done, from.y + (to.y - from.y) * done},
        .art = creature->aloft && done == 1 && art->other ? art->other : art,
        .size = (float)max(art->size, 1),
        .facing = (enum direction)creature->heading,
        .still = done == 1 && !art->size,
    };
}

void pose_strike(struct pose *pose, const struct game *game, const struct timeline *timeline,
                 struct frame_clock *clock)
{
    struct thing things[FLYING_MAX];
    int flying = things_flying(game, things);

    pose->game = game;
    pose->ground = theme_ground((enum world)game->world);
    pose->moving = clock->tick_us > 0 && game->phase == PHASE_PLAYING;
    pose->mover_count = pose->label_count = 0;
    for (int seat = 0; seat < game->rules.seats; seat++) {
        pose->figures[seat] =
            (struct figure){.swallow_cell = NO_CELL, .gilded = pose->figures[seat].gilded};
        if (!clock->following)
            pose->afterimages[seat] = (struct afterimage){0};
        if (game->snake[seat].length > 0)
            strike_figure(pose, seat, timeline, clock);
        remember(pose, seat);
    }
    for (int i = 0; i < game->creature_count; i++)
        if (game->creatures[i].health)
            add_creature(pose, &game->creatures[i], pose->moving ? clock->phase : 1);
    for (int i = 0; i < flying; i++)
        add_flying(pose, &things[i], pose->moving ? clock->phase : 1);
}
