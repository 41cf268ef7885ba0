/* What the files behind link.h share. */
#ifndef LINK_FRAMES_H
#define LINK_FRAMES_H

#include "link/link.h"

#define GRACE (300 * MILLISECONDS) /* how much longer than usual an answer may take */

static inline bool awaits_answer(const struct link *link)
{
    return link->answered != link->asked;
}

static inline bool gets_answers(const struct link *link)
{
    return link->source >= SOURCE_TERMINAL;
}

static inline bool is_stalled(const struct link *link)
{
    return link->flow >= FLOW_CALMING;
}

static inline const struct link_frame *oldest(const struct link *link)
{
    return &link->frame[link->answered % LINK_FRAMES];
}

static inline instant allowance(const struct link *link)
{
    return (gets_answers(link) ? link->round_trip : ROUND_TRIP_MAX) + GRACE;
}

/* When the oldest answer will be overdue or, with a fixed lag, will count as given. */
static inline instant answer_due(const struct link *link)
{
    if (awaits_answer(link) && link->source == SOURCE_FIXED)
        return oldest(link)->sent + link->round_trip;
    if (awaits_answer(link) && gets_answers(link))
        return oldest(link)->sent + oldest(link)->slack + allowance(link);
    return NEVER;
}

/* Each counts the oldest frame as answered. The second also learns from how long that took. */
void link_count_answer(struct link *link);
void link_take_answer(struct link *link, instant now);

/* Changes the source, and forgets the answers that the last one owed. */
void link_start_afresh(struct link *link, enum link_source source);

/* Counts the frames that the connection has acknowledged. */
void link_take_reading(struct link *link, const struct tcp_reading *reading, instant now);

#endif
