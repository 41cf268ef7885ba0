#include "pane/choices.h"

#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "format/value.h"
#include "game/mode.h"
#include "game/twists.h"
#include "store/progress.h"

enum { MARGINS = 6, VALUE_COLUMNS_MAX = 18 };

/* clang-format off */
static const struct choice choices[CHOICES] = {
    /* TRANSLATORS: The settings' labels have at most 10 columns, and a label with its value 20. */
    [CHOICE_MODE] = {"mode", .label = N_("Mode")},
    [CHOICE_LEVEL] = {"level", N_("Maze"), .about = N_("A maze, from gentle to hard. Your own go in ~/.local/share/snake/levels.")},
    [CHOICE_SIZE] = {"size", N_("Size"), .about = N_("Each size has a score table of its own.")},
    [CHOICE_WRAP] = {"wrap", .label = N_("Edges")},
    [CHOICE_SPEED] = {"speed", N_("Speed"), .about = N_("From 1, a stroll, to 9.")},
    [CHOICE_RIVALS] = {"rivals", N_("Rivals"), .about = N_("Computer snakes, up to seven.")},
    [CHOICE_SKILL] = {"skill", N_("Skill"), .about = N_("How well the rivals play.")},
    [CHOICE_BONUS] = {"bonus", N_("Bonus"), .about = N_("Golden fruit, shears that shorten, and ice that slows.")},
    [CHOICE_TWISTS] = {"twist", N_("Twists"), .about = N_("Mice, ice, vents and the journey's other rules, in any mix.")},
    [CHOICE_THEME] = {"theme", .label = N_("Theme")},
    [CHOICE_SKIN] = {"skin", N_("Skin"), .about = N_("Your snake's colours. The journey's stars earn more.")},
    [CHOICE_GRAPHICS] = {"graphics", N_("Sprites"), .about = N_("Real pixels. Auto has them in kitty and Konsole.")},
    [CHOICE_MOTION] = {"motion", N_("Motion"), .about = N_("Gliding and effects. Auto has them while the link keeps up.")},
    [CHOICE_SOUND] = {"sound", N_("Sound"), .about = N_("The terminal's bell, for a meal, a crash, a point or a win.")},
};
/* clang-format on */

static const char *const about_themes[THEMES] = {
    [THEME_GARDEN] = N_("A garden at night."),
    [THEME_MEADOW] = N_("Grass in daylight."),
    [THEME_DUSK] = N_("Amber under an evening sky."),
    [THEME_COLORBLIND] = N_("Never sets red against green, and stripes a crowd."),
    [THEME_PLAIN] = N_("Your terminal's own background, and the fewest bytes in colour."),
    [THEME_MONO] = N_("No colour at all."),
};

static void reword(struct choice *choice, const char *value, const char *about)
{
    text_copy(choice->value, sizeof choice->value, value);
    choice->about = about;
}

/* With the value as the config file would have it. */
static struct choice plain_choice(enum choice_id id, const struct settings *settings)
{
    struct choice choice = choices[id];
    struct buffer text = {0};

    setting_write(setting_named(choice.setting), settings, &text);
    text_copy(choice.value, sizeof choice.value, text.bytes ? text.bytes : "");
    buffer_free(&text);
    return choice;
}

static void name_twists(struct choice *choice, int twists)
{
    struct phrase names = {""};

    for (int i = 0; i < TWISTS; i++)
        if (twists & 1 << i)
            names = phrase_of(*names.text ? "%s,%s" : "%s%s", names.text,
                              C_("twist", twist_types[i].name));
    reword(choice, twists ? names.text : C_("twist", "none"), choice->about);
}

static void describe_skin(struct choice *choice, int skin)
{
    static struct message why_not;

    if (!theme_shows_skins()) {
        choice->about = _("Skins show in the first four themes, on a terminal with 256 colours.");
    } else if (!progress_has_skin(history_load(), skin, &why_not)) {
        snprintf(choice->value, sizeof choice->value, "%s %d%s", C_("skin", skin_offers[skin].name),
                 skin_offers[skin].stars, theme_rare_glyph("★", "*"));
        choice->about = why_not.text;
    }
}

struct choice choice_describe(enum choice_id id, const struct settings *settings)
{
    const struct wanted_rules *rules = &settings->rules;
    const struct mode *mode = modes[rules->mode];
    struct choice choice = plain_choice(id, settings);
    bool in_maze = *rules->level.text && !mode->no_mazes;
    int rivals = settings_rivals(settings);

