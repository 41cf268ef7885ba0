/* A hosted match or an arena, played or watched. The server keeps the time. */
#include "app/dialog.h"
#include "app/display.h"
#include "app/hints.h"
#include "app/send.h"
#include "app/steering.h"
#include "base/i18n.h"
#include "base/unicode.h"
#include "game/twists.h"
#include "scene/scenes.h"
#include "view/hud.h"
#include "view/verdict.h"

static const struct command commands[] = {
    STEERING_COMMANDS(N_("steer")),           {ACTION_AGAIN, N_("rematch"), NULL},
    {ACTION_WATCH, N_("watch replay"), NULL}, {ACTION_CODE, N_("code"), NULL},
    {ACTION_HELLO, N_("hello"), NULL},        {ACTION_PRAISE, N_("well played"), NULL},
    {ACTION_OOPS, N_("oops"), NULL},          {ACTION_BACK, N_("leave"), NULL},
    {ACTION_HELP, N_("keys"), NULL},          {0},
};

#define STALL_NOTICE (1 * SECONDS)

enum { COMPANY_COLUMNS = 10 };

static bool was_over, was_steering, is_stalled;
static bool warned; /* the last action was a first Esc */

static bool is_over(const struct client *client)
{
    return !client->game || timeline_over(&client->timeline);
}

static bool is_paused(const struct client *client)
{
    return client_is_solo(client) && !is_over(client) && client->standing.away;
}

/* In an arena, a player who has been idle asks for a seat again by steering. */
static bool is_benched(const struct client *client)
{
    return client->lobby.arena && client->plays && client->seat == NO_SEAT;
}

static bool is_emote(enum action action)
{
    return action >= ACTION_HELLO && action <= ACTION_OOPS;
}

static bool offers(const struct app *app, enum action action)
{
    const struct client *client = app->client;

    if (action == ACTION_AGAIN && (!client->hosting || client->lobby.arena))
        return false;
    if (action == ACTION_AGAIN || action == ACTION_WATCH || action == ACTION_CODE)
        return client->game && is_over(client);
    if (is_emote(action))
        return client->lobby.arena && client->seat != NO_SEAT;
    return steering_applies(action, client->game,
                            client->game && (client_is_playing(client) || is_benched(client)));
}

static void enter(struct app *app)
{
    was_over = is_over(app->client);
    was_steering = client_is_playing(app->client);
    warned = false;
    if (was_steering)
        link_begin(&app->terminal.link, app->client->timeline.present, NEVER);
}

