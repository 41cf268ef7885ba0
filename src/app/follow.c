#include "app/display.h"
#include "app/turn.h"
#include "base/i18n.h"

void follow_host(struct app *app, const struct waiting *ready)
{
    struct client *client = app->client;

    if (!client)
        return;
    const struct game *game = client->game;
    bool hosted = client->hosting;
    app->dirty |= client_poll(client, ready);
    app->repaint |= client->game && client->game != game;
    if (client->hosting && !hosted && !client->lobby.arena) {
        lobby_recall(&client->lobby, &app->settings);
        message_set(&client->news, _("You are the host now."));
    }
    if (*client->news.text)
        app_notify(app, &client->news);
    client->news.text[0] = '\0';
    if (client->ended) {
        stack_go(app, &scene_menu);
    } else if (game && !client->game && client->update == UPDATE_DONE && !client->lobby.arena) {
        stack_go(app, &scene_lobby);
    } else if (client->match_is_new && client->game &&
               (client->lobby.arena || !timeline_over(&client->timeline))) {
        client->match_is_new = false;
        stack_go(app, &scene_lobby); /* closes whatever was open over it */
        stack_go(app, &scene_match);
    }
}

void follow_call(struct app *app)
{
    static instant call, asked_at;
    struct link_status link = app_link(app);

    if (!app->client || !app->client->called_at)
        return;
    if (call != app->client->called_at) {
        call = app->client->called_at;
        asked_at = app->now;
        /* TCP shows that the player is there only by acknowledging output, so send some. */
        if (link.source == SOURCE_TCP)
            display_take(app);
        if (link.source >= SOURCE_TERMINAL)
            link_probe(&app->terminal.link, app->now);
    }
    if (link.source < SOURCE_TERMINAL || link.alive_at >= asked_at) {
        client_say(app->client, "present");
        app->client->called_at = 0;
    } else {
        link_check(&app->terminal.link, app->now);
    }
    app->dirty = true;
}
