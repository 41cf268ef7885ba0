/* A game at rest on its last final move. Nothing is sent and no timer runs. */
#include "scene/play.h"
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
    struct error error;

    if (action == ACTION_INTERRUPT)
        return SCENE_SAME;
    if (action == ACTION_BACK)
        return SCENE_MENU;
    if (!save_reclaim(app->session->save)) {
        fail(&error, "That game has been continued in another terminal.");
        app_notify(app, &error);
        return SCENE_MENU;
    }
    return play_resume_with(action == ACTION_PAUSE ? ACTION_NONE : action);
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
    if (app->pause_reason)
        line_add(panel_line(&stage.panel), STYLE_PLAIN, "%s", app->pause_reason);
    stage_draw(app, &stage);
}

const struct scene scene_pause = {
    .commands = commands,
    .offers = offers,
    .act = act,
    .tick = tick,
    .draw = draw,
};
