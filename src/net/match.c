#include "net/match.h"

#include "base/memory.h"
#include "base/number.h"
#include "sys/loop.h"

#define STALL_WAIT (1500 * MILLISECONDS) /* for a lone player whose process says nothing */

enum {
    COUNTDOWN = 3,
    COUNT_US = 650000,
    COUNT_MOVES_MAX = 16,
};

/* The length of one count. It shrinks at speeds that are too fast for people anyway. */
static int count_us(const struct game *game)
{
    return min(COUNT_US, COUNT_MOVES_MAX * game_tick_us(game));
}

static bool is_stood_in(const struct match *match, int seat)
{
    return match->stand_ins >> seat & 1U;
}

/* A move that is made again keeps whoever steered it the first time. */
static void advise(void *context, struct game *game, struct input *input)
{
    const struct match *match = context;

    pilot_advise(match->run->pilot, game, input);
    for (int seat = 0; seat < game->rules.seats; seat++)
        if (is_stood_in(match, seat) == (game->move >= match->changed_at[seat]))
            input->order[seat] = pilot_stand_in(match->run->pilot, game, seat);
}

static void adopt(struct match *match, struct run *run, int countdown, instant now)
{
    int wait = countdown ? count_us(run->game) : timeline_tick_us(&run->timeline);

    run_free(match->run);
    *match = (struct match){.run = run, .countdown = countdown, .due = now + wait};
    run->timeline.advise = advise;
    run->timeline.context = match;
}

bool match_start(struct match *match, const struct rules *rules, instant now, struct message *error)
{
    struct run *run = run_new(rules, error);

    if (!run)
        return false;
    run_record(run, NULL);
    adopt(match, run, COUNTDOWN, now);
    return true;
}

/* The old server may have told another client of one more move. That move is then overdue, and is
 * made before any late turn can change what it made final. */
void match_take_up(struct match *match, struct record_reader *reader,
                   const struct timeline *timeline, struct standing standing)
{
    struct run *run = run_take_up(reader);
    instant tick = timeline_tick_us(timeline);

    run->timeline = *timeline;
    run->record.unchecked_us = (int32_t)((run->record.move - run->record.checked) * tick);
    adopt(match, run, standing.countdown, standing.made_at);
    for (int32_t move = timeline->present; move > timeline->final; move--)
        match->made_at[move % TIMELINE_SPAN] = standing.made_at - (timeline->present - move) * tick;
}

bool match_running(const struct match *match)
{
    return match->run && !timeline_over(&match->run->timeline);
}

bool match_stand_in(struct match *match, int seat)
{
    if (is_stood_in(match, seat))
        return false;
    match->stand_ins |= 1U << seat;
    match->changed_at[seat] = match->run->game->move;
    return true;
}

static bool is_blocked(const struct game *game, struct order order)
{
    const struct snake *snake = &game->snake[order.seat];

    return snake->fate == FATE_ALIVE &&
           !game_is_open(game, game_ahead(game, snake->head, order.order & ORDER_DIRECTION));
}

void match_order(struct match *match, struct order order, instant now)
{
    struct timeline *timeline = &match->run->timeline;
    bool takes_over = is_stood_in(match, order.seat);

    if (takes_over)
        match->changed_at[order.seat] = min(order.move - 1, timeline->game->move);
    /* Nobody can foresee a rival's last turn, so the key that takes over must not be fatal. */
    if (takes_over && is_blocked(timeline->game, order))
        order.order = 0;
    match->stand_ins &= ~(1U << order.seat);
    if (match->paused)
        match->due = now + timeline_tick_us(timeline);
    match->paused = false;
    timeline_order(timeline, order.seat, order.move - 1, order.order);
}

void match_pause(struct match *match)
{
    if (!match_running(match) || match->run->people > 1)
        return;
    run_settle(match->run, match->seen);
    run_halt(match->run);
    match->countdown = 0;
    match->paused = match_running(match);
    match->due = NEVER;
}

bool match_tick(struct match *match, instant now)
{
    if (!match_running(match) || now < match->due)
        return false;
    const struct timeline *timeline = &match->run->timeline;
    if (match->countdown > 0 && --match->countdown > 0) {
        match->due = loop_next_tick(match->due, now, count_us(timeline->game));
        return true;
    }
    int32_t limit = match->run->people > 1 ? timeline->present : max(match->seen, timeline->final);
    if (limit < timeline->present && match->made_at[timeline->present % TIMELINE_SPAN] -
                                             match->made_at[(limit + 1) % TIMELINE_SPAN] >
                                         STALL_WAIT) {
        match_pause(match);
        return true;
    }
    run_advance(match->run);
    match->made_at[timeline->present % TIMELINE_SPAN] = now;
    int32_t aged = timeline->final;
    while (aged < timeline->present && now - match->made_at[(aged + 1) % TIMELINE_SPAN] >= LAG_CAP)
        aged++;
    run_settle(match->run, min(aged, limit));
    if (timeline_over(timeline))
        run_halt(match->run);
    match->due = loop_next_tick(match->due, now, timeline_tick_us(timeline));
    return true;
}
