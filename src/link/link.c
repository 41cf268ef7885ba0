#include "link/link.h"

#include <stdlib.h>

#define GRACE (300 * MILLISECONDS) /* beyond the usual round trip */
#define ROUND_TRIP_MAX (1 * SECONDS)
#define SURPRISE (40 * MILLISECONDS) /* a change of round trip that may be a miscount */

#define PACED_TIME (400 * MILLISECONDS) /* longer than a move at any named speed */
#define FIRST_ANSWER_WAIT (3 * SECONDS)
#define PARTING_WAIT (30 * SECONDS)
#define TCP_PERIOD (50 * MILLISECONDS) /* between readings, while nothing else calls for one */

#define KEY_HOLD (25 * MILLISECONDS) /* OpenSSH holds a key for up to 20, and adds jitter */

enum { MARK_PERIOD = 32, FIRST_ANSWERS = 12 };

static bool owed(const struct link *link)
{
    return link->answered != link->asked;
}

static const struct link_frame *oldest(const struct link *link)
{
    return &link->frame[link->answered % LINK_FRAMES];
}

static struct link_frame *newest(struct link *link)
{
    return &link->frame[(link->asked - 1) % LINK_FRAMES];
}

static instant allowance(const struct link *link)
{
    return (link->answers ? link->round_trip : ROUND_TRIP_MAX) + GRACE;
}

static void ask(struct link *link, bool is_new, instant now)
{
    bool marks = link->answers && !link->by_tcp && !link->marking &&
                 (link->doubtful || link->asked % MARK_PERIOD == 0);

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
    if (link->automatic)
        buffer_printf(&link->queries, "%s\033[5n", marks ? "\033[c" : "");
    if (marks) {
        link->marking = true;
        link->marked_at = link->asked;
    }
    link->doubtful = false;
    link->asked++;
}

static void count_answer(struct link *link)
{
    int32_t move = oldest(link)->move;

    if (link->answered++ >= link->first_fresh && move > link->seen)
        link->seen = move;
    if (link->answered > link->marked_at + MARK_PERIOD / 2)
        link->marking = false;
}

void link_probe(struct link *link, instant now)
{
    link->unsure = true;
    if (link->automatic)
        ask(link, false, now);
}

void link_begin(struct link *link, int32_t move)
{
    link->shown = link->seen = move;
    link->paced_until = 0;
    link->hidden = false;
    link->first_fresh = link->asked;
}

void link_frame(struct link *link, int32_t move, instant now)
{
    link->paced_until = now + PACED_TIME;
    if (move <= link->shown || link->stalled)
        return;
    link->shown = move;
    if (link->automatic ? !link->answers : link->round_trip == 0)
        link->seen = move;
    else
        ask(link, true, now);
}

void link_sending(struct link *link, size_t bytes, instant now)
{
    bool heavy = bytes >= HEAVY_BYTES;
    bool paced = now < link->paced_until;
    link->unqueried += bytes;
    if (!link->automatic || link->stalled)
        return;
    /* The first frame goes before the probe can have been answered. */
    bool asks = link->answers ? link->unqueried >= HEAVY_BYTES
                              : link->asked == 1 && heavy && now == oldest(link)->sent;
    /* On a narrow link even a moving game waits for a large frame to get through. */
    bool burdens = heavy && !(paced && link->gauge.speed == SPEED_AMPLE);
    if (asks && (burdens || !paced) && link->queries.length == 0)
        ask(link, false, now);
    if (link->queries.length > 0)
        newest(link)->blank = bytes == 0;
    if (!burdens)
        return;
    link->still_asked = link->queries.length > 0 ? link->asked : link->still_asked;

    link->busy_until = latest(link->busy_until, now) + gauge_time_for(&link->gauge, bytes);
    if (link->queries.length > 0) {
        newest(link)->bytes = bytes;
        newest(link)->slack = link->busy_until - now;
    }
}

bool link_is_catching_up(const struct link *link)
{
    return link->answers && link->answered < link->still_asked;
}

bool link_is_being_gauged(const struct link *link, instant now)
{
    return link->automatic && link->gauge.speed == SPEED_UNKNOWN && owed(link) &&
           (link->answers || now < oldest(link)->sent + allowance(link));
}

