#include "link/link.h"

#include <stdlib.h>

#define GRACE (300 * MILLISECONDS)    /* how much longer than usual an answer may take */
#define SURPRISE (40 * MILLISECONDS)  /* a change of round trip that may be a miscount */
#define MOVE_GAP (400 * MILLISECONDS) /* longer than a move at any named speed */
#define FIRST_ANSWER_WAIT (3 * SECONDS)
#define PARTING_WAIT (30 * SECONDS)
#define TCP_PERIOD (50 * MILLISECONDS) /* between readings, while nothing else calls for one */
#define KEY_HOLD (25 * MILLISECONDS)   /* OpenSSH holds a key for up to 20, and adds jitter */

/* The first answers are slow, because they wait for the terminal to draw the first screen. */
enum { MARK_PERIOD = 32, FIRST_ANSWERS = 12 };

static bool owed(const struct link *link)
{
    return link->answered != link->asked;
}

static bool answers(const struct link *link)
{
    return link->source >= SOURCE_TERMINAL;
}

static bool stalled(const struct link *link)
{
    return link->flow >= FLOW_CALMING;
}

static const struct link_frame *oldest(const struct link *link)
{
    return &link->frame[link->answered % LINK_FRAMES];
}

static instant allowance(const struct link *link)
{
    return (answers(link) ? link->round_trip : ROUND_TRIP_MAX) + GRACE;
}

/* When the oldest answer will be overdue or, with a fixed lag, will count as given. */
static instant due(const struct link *link)
{
    if (owed(link) && link->source == SOURCE_FIXED)
        return oldest(link)->sent + link->round_trip;
    if (owed(link) && answers(link))
        return oldest(link)->sent + oldest(link)->slack + allowance(link);
    return NEVER;
}

/* OpenSSH 9.5 and later holds a key back to hide its timing, and acknowledges frames meanwhile. The
 * server cannot tell such a client from another, but nobody reacts to a frame so soon. */
static int32_t seen_at_key(const struct link *link, instant now)
{
    int32_t seen = link->seen;

    for (uint32_t i = link->answered; link->source == SOURCE_TCP && i > link->first_fresh; i--) {
        const struct link_frame *frame = &link->frame[(i - 1) % LINK_FRAMES];
        if (now >= frame->sent + link->tcp.round_trip + KEY_HOLD)
            break;
        seen = frame->is_new && frame->move <= seen ? frame->move - 1 : seen;
    }
    return seen;
}

struct link_status link_status(const struct link *link, instant now)
{
    bool fixed = link->source == SOURCE_FIXED;
    bool by_tcp = link->source == SOURCE_TCP;
    bool queried = owed(link) && !fixed;
    instant next = stalled(link) ? NEVER : due(link);
    instant usual = oldest(link)->sent + allowance(link);
    struct link_status status = {
        .source = link->source,
        .flow = link->flow,
        .carries = gauge_is_even(&link->gauge, now) ? CARRIES_GLIDING : CARRIES_STEPS,
        .seen = seen_at_key(link, now),
        .overdue = !fixed && now >= next,
        .catching_up = answers(link) && link->answered < link->caught_up_at,
        .narrow = link->gauge.speed == SPEED_THIN || link->gauge.speed == SPEED_MODEST,
        .in_play = now < link->in_play_until,
        .lag = by_tcp ? link->tcp.round_trip : link->round_trip,
        .alive_at = link->alive_at,
        .deadline = earliest(next > now ? next : NEVER, by_tcp && queried ? link->tcp_due : NEVER),
    };

    if (link->gauge.speed == SPEED_THIN)
        status.carries = CARRIES_LITTLE;
    if (link->gauge.speed == SPEED_UNKNOWN && queried && (answers(link) || now < usual)) {
        status.carries = CARRIES_UNKNOWN;
        status.deadline = answers(link) ? status.deadline : usual;
    }
    if (!fixed && !by_tcp && link->answered < FIRST_ANSWERS)
        status.lag = 0;
    if (queried && link->source == SOURCE_UNHEARD)
        status.patience = oldest(link)->sent + FIRST_ANSWER_WAIT;
    else if (queried && !by_tcp)
        status.patience = link->heard_at ? now + PARTING_WAIT : usual;
    return status;
}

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
        .slack = owed(link) ? latest(link->busy_until - now, 0) : 0,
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
    want_mark(link, now > due(link));
    if (answers(link) && (!owed(link) || (now > due(link) && link->mark != MARK_OWED)))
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
    if (move <= link->shown || stalled(link))
        return;
    link->shown = move;
    if (link->source == SOURCE_FIXED ? link->round_trip > 0 : answers(link))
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
    bool worth_timing = answers(link) ? link->unqueried >= HEAVY_BYTES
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
    if (answers(link) && owed(link) && !oldest(link)->slack)
        gauge_wait(&link->gauge, now - oldest(link)->sent, now);
    if (link->source != SOURCE_FIXED && !stalled(link))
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

static void count_answer(struct link *link)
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

