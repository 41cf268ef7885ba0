#include "format/describe.h"

#include <pwd.h>
#include <time.h>

#include "format/value.h"
#include "game/mode.h"
#include "game/twists.h"

const char *const rival_names[SEATS_MAX] = {"Nib", "Boa", "Asp", "Sly", "Zig", "Pip", "Rex", "Ivy"};

/* A title is a list of labels, each of which is whole in itself. */
static void label(struct title *title, struct phrase label)
{
    text_copy(title->text, sizeof title->text,
              phrase_of(*title->text ? "%s, %s" : "%s%s", title->text, label.text).text);
}

static struct phrase describe_pace(const struct rules *rules)
{
    struct rules named = *rules;

    for (int speed = 1; speed <= SPEED_MAX; speed++) {
        rules_set_speed(&named, speed);
        if (named.tick_empty_ms == rules->tick_empty_ms &&
            named.tick_full_ms == rules->tick_full_ms)
            return phrase_of("speed %d", speed);
    }
    return phrase_of(rules->tick_empty_ms == rules->tick_full_ms ? "%d ms" : "%d:%d ms",
                     rules->tick_empty_ms, rules->tick_full_ms);
}

static void label_stages(struct title *title, const struct rules *rules)
{
    int last = rules->first_stage + rules->stage_count - 1;
    bool own_pack = text_same(rules->pack, modes[rules->mode]->name);

    if (*rules->pack && !own_pack)
        label(title, phrase_of("%s", rules->pack));
    if (!rules->first_stage || rules_is_try(rules))
        label(title, phrase_of("%s", rules->stages[0].name));
    else if (own_pack && rules->stages[0].world == rules->stages[rules->stage_count - 1].world)
        label(title, phrase_of("%s in one go", world_names[rules->stages[0].world]));
    else if (rules->first_stage > 1)
        label(title, phrase_of("stages %d to %d", rules->first_stage, last));
}

/* The daily game goes without its mode, and without its pace if that is the default. */
struct title describe_rules(const struct rules *rules)
{
    struct title title = {.daily = rules->daily};
    struct phrase pace = describe_pace(rules);
    bool daily_stage = rules->daily && rules->stage_count;
    /* Every journey has a seat for its stages' rival, so that one is not mentioned. */
    int rivals = rules->stage_count && rules->seats == 2 ? 0 : rules_rivals(rules);

    if (rules->daily)
        label(&title, phrase_of("daily %s", describe_day((int)(rules->seed % 100000000)).text));
    if (!daily_stage)
        label(&title, phrase_of("%s", modes[rules->mode]->name));
    if (rules->stage_count)
        label_stages(&title, rules);
    else if (*rules->level)
        label(&title, phrase_of("%s", rules->level));
    else
        label(&title, phrase_of("%dx%d", rules->width, rules->height));
    if (rules->bonus != (rules->stage_count > 0))
        label(&title, phrase_of(rules->bonus ? "bonus" : "no bonus"));
    if (rules->wrap)
        label(&title, phrase_of("wrap"));
    for (int i = 0; i < TWISTS; i++)
        if (rules->twists & 1 << i)
            label(&title, phrase_of("%s", twist_types[i].name));
    if (!daily_stage || !text_same(pace.text, phrase_of("speed %d", SPEED_DEFAULT).text))
        label(&title, pace);
    if (rivals)
        label(&title, phrase_of(rivals > 1 ? "%d %s rivals" : "%d %s rival", rivals,
                                driver_names[rules->seat[rules->seats - 1].driver]));
    if (rules->practice)
        label(&title, phrase_of("practice"));
    return title;
}

struct phrase describe_date(int64_t time)
{
    struct phrase date = {"?"};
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
