#include "format/describe.h"

#include <pwd.h>
#include <time.h>

#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/unicode.h"
#include "format/value.h"
#include "game/mode.h"
#include "game/twists.h"

const char *const rival_names[SEATS_MAX] = {"Nib", "Boa", "Asp", "Sly", "Zig", "Pip", "Rex", "Ivy"};

/* A title is a list of labels, each of which is whole in itself. */
static void label(struct title *title, struct phrase label)
{
    struct message longer;

    message_set(&longer, *title->text ? "%s, %s" : "%s%s", title->text, label.text);
    text_copy(title->text, sizeof title->text, longer.text);
}

static struct phrase describe_speed(int speed)
{
    /* TRANSLATORS: This and the next are short labels in a list that names a set of rules, as in
     * "classic, 24x18, wrap, speed 5". */
    return phrase_of(_("speed %d"), speed);
}

static struct phrase describe_pace(const struct rules *rules)
{
    struct rules named = *rules;

    for (int speed = 1; speed <= SPEED_MAX; speed++) {
        rules_set_speed(&named, speed);
        if (named.tick_empty_ms == rules->tick_empty_ms &&
            named.tick_full_ms == rules->tick_full_ms)
            return describe_speed(speed);
    }
    return phrase_of(rules->tick_empty_ms == rules->tick_full_ms ? _("%d ms") : _("%d:%d ms"),
                     rules->tick_empty_ms, rules->tick_full_ms);
}

static void label_stages(struct title *title, const struct rules *rules)
{
    int last = rules->first_stage + rules->stage_count - 1;
    bool own_pack = text_same(rules->pack, modes[rules->mode]->name);

    if (*rules->pack && !own_pack)
        label(title, phrase_of("%s", C_("pack", rules->pack)));
    if (!rules->first_stage || rules_is_try(rules))
        label(title, phrase_of("%s", C_("level", rules->stages[0].name)));
    else if (own_pack && rules->stages[0].world == rules->stages[rules->stage_count - 1].world)
        /* TRANSLATORS: %s is the name of a world or a pack, whose stages are played in one run. */
        label(title,
              phrase_of(_("%s in one go"), C_("world", world_names[rules->stages[0].world])));
    else if (rules->first_stage > 1)
        label(title, phrase_of(_("stages %d to %d"), rules->first_stage, last));
}

static struct phrase describe_rivals(int count, enum driver driver)
{
    return phrase_of(driver == DRIVER_EASY   ? P_("%d easy rival", "%d easy rivals", count)
                     : driver == DRIVER_HARD ? P_("%d hard rival", "%d hard rivals", count)
                                             : P_("%d normal rival", "%d normal rivals", count),
                     count);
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
        label(&title, phrase_of(_("daily %s"), describe_day((int)(rules->seed % 100000000)).text));
    if (!daily_stage)
        label(&title, phrase_of("%s", C_("mode", modes[rules->mode]->name)));
    if (rules->stage_count)
        label_stages(&title, rules);
    else if (*rules->level)
        label(&title, phrase_of("%s", C_("level", rules->level)));
    else
        label(&title, phrase_of("%dx%d", rules->width, rules->height));
    if (rules->bonus != (rules->stage_count > 0))
        label(&title, phrase_of(rules->bonus ? _("bonus") : _("no bonus")));
    if (rules->wrap)
        label(&title, phrase_of(_("wrap")));
    for (int i = 0; i < TWISTS; i++)
        if (rules->twists & 1 << i)
            label(&title, phrase_of("%s", C_("twist", twist_types[i].name)));
    if (!daily_stage || !text_same(pace.text, describe_speed(SPEED_DEFAULT).text))
        label(&title, pace);
    if (rivals)
        label(&title, describe_rivals(rivals, rules->seat[rules->seats - 1].driver));
    if (rules->practice)
        label(&title, phrase_of(_("practice")));
    return title;
}

int describe_mode_columns(void)
{
    int widest = 0;

    for (int mode = 0; mode < MODES; mode++)
        widest = max(widest, columns_of(C_("mode", modes[mode]->name)));
    return widest;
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

static struct phrase login_of(uid_t user)
{
    const struct passwd *account = getpwuid(user);

    return account ? phrase_of("%s", account->pw_name) : phrase_of("%lu", (unsigned long)user);
}

/* The login comes first, so that a --player name cannot imitate another user. */
static struct phrase full_name(const char *login, const char *player)
{
    return phrase_of(*player ? "%s/%s" : "%s", login, player);
}

struct phrase describe_user(uid_t user, const char *player)
{
    return unicode_for_terminal(full_name(login_of(user).text, player).text);
}

struct phrase describe_owner(uid_t user, const char *player)
{
    char login[NAME_SIZE];
    struct phrase name;

    value_name(login, login_of(user).text);
    value_user(name.text, full_name(login, player).text);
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