static void take_answer(struct link *link, instant now)
{
    const struct link_frame *frame = oldest(link);
    instant sample = now - frame->sent;
    /* The probe may have shared a packet with the first frame, and been just as late. */
    instant gap = link->answered == 1 ? sample : now - link->heard_at;

    if (!stalled(link) && (frame->heavy_bytes || !frame->slack))
        gauge_answer(&link->gauge, frame->heavy_bytes, sample, gap, now);
    count_answer(link);
    link->busy_until = owed(link) ? link->busy_until : 0;
    link->source = answers(link) ? link->source : SOURCE_TERMINAL;
    link->heard_at = now;
    link->alive_at = frame->sent;
    if (link->flow == FLOW_REFUSING)
        link->flow = FLOW_STEADY;
    if (stalled(link)) {
        link->flow = owed(link) ? FLOW_SILENT : FLOW_CALMING;
        link->flow_ends = now + allowance(link);
        /* The link may simply have become slow; if not, the next answer will say so. */
        link->round_trip = owed(link) ? link->round_trip : earliest(sample, ROUND_TRIP_MAX);
    } else if (!frame->slack) {
        take_sample(link, sample);
    }
}

void link_answer(struct link *link, enum link_answer answer, instant now)
{
    if (answer == ANSWER_STATUS) {
        if (owed(link) && link->source != SOURCE_FIXED && link->source != SOURCE_TCP)
            take_answer(link, now);
        else
            want_mark(link, true);
    } else if (answer == ANSWER_IDENTITY && link->mark == MARK_OWED) {
        link->mark = MARK_NONE;
        link->guessed |= link->answered != link->marked;
        while (link->answered < link->marked)
            count_answer(link);
        link->answered = link->marked;
    } else if (answer == ANSWER_POSITION && link->source == SOURCE_UNHEARD) {
        link->source = SOURCE_MUTE;
        link->flow = stalled(link) ? FLOW_CALMING : link->flow;
        link->flow_ends = now + GRACE;
    }
}

static void start_afresh(struct link *link, enum link_source source)
{
    link->source = source;
    link->flow = FLOW_STEADY;
    link->mark = MARK_NONE;
    link->answered = link->written = link->asked;
    link->busy_until = 0;
}

/* Nothing acknowledges a blank frame, so it counts as seen after a round trip. */
static bool take_acknowledged(struct link *link, instant now)
{
    const struct link_frame *frame = oldest(link);
    bool drained = stalled(link) && link->tcp.acked == link->tcp.written;

    if (drained || (link->tcp.acked > frame->tcp_offset && !frame->blank))
        take_answer(link, latest(link->tcp.acked_at, frame->sent));
    else if (frame->blank && link->tcp.acked >= frame->tcp_offset && !stalled(link) &&
             now >= frame->sent + link->tcp.round_trip)
        count_answer(link);
    else
        return false;
    return true;
}

static void take_reading(struct link *link, const struct tcp_reading *reading, instant now)
{
    /* A small frame has arrived with its first byte, and a large one only with its last. A
     * multiplexer takes a moment to pass it on, so its end is moved up for one TCP_PERIOD. */
    for (uint32_t i = link->answered; i != link->asked; i++) {
        struct link_frame *frame = &link->frame[i % LINK_FRAMES];
        if (frame->heavy_bytes && link->tcp_due < frame->sent + 2 * TCP_PERIOD &&
            reading->written > frame->tcp_offset)
            frame->tcp_offset = reading->written - 1;
    }
    link->tcp = *reading;
    link->tcp_due = now + TCP_PERIOD;
    while (owed(link) && take_acknowledged(link, now))
        continue;
    /* All that was sent has arrived, and this frame was not in it. */
    if (owed(link) && !oldest(link)->blank && reading->acked == reading->written &&
        now >= oldest(link)->sent + GRACE) {
        start_afresh(link, SOURCE_TCP);
        link->flow = FLOW_HIDDEN;
        link->shown = link->seen;
    }
}

void link_update(struct link *link, const struct tcp_reading *reading, instant now)
{
    while (link->source == SOURCE_FIXED && now >= due(link))
        count_answer(link);
    if (reading)
        take_reading(link, reading, now);
    else
        link->tcp_due = NEVER;
    if (link->flow == FLOW_CALMING && now >= link->flow_ends)
        link->flow = FLOW_STEADY;
}

/* A terminal that had the probe before this key would have answered it first. */
static bool may_yet_answer(const struct link *link, const struct tcp_reading *reading, instant now)
{
    if (link->source == SOURCE_UNHEARD)
        return owed(link) &&
               (reading->acked != reading->written || now <= oldest(link)->sent + GRACE);
    return owed(link) && link->source == SOURCE_TERMINAL;
}

void link_follow(struct link *link, const struct tcp_reading *reading, instant now)
{
    if (reading ? may_yet_answer(link, reading, now) : link->source != SOURCE_TCP)
        return;
    start_afresh(link, reading ? SOURCE_TCP : SOURCE_MUTE);
    link->guessed = true;
    link->round_trip = reading ? earliest(reading->round_trip, ROUND_TRIP_MAX) : 0;
    link->gauge = (struct gauge){.speed = link->gauge.speed, .quickest = link->round_trip};
    if (reading)
        take_reading(link, reading, now);
    else
        link_probe(link, now);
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
    start_afresh(link, SOURCE_WAIVED);
}
