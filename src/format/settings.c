#include "format/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/number.h"
#include "format/value.h"
#include "game/mode.h"
#include "game/twists.h"

enum { NAMES_MAX = 16 };

const struct settings default_settings = {
    .rules = {.speed = SPEED_DEFAULT, .rivals = RIVALS_USUAL, .skill = DRIVER_NORMAL - DRIVER_EASY},
    .lag_ms = LAG_AUTO,
};

const struct skin_offer skin_offers[SKINS] = {
    /* TRANSLATORS: Each "skin", "theme", "mode" and so on is a value that the menu shows for that
     * setting, in at most 13 columns. On the command line it stays in English. */
    {0, NC_("skin", "usual")},   {6, NC_("skin", "coral")},   {15, NC_("skin", "lagoon")},
    {26, NC_("skin", "candy")},  {38, NC_("skin", "ember")},  {52, NC_("skin", "orchid")},
    {66, NC_("skin", "citrus")}, {82, NC_("skin", "aurora")}, {100, NC_("skin", "rainbow")},
};

static const char *skin_name(int skin)
{
    return skin_offers[skin].name;
}

static const char *mode_name(int mode)
{
    return modes[mode]->name;
}

static const char *skill_name(int skill)
{
    return driver_names[DRIVER_EASY + skill];
}

static const char *theme_name(int theme)
{
    return (const char *[THEMES]){NC_("theme", "garden"), NC_("theme", "meadow"),
                                  NC_("theme", "dusk"),   NC_("theme", "colorblind"),
                                  NC_("theme", "plain"),  NC_("theme", "mono")}[theme];
}

static const char *graphics_name(int graphics)
{
    return (const char *[GRAPHICS_CHOICES]){NC_("graphics", "auto"), NC_("graphics", "on"),
                                            NC_("graphics", "off")}[graphics];
}

static const char *motion_name(int motion)
{
    return (const char *[MOTIONS]){NC_("motion", "auto"), NC_("motion", "smooth"),
                                   NC_("motion", "step")}[motion];
}

static bool read_size(struct settings *settings, const char *text, struct message *error)
{
    struct wanted_rules *rules = &settings->rules;

    if (text_same(text, "fit") || text_same(text, "standard"))
        rules->width = rules->height = 0;
    else if (!value_size(text, &rules->width, &rules->height, error))
        return fail(error, _("'%s' is not WIDTHxHEIGHT from %dx%d to %dx%d, fit or standard"),
                    text_excerpt(text).text, SIDE_MIN, SIDE_MIN, SIDE_MAX, SIDE_MAX);
    rules->fit = text_same(text, "fit");
    return true;
}

static void write_size(const struct settings *settings, struct buffer *text)
{
    if (settings->rules.width)
        buffer_printf(text, "%dx%d", settings->rules.width, settings->rules.height);
    else
        buffer_printf(text, "%s", settings->rules.fit ? "fit" : "standard");
}

static bool read_path(struct path *path, const char *text, struct message *error)
{
    const char *home = getenv("HOME");

    /* No shell expands a value in the config file. */
    if (home && strncmp(text, "~/", 2) == 0)
        *path = path_join(home, text + 2);
    else
        text_copy(path->text, sizeof path->text, text);
    return (*path->text && strlen(text) < sizeof path->text) ||
           fail(error, _("a name of 1 to %zu bytes is needed"), sizeof path->text - 1);
}

static bool read_level(struct settings *settings, const char *text, struct message *error)
{
    settings->rules.level.text[0] = '\0';
    return text_same(text, "none") || read_path(&settings->rules.level, text, error);
}

static void write_level(const struct settings *settings, struct buffer *text)
{
    buffer_printf(text, "%s", *settings->rules.level.text ? settings->rules.level.text : "none");
}

static bool read_speed(struct settings *settings, const char *text, struct message *error)
{
    settings->rules.tick_empty_ms = settings->rules.tick_full_ms = 0;
    return value_number(text, 1, SPEED_MAX, &settings->rules.speed, error);
}

static void write_speed(const struct settings *settings, struct buffer *text)
{
    if (!settings->rules.tick_empty_ms)
        buffer_printf(text, "%d", settings->rules.speed);
}

static bool read_tick(struct settings *settings, const char *text, struct message *error)
{
    return value_tick(text, &settings->rules.tick_empty_ms, &settings->rules.tick_full_ms, error);
}

static void write_tick(const struct settings *settings, struct buffer *text)
{
    if (settings->rules.tick_empty_ms)
        buffer_printf(text, "%d:%d", settings->rules.tick_empty_ms, settings->rules.tick_full_ms);
}

