/* The autopilot plays, game after game. */
#include "app/display.h"
#include "app/launch.h"
#include "base/i18n.h"
#include "pane/pace.h"
#include "view/verdict.h"

#define ENDING_TIME (3 * SECONDS)
#define THINKING_TIME (12 * MILLISECONDS) /* of a frame, at speeds beyond the machine */

static const struct command commands[] = {
    {ACTION_FASTER, N_("faster"), NULL},
    {ACTION_SLOWER, N_("slower"), NULL},
    {ACTION_UP, NULL, NULL},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_PAUSE, N_("pause"), NULL},
    {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, N_("keys"), NULL},
    {0},
};

static struct pace pace;

static bool is_done(const struct run *run)
{
    return timeline_over(&run->timeline) || run_is_stuck(run);
}

static void enter(struct app *app)
{
    if (app->run->game->move == 0)
        pace =
            (struct pace){.doublings = app->settings.rules.tick_empty_ms ? 0 : 1, .due = app->now};
}

static const struct scene *act(struct app *app, enum action action)
{
    pace_act(&pace, action, app->now);
    return action == ACTION_BACK ? &scene_menu : STAY;
}

static const struct scene *tick(struct app *app)
{
    struct run *run = app->run;
    int moves = pace_moves(&pace, app->now, game_tick_us(run->game));

    app->dirty |= moves > 0;
    if (moves > 0 && is_done(run)) {
        app->settings.rules.seed++;
        app->repaint = true;
        if (!launch_demo(app))
            return &scene_menu;
    } else if (moves > 0) {
        do {
            run_advance(run);
            run_settle(run, run->timeline.present);
        } while (!is_done(run) && --moves > 0 && loop_now() - app->now < THINKING_TIME);
        if (is_done(run))
            pace.due = app->now + ENDING_TIME;
    }
    app->next_tick = pace_deadline(&pace);
    return STAY;
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, app->run);

    pace_show(&pace, _("demo"), view);
    if (timeline_over(&app->run->timeline))
        verdict_ending(&view->panel, view);
    else if (run_is_stuck(app->run))
        panel_add(&view->panel, STYLE_STRONG, _("The autopilot can get no further."));
    display_game(app, view);
}

const struct scene scene_demo = {
    .commands = commands,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .incremental = true,
};
