/* Frames, their queries and the answers. */
#include <stdlib.h>

#include "link/frames.h"

#define SURPRISE (40 * MILLISECONDS)  /* a change of round trip that may be a miscount */
#define MOVE_GAP (400 * MILLISECONDS) /* longer than a move at any named speed */

enum { MARK_PERIOD = 32 }; /* frames */

void link_open(struct link *link, enum link_source source, instant fixed_lag, enum speed speed)
{
    *link = (struct link){
        .source = source, .fixed_lag = fixed_lag, .round_trip = fixed_lag, .gauge.speed = speed};
}

static void want_mark(struct link *link, bool wanted)
{
    if (wanted && link->mark == MARK_NONE)
        link->mark = MARK_WANTED;
}

static void ask(struct link *link, bool is_new, instant now)
{
    if (link->asked - link->answered == LINK_FRAMES)
        return;
    link->frame[link->asked % LINK_FRAMES] = (struct link_frame){
        .move = link->shown,
        .is_new = is_new,
        .sent = now,
        .slack = awaits_answer(link) ? latest(link->busy_until - now, 0) : 0,
        .tcp_offset = link->tcp.written,
    };
    link->unqueried = 0;
    want_mark(link, link->asked % MARK_PERIOD == 0);
    if (link->mark == MARK_WANTED) {
        link->mark = link->source == SOURCE_TERMINAL ? MARK_OWED : MARK_NONE;
        link->marked = link->asked;
    }
    link->asked++;
}

void link_probe(struct link *link, instant now)
{
    link->guessed = true;
    if (link->source != SOURCE_FIXED)
        ask(link, false, now);
}

/* An overdue answer may have been lost, and a mark then settles the count. */
void link_check(struct link *link, instant now)
{
    want_mark(link, now > answer_due(link));
    if (gets_answers(link) &&
        (!awaits_answer(link) || (now > answer_due(link) && link->mark != MARK_OWED)))
        ask(link, false, now);
}

void link_begin(struct link *link, int32_t move, instant lag_limit)
{
    link->shown = link->seen = move;
    link->first_fresh = link->asked;
    link->in_play_until = 0;
    if (link->flow == FLOW_HIDDEN)
        link->flow = FLOW_STEADY;
    if (link->source == SOURCE_FIXED)
        link->round_trip = earliest(link->fixed_lag, lag_limit);
}

void link_show(struct link *link, int32_t move, instant now)
{
    link->in_play_until = now + MOVE_GAP;
    if (move <= link->shown || is_stalled(link))
        return;
    link->shown = move;
    if (link->source == SOURCE_FIXED ? link->round_trip > 0 : gets_answers(link))
        ask(link, true, now);
    else
        link->seen = move;
}

/* Outside play, a large frame or many small ones get a query, so that the gauge can time them. */
static void time_frame(struct link *link, size_t bytes, instant now)
{
    bool heavy = bytes >= HEAVY_BYTES;
    bool in_play = now < link->in_play_until;
    /* On a narrow link even a moving game waits for a large frame to get through. */
    bool quick = link->gauge.speed == SPEED_AMPLE && (instant)bytes * link->gauge.cost < GRACE;
    bool delays = heavy && !(in_play && quick);
    /* The first frame goes before the probe can have been answered. */
    bool worth_timing = gets_answers(link) ? link->unqueried >= HEAVY_BYTES
                                           : link->asked == 1 && heavy && now == oldest(link)->sent;

    if (worth_timing && (delays || !in_play) && link->written == link->asked)
        ask(link, false, now);
    if (delays)
        link->busy_until = latest(link->busy_until, now) + gauge_time_for(&link->gauge, bytes);
    if (link->written == link->asked)
        return;
    struct link_frame *frame = &link->frame[(link->asked - 1) % LINK_FRAMES];
    frame->blank = bytes == 0;
    if (delays) {
        frame->heavy_bytes = bytes;
        frame->slack = link->busy_until - now;
        link->caught_up_at = link->asked;
    }
}

void link_send(struct link *link, size_t bytes, struct buffer *outbox, instant now)
{
    link->unqueried += bytes;
    if (gets_answers(link) && awaits_answer(link) && !oldest(link)->slack)
        gauge_wait(&link->gauge, now - oldest(link)->sent, now);
    if (link->source != SOURCE_FIXED && !is_stalled(link))
        time_frame(link, bytes, now);
    for (; link->written != link->asked; link->written++)
        if (link->source != SOURCE_FIXED && link->source != SOURCE_TCP)
            buffer_printf(outbox, "%s\033[5n",
                          link->mark == MARK_OWED && link->marked == link->written ? "\033[c" : "");
}

void link_blocked(struct link *link, instant since, instant now)
{
    if (link->busy_until < now)
        gauge_wait(&link->gauge, now - since, now);
}

