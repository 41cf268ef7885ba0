/* A hosted match, played or watched. The server keeps the time, so nothing here can pause it. */
#include "app/dialog.h"
#include "app/display.h"
#include "app/hints.h"
#include "app/steering.h"
#include "scene/scenes.h"
#include "view/hud.h"
#include "view/verdict.h"

static const struct command commands[] = {
    STEERING_COMMANDS("steer"),           {ACTION_AGAIN, "rematch", NULL},
    {ACTION_WATCH, "watch replay", NULL}, {ACTION_BACK, "leave", NULL},
    {ACTION_HELP, "keys", NULL},          {0},
};

static bool was_over;
static bool warned; /* the last action was a first Esc */

static bool is_over(const struct client *client)
{
    return !client->game || timeline_over(&client->timeline);
}

static bool offers(const struct app *app, enum action action)
{
    const struct client *client = app->client;

    if (action == ACTION_AGAIN || action == ACTION_WATCH)
        return client->game && is_over(client) && (client->server || action == ACTION_WATCH);
    return steering_applies(action, client->game, client_is_playing(client));
}

static void enter(struct app *app)
{
    was_over = is_over(app->client);
    warned = false;
    if (client_is_playing(app->client))
        link_begin(&app->terminal.link, app->client->timeline.present, NEVER);
}

/* Esc pauses every other game, so a first one may not be meant to leave. */
static const struct scene *warn(struct app *app)
{
    struct message advice;

    message_set(&advice, "A match cannot be paused. To leave it, press %s again.",
                hints_key(app, ACTION_BACK).text);
    return app_notify(app, &advice);
}

static const struct scene *act(struct app *app, enum action action)
{
    int player = 0;
    uint8_t order = steering_order(action, &player);

    if (warned)
        app_clear_notice(app);
    warned = action == ACTION_BACK && client_is_playing(app->client) && !warned;
    if (warned)
        return warn(app);
    if (order && link_admit(&app->terminal.link, app->now))
        client_order(app->client, app_link(app).seen, order);
    if (action == ACTION_AGAIN)
        client_say(app->client, "start");
    if (action == ACTION_WATCH)
        return replay_open_ending(app, &app->client->reader.record);
    if (action == ACTION_BACK)
        return is_over(app->client) ? &scene_lobby : dialog_leave_match(app, &scene_menu);
    return STAY;
}

/* It needs no timer, since the server's updates wake the loop at every move. */
static const struct scene *tick(struct app *app)
{
    struct client *client = app->client;

    if (is_over(client) && !was_over) {
        app->play_ended_at = app->now;
        dialog_close(app);
    }
    app->repaint |= was_over != is_over(client);
    was_over = is_over(client);
    client_set_away(client, client_is_playing(client) && app_link(app).overdue);
    return STAY;
}

static void fill_panel(struct game_view *view, const struct client *client)
{
    if (is_over(client)) {
        verdict_ending(&view->panel, view);
        if (!client->server)
            line_add(&view->footer, STYLE_DIM, "The host can start a rematch.");
    } else if (client->countdown > 0) {
        panel_add(&view->panel, STYLE_ACCENT, "Starting in %d", client->countdown);
    }
    if (client_is_playing(client) &&
        (client->countdown > 0 || client->game->phase == PHASE_READY)) {
        line_add(&view->footer, STYLE_PLAIN, "You are ");
        hud_player(&view->footer, view, client->seat);
    } else if (client->seat == NO_SEAT && !is_over(client)) {
        line_add(&view->footer, STYLE_DIM, "%s",
                 client->plays ? "Watching until the next match." : "Watching.");
    }
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, NULL);
    const struct client *client = app->client;

    /* In mid-update the game stands at an earlier move. */
    if (!client->game || (client->update != UPDATE_DONE && !app->repaint))
        return;
    view->game = client->game;
    view->timeline = &client->timeline;
    view->you = client->seat;
    view->away = client->away;
    view->tick_us = is_over(client) ? 0 : timeline_tick_us(&client->timeline);

    fill_panel(view, client);

    if (display_game(app, view) && client_is_playing(client))
        link_show(&app->terminal.link, client->timeline.present, app->now);
}

const struct scene scene_match = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .incremental = true,
};
