#include "link/audience.h"

#include "base/number.h"
#include "link/multiplexer.h"

#define QUIET_TIME (1 * SECONDS) /* between questions, each of which costs a few milliseconds */
#define LINGERING (400 * MILLISECONDS) /* for this long after a key, its player is still there */
#define ANSWER_WAIT (1 * SECONDS)      /* no reply by then counts as no */

static void ask(struct audience *audience, int32_t move, instant now)
{
    if (audience->question)
        return;
    audience->question = multiplexers_ask(audience->trusted);
    audience->asked_at = now;
    audience->asked_about = move;

    if (audience->question)
        loop_adopt(fileno(audience->question));
    else
        audience->state = AUDIENCE_ASSUMED;
}

void audience_begin(struct audience *audience, int32_t move, instant now)
{
    audience->trusted = multiplexers_named();
    bool can_ask = audience->trusted && !audience->question;

    audience->state = can_ask ? AUDIENCE_ON_TRIAL : AUDIENCE_ASSUMED;
    audience_key(audience, move, now);
    if (can_ask)
        ask(audience, move, now);
}

void audience_key(struct audience *audience, int32_t move, instant now)
{
    audience->watched = move;
    audience->sure_at = audience->key_at = now;
}

int32_t audience_watched(struct audience *audience, int32_t seen, bool fateful, instant now)
{
    if (!fateful && now - audience->key_at < LINGERING)
        audience->watched = seen;
    if (audience->state == AUDIENCE_ASSUMED || seen <= audience->watched)
        return seen;
    if (audience->state == AUDIENCE_PRESENT && (fateful || now - audience->sure_at > QUIET_TIME))
        ask(audience, seen, now);
    return audience->watched;
}

static bool is_awaited(const struct audience *audience)
{
    return audience->question &&
           (audience->state == AUDIENCE_ON_TRIAL || audience->state == AUDIENCE_PRESENT);
}

void audience_watch(const struct audience *audience, struct waiting *waiting)
{
    if (audience->question)
        loop_read(waiting, fileno(audience->question));
    if (is_awaited(audience))
        loop_until(waiting, audience->asked_at + ANSWER_WAIT);
}

void audience_poll(struct audience *audience, const struct waiting *ready, instant now)
{
    bool awaited = is_awaited(audience);
    bool ended = audience->question && loop_can_read(ready, fileno(audience->question));
    unsigned looking = ended ? multiplexers_reply(audience->question) : 0;

    if (ended)
        audience->question = NULL;
    if (!awaited || (!ended && now < audience->asked_at + ANSWER_WAIT))
        return;
    if (audience->state == AUDIENCE_ON_TRIAL)
        audience->trusted = looking;
    if (looking != audience->trusted) {
        audience->state = AUDIENCE_GONE;
    } else if (!looking) {
        audience->state = AUDIENCE_ASSUMED;
    } else {
        audience->state = AUDIENCE_PRESENT;
        audience->watched = max(audience->watched, audience->asked_about);
        audience->sure_at = now;
    }
}