static bool read_seed(struct settings *settings, const char *text, struct message *error)
{
    settings->rules.seeded = true;
    settings->rules.daily = false;
    return value_unsigned(text, &settings->rules.seed, error);
}

static bool read_stage(struct settings *settings, const char *text, struct message *error)
{
    settings->rules.mode = MODE_JOURNEY;
    return value_number(text, 1, STAGES_MAX, &settings->rules.stage, error);
}

int settings_rivals(const struct settings *settings)
{
    if (settings->rules.rivals != RIVALS_USUAL)
        return settings->rules.rivals;
    return modes[settings->rules.mode]->min_seats > 1 && settings->bot_count == 0;
}

bool settings_have_bonus(const struct settings *settings)
{
    const struct mode *mode = modes[settings->rules.mode];

    return mode->takes_bonus &&
           (settings->rules.bonus == BONUS_USUAL ? mode->staged
                                                 : settings->rules.bonus == BONUS_YES);
}

bool settings_take_twists(const struct settings *settings)
{
    return modes[settings->rules.mode]->takes_bonus && !modes[settings->rules.mode]->staged;
}

static bool read_twist(struct settings *settings, const char *text, struct message *error)
{
    struct wanted_rules *rules = &settings->rules;
    struct message list;
    int twists = 0;

    text_copy(list.text, sizeof list.text, text);
    if (!value_twists(list.text, &twists, error))
        return false;
    rules->twists = twists & ~(TWIST_BONUS | TWIST_RIVAL | TWIST_WRAP);
    rules->bonus = twists & TWIST_BONUS ? BONUS_YES : rules->bonus;
    rules->rivals = twists & (TWIST_RIVAL | TWIST_BOA) ? max(rules->rivals, 1) : rules->rivals;
    rules->wrap |= (twists & TWIST_WRAP) != 0;
    return true;
}

static void write_twist(const struct settings *settings, struct buffer *text)
{
    const char *comma = "";

    for (int i = 0; i < TWISTS; i++)
        if (settings->rules.twists & 1 << i) {
            buffer_printf(text, "%s%s", comma, twist_types[i].name);
            comma = ",";
        }
    buffer_printf(text, "%s", *comma ? "" : "none");
}

static bool read_lag(struct settings *settings, const char *text, struct message *error)
{
    if (!text_same(text, "auto") && !text_same(text, "off"))
        return value_number(text, 0, LAG_MAX_MS, &settings->lag_ms, error) ||
               fail(error, _("'%s' is not a whole number from 0 to %d, auto or off"),
                    text_excerpt(text).text, LAG_MAX_MS);
    settings->lag_ms = text_same(text, "auto") ? LAG_AUTO : 0;
    return true;
}

static bool read_shared_dir(struct settings *settings, const char *text, struct message *error)
{
    return read_path(&settings->shared_dir, text, error);
}

#define INT(member, least, most) \
    .field = offsetof(struct settings, member), .low = (least), .high = (most)
#define FLAG(member) INT(member, 0, 1)