bool link_can_glide(struct link *link, instant now)
{
    if (link->answers && owed(link) && !oldest(link)->slack)
        gauge_wait(&link->gauge, now - oldest(link)->sent, now);
    return !link_is_being_gauged(link, now) && gauge_is_even(&link->gauge, now);
}

static void take_answer(struct link *link, instant now)
{
    instant sample = now - oldest(link)->sent;
    size_t bytes = oldest(link)->bytes;
    bool burdened = oldest(link)->slack > 0;
    if (!link->stalled && (bytes || !burdened))
        gauge_answer(&link->gauge, bytes, sample, now - link->heard_at, now);
    count_answer(link);
    link->busy_until = owed(link) ? link->busy_until : 0;
    link->answers = link->vouched = true;
    link->heard_at = now;
    link->key_unanswered_at = 0;
    if (link->stalled) {
        link->calm_at = owed(link) ? NEVER : now + allowance(link);
        /* The link may simply have become slow; if not, the next answer will say so. */
        if (!owed(link))
            link->round_trip = sample < ROUND_TRIP_MAX ? sample : ROUND_TRIP_MAX;
    } else if (burdened) {
        return;
    } else if (link->unsure) {
        link->unsure = sample > 2 * ROUND_TRIP_MAX;
        link->round_trip = link->unsure ? ROUND_TRIP_MAX : sample;
    } else {
        link->doubtful |= llabs(sample - link->round_trip) > SURPRISE;
        link->round_trip += earliest(sample - link->round_trip, GRACE) / 8;
    }
}

void link_status_answer(struct link *link, instant now)
{
    if (link->automatic && !link->by_tcp && owed(link))
        take_answer(link, now);
    else
        link->doubtful = true;
}

static void forget_owed(struct link *link)
{
    link->answered = link->asked;
    link->busy_until = 0;
    link->stalled = link->marking = false;
}

bool link_may_use_tcp(const struct link *link, const struct tcp_reading *reading, instant now)
{
    if (link->by_tcp || !owed(link))
        return true;
    /* A terminal that had the probe before this key would have answered it first. */
    return !link->answers && (link->vouched || (reading->acked == reading->written &&
                                                now > oldest(link)->sent + GRACE));
}

void link_use_tcp(struct link *link, const struct tcp_reading *reading, instant now)
{
    forget_owed(link);
    link->by_tcp = link->answers = reading != NULL;
    link->vouched = link->unsure = true;
    link->round_trip = reading ? earliest(reading->round_trip, ROUND_TRIP_MAX) : 0;
    link->gauge = (struct gauge){.speed = link->gauge.speed, .quickest = link->round_trip};
    if (reading)
        link_tcp_reading(link, reading, now);
    else
        link_probe(link, now);
}

/* A light frame has arrived with its first byte. What a multiplexer makes of a heavy one is on its
 * way to the connection for a moment, and all of that must arrive. */
static void find_heavy_ends(struct link *link, instant now)
{
    for (uint32_t i = link->answered; i != link->asked; i++) {
        struct link_frame *frame = &link->frame[i % LINK_FRAMES];
        if (frame->bytes && link->tcp_read_at < frame->sent + TCP_PERIOD &&
            link->tcp.written > frame->tcp_offset)
            frame->tcp_offset = link->tcp.written - 1;
    }
    link->tcp_read_at = now;
}

/* Nothing acknowledges a blank frame, so its answer is imagined. */
static bool take_acknowledged(struct link *link, instant now)
{
    const struct link_frame *frame = oldest(link);
    bool drained = link->stalled && link->tcp.acked == link->tcp.written;

    if (drained || (link->tcp.acked > frame->tcp_offset && !frame->blank))
        take_answer(link, latest(link->tcp.acked_at, frame->sent));
    else if (frame->blank && link->tcp.acked >= frame->tcp_offset && !link->stalled &&
             now >= frame->sent + link->tcp.round_trip)
        count_answer(link);
    else
        return false;
    return true;
}

void link_tcp_reading(struct link *link, const struct tcp_reading *reading, instant now)
{
    if (!reading) {
        link->tcp_read_at = NEVER;
        return;
    }
    link->tcp = *reading;
    find_heavy_ends(link, now);
    while (owed(link) && take_acknowledged(link, now))
        continue;
    if (owed(link) && !oldest(link)->blank && reading->acked == reading->written &&
        now >= oldest(link)->sent + GRACE) {
        forget_owed(link);
        link->shown = link->seen;
        link->hidden = true;
    }
}

