#include "net/match.h"

#include "base/number.h"
#include "sys/loop.h"

enum {
    COUNTDOWN = 3,
    COUNT_US = 700000,
    COUNT_MOVES_MAX = 16,
};

/* The length of one count. It shrinks at speeds that are too fast for people anyway. */
static int count_us(const struct game *game)
{
    return min(COUNT_US, COUNT_MOVES_MAX * game_tick_us(game));
}

bool match_start(struct match *match, const struct rules *rules, instant now, struct message *error)
{
    struct run *run = run_new(rules, error);

    if (!run)
        return false;
    run_free(match->run);
    run_record(run, NULL);
    *match = (struct match){.run = run, .countdown = COUNTDOWN, .due = now + count_us(run->game)};
    return true;
}

bool match_running(const struct match *match)
{
    return match->run && !timeline_over(&match->run->timeline);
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
    run_advance(match->run);
    match->made_at[timeline->present % TIMELINE_SPAN] = now;
    int32_t aged = timeline->final;
    while (aged < timeline->present && now - match->made_at[(aged + 1) % TIMELINE_SPAN] >= LAG_CAP)
        aged++;
    run_settle(match->run, aged);
    if (timeline_over(timeline))
        run_halt(match->run);
    match->due = loop_next_tick(match->due, now, timeline_tick_us(timeline));
    return true;
}
