/* What the link's state means to the rest of the program. */
#include "link/frames.h"

#define FIRST_ANSWER_WAIT (3 * SECONDS)
#define PARTING_WAIT (30 * SECONDS)
#define KEY_HOLD (25 * MILLISECONDS) /* OpenSSH holds a key for up to 20, and adds jitter */

/* The first answers are slow, because they wait for the terminal to draw the first screen. */
enum { FIRST_ANSWERS = 12 };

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
    bool queried = awaits_answer(link) && !fixed;
    instant next = is_stalled(link) ? NEVER : answer_due(link);
    instant usual = oldest(link)->sent + allowance(link);
    struct link_status status = {
        .source = link->source,
        .flow = link->flow,
        .carries = gauge_is_even(&link->gauge, now) ? CARRIES_GLIDING : CARRIES_STEPS,
        .seen = seen_at_key(link, now),
        .overdue = !fixed && now >= next,
        .catching_up = gets_answers(link) && link->answered < link->caught_up_at,
        .narrow = link->gauge.speed == SPEED_THIN || link->gauge.speed == SPEED_MODEST,
        .in_play = now < link->in_play_until,
        .lag = by_tcp ? link->tcp.round_trip : link->round_trip,
        .alive_at = link->alive_at,
        .deadline = earliest(next > now ? next : NEVER, by_tcp && queried ? link->tcp_due : NEVER),
    };

    if (link->gauge.speed == SPEED_THIN)
        status.carries = CARRIES_LITTLE;
    if (link->gauge.speed == SPEED_UNKNOWN && queried && (gets_answers(link) || now < usual)) {
        status.carries = CARRIES_UNKNOWN;
        status.deadline = gets_answers(link) ? status.deadline : usual;
    }
    if (!fixed && !by_tcp && link->answered < FIRST_ANSWERS)
        status.lag = 0;
    if (queried && link->source == SOURCE_UNHEARD)
        status.patience = oldest(link)->sent + FIRST_ANSWER_WAIT;
    else if (queried && !by_tcp)
        status.patience = link->heard_at ? now + PARTING_WAIT : usual;
    return status;
}
