/* A game at rest on its last final move. Nothing is sent and no timer runs. */
#include "scene/stage.h"
#include "scene/steering.h"

static const struct command commands[] = {
    STEERING_COMMANDS(NULL),     {ACTION_PAUSE, "go on", NULL}, {ACTION_SELECT, NULL, NULL},
    {ACTION_BACK, "menu", NULL}, {ACTION_HELP, "help", NULL},   {0},
};

static bool offers(const struct app *app, enum action action)
{
    return action != ACTION_FIRE && action != ACTION_FIRE2 &&
           steering_applies(action, app->session->game, app->session->people);
}

static enum scene_id act(struct app *app, enum action action)
{
    if (action == ACTION_INTERRUPT)
        return SCENE_SAME;
    if (action == ACTION_BACK)
        return SCENE_MENU;
    app->passed_on = action == ACTION_PAUSE ? ACTION_NONE : action;
    return SCENE_PLAY;
}

static enum scene_id tick(struct app *app)
{
    return timeline_over(&app->session->timeline) ? SCENE_RESULT : SCENE_SAME;
}

static void draw(struct app *app)
{
    static struct stage stage;

    stage_of_session(&stage, app);
    line_add(panel_line(&stage.panel), STYLE_ACCENT, "Paused");
    if (app->stalled)
        line_add(panel_line(&stage.panel), STYLE_PLAIN, "The link stalled. You saw up to here.");
    stage_draw(app, &stage);
}

const struct scene scene_pause = {
    .commands = commands,
    .offers = offers,
    .act = act,
    .tick = tick,
    .draw = draw,
};
