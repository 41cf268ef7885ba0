/* The matches that are open on this host. */
#include "app/hints.h"
#include "app/launch.h"
#include "base/number.h"
#include "game/mode.h"
#include "scene/scenes.h"

#define LOOK_AGAIN (1 * SECONDS)

enum { WIDTH = 40, LIST_ROWS = 8 };

static const struct command commands[] = {
    {ACTION_UP, "choose", "Up/Down"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_SELECT, "go in", NULL},
    {ACTION_WATCH, "watch", NULL},
    {ACTION_BACK, "menu", NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static const char *wanted_host;
static bool watching;
static struct offer offers[OFFERS_MAX];
static int count, chosen;
static instant due;

static void look(struct app *app)
{
    struct path shared = path_shared(app->settings.shared_dir.text);

    count = discovery_list(shared.text, wanted_host, offers);
    chosen = max(0, min(chosen, count - 1));
    due = app->now + LOOK_AGAIN;
    app->dirty = true;
}

static const struct scene *act(struct app *app, enum action action)
{
    if (action == ACTION_BACK)
        return &scene_menu;
    if (count == 0)
        return STAY;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        chosen = cycle(chosen, action == ACTION_UP ? -1 : 1, count);
        return STAY;
    }
    return launch_join(app, &offers[chosen], action == ACTION_SELECT && !watching);
}

static instant deadline(const struct app *app)
{
    (void)app;
    return due;
}

static const struct scene *tick(struct app *app)
{
    if (app->now >= due)
        look(app);
    return STAY;
}

static void draw(struct app *app)
{
    if (!app_fits(app, WIDTH, LIST_ROWS + 3))
        return;
    int top = hints_page(app, watching ? "Watch a match" : "Join a match", LIST_ROWS);
    int first = max(0, chosen - LIST_ROWS + 1);
    for (int i = first; i < min(count, first + LIST_ROWS); i++) {
        struct line line = {0};
        line_add(&line, i == chosen ? STYLE_CHOSEN : STYLE_PLAIN, " %-28.28s %-8s ",
                 describe_user(offers[i].host.user, offers[i].host.player).text,
                 modes[offers[i].mode]->name);
        line_centre(&line, top + i - first);
    }
    if (count == 0)
        widget_paragraph("Waiting for someone on this machine to host.", STYLE_DIM, top + 2);
}

static const struct scene scene_join = {
    .commands = commands,
    .enter = look,
    .act = act,
    .tick = tick,
    .deadline = deadline,
    .draw = draw,
};

const struct scene *join_open(const char *host, bool to_watch)
{
    wanted_host = host;
    watching = to_watch;
    return &scene_join;
}
