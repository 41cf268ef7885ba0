/* The matches that are open on this host. */
#include "app/hints.h"
#include "app/launch.h"
#include "base/i18n.h"
#include "base/number.h"
#include "game/mode.h"
#include "scene/scenes.h"
#include "view/paint/vista.h"

#define LOOK_AGAIN (1 * SECONDS)

enum { WIDTH = 40, LIST_ROWS = 8 };

static const struct command commands[] = {
    {ACTION_UP, N_("choose"), NC_("key", "Up/Down")},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_SELECT, N_("go in"), NULL},
    {ACTION_WATCH, N_("watch"), NULL},
    {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static const char *wanted_host;
static bool watching;
static struct offer offers[OFFERS_MAX];
static instant due;

static void write_offer(struct line *line, int index, int columns, const void *context)
{
    const struct offer *offer = &offers[index];

    const char *mode = offer->arena ? C_("mode", "arena") : C_("mode", modes[offer->mode]->name);

    (void)context;
    line_add(line, STYLE_PLAIN, " ");
    line_left(line, STYLE_PLAIN, columns - max(12, describe_mode_columns() + 2),
              describe_user(offer->host.user, offer->host.player).text);
    line_add(line, STYLE_PLAIN, " %s", mode);
}

static struct list list = {.write = write_offer};

static void look(struct app *app)
{
    list_resize(&list, discovery_list(path_shared(app->settings.shared_dir.text).text, wanted_host,
                                      offers));
    due = app->now + LOOK_AGAIN;
    app->dirty = true;
}

static const struct scene *act(struct app *app, enum action action)
{
    if (action == ACTION_BACK)
        return &scene_menu;
    if (list_act(&list, action) || list.count == 0)
        return STAY;
    return launch_join(app, &offers[list.chosen], action == ACTION_SELECT && !watching);
}

static const struct scene *tick(struct app *app)
{
    if (app->now >= due)
        look(app);
    app->next_tick = due;
    return STAY;
}

static void draw(struct app *app)
{
    const char *heading = watching ? _("Watch a match") : _("Join a match");
    struct area body;

    if (!hints_page(app, (struct page){heading, WIDTH, .rows = LIST_ROWS}, &body))
        return;
    list_draw(&list, body, NULL);
    if (list.count > 0)
        return;
    int above = body.rows >= LIST_ROWS ? SKYLINE_ROWS + 1 : 0;
    if (above)
        vista_draw_afar(WORLD_DEN, (struct area){body.x, body.y, body.columns, SKYLINE_ROWS});
    widget_paragraph(_("Waiting for someone on this machine to host."), STYLE_DIM, body.y + above);
}

static const struct scene scene_join = {
    .commands = commands,
    .enter = look,
    .act = act,
    .tick = tick,
    .draw = draw,
};

const struct scene *join_open(const char *host, bool to_watch)
{
    wanted_host = host;
    watching = to_watch;
    return &scene_join;
}
