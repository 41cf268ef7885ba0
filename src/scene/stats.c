/* Lifetime figures. */
#include "app/hints.h"
#include "scene/scenes.h"
#include "store/progress.h"

enum { WIDTH = 36 };

static const struct command commands[] = {
    {ACTION_LEFT, "personal bests", "Left"},
    {ACTION_BACK, "menu", NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static struct statistic figures[FIGURES];

static void enter(struct app *app)
{
    (void)app;
    progress_figures(history_load(), figures);
}

static const struct scene *act(struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_LEFT ? &scene_bests : action == ACTION_BACK ? &scene_menu : STAY;
}

static void write_figure(struct line *line, int index, int columns, const void *context)
{
    (void)context;
    line_right(line, STYLE_DIM, columns / 2 - 2, figures[index].name);
    line_add(line, STYLE_STRONG, "  %s", figures[index].value);
}

static void draw(struct app *app)
{
    struct area body;

    if (hints_page(app,
                   (struct page){"Lifetime figures", WIDTH, FIGURES, .least_rows = FIGURES - 1},
                   &body))
        list_draw(&(struct list){write_figure, FIGURES, .chosen = -1}, body, NULL);
}

const struct scene scene_stats = {.commands = commands, .enter = enter, .act = act, .draw = draw};