instant link_tcp_deadline(const struct link *link)
{
    return link->by_tcp && owed(link) && link->tcp_read_at != NEVER ? link->tcp_read_at + TCP_PERIOD
                                                                    : NEVER;
}

void link_identity_answer(struct link *link)
{
    if (!link->marking)
        return;
    link->marking = false;
    link->unsure |= link->answered != link->marked_at;
    while (link->answered < link->marked_at)
        count_answer(link);
    link->answered = link->marked_at;
}

instant link_lag(const struct link *link)
{
    if (link->by_tcp)
        return link->tcp.round_trip;
    return link->automatic && link->answered < FIRST_ANSWERS ? 0 : link->round_trip;
}

bool link_place_answer(struct link *link, instant now)
{
    if (link->vouched)
        return false;
    link->vouched = true;
    link->calm_at = now + GRACE;
    return true;
}

bool link_doubt(struct link *link)
{
    if (!link->automatic || link->vouched)
        return false;
    link->stalled = true;
    link->calm_at = NEVER;
    return true;
}

int32_t link_seen(struct link *link, instant now)
{
    while (!link->automatic && owed(link) && now >= link_deadline(link))
        count_answer(link);
    int32_t seen = link->seen;
    /* OpenSSH 9.5 and later holds a key back to hide its timing, and acknowledges frames meanwhile.
     * The server cannot tell such a client from another, but nobody reacts to a frame so soon. */
    for (uint32_t i = link->answered; link->by_tcp && i > link->first_fresh; i--) {
        const struct link_frame *frame = &link->frame[(i - 1) % LINK_FRAMES];
        if (now >= frame->sent + link->tcp.round_trip + KEY_HOLD)
            break;
        seen = frame->is_new && frame->move <= seen ? frame->move - 1 : seen;
    }
    return seen;
}

instant link_deadline(const struct link *link)
{
    if (!owed(link) || link->stalled)
        return NEVER;
    if (!link->automatic)
        return oldest(link)->sent + link->round_trip;
    return link->answers ? oldest(link)->sent + oldest(link)->slack + allowance(link) : NEVER;
}

bool link_stalls(struct link *link, instant now)
{
    if (link->hidden) {
        link->hidden = false;
        return true;
    }
    if (!link->automatic || now < link_deadline(link))
        return false;
    link->stalled = link->unsure = true;
    link->calm_at = NEVER;
    link->shown = link->seen;
    link->first_fresh = link->asked;
    return true;
}

bool link_recovers(struct link *link, instant now)
{
    link->stalled &= now < link->calm_at;
    return !link->stalled;
}

bool link_is_silent(const struct link *link)
{
    return link->stalled && link->calm_at == NEVER;
}

void link_do_without(struct link *link)
{
    forget_owed(link);
    link->vouched = link->waived = true;
    link->answers = link->by_tcp = false;
}

bool link_held_back(struct link *link, instant now)
{
    if (!link->automatic || now < link_deadline(link))
        return false;
    if (!link->key_unanswered_at)
        link->key_unanswered_at = now;
    if (now - link->key_unanswered_at < ROUND_TRIP_MAX)
        return true;
    /* Keys are getting through, so it is the terminal that no longer answers. */
    link->answers = false;
    link->unsure = true;
    link->key_unanswered_at = 0;
    return false;
}

/* A mark's answer settles the count, in case what is overdue was lost. */
void link_check(struct link *link, instant now)
{
    bool overdue = owed(link) && now - oldest(link)->sent > oldest(link)->slack + allowance(link);

    link->doubtful |= overdue;
    if (link->answers && (!owed(link) || (overdue && !link->marking)))
        ask(link, false, now);
}

bool link_heard_since(const struct link *link, instant then)
{
    return !link->answers || link->heard_at > then;
}

instant link_patience(const struct link *link, instant now)
{
    if (!link->automatic || link->by_tcp || !owed(link))
        return 0;
    if (link->heard_at)
        return now + PARTING_WAIT;
    return oldest(link)->sent + (link->vouched ? allowance(link) : FIRST_ANSWER_WAIT);
}
