/* A game in this process. The board waits for a direction, and then moves by the clock. */
#include "app/display.h"
#include "app/hints.h"
#include "app/steering.h"
#include "base/number.h"
#include "game/mode.h"
#include "pane/card.h"
#include "scene/scenes.h"
#include "view/hud.h"

#define BLOCKED_WAIT (300 * MILLISECONDS)

static const struct command commands[] = {
    STEERING_COMMANDS("steer"),
    {ACTION_PAUSE, "pause", NULL},
    {ACTION_SELECT, "see board", NULL},
    {ACTION_BACK, NULL, NULL},
    {ACTION_HELP, "keys", NULL},
    {ACTION_UNBOUND, NULL, NULL},
    {0},
};

static bool moving, card_put_away;
static instant due;
static int32_t set_off_at; /* the move */

static bool shows_card(const struct app *app)
{
    return !moving && !card_put_away && card_is_due(app->run->game);
}

static bool offers(const struct app *app, enum action action)
{
    if (action == ACTION_SELECT)
        return shows_card(app);
    return steering_applies(action, app->run->game, app->run->people);
}

static bool resumes_by_arrow(const struct app *app)
{
    return !moving && app->run->game->move > 0;
}

/* A game that began under fair rules stays fair when it is resumed. */
static void begin_link(struct app *app)
{
    link_begin(&app->terminal.link, app->run->timeline.final,
               app->run->game->rules.practice ? NEVER : FAIR_LAG_MS * MILLISECONDS);
}

static void set_off(struct app *app)
{
    begin_link(app);
    if (app->run->people > 0)
        audience_begin(&app->audience, app->run->timeline.final, app->now);
    else
        app->audience.state = AUDIENCE_ASSUMED;
    moving = true;
    card_put_away = false;
    set_off_at = app->run->game->move;
    app_clear_notice(app);
    due = app->now + timeline_tick_us(&app->run->timeline);
    app->repaint = true;
}

/* Each try at a stage begins at a waiting board. */
static bool awaits_player(const struct run *run)
{
    const struct game *game = run->game;

    return game_stage(game) && run->people > 0 && game->round_began == game->move &&
           game->move > set_off_at;
}

/* Returns the last move that the player has seen, having made final those that were watched. */
static int32_t settle(struct app *app)
{
    const struct run *run = app->run;
    int32_t seen = app_link(app).seen;
    bool fateful = run->game->outcome != OUTCOME_UNFINISHED ||
                   run->game->round_ended > run->timeline.final || awaits_player(run);

    run_settle(app->run, audience_watched(&app->audience, seen, fateful, app->now));
    return seen;
}

static bool is_reversal(const struct game *game, int seat, uint8_t order)
{
    const struct snake *snake = &game->snake[seat];

    return snake->fate == FATE_ALIVE && game->phase != PHASE_ROUND_OVER &&
           game->phase != PHASE_LEAVING &&
           (order & ORDER_DIRECTION) == opposite((enum direction)snake->heading);
}

static const struct scene *point_to_keys(struct app *app)
{
    struct message advice;

    message_set(&advice, "That key does not steer. To choose keys that do, press %s",
                hints_key(app, ACTION_HELP).text);
    return app_notify(app, &advice);
}

static const struct scene *act(struct app *app, enum action action)
{
    int player = 0;
    uint8_t order = steering_order(action, &player);

    if (action == ACTION_UNBOUND && !moving)
        return point_to_keys(app);
    card_put_away |= action == ACTION_SELECT;
    if (order & ORDER_TURN && !moving && is_reversal(app->run->game, player, order))
        return app_notify(app, &(struct message){"A snake cannot go backwards."});
    /* The screen may have been frozen from the start, and there is a game to lose. */
    if (order & ORDER_TURN && !moving && app->run->resumed && link_distrust(&app->terminal.link))
        return STAY;
    if (order & ORDER_TURN && !moving && !save_reclaim(app->run->save)) {
        app_notify(app, &(struct message){"That game has been continued in another terminal."});
        return &scene_menu;
    }
    if (order & ORDER_TURN && !moving)
        set_off(app);
    if (order && moving)
        timeline_order(&app->run->timeline, player, settle(app), order);
    if (action == ACTION_BACK && !moving)
        return &scene_menu;
    if (action == ACTION_PAUSE || action == ACTION_BACK)
        return pause_open(false);
    return STAY;
}

static const struct scene *interrupt(struct app *app, bool stalled)
{
    (void)app;
    return moving ? pause_open(stalled) : STAY;
}

static void enter(struct app *app)
{
    moving = card_put_away = false;
    begin_link(app);
    if (app->run->people == 0)
        set_off(app);
}

static instant blocked_deadline(const struct app *app)
{
    return app->terminal.outbox.length > 0 ? app->terminal.blocked_since + BLOCKED_WAIT : NEVER;
}

static instant deadline(const struct app *app)
{
    if (timeline_over(&app->run->timeline))
        return 0;
    if (!moving)
        return NEVER;
    return earliest(due, blocked_deadline(app));
}

static const struct scene *tick(struct app *app)
{
    struct run *run = app->run;

    if (moving)
        settle(app);
    if (timeline_over(&run->timeline)) {
        app->play_ended_at = app->now;
        return &scene_result;
    }
    if (!moving)
        return STAY;
    bool blocked = app->now >= blocked_deadline(app);
    if (blocked || app->cramped || app->audience.state == AUDIENCE_GONE)
        return pause_open(blocked);
    if (awaits_player(run) && run->timeline.final == run->game->move) {
        run_halt(run);
        moving = false;
        app->repaint = true;
    } else if (app->now < run_held_until(run) || awaits_player(run) || app_link(app).catching_up) {
        due = app->now + timeline_tick_us(&run->timeline);
    } else if (app->now >= due) {
        app->dirty |= run_advance(run);
        due = loop_next_tick(due, app->now, timeline_tick_us(&run->timeline));
    }
    return STAY;
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, app->run);

    view->tick_us = moving ? timeline_tick_us(view->timeline) : 0;

    if (!moving)
        line_add(&view->footer, STYLE_ACCENT, "Press a direction to %s",
                 view->game->move ? "go on" : "start");
    else if (app->now < run_held_until(app->run))
        line_add(&view->footer, STYLE_DIM, "Waiting for a bot's first answer.");
    if (moving && app->run->people > 0)
        hud_legend(&view->hints, view->game);
    if (shows_card(app)) {
        card_write(app, view);
    } else if (!moving && view->you != NO_SEAT && view->game->rules.seats > 1 &&
               view->game->snake[1].fate != FATE_ABSENT) {
        line_add(&view->footer, STYLE_PLAIN, "   ");
        hud_player(&view->footer, view, view->you);
    }
    if (display_game(app, view) && moving)
        link_show(&app->terminal.link, app->run->timeline.present, app->now);
}

static void leave(struct app *app)
{
    if (moving)
        settle(app);
    run_halt(app->run);
}

const struct scene scene_play = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .resumes_by_arrow = resumes_by_arrow,
    .act = act,
    .interrupt = interrupt,
    .tick = tick,
    .deadline = deadline,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