/* Esc pauses every other game, so a first one may not be meant to leave. */
static const struct scene *warn(struct app *app)
{
    struct message advice;

    message_set(&advice, _("A match cannot be paused. To leave it, press %s again."),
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
    if (is_emote(action))
        client_say(app->client, "emote %s", reasons[REASON_HELLO + action - ACTION_HELLO].code);
    if (order && is_benched(app->client))
        client_say(app->client, "play");
    else if (order && link_admit(&app->terminal.link, app->now))
        client_order(app->client, app_link(app).seen, order);
    if (action == ACTION_AGAIN)
        client_say(app->client, "start");
    if (action == ACTION_WATCH)
        return replay_open_ending(app, &app->client->reader.record);
    if (action == ACTION_CODE)
        return send_record(app, &app->client->reader.record.text);
    if (action == ACTION_BACK)
        return is_over(app->client) && !app->client->lobby.arena
                   ? &scene_lobby
                   : dialog_leave_match(app, &scene_menu);
    return STAY;
}

/* When a game from another machine will have stood still for too long, or NEVER. */
static instant stalls_at(const struct client *client)
{
    return client->remote && !is_over(client) && !is_paused(client)
               ? client->updated_at + timeline_tick_us(&client->timeline) + STALL_NOTICE
               : NEVER;
}

/* The server's updates wake the loop at every move. */
static const struct scene *tick(struct app *app)
{
    struct client *client = app->client;

    if (is_over(client) && !was_over) {
        app->play_ended_at = app->now;
        dialog_close(app);
    }
    if (client_is_playing(client))
        dialog_review(app);
    app->repaint |= was_over != is_over(client);
    was_over = is_over(client);
    /* A pause takes the game back, and a seat can be given in mid-match. */
    bool steering = client_is_playing(client) && !is_paused(client);
    if (steering != was_steering && client_is_playing(client))
        link_begin(&app->terminal.link, client->timeline.present, NEVER);
    app->repaint |= steering != was_steering;
    was_steering = steering;
    if (steering)
        client_set_seen(client, app_link(app).seen);
    client_set_away(client, client_is_playing(client) && app_link(app).overdue);
    app->dirty |= is_stalled != (app->now >= stalls_at(client));
    is_stalled = app->now >= stalls_at(client);
    app->next_tick = is_stalled ? NEVER : stalls_at(client);
    return STAY;
}

static void fill_panel(struct game_view *view, const struct client *client)
{
    view->captioned = client->lobby.arena && client_is_away(client) && !is_over(client) &&
                      client->standing.countdown == 0;
    if (view->captioned)
        panel_add(&view->panel, STYLE_PLAIN, "%s", _(client->game->mode->summary));
    else if (is_over(client))
        verdict_ending(&view->panel, view);
    else if (is_paused(client))
        panel_add(&view->panel, STYLE_ACCENT, _("Paused"));
    else if (client->standing.countdown > 0)
        panel_add(&view->panel, STYLE_ACCENT, _("Starting in %d"), client->standing.countdown);
    for (int twist = 0; client->lobby.arena && client->standing.countdown > 0 && twist < TWISTS;
         twist++)
        if (client->game->rules.twists >> twist & 1)
            panel_add(&view->panel, STYLE_PLAIN, "%s", _(twist_types[twist].summary));
}

static void add_status(struct line *line, const struct client *client)
{
    const struct game *game = client->game;
    int place = 1 + game_place(game, client->seat);

    if (game->snake[client->seat].fate != FATE_ALIVE)
        verdict_crash(line, game, client->seat);
    else if (client_is_away(client))
        line_add(line, STYLE_ACCENT, _("Press a direction to take over."));
    else
        line_add(line, place == 1 ? STYLE_ACCENT : STYLE_PLAIN, _("Place %d of %d"), place,
                 game->rules.seats);
}

/* Among eight snakes, these are the ones that people steer, with their scores. */
static void add_company(struct line *line, const struct client *client)
{
    for (int i = 0; i < client->lobby.count; i++) {
        const struct member *member = &client->lobby.member[i];
        struct line longer = *line;
        if (member->seat == NO_SEAT || member->seat == client->seat)
            continue;
        line_add(&longer, STYLE_PLAIN, "   ");
        glyphs_swatch(&longer, member->seat);
        line_add(&longer, STYLE_PLAIN, " %s: %d",
                 hud_short_name(unicode_for_terminal(member->name).text, COMPANY_COLUMNS).text,
                 game_standing(client->game, member->seat));
        if (line_width(&longer) <= canvas_columns())
            *line = longer;
    }
}

static void fill_footer(struct game_view *view, const struct client *client)
{
    bool arena = client->lobby.arena;

    if (is_over(client)) {
        if (arena || !client->hosting)
            /* TRANSLATORS: This and the next stand under the board, in at most 40 columns. */
            line_add(&view->footer, STYLE_DIM,
                     arena ? _("The next round starts in a moment.")
                           : _("The host can start a rematch."));
    } else if (is_stalled) {
        line_add(&view->footer, INK_FOOD, _("The link has stalled."));
    } else if (is_benched(client)) {
        line_add(&view->footer, STYLE_ACCENT, _("Watching. Press a direction to play."));
    } else if (client->seat == NO_SEAT) {
        line_add(&view->footer, STYLE_DIM,
                 client->plays ? _("Watching until the next match.") : _("Watching."));
    } else if (is_paused(client)) {
        line_add(&view->footer, STYLE_ACCENT, _("Press a direction to go on"));
    } else if (arena || client->standing.countdown > 0 || client->game->phase == PHASE_READY) {
        struct line status = {0};
        if (arena)
            add_status(&status, client);
        /* TRANSLATORS: A label, before a sample of the player's snake. */
        line_add(&view->footer, STYLE_PLAIN, "%s ", _("You are"));
        hud_player(&view->footer, view, client->seat);
        line_add(&view->footer, STYLE_PLAIN, "%s", arena ? "   " : "");
        line_append(&view->footer, &status);
        if (arena && line_width(&view->footer) > canvas_columns())
            view->footer = status;
    }
    if (arena && !is_over(client))
        add_company(&view->footer, client);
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
    /* In an arena the other bits are mostly the rivals'. */
    view->away = !client->lobby.arena     ? client->standing.away
                 : client_is_away(client) ? 1U << client->seat
                                          : 0;
    view->tick_us = is_over(client) || is_paused(client) ? 0 : timeline_tick_us(&client->timeline);

    fill_panel(view, client);
    fill_footer(view, client);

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
