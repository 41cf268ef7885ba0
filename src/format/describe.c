#include "format/describe.h"

#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "format/value.h"
#include "game/mode.h"
#include "game/twists.h"

/* The daily game's pace is left out if it is the default. */
static void describe_pace(struct buffer *text, const struct rules *rules)
{
    for (int speed = 1; speed <= SPEED_MAX; speed++) {
        struct rules named = *rules;
        rules_set_speed(&named, speed);
        if (named.tick_empty_ms == rules->tick_empty_ms &&
            named.tick_full_ms == rules->tick_full_ms) {
            if (speed != SPEED_DEFAULT || !rules->daily || !rules->stage_count)
                buffer_printf(text, ", speed %d", speed);
            return;
        }
    }
    if (rules->tick_empty_ms == rules->tick_full_ms)
        buffer_printf(text, ", %d ms", rules->tick_empty_ms);
    else
        buffer_printf(text, ", %d:%d ms", rules->tick_empty_ms, rules->tick_full_ms);
}

static void describe_stages(struct buffer *text, const struct rules *rules)
{
    int last = rules->first_stage + rules->stage_count - 1;
    bool own_pack = text_same(rules->pack, modes[rules->mode]->name);

    if (*rules->pack && !own_pack)
        buffer_printf(text, ", %s", rules->pack);
    if (!rules->first_stage || rules_is_try(rules))
        buffer_printf(text, ", %s", rules->stages[0].name);
    else if (own_pack && rules->stages[0].world == rules->stages[rules->stage_count - 1].world)
        buffer_printf(text, ", %s in one go", world_names[rules->stages[0].world]);
    else if (rules->first_stage > 1)
        buffer_printf(text, ", stages %d to %d", rules->first_stage, last);
}

struct title describe_rules(const struct rules *rules)
{
    struct title title = {.daily = rules->daily};
    struct buffer text = {0};
    /* Every journey has a seat for its stages' rival, so that one is not mentioned. */
    int rivals = rules->stage_count && rules->seats == 2 ? 0 : rules_rivals(rules);

    if (rules->daily)
        buffer_printf(&text, ", daily %s", describe_day((int)(rules->seed % 100000000)).text);
    if (!rules->daily || !rules->stage_count)
        buffer_printf(&text, ", %s", modes[rules->mode]->name);
    if (rules->stage_count)
        describe_stages(&text, rules);
    else if (*rules->level)
        buffer_printf(&text, ", %s", rules->level);
    else
        buffer_printf(&text, ", %dx%d", rules->width, rules->height);
    if (rules->bonus != (rules->stage_count > 0))
        buffer_printf(&text, "%s", rules->bonus ? ", bonus" : ", no bonus");
    buffer_printf(&text, "%s", rules->wrap ? ", wrap" : "");
    for (int i = 0; i < TWISTS; i++)
        if (rules->twists & 1 << i)
            buffer_printf(&text, ", %s", twist_types[i].name);
    describe_pace(&text, rules);
    if (rivals)
        buffer_printf(&text, rivals > 1 ? ", %d %s rivals" : ", %d %s rival", rivals,
                      driver_names[rules->seat[rules->seats - 1].driver]);
    if (rules->practice)
        buffer_printf(&text, ", practice");
    text_copy(title.text, sizeof title.text, text.bytes + strlen(", "));
    buffer_free(&text);
    return title;
}

struct date describe_date(int64_t time)
{
    struct date date = {"?"};
    time_t seconds = (time_t)time;
    struct tm local;

    if (localtime_r(&seconds, &local))
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    return date;
}

struct phrase describe_day(int day)
{
    return phrase_of("%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
}

/* The login comes first, so that a --player name cannot imitate another user. */
struct phrase describe_user(uid_t user, const char *player)
{
    const struct passwd *account = getpwuid(user);
    struct phrase login =
        account ? phrase_of("%s", account->pw_name) : phrase_of("%lu", (unsigned long)user);
    struct phrase name = phrase_of(*player ? "%s/%s" : "%s", login.text, player);

    text_make_printable(name.text);
    return name;
}

struct phrase describe_owner(uid_t user, const char *player)
{
    struct phrase name;

    value_name(name.text, describe_user(user, player).text);
    return name;
}

struct phrase describe_time(int ms)
{
    return phrase_of("%d:%02d", ms / 60000, ms / 1000 % 60);
}

struct phrase describe_tenths(int ms)
{
    return phrase_of("%s.%d", describe_time(ms).text, ms / 100 % 10);
}
