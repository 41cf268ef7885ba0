/* Lifetime figures. */
#include "app/hints.h"
#include "scene/scenes.h"
#include "store/history_file.h"

enum { WIDTH = 36 };

static const struct command commands[] = {
    {ACTION_LEFT, "personal bests", "Left"},
    {ACTION_BACK, "menu", NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static struct history_figure figures[FIGURES];

static void enter(struct app *app)
{
    (void)app;
    history_figures(history_load(), figures);
}

static const struct scene *act(struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_LEFT ? &scene_bests : action == ACTION_BACK ? &scene_menu : STAY;
}

static void draw(struct app *app)
{
    if (!app_fits(app, WIDTH, FIGURES + 3))
        return;
    int top = hints_page(app, "Lifetime figures", FIGURES);
    for (int i = 0; i < FIGURES; i++) {
        struct line line = {0};
        line_add(&line, STYLE_DIM, "%16s  ", figures[i].name);
        line_add(&line, STYLE_STRONG, "%s", figures[i].value);
        line_draw(&line, (canvas_columns() - WIDTH) / 2, top + i);
    }
}

const struct scene scene_stats = {.commands = commands, .enter = enter, .act = act, .draw = draw};
