#include "game/timeline.h"

#include "base/number.h"
#include "game/engine.h"

enum {
    DOUBT_MOVES = 3,     /* An ending that is not final keeps the pace of play for so many moves. */
    BREAK_TICKS_MAX = 8, /* a move of a break lasts no more than this many of play */
};

static struct moment *moment_at(struct timeline *timeline, int32_t move)
{
    return &timeline->moment[move % TIMELINE_SPAN];
}

void timeline_start(struct timeline *timeline, struct game *game, timeline_adviser *advise,
                    void *context)
{
    *timeline = (struct timeline){
        .game = game,
        .final = game->move,
        .present = game->move,
        .advise = advise,
        .context = context,
    };
}

static void go_back(struct timeline *timeline, int32_t move)
{
    struct game *game = timeline->game;

    while (game->move > move)
        journal_undo(game, game->journal_length - moment_at(timeline, game->move)->undo_count);
}

static void catch_up(struct timeline *timeline)
{
    struct game *game = timeline->game;

    game->journalled = true;
    while (game->move < timeline->present && game->outcome == OUTCOME_UNFINISHED) {
        struct moment *moment = moment_at(timeline, game->move + 1);
        size_t before = game->journal_length;
        moment->made = (struct move){game->move + 1, moment->placed, 0, game_tick_us(game)};
        if (timeline->advise)
            timeline->advise(timeline->context, game, &moment->made.input);
        game_step(game, &moment->made.input);
        moment->made.check = game->check;
        moment->undo_count = (uint32_t)(game->journal_length - before);
    }
    game->journalled = false;
}

/* The present moves on past an ending that is not final, so that a late turn which averts it
 * finds the game still on time. */
bool timeline_advance(struct timeline *timeline)
{
    if (timeline->present - timeline->final >= TIMELINE_LEAD_MAX || timeline->present >= MOVES_MAX)
        return false;
    timeline->present++;
    catch_up(timeline);
    return true;
}

/* The first move that a key pressed now can affect. During a countdown, that is the round's
 * first. */
static int32_t next_live_move(const struct game *game)
{
    return game->move + 1 + (game->phase == PHASE_READY ? game->phase_left : 0);
}

/* The move of the seat's last queued turn, or 0. Sets `*heading` to its direction. */
static int32_t last_turn(struct timeline *timeline, int seat, int *heading)
{
    int32_t first = next_live_move(timeline->game);

    for (int32_t move = first + TURNS_QUEUED_MAX - 1; move >= first; move--) {
        uint8_t order = moment_at(timeline, move)->placed.order[seat];
        if (order & ORDER_TURN) {
            *heading = order & ORDER_DIRECTION;
            return move;
        }
    }
    return 0;
}

void timeline_order(struct timeline *timeline, int seat, int32_t seen, uint8_t order)
{
    const struct game *game = timeline->game;

    go_back(timeline, max(seen, timeline->final));
    int heading = game->snake[seat].heading;
    int32_t first = next_live_move(game);
    int32_t last = last_turn(timeline, seat, &heading);
    if (game->snake[seat].fate == FATE_ALIVE &&
        (game->phase == PHASE_PLAYING || game->phase == PHASE_READY)) {
        if (order == ORDER_FIRE)
            moment_at(timeline, max(first, last))->placed.order[seat] |= order;
        else if (is_turn(heading, order & ORDER_DIRECTION) && last + 1 < first + TURNS_QUEUED_MAX)
            moment_at(timeline, max(first, last + 1))->placed.order[seat] |= order;
    }
    catch_up(timeline);
}

bool timeline_place(struct timeline *timeline, int32_t move, int seat, uint8_t order)
{
    if (move <= timeline->present || move - timeline->final > TIMELINE_SPAN)
        return false;
    uint8_t *placed = &moment_at(timeline, move)->placed.order[seat];
    *placed = (uint8_t)((order & ORDER_TURN ? *placed & ORDER_FIRE : *placed) | order);
    return true;
}

bool timeline_settle(struct timeline *timeline, int32_t limit, struct move *move)
{
    if (timeline->final >= min(limit, timeline->game->move))
        return false;
    struct moment *moment = moment_at(timeline, ++timeline->final);
    *move = moment->made;
    moment->placed = (struct input){0};
    journal_forget(timeline->game, moment->undo_count);
    return true;
}

void timeline_retreat(struct timeline *timeline)
{
    go_back(timeline, timeline->final);
    timeline_start(timeline, timeline->game, timeline->advise, timeline->context);
}

struct input timeline_orders(const struct timeline *timeline, int32_t move)
{
    const struct moment *moment = &timeline->moment[move % TIMELINE_SPAN];
    return move <= timeline->game->move ? moment->made.input : moment->placed;
}

enum direction timeline_facing(const struct timeline *timeline, int seat)
{
    const struct game *game = timeline->game;
    uint8_t order = timeline_orders(timeline, next_live_move(game)).order[seat];

    return (enum direction)(order & ORDER_TURN       ? order & ORDER_DIRECTION
                            : game->snake[seat].wish ? game->snake[seat].wish - 1
                                                     : game->snake[seat].heading);
}

int timeline_tick_us(const struct timeline *timeline)
{
    const struct game *game = timeline->game;

    if (game->round_ended > timeline->final && game->move - game->round_ended < DOUBT_MOVES)
        return timeline->moment[game->round_ended % TIMELINE_SPAN].made.tick_us;
    return min(game_tick_us(game), BREAK_TICKS_MAX * game->rules.tick_empty_ms * 1000);
}

bool timeline_over(const struct timeline *timeline)
{
    return timeline->game->outcome != OUTCOME_UNFINISHED && timeline->final == timeline->game->move;
}
