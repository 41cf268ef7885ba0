/* How the game ended. It takes no steering, so keys still in flight cannot dismiss it. */
#include "app/display.h"
#include "app/launch.h"
#include "run/daily.h"
#include "scene/scenes.h"
#include "store/history_file.h"
#include "view/verdict.h"

static const struct command commands[] = {
    {ACTION_AGAIN, "play again", NULL},   {ACTION_TAKE_BACK, "take back", NULL},
    {ACTION_WATCH, "watch replay", NULL}, {ACTION_BACK, "menu", NULL},
    {ACTION_HELP, "keys", NULL},          {0},
};

static const char *verdict; /* of the save; no score is praised until it is known to be stored */

static bool offers(const struct app *app, enum action action)
{
    return action != ACTION_TAKE_BACK || run_can_take_back(app->run);
}

static void enter(struct app *app)
{
    if (!app->run->finished)
        app->play_ended_at = app->now;
    run_finish(app->run);
    verdict = save_verdict(app->run->save);
    const struct game *game = app->run->game;
    const struct game *best = app->run->ghost.source.game;
    if (game->rules.daily && scores_count(&game->rules) &&
        !(game->rules.practice && *app->brag.text))
        daily_brag(&app->brag, best && best->snake[0].score > game->snake[0].score ? best : game,
                   history_streak(history_load()));
}

static const struct scene *act(struct app *app, enum action action)
{
    switch (action) {
    case ACTION_AGAIN:
        return launch_again(app);
    case ACTION_TAKE_BACK:
        return launch_take_back(app, app->run->game->move);
    case ACTION_WATCH:
        return replay_open_ending(app, &app->run->record);
    case ACTION_BACK:
        return &scene_menu;
    default:
        return STAY;
    }
}

static const struct scene *tick(struct app *app)
{
    app->dirty |= verdict != save_verdict(app->run->save);
    verdict = save_verdict(app->run->save);
    return STAY;
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, app->run);
    int rank = run_rank(app->run);

    verdict_ending(&view->panel, view);
    if (*app->run->crew.fault.text)
        line_add(panel_line(&view->panel), STYLE_ACCENT, "%.70s", app->run->crew.fault.text);
    if (verdict && *verdict)
        line_add(panel_line(&view->panel), STYLE_ACCENT, "%s", verdict);
    else if (verdict && rank == 1)
        line_add(panel_line(&view->panel), STYLE_ACCENT, "A new best!");
    else if (verdict && rank)
        line_add(panel_line(&view->panel), STYLE_PLAIN, "Number %d in your top ten", rank);
    else if (verdict && scores_count(&view->game->rules) && view->game->snake[0].score > 0)
        line_add(panel_line(&view->panel), STYLE_PLAIN, "Outside your top ten");
    if (view->best > view->game->snake[0].score)
        line_add(panel_line(&view->panel), STYLE_DIM, "Your best is %d", view->best);
    display_game(app, view);
}

const struct scene scene_result = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .incremental = true,
};
