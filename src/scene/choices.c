#include "scene/choices.h"

#include <stdarg.h>

#include "base/memory.h"
#include "base/number.h"
#include "game/mode.h"
#include "term/canvas.h"

static const struct {
    const char *name;
    int width, height;
    bool fit;
} sizes[] = {
    {"standard", 0, 0, false}, {"40x30", 40, 30, false}, {"fit window", 0, 0, true},
    {"8x8", 8, 8, false},      {"16x12", 16, 12, false},
};

/* A mode that lays out its own board takes no maze. */
static bool takes_mazes(enum mode_id mode)
{
    return !modes[mode]->lay_out;
}

struct settings choices_settings(const struct app *app)
{
    struct settings settings = app->choices;

    if (!takes_mazes(settings.mode))
        settings.level.text[0] = '\0';
    return settings;
}

static int size_index(const struct settings *choices)
{
    for (int i = 0; i < COUNT(sizes); i++)
        if (sizes[i].width == choices->width && sizes[i].height == choices->height &&
            sizes[i].fit == choices->fit)
            return i;
    return -1;
}

static PRINTF_LIKE(4) struct choice_text
    text(const char *label, const char *about, bool applies, const char *format, ...)
{
    struct choice_text choice = {.label = label, .about = about, .applies = applies};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(choice.value, sizeof choice.value, format, arguments);
    va_end(arguments);
    return choice;
}

static struct choice_text describe_maze(const struct settings *choices)
{
    char name[NAME_SIZE];

    if (!takes_mazes(choices->mode))
        return text("Maze", "This mode is played on an open court.", false, "none");
    if (!*choices->level.text)
        return text("Maze", "An open board, or a maze from gentle to hard.", true, "none");
    level_name(name, choices->level.text);
    return text("Maze", NULL, true, "%s", name);
}

static struct choice_text describe_size(const struct settings *choices)
{
    const char *about = "Each size has a score table of its own.";

    if (*choices->level.text && takes_mazes(choices->mode))
        return text("Size", "A maze has its own size.", false, "the maze's");
    if (size_index(choices) < 0)
        return text("Size", about, true, "%dx%d", choices->width, choices->height);
    return text("Size", about, true, "%s", sizes[size_index(choices)].name);
}

struct choice_text choice_describe(const struct app *app, enum choice choice)
{
    const struct settings *choices = &app->choices;
    const struct mode *mode = modes[choices->mode];
    const char *about_speed = "From 1, a stroll, to 9.";

    switch (choice) {
    case CHOICE_MODE:
        return text("Mode", mode->summary, true, "%s", mode->name);
    case CHOICE_MAZE:
        return describe_maze(choices);
    case CHOICE_SIZE:
        return describe_size(choices);
    case CHOICE_EDGES:
        if (choices->wrap)
            return text("Edges", "Leave by one edge and come in at the other.", true, "wrap");
        return text("Edges", "The edges kill.", true, "walls");
    case CHOICE_SPEED:
        if (choices->tick_empty_ms)
            return text("Speed", about_speed, true, "%d ms", choices->tick_empty_ms);
        return text("Speed", about_speed, true, "%d", choices->speed);
    case CHOICE_RIVALS:
        if (choices->rivals)
            return text("Rivals", "Computer snakes, up to seven.", true, "%d", choices->rivals);
        if (mode->min_seats > 1)
            return text("Rivals", "Two people share the keyboard. Add a rival to play alone.", true,
                        "a friend");
        return text("Rivals", "Computer snakes that compete for the food.", true, "none");
    case CHOICE_SKILL:
        return text("Skill", "How well the rivals play.", choices->rivals > 0, "%s",
                    driver_names[choices->skill]);
    default:
        return text("Theme", "Colours. All suit dark and light backgrounds.", true, "%s",
                    theme_names[app->theme]);
    }
}

static void step_maze(struct settings *choices, int step, const struct catalog *catalog)
{
    int index = cycle(catalog_find(catalog, choices->level.text) + 1, step, catalog->count + 1);

    text_copy(choices->level.text, sizeof choices->level.text,
              index ? catalog->items[index - 1].name : "");
}

static void step_size(struct settings *choices, int step)
{
    int index = cycle(max(size_index(choices), 0), step, COUNT(sizes));

    choices->width = sizes[index].width;
    choices->height = sizes[index].height;
    choices->fit = sizes[index].fit;
}

void choice_step(struct app *app, enum choice choice, int step, const struct catalog *catalog)
{
    struct settings *choices = &app->choices;

    switch (choice) {
    case CHOICE_MODE:
        choices->mode = (enum mode_id)cycle((int)choices->mode, step, MODES);
        break;
    case CHOICE_MAZE:
        step_maze(choices, step, catalog);
        break;
    case CHOICE_SIZE:
        step_size(choices, step);
        break;
    case CHOICE_EDGES:
        choices->wrap = !choices->wrap;
        break;
    case CHOICE_SPEED:
        choices->speed = clamp(choices->speed + step, 1, SPEED_MAX);
        choices->tick_empty_ms = choices->tick_full_ms = 0;
        break;
    case CHOICE_RIVALS:
        choices->rivals = cycle(choices->rivals, step, SEATS_MAX);
        break;
    case CHOICE_SKILL:
        choices->skill = (enum driver)(
            DRIVER_EASY + cycle((int)choices->skill - DRIVER_EASY, step, DRIVERS - DRIVER_EASY));
        break;
    default:
        choices->theme = app->theme = cycle(app->theme, step, THEMES);
        canvas_set_look(app->theme, choices->ascii);
    }
}
