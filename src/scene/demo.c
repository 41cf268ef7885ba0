/* The autopilot plays, game after game. */
#include "scene/launch.h"
#include "scene/pace.h"
#include "scene/words.h"

#define ENDING_TIME (3 * SECONDS)
#define THINKING_TIME                                                          \
    (12 * MILLISECONDS) /* a frame's share, at speeds the machine cannot reach \
                         */

static const struct command commands[] = {
    {ACTION_FASTER, "faster", NULL}, {ACTION_SLOWER, "slower", NULL},
    {ACTION_UP, NULL, NULL},         {ACTION_DOWN, NULL, NULL},
    {ACTION_PAUSE, "pause", NULL},   {ACTION_BACK, "menu", NULL},
    {ACTION_HELP, "help", NULL},     {0},
};

static struct pace pace;

static bool is_done(struct session *session)
{
    return timeline_over(&session->timeline) || session_stuck(session);
}

static void enter(struct app *app)
{
    if (app->session->game->move == 0)
        pace = (struct pace){.doublings = app->settings.tick_empty_ms ? 0 : 1, .due = app->now};
}

static enum scene_id act(struct app *app, enum action action)
{
    pace_act(&pace, action, app->now);
    return action == ACTION_BACK ? SCENE_MENU : SCENE_SAME;
}

static instant deadline(const struct app *app)
{
    (void)app;
    return pace_deadline(&pace);
}

static enum scene_id tick(struct app *app)
{
    struct session *session = app->session;
    int moves = pace_moves(&pace, app->now, game_tick_us(session->game));

    if (moves == 0)
        return SCENE_SAME;
    app->dirty = true;
    if (is_done(session)) {
        app->settings.seed++;
        app->repaint = true;
        return launch_or_notify(app, launch_demo) == SCENE_DEMO ? SCENE_SAME : SCENE_MENU;
    }
    do {
        session_advance(session);
        session_settle(session, session->timeline.present);
    } while (!is_done(session) && --moves > 0 && loop_now() - app->now < THINKING_TIME);
    if (is_done(session))
        pace.due = app->now + ENDING_TIME;
    return SCENE_SAME;
}

static void draw(struct app *app)
{
    static struct stage stage;

    stage_of_session(&stage, app);
    line_add(&stage.corner, STYLE_DIM, "demo ");
    pace_describe(&pace, &stage.corner);
    if (timeline_over(&app->session->timeline))
        words_ending(&stage.panel, &stage);
    else if (session_stuck(app->session))
        line_add(panel_line(&stage.panel), STYLE_STRONG, "The autopilot can get no further.");
    stage_draw(app, &stage);
}

const struct scene scene_demo = {
    .commands = commands,
    .enter = enter,
    .act = act,
    .tick = tick,
    .deadline = deadline,
    .draw = draw,
    .incremental = true,
};
