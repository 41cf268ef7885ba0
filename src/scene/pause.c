/* A game at rest on its last final move. Nothing is sent and no timer runs. */
#include "app/display.h"
#include "app/launch.h"
#include "app/steering.h"
#include "base/i18n.h"
#include "scene/scenes.h"

static const struct command commands[] = {
    STEERING_COMMANDS(NULL),         {ACTION_PAUSE, N_("go on"), NULL},
    {ACTION_SELECT, NULL, NULL},     {ACTION_RESTART, N_("restart"), NULL},
    {ACTION_BACK, N_("menu"), NULL}, {ACTION_HELP, N_("keys"), NULL},
    {ACTION_RESUME, NULL, NULL},     {0},
};

static bool stalled;

static bool offers(const struct app *app, enum action action)
{
    return action != ACTION_FIRE && action != ACTION_FIRE2 &&
           steering_applies(action, app->run->game, app->run->people);
}

static const struct scene *act(struct app *app, enum action action)
{
    if (action == ACTION_BACK)
        return &scene_menu;
    if (action == ACTION_RESTART)
        return launch_again(app);
    return action == ACTION_PAUSE ? BACK : PASS_BACK;
}

static const struct scene *tick(struct app *app)
{
    stalled |= app_link(app).flow == FLOW_SILENT;
    return timeline_over(&app->run->timeline) ? &scene_result : STAY;
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, app->run);

    panel_add(&view->panel, STYLE_ACCENT, _("Paused"));
    if (stalled)
        panel_add(&view->panel, STYLE_PLAIN, _("The link stalled. You saw up to here."));
    display_game(app, view);
}

static const struct scene scene_pause = {
    .commands = commands,
    .offers = offers,
    .act = act,
    .tick = tick,
    .draw = draw,
};

const struct scene *pause_open(bool link_stalled)
{
    stalled = link_stalled;
    return &scene_pause;
}
