/* How the game ended. It takes no steering, so keys still in flight cannot dismiss it. */
#include <string.h>

#include "app/display.h"
#include "app/launch.h"
#include "app/send.h"
#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "run/daily.h"
#include "run/race.h"
#include "scene/scenes.h"
#include "store/progress.h"
#include "view/verdict.h"

enum { FAULT_COLUMNS = 100 };

static const struct command game_commands[] = {
    {ACTION_AGAIN, N_("play again"), NULL},
    {ACTION_TAKE_BACK, N_("take back"), NULL},
    {ACTION_WATCH, N_("replay"), NULL},
    {ACTION_CODE, N_("code"), NULL},
    {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, N_("keys"), NULL},
    {0},
};

/* Enter leads on from a stage of a pack. */
static const struct command onward_commands[] = {
    {ACTION_SELECT, NULL, NULL},
    {ACTION_RESTART, N_("play again"), NULL},
    {ACTION_WATCH, N_("replay"), NULL},
    {ACTION_CODE, N_("code"), NULL},
    {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, N_("keys"), NULL},
    {0},
};

static struct command commands[COUNT(game_commands)];
static const char *verdict; /* of the save; no score is praised until it is known to be stored */
static enum onward { ONWARD_NONE, ONWARD_STAGE, ONWARD_MAP, ONWARD_ENDING } onward;
static struct panel rewards;

static bool offers(const struct app *app, enum action action)
{
    return action != ACTION_TAKE_BACK || run_can_take_back(app->run);
}

static enum onward find_onward(const struct app *app)
{
    const struct game *game = app->run->game;
    struct pack pack;

    if (!rules_is_try(&game->rules) || !game->rules.first_stage || game->outcome != OUTCOME_WON ||
        !*launch_source(app).text)
        return ONWARD_NONE;
    bool more = pack_open(&pack, launch_source(app).text, IGNORE_ERROR) &&
                pack.kind != PACK_SECRET && game->rules.first_stage < pack.stages.count;
    bool is_journey = pack.kind == PACK_JOURNEY;
    pack_free(&pack);
    return more ? ONWARD_STAGE : is_journey ? ONWARD_ENDING : ONWARD_MAP;
}

static void choose_commands(const struct app *app)
{
    onward = find_onward(app);
    memcpy(commands, onward ? onward_commands : game_commands, sizeof commands);
    if (onward)
        commands[0].label = onward == ONWARD_STAGE ? N_("next stage")
                            : onward == ONWARD_MAP ? N_("map")
                                                   : N_("the ending");
    else if (rules_is_try(&app->run->game->rules) && app->run->game->outcome != OUTCOME_WON)
        commands[0].label = N_("try again");
}

static void list_rewards(const struct run *run)
{
    const struct history *history = history_load();
    int stars = progress_total(history);
    int first = run->game->rules.first_stage;

    for (int skin = 1; skin < SKINS; skin++)
        if (run->stars_before < skin_offers[skin].stars && stars >= skin_offers[skin].stars)
            panel_add(&rewards, INK_SNAKE | STYLE_BOLD,
                      _("A new skin: %s! It is under Looks in the menu."),
                      C_("skin", skin_offers[skin].name));
    if (run->world_before < SECRET_STARS &&
        progress_world(history, pack_world(first)) >= SECRET_STARS)
        panel_add(&rewards, INK_SNAKE | STYLE_BOLD, _("A secret stage has opened on the map!"));
}

/* The line is about the day's best run, which may be the ghost's. */
static void brag(struct app *app)
{
    struct run *run = app->run;
    struct playback own = {.source.keep_orders = true};
    const struct game *best = run->ghost.source.game;
    bool beaten = best && best->snake[0].score > run->game->snake[0].score;

    if (beaten || record_read_text(&own.source, &run->record.text, _("this game"), IGNORE_ERROR)) {
        daily_brag(&app->brag, beaten ? best : run->game, history_streak(history_load()));
        app->picture = daily_picture(beaten ? &run->ghost : &own, theme.rich_font);
    }
    playback_free(&own);
}

