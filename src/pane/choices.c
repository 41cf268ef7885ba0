#include "pane/choices.h"

#include "base/memory.h"
#include "base/number.h"
#include "format/value.h"
#include "game/mode.h"
#include "game/twists.h"
#include "store/progress.h"

enum { LABEL_COLUMNS = 7, MARGINS = 6 };

/* clang-format off */
static const struct choice choices[CHOICES] = {
    [CHOICE_MODE] = {"mode", .label = "Mode"},
    [CHOICE_LEVEL] = {"level", "Maze", .about = "A maze, from gentle to hard. Your own go in ~/.local/share/snake/levels."},
    [CHOICE_SIZE] = {"size", "Size", .about = "Each size has a score table of its own."},
    [CHOICE_WRAP] = {"wrap", .label = "Edges"},
    [CHOICE_SPEED] = {"speed", "Speed", .about = "From 1, a stroll, to 9."},
    [CHOICE_RIVALS] = {"rivals", "Rivals", .about = "Computer snakes, up to seven."},
    [CHOICE_SKILL] = {"skill", "Skill", .about = "How well the rivals play."},
    [CHOICE_BONUS] = {"bonus", "Bonus", .about = "Golden fruit, shears that shorten, and ice that slows."},
    [CHOICE_TWISTS] = {"twist", "Twists", .about = "Mice, ice, vents and the journey's other rules, in any mix."},
    [CHOICE_THEME] = {"theme", .label = "Theme"},
    [CHOICE_SKIN] = {"skin", "Skin", .about = "Your snake's colours. The journey's stars earn more."},
    [CHOICE_GRAPHICS] = {"graphics", "Sprites", .about = "Real pixels. Auto has them in kitty and Konsole."},
    [CHOICE_MOTION] = {"motion", "Motion", .about = "Gliding and effects. Auto has them while the link keeps up."},
    [CHOICE_SOUND] = {"sound", "Sound", .about = "The terminal's bell, for a meal, a crash, a point or a win."},
};
/* clang-format on */

static const char *const about_themes[THEMES] = {
    [THEME_GARDEN] = "A garden at night.",
    [THEME_MEADOW] = "Grass in daylight.",
    [THEME_DUSK] = "Amber under an evening sky.",
    [THEME_COLORBLIND] = "Never sets red against green, and stripes a crowd.",
    [THEME_PLAIN] = "Your terminal's own background, and the fewest bytes in colour.",
    [THEME_MONO] = "No colour at all.",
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

static void describe_skin(struct choice *choice, int skin)
{
    static struct message why_not;

    if (!theme_shows_skins()) {
        choice->about = "Skins show in the first four themes, on a terminal with 256 colours.";
    } else if (!progress_has_skin(history_load(), skin, &why_not)) {
        snprintf(choice->value, sizeof choice->value, "%s %d%s", skin_offers[skin].name,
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

    switch (id) {
    case CHOICE_MODE:
        choice.about = mode->summary;
        break;
    case CHOICE_LEVEL:
        choice.overruled = mode->no_mazes;
        if (mode->no_mazes) {
            reword(&choice, "none", "This mode is played on an open court.");
        } else if (in_maze) {
            level_name(choice.value, rules->level.text);
            choice.about = NULL;
        }
        break;
    case CHOICE_SIZE:
        choice.overruled = in_maze;
        if (in_maze)
            reword(&choice, "the maze's", "A maze has its own size.");
        else if (rules->fit)
            reword(&choice, "fit window", choice.about);
        break;
    case CHOICE_WRAP:
        if (rules->wrap)
            reword(&choice, "wrap", "Leave by one edge and come in at the other.");
        else
            reword(&choice, "walls", "The edges kill.");
        break;
    case CHOICE_SPEED:
        if (rules->tick_empty_ms)
            snprintf(choice.value, sizeof choice.value, "%d ms", rules->tick_empty_ms);
        break;
    case CHOICE_RIVALS:
        snprintf(choice.value, sizeof choice.value, "%d", rivals);
        if (rivals == 0 && mode->min_seats > 1)
            reword(&choice, "two players",
                   "Two people share the keyboard. Add a rival to play alone.");
        else if (rivals == 0)
            reword(&choice, "none", "Computer snakes that compete for the food.");
        break;
    case CHOICE_SKILL:
        choice.overruled = rivals == 0;
        break;
    case CHOICE_BONUS:
        choice.overruled = !mode->takes_bonus;
        reword(&choice, settings_have_bonus(settings) ? "yes" : "no",
               mode->takes_bonus ? choice.about : "This mode has no bonus items.");
        break;
    case CHOICE_TWISTS:
        choice.overruled = !settings_take_twists(settings);
        if (choice.overruled)
            reword(&choice, "none", "Twists go with classic, feast and rush.");
        break;
    case CHOICE_THEME:
        choice.about = about_themes[settings->look.theme];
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

void choice_write(struct line *line, const struct choice *choice, bool chosen, int columns)
{
    bool arrows = chosen && !choice->overruled;
    int style = choice->overruled ? STYLE_DIM : STYLE_PLAIN;

    line_add(line, STYLE_DIM, " ");
    line_left(line, STYLE_DIM, LABEL_COLUMNS, choice->label);
    line_add(line, style, "%s ", arrows ? theme_rare_glyph("◄", "<") : " ");
    line_left(line, style, columns - MARGINS - LABEL_COLUMNS, choice->value);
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
             twist_types[choice_twist(row)].name);
}
