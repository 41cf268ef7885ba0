/* Taking TCP's acknowledgements for answers. */
#include "link/frames.h"

#define TCP_PERIOD (50 * MILLISECONDS) /* between readings, while nothing else calls for one */

/* Nothing acknowledges a blank frame, so it counts as seen after a round trip. */
static bool take_acknowledged(struct link *link, instant now)
{
    const struct link_frame *frame = oldest(link);
    bool drained = is_stalled(link) && link->tcp.acked == link->tcp.written;

    if (drained || (link->tcp.acked > frame->tcp_offset && !frame->blank))
        link_take_answer(link, latest(link->tcp.acked_at, frame->sent));
    else if (frame->blank && link->tcp.acked >= frame->tcp_offset && !is_stalled(link) &&
             now >= frame->sent + link->tcp.round_trip)
        link_count_answer(link);
    else
        return false;
    return true;
}

void link_take_reading(struct link *link, const struct tcp_reading *reading, instant now)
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
    while (awaits_answer(link) && take_acknowledged(link, now))
        continue;
    /* All that was sent has arrived, and this frame was not in it. */
    if (awaits_answer(link) && !oldest(link)->blank && reading->acked == reading->written &&
        now >= oldest(link)->sent + GRACE) {
        link_start_afresh(link, SOURCE_TCP);
        link->flow = FLOW_HIDDEN;
        link->shown = link->seen;
    }
}

/* A terminal that had the probe before this key would have answered it first. */
static bool may_yet_answer(const struct link *link, const struct tcp_reading *reading, instant now)
{
    if (link->source == SOURCE_UNHEARD)
        return awaits_answer(link) &&
               (reading->acked != reading->written || now <= oldest(link)->sent + GRACE);
    return awaits_answer(link) && link->source == SOURCE_TERMINAL;
}

void link_follow(struct link *link, const struct tcp_reading *reading, instant now)
{
    if (reading ? may_yet_answer(link, reading, now) : link->source != SOURCE_TCP)
        return;
    link_start_afresh(link, reading ? SOURCE_TCP : SOURCE_MUTE);
    link->guessed = true;
    link->round_trip = reading ? earliest(reading->round_trip, ROUND_TRIP_MAX) : 0;
    link->gauge = (struct gauge){.speed = link->gauge.speed, .quickest = link->round_trip};
    if (reading)
        link_take_reading(link, reading, now);
    else
        link_probe(link, now);
}