static bool is_own_daily(const struct run *run)
{
    return run->game->rules.daily && scores_count(&run->game->rules) && !run->races;
}

static void enter(struct app *app)
{
    if (!app->run->finished)
        app->play_ended_at = app->now;
    run_finish(app->run);
    verdict = save_verdict(app->run->save);
    choose_commands(app);
    rewards = (struct panel){0};
    if (app->run->game->journey.stars[0] && app->run->game->rules.first_stage &&
        app->run->resumable)
        list_rewards(app->run);
    if (is_own_daily(app->run) && !(app->run->game->rules.practice && *app->brag.text))
        brag(app);
}

static const struct scene *act(struct app *app, enum action action)
{
    switch (action) {
    case ACTION_SELECT:
        app->settings.rules.stage = app->run->game->rules.first_stage + 1;
        return onward == ONWARD_STAGE ? launch_game(app)
               : onward == ONWARD_MAP ? &scene_map
                                      : &scene_ending;
    case ACTION_AGAIN:
    case ACTION_RESTART:
        return launch_again(app);
    case ACTION_TAKE_BACK:
        return launch_take_back(app, app->run->game->move);
    case ACTION_WATCH:
        return replay_open_ending(app, &app->run->record);
    case ACTION_CODE:
        return send_record(app, &app->run->record.text);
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

static void add_time(struct panel *panel, const struct run *run)
{
    int ms = run->game->journey.clock_ms;

    if (run->game->rules.practice)
        panel_add(panel, STYLE_DIM, _("Practice sets no best time."));
    else if (!run->best_ms)
        panel_add(panel, STYLE_ACCENT, _("Your best so far: %s"), describe_tenths(ms).text);
    else if (ms < run->best_ms)
        panel_add(panel, STYLE_ACCENT, _("A new best! %s, down from %s"), describe_tenths(ms).text,
                  describe_tenths(run->best_ms).text);
    else
        /* TRANSLATORS: Both are times. The first is this game's. */
        panel_add(panel, STYLE_DIM, _("%s, and your best is %s"), describe_tenths(ms).text,
                  describe_tenths(run->best_ms).text);
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, app->run);
    int rank = run_rank(app->run);

    verdict_ending(&view->panel, view);
    if (*app->run->crew.fault.text)
        panel_add(&view->panel, STYLE_ACCENT, "%.*s",
                  columns_fitting(app->run->crew.fault.text, FAULT_COLUMNS),
                  app->run->crew.fault.text);
    if (verdict && *verdict)
        panel_add(&view->panel, STYLE_ACCENT, "%s", verdict);
    else if (app->run->races)
        panel_add(&view->panel, STYLE_ACCENT, "%s",
                  race_result(view->game, app->run->ghost.source.game).text);
    else if (verdict && rules_is_try(&view->game->rules) && view->game->outcome == OUTCOME_WON)
        add_time(&view->panel, app->run);
    else if (verdict && rank == 1)
        panel_add(&view->panel, STYLE_ACCENT, _("A new best!"));
    else if (verdict && rank)
        panel_add(&view->panel, STYLE_PLAIN, _("Number %d in your top ten"), rank);
    else if (verdict && scores_earned(view->game) && view->game->snake[0].score > 0)
        panel_add(&view->panel, STYLE_PLAIN, _("Outside your top ten"));
    if (view->best > view->game->snake[0].score && !app->run->races)
        panel_add(&view->panel, STYLE_DIM, _("Your best is %d"), view->best);
    for (int i = 0; i < rewards.count; i++)
        *panel_line(&view->panel) = rewards.lines[i];
    if (is_own_daily(app->run)) {
        panel_add(&view->panel, STYLE_DIM, "%s", app->brag.text);
        panel_add(&view->panel, STYLE_PLAIN, "%s", app->picture.text);
    }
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