void link_count_answer(struct link *link)
{
    int32_t move = oldest(link)->move;

    if (link->answered++ >= link->first_fresh && move > link->seen)
        link->seen = move;
    if (link->mark == MARK_OWED && link->answered > link->marked + MARK_PERIOD / 2)
        link->mark = MARK_NONE; /* its answer was lost */
}

static void take_sample(struct link *link, instant sample)
{
    if (link->guessed) {
        link->guessed = sample > 2 * ROUND_TRIP_MAX;
        link->round_trip = link->guessed ? ROUND_TRIP_MAX : sample;
    } else {
        want_mark(link, llabs(sample - link->round_trip) > SURPRISE);
        link->round_trip += earliest(sample - link->round_trip, GRACE) / 8;
    }
}

void link_take_answer(struct link *link, instant now)
{
    const struct link_frame *frame = oldest(link);
    instant sample = now - frame->sent;
    /* The probe may have shared a packet with the first frame, and been just as late. */
    instant gap = link->answered == 1 ? sample : now - link->heard_at;

    if (!is_stalled(link) && (frame->heavy_bytes || !frame->slack))
        gauge_answer(&link->gauge, frame->heavy_bytes, sample, gap, now);
    link_count_answer(link);
    link->busy_until = awaits_answer(link) ? link->busy_until : 0;
    link->source = gets_answers(link) ? link->source : SOURCE_TERMINAL;
    link->heard_at = now;
    link->alive_at = frame->sent;
    if (link->flow == FLOW_REFUSING)
        link->flow = FLOW_STEADY;
    if (is_stalled(link)) {
        link->flow = awaits_answer(link) ? FLOW_SILENT : FLOW_CALMING;
        link->flow_ends = now + allowance(link);
        /* The link may simply have become slow; if not, the next answer will say so. */
        link->round_trip =
            awaits_answer(link) ? link->round_trip : earliest(sample, ROUND_TRIP_MAX);
    } else if (!frame->slack) {
        take_sample(link, sample);
    }
}

void link_answer(struct link *link, enum link_answer answer, instant now)
{
    if (answer == ANSWER_STATUS) {
        if (awaits_answer(link) && link->source != SOURCE_FIXED && link->source != SOURCE_TCP)
            link_take_answer(link, now);
        else
            want_mark(link, true);
    } else if (answer == ANSWER_IDENTITY && link->mark == MARK_OWED) {
        link->mark = MARK_NONE;
        link->guessed |= link->answered != link->marked;
        while (link->answered < link->marked)
            link_count_answer(link);
        link->answered = link->marked;
    } else if (answer == ANSWER_POSITION && link->source == SOURCE_UNHEARD) {
        link->source = SOURCE_MUTE;
        link->flow = is_stalled(link) ? FLOW_CALMING : link->flow;
        link->flow_ends = now + GRACE;
    }
}

void link_start_afresh(struct link *link, enum link_source source)
{
    link->source = source;
    link->flow = FLOW_STEADY;
    link->mark = MARK_NONE;
    link->answered = link->written = link->asked;
    link->busy_until = 0;
}

void link_update(struct link *link, const struct tcp_reading *reading, instant now)
{
    while (link->source == SOURCE_FIXED && now >= answer_due(link))
        link_count_answer(link);
    if (reading)
        link_take_reading(link, reading, now);
    else
        link->tcp_due = NEVER;
    if (link->flow == FLOW_CALMING && now >= link->flow_ends)
        link->flow = FLOW_STEADY;
}

bool link_guard(struct link *link, instant now)
{
    if (link->flow == FLOW_HIDDEN) {
        link->flow = FLOW_STEADY;
        return true;
    }
    if (!link_status(link, now).overdue)
        return false;
    link->flow = FLOW_SILENT;
    link->guessed = true;
    link->shown = link->seen;
    link->first_fresh = link->asked;
    return true;
}

bool link_admit(struct link *link, instant now)
{
    if (!link_status(link, now).overdue)
        return true;
    if (link->flow != FLOW_REFUSING)
        link->flow_ends = now + ROUND_TRIP_MAX;
    link->flow = now < link->flow_ends ? FLOW_REFUSING : FLOW_STEADY;
    if (link->flow == FLOW_REFUSING)
        return false;
    /* Keys are getting through, so it is the terminal that no longer answers. */
    link->source = SOURCE_MUTE;
    link->guessed = true;
    return true;
}

bool link_distrust(struct link *link)
{
    if (link->source == SOURCE_UNHEARD)
        link->flow = FLOW_SILENT;
    return link->source == SOURCE_UNHEARD;
}

void link_waive(struct link *link)
{
    link_start_afresh(link, SOURCE_WAIVED);
}