    choice.label = _(choice.label);
    reword(&choice, phrase_of("%s", C_(choice.setting, choice.value)).text,
           choice.about ? _(choice.about) : NULL);
    switch (id) {
    case CHOICE_MODE:
        choice.about = _(mode->summary);
        break;
    case CHOICE_LEVEL:
        choice.overruled = mode->no_mazes;
        if (mode->no_mazes) {
            reword(&choice, C_("level", "none"), _("This mode is played on an open court."));
        } else if (in_maze) {
            char name[NAME_SIZE];
            level_name(name, rules->level.text);
            reword(&choice, C_("level", name), NULL);
        }
        break;
    case CHOICE_SIZE:
        choice.overruled = in_maze;
        if (in_maze)
            reword(&choice, C_("size", "the maze's"), _("A maze has its own size."));
        else if (rules->fit)
            reword(&choice, C_("size", "fit window"), choice.about);
        else if (!rules->width)
            reword(&choice, C_("size", "standard"), choice.about);
        break;
    case CHOICE_WRAP:
        if (rules->wrap)
            reword(&choice, C_("edges", "wrap"), _("Leave by one edge and come in at the other."));
        else
            reword(&choice, C_("edges", "walls"), _("The edges kill."));
        break;
    case CHOICE_SPEED:
        if (rules->tick_empty_ms)
            snprintf(choice.value, sizeof choice.value, _("%d ms"), rules->tick_empty_ms);
        break;
    case CHOICE_RIVALS:
        snprintf(choice.value, sizeof choice.value, "%d", rivals);
        if (rivals == 0 && mode->min_seats > 1)
            reword(&choice, C_("rivals", "two players"),
                   _("Two people share the keyboard. Add a rival to play alone."));
        else if (rivals == 0)
            reword(&choice, C_("rivals", "none"), _("Computer snakes that compete for the food."));
        break;
    case CHOICE_SKILL:
        choice.overruled = rivals == 0;
        break;
    case CHOICE_BONUS:
        choice.overruled = !mode->takes_bonus;
        reword(&choice, settings_have_bonus(settings) ? _("yes") : _("no"),
               mode->takes_bonus ? choice.about : _("This mode has no bonus items."));
        break;
    case CHOICE_TWISTS:
        choice.overruled = !settings_take_twists(settings);
        name_twists(&choice, choice.overruled ? 0 : rules->twists);
        if (choice.overruled)
            choice.about = _("Twists go with classic, feast and rush.");
        break;
    case CHOICE_THEME:
        choice.about = _(about_themes[settings->look.theme]);
        break;
    case CHOICE_SOUND:
        reword(&choice, settings->look.sound ? _("yes") : _("no"), choice.about);
        break;
    case CHOICE_SKIN:
        describe_skin(&choice, settings->look.skin);
        break;
    default:
        break;
    }
    return choice;
}

static void step_level(struct path *level, int step)
{
    struct catalog catalog;

    catalog_list(&catalog);
    int index = cycle(catalog_find(&catalog, level->text) + 1, step, catalog.count + 1);
    text_copy(level->text, sizeof level->text, index ? catalog.items[index - 1].name : "");
    catalog_free(&catalog);
}

static void step_size(struct settings *settings, int step)
{
    static const char *const sizes[] = {"standard", "40x30", "fit", "8x8", "16x12"};
    int index = 0;

    text_choice(plain_choice(CHOICE_SIZE, settings).value, sizes, COUNT(sizes), &index,
                IGNORE_ERROR);
    setting_read(setting_named("size"), settings, sizes[cycle(index, step, COUNT(sizes))],
                 IGNORE_ERROR);
}

void choice_step(enum choice_id id, struct settings *settings, int step)
{
    const struct setting *setting = setting_named(choices[id].setting);
    struct wanted_rules *rules = &settings->rules;
    int *field = setting_field(setting, settings);

    if (choice_describe(id, settings).overruled)
        return;
    if (id == CHOICE_LEVEL) {
        step_level(&rules->level, step);
    } else if (id == CHOICE_SIZE) {
        step_size(settings, step);
    } else if (id == CHOICE_SPEED) {
        rules->speed = clamp(rules->speed + step, 1, SPEED_MAX);
        rules->tick_empty_ms = rules->tick_full_ms = 0;
    } else if (id == CHOICE_BONUS) {
        rules->bonus = settings_have_bonus(settings) ? BONUS_NO : BONUS_YES;
    } else {
        *field = cycle(id == CHOICE_RIVALS ? settings_rivals(settings) : *field, step,
                       setting->high + 1);
    }
    /* No rivals in one mode must not turn into "two players" in the next. */
    if (id == CHOICE_MODE && rules->rivals == 0)
        rules->rivals = RIVALS_USUAL;
}

/* The rules and the looks are on different pages. */
static int label_columns(const struct choice *choice)
{
    bool is_look = setting_named(choice->setting)->kind == SETTING_LOOK;
    int widest = 0;

    for (int id = is_look ? CHOICE_THEME : 0; id < (is_look ? CHOICES : CHOICE_THEME); id++)
        widest = max(widest, columns_of(_(choices[id].label)));
    return widest + 1;
}

int choice_columns(const struct choice *choice)
{
    return MARGINS + label_columns(choice) + min(columns_of(choice->value), VALUE_COLUMNS_MAX);
}

/* In a narrow list, a long value moves up to its label. */
void choice_write(struct line *line, const struct choice *choice, bool chosen, int columns)
{
    bool arrows = chosen && !choice->overruled;
    int style = choice->overruled ? STYLE_DIM : STYLE_PLAIN;

    int indent = clamp(columns - MARGINS - columns_of(choice->value), columns_of(choice->label),
                       label_columns(choice));

    line_add(line, STYLE_DIM, " ");
    line_left(line, STYLE_DIM, indent, choice->label);
    line_add(line, style, "%s ", arrows ? theme_rare_glyph("◄", "<") : " ");
    line_left(line, style, columns - MARGINS - indent, choice->value);
    line_add(line, style, " %s", arrows ? theme_rare_glyph("►", ">") : " ");
}

int choice_twist(int row)
{
    static const enum twist offered[TWIST_CHOICES] = {TWIST_MICE,    TWIST_HEDGEHOGS, TWIST_BEETLES,
                                                      TWIST_BERRIES, TWIST_ICE,       TWIST_THAW,
                                                      TWIST_VENTS,   TWIST_PILES,     TWIST_VENOM};

    return __builtin_ctz(offered[row]);
}

void choice_write_twist(struct line *line, int row, const struct settings *settings)
{
    bool on = settings->rules.twists & 1 << choice_twist(row);

    line_add(line, on ? STYLE_STRONG : STYLE_PLAIN, " [%s] %s", on ? "x" : " ",
             C_("twist", twist_types[choice_twist(row)].name));
}
