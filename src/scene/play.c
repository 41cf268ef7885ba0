/* A game in this process. The board waits for a direction, and then moves by the clock. */
#include "app/display.h"
#include "app/hints.h"
#include "app/steering.h"
#include "base/i18n.h"
#include "game/mode.h"
#include "pane/card.h"
#include "scene/scenes.h"
#include "view/hud.h"

#define BLOCKED_WAIT (300 * MILLISECONDS) /* Taking no output for this long is a stall. */

static const struct command commands[] = {
    STEERING_COMMANDS(N_("steer")),
    {ACTION_PAUSE, N_("pause"), NULL},
    {ACTION_SELECT, N_("see board"), NULL},
    {ACTION_BACK, NULL, NULL},
    {ACTION_HELP, N_("keys"), NULL},
    {ACTION_UNBOUND, NULL, NULL},
    {ACTION_INTERRUPT, NULL, NULL},
    {ACTION_RESUME, NULL, NULL},
    {0},
};

static bool moving, card_put_away, card_covers;
static instant due;
static int32_t set_off_at; /* the move at which play last began */

static bool shows_card(const struct app *app)
{
    return !moving && !card_put_away && card_is_due(app->run);
}

static bool offers(const struct app *app, enum action action)
{
    if (action == ACTION_SELECT)
        return shows_card(app) && card_covers;
    if (action == ACTION_RESUME)
        return !moving && app->run->game->move > 0;
    return steering_applies(action, app->run->game, app->run->people);
}

/* A long fixed lag gives an edge, so only a practice game gets it, even when resumed. */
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

/* Makes final the moves that someone is known to have watched. Returns the last one displayed. */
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

    message_set(&advice, _("That key does not steer. To choose keys that do, press %s"),
                hints_key(app, ACTION_HELP).text);
    return app_notify(app, &advice);
}

static const struct scene *act(struct app *app, enum action action)
{
    int player = 0;
    uint8_t order = steering_order(action, &player);
    bool sets_off = order & ORDER_TURN && !moving;

    if (action == ACTION_UNBOUND && !moving)
        return point_to_keys(app);
    card_put_away |= action == ACTION_SELECT;
    if (sets_off && is_reversal(app->run->game, player, order))
        return app_tell(app, _("A snake cannot go backwards."));
    /* A saved game is not risked until the terminal has answered, as its screen may be frozen. */
    if (sets_off && app->run->resumed && link_distrust(&app->terminal.link))
        return STAY;
    if (sets_off && !save_reclaim(app->run->save)) {
        app_tell(app, _("That game has been continued in another terminal."));
        return &scene_menu;
    }
    if (sets_off)
        set_off(app);
    if (order && moving)
        timeline_order(&app->run->timeline, player, settle(app), order);
    if (action == ACTION_BACK && !moving)
        return &scene_menu;
    if (action == ACTION_PAUSE || action == ACTION_BACK || (action == ACTION_INTERRUPT && moving))
        return pause_open(false);
    return STAY;
}

static void enter(struct app *app)
{
    moving = card_put_away = false;
    begin_link(app);
    if (app->run->people == 0)
        set_off(app);
}

static const struct scene *tick(struct app *app)
{
    struct run *run = app->run;

    if (moving)
        settle(app);
    if (timeline_over(&run->timeline))
        return &scene_result;
    if (!moving)
        return STAY;
    instant gives_up_at =
        app->terminal.outbox.length > 0 ? app->terminal.blocked_since + BLOCKED_WAIT : NEVER;
    bool blocked = app->now >= gives_up_at;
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
    app->next_tick = earliest(due, gives_up_at);
    return STAY;
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, app->run);

    view->tick_us = moving ? timeline_tick_us(view->timeline) : 0;

    if (!moving)
        /* TRANSLATORS: This and the next three stand under the board, in at most 40 columns. */
        line_add(&view->footer, STYLE_ACCENT, "%s",
                 view->game->move == 0        ? _("Press a direction to start")
                 : view->game->rules.practice ? _("Press a direction to go on practising")
                                              : _("Press a direction to go on"));
    else if (app->now < run_held_until(app->run))
        line_add(&view->footer, STYLE_DIM, _("Waiting for a bot's first answer."));
    if (moving && app->run->people > 0)
        hud_legend(&view->hints, view->game);
    if (shows_card(app)) {
        struct line prompt = view->footer;
        card_covers = card_write(app, view);
        if (!card_covers)
            view->hints = hints_after(app, prompt);
    } else if (!moving && view->you != NO_SEAT && view->game->rules.seats > 1 &&
               view->game->snake[1].fate != FATE_ABSENT) {
        struct line longer = view->footer;
        line_add(&longer, STYLE_PLAIN, "   ");
        hud_player(&longer, view, view->you);
        if (line_width(&longer) <= canvas_columns())
            view->footer = longer;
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
    .act = act,
    .tick = tick,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