/* clang-format off */
const struct setting setting_table[] = {
    /* TRANSLATORS: From here on, what each option does, for --help. Values that are typed, such as
     * "classic" and "auto", and words in capitals, such as FILE, stay in English. */
    {"mode", 'm', "MODE", SETTING_RULE, N_("journey, classic (default), rush, feast, duel, venom, pong"),
     INT(rules.mode, 0, MODES - 1), mode_name, .remembered = true},
    {"level", 'l', "NAME|FILE", SETTING_RULE, N_("a maze, or for the journey a pack: a folder, or original"), .read = read_level, write_level},
    {"size", 'z', "WxH|fit", SETTING_RULE, N_("playable cells, from 4x4 to 512x512"),
     .read = read_size, write_size},
    {"wrap", 'w', NULL, SETTING_RULE, N_("the edges wrap"), FLAG(rules.wrap), .remembered = true},
    {"no-wrap", 0, NULL, SETTING_RULE, N_("the edges kill (default)"), FLAG(rules.wrap), .negated = true},
    {"speed", 's', "1..9", SETTING_RULE, N_("a named pace (default 5)"), INT(rules.speed, 1, SPEED_MAX),
     .read = read_speed, write_speed},
    {"tick", 't', "MS[:MS]", SETTING_RULE, N_("ms a move, from an empty to a full board"),
     .read = read_tick, write_tick},
    {"seed", 0, "N", SETTING_RULE, N_("a repeatable game"), .read = read_seed},
    {"daily", 'd', NULL, SETTING_RULE, N_("today's game, the same for everyone"), FLAG(rules.daily)},
    {"rivals", 'n', "N", SETTING_RULE, N_("computer snakes, up to 7; 0 in a duel for two players"),
     INT(rules.rivals, 0, SEATS_MAX - 1), .remembered = true},
    {"skill", 0, "SKILL", SETTING_RULE, N_("of the rivals: easy, normal (default) or hard"),
     INT(rules.skill, 0, DRIVER_HARD - DRIVER_EASY), skill_name, .remembered = true},
    {"bonus", 0, NULL, SETTING_RULE, N_("bonus items (default in the journey)"),
     INT(rules.bonus, BONUS_NO, BONUS_YES), .remembered = true},
    {"no-bonus", 0, NULL, SETTING_RULE, N_("none (default elsewhere)"),
     INT(rules.bonus, BONUS_NO, BONUS_YES), .negated = true},
    {"twist", 0, "LIST", SETTING_RULE, N_("rules to add to classic, feast or rush, such as mice,ice"),
     .read = read_twist, write_twist},
    {"stage", 0, "N", SETTING_RULE, N_("a stage of the journey, or of the pack, already reached"), .read = read_stage},
    {"theme", 0, "NAME", SETTING_LOOK, N_("garden (default), meadow, dusk, colorblind, plain, mono"),
     INT(look.theme, 0, THEMES - 1), theme_name, .remembered = true},
    {"skin", 0, "NAME", SETTING_LOOK, N_("for your snake, once the journey's stars have earned it"),
     INT(look.skin, 0, SKINS - 1), skin_name, .remembered = true},
    {"graphics", 0, "WHEN", SETTING_LOOK, N_("sprites, in kitty or Konsole: auto (default), on or off"),
     INT(look.graphics, 0, GRAPHICS_CHOICES - 1), graphics_name, .remembered = true},
    {"motion", 0, "MOTION", SETTING_LOOK, N_("gliding and effects: auto (default), smooth or step"),
     INT(look.motion, 0, MOTIONS - 1), motion_name, .remembered = true},
    {"sound", 0, NULL, SETTING_LOOK, N_("ring the terminal's bell for events"), FLAG(look.sound),
     .remembered = true},
    {"no-sound", 0, NULL, SETTING_LOOK, N_("keep quiet (default)"), FLAG(look.sound), .negated = true},
    {"ascii", 'a', NULL, SETTING_LOOK, N_("draw with ASCII only"), FLAG(look.ascii)},
    {"lag", 0, "auto|off|MS", SETTING_OTHER, N_("lag compensation (default auto)"), .read = read_lag},
    {"shared-dir", 0, "DIR", SETTING_OTHER, N_("where this host's players meet"), .read = read_shared_dir},
    {0},
};
/* clang-format on */

int *setting_field(const struct setting *setting, const struct settings *settings)
{
    return (int *)((char *)settings + setting->field);
}

const struct setting *setting_named(const char *name)
{
    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (text_same(setting->name, name))
            return setting;
    return NULL;
}

bool setting_is_given(const struct settings *settings, const char *name)
{
    return settings->given & 1U << (setting_named(name) - setting_table);
}

bool setting_read(const struct setting *setting, struct settings *settings, const char *text,
                  struct message *error)
{
    const char *names[NAMES_MAX];
    int *field = setting_field(setting, settings);
    bool flag = false;

    settings->given |= 1U << (setting - setting_table);
    if (setting->read)
        return setting->read(settings, text, error);
    for (int i = 0; setting->name_of && i <= setting->high; i++)
        names[i] = setting->name_of(i);
    if (setting->name_of)
        return text_choice(text, names, setting->high + 1, field, error);
    if (setting->argument)
        return value_number(text, setting->low, setting->high, field, error);
    if (!value_flag(text, &flag, error))
        return false;
    *field = flag != setting->negated ? setting->high : setting->low;
    return true;
}

void setting_write(const struct setting *setting, const struct settings *settings,
                   struct buffer *text)
{
    int value = *setting_field(setting, settings);

    if (setting->write)
        setting->write(settings, text);
    else if (!setting->remembered || value < setting->low)
        return;
    else if (setting->name_of)
        buffer_printf(text, "%s", setting->name_of(value));
    else if (setting->argument)
        buffer_printf(text, "%d", value);
    else
        buffer_printf(text, "%s", value == setting->high ? "yes" : "no");
}
