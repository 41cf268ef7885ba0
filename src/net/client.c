#include "net/client.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "net/client_read.h"
#include "sys/entropy.h"

#define PARTING_WAIT (1 * SECONDS)
#define REAPING_WAIT (100 * MILLISECONDS)

enum { ATTEMPTS_MAX = 50, READS_AT_ONCE = 64 };

void client_say(struct client *client, const char *format, ...)
{
    char line[CHANNEL_LINE_MAX];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_printf(&client->channel.outbox, "%s\n", line);
    channel_send(&client->channel);
}

void client_set_away(struct client *client, bool away)
{
    if (away != client->said_away)
        client_say(client, away ? "away" : "here");
    client->said_away = away;
}

void client_set_seen(struct client *client, int32_t seen)
{
    if (seen != client->said_seen && client_is_solo(client))
        client_say(client, "seen %d", seen);
    client->said_seen = seen;
}

bool client_is_playing(const struct client *client)
{
    return client->seat != NO_SEAT && client->game && !timeline_over(&client->timeline);
}

bool client_is_away(const struct client *client)
{
    return client_is_playing(client) && client->standing.away >> client->seat & 1U;
}

bool client_is_solo(const struct client *client)
{
    return client->game && rules_count(&client->game->rules, DRIVER_PERSON) < 2;
}

void client_pass_on(struct client *client, const char *line)
{
    if (strncmp(line, "turn ", 5) == 0 || strncmp(line, "fire ", 5) == 0)
        buffer_printf(&client->unheard, "%s\n", line);
    client_say(client, "%s", line);
}

void client_order(struct client *client, int32_t seen, uint8_t order)
{
    struct input input = {0};

    if (client->seat == NO_SEAT)
        return;
    input.order[client->seat] = order;
    size_t older = client->unheard.length;
    record_write_orders(&client->unheard, seen + 1, input);
    if (client->game && client->update == UPDATE_DONE)
        client_predict(client, client->unheard.bytes + older);
    record_write_orders(&client->channel.outbox, seen + 1, input);
    channel_send(&client->channel);
}

/* A player who was idle in an arena stays a watcher under its next host. */
static void greet(struct client *client, int fd)
{
    bool idle = client->lobby.arena && client->game && !timeline_over(&client->timeline);
    struct phrase wish = client->seat != NO_SEAT
                             ? phrase_of("%d", client->seat + 1)
                             : phrase_of(client->plays && !idle ? "play" : "watch");

    channel_open(&client->channel, fd, fd);
    client->said_away = false;
    client->called_at = 0;
    client->trusting = client->server != 0;
    buffer_printf(&client->channel.outbox, "snake %d %s %s\n%s", PROTOCOL_VERSION, wish.text,
                  path_player(), client->unheard.length ? client->unheard.bytes : "");
    channel_send(&client->channel);
}

static struct client *client_new(bool plays, const struct settings *settings)
{
    struct client *client = memory_new(1, sizeof *client);

    client->settings = *settings;
    client->plays = plays;
    client->joined = loop_now();
    client->seat = NO_SEAT;
    return client;
}

static struct client *client_local(int fd, pid_t server, bool plays,
                                   const struct settings *settings)
{
    if (fd < 0)
        return NULL;
    struct client *client = client_new(plays, settings);

    client->server = server;
    client->hosting = server != 0;
    greet(client, fd);
    return client;
}

struct client *client_remote(struct channel channel, bool plays, const struct settings *settings)
{
    struct client *client = client_new(plays, settings);

    client->channel = channel;
    client->remote = true;
    return client;
}

struct client *client_host(const struct rules *rules, const struct settings *settings,
                           struct message *error)
{
    struct lobby lobby = {.id = (unsigned)entropy()};
    pid_t server = 0;
    int fd = server_start(rules, settings, &(struct heritage){.lobby = &lobby}, &server, error);

    return client_local(fd, server, true, settings);
}

struct client *client_join(const struct offer *offer, bool plays, const struct settings *settings,
                           struct message *error)
{
    struct identity own = identity_own();
    struct client *client = client_local(discovery_connect(offer), 0, plays, settings);

    if (client)
        client->trusting = identity_same(&offer->host, &own);
    else
        message_set(error, _("cannot join: %s"), strerror(errno));
    return client;
}

struct client *client_arena(const struct settings *settings, struct message *error)
{
    pid_t server = 0;
    int fd = meet_arena(settings, &server, error);
    struct client *client = client_local(fd, server, true, settings);

    if (client)
        client->lobby.arena = true;
    return client;
}

/* Reads on through a long update, so that the game is not left in pieces between polls. */
static void receive(struct client *client)
{
    struct channel *channel = &client->channel;
    struct message error;
    int reads = 0;

    do {
        channel_receive(channel);
        for (char *line; !client->ended && !client->parting && (line = channel_line(channel));)
            if (!client_read_line(client, line, &error)) {
                message_set(&client->news, _("The host makes no sense: %s"), error.text);
                client->ended = true;
            }
    } while (client->update != UPDATE_DONE && ++reads < READS_AT_ONCE);
    if (!client->parting && channel->ended)
        client->parting = client->remote ? REASON_LINK : REASON_LEFT;
}

/* A server ends once its host's connection is closed, unless that has been replaced. */
static void hang_up(struct client *client)
{
    instant deadline = loop_now() + REAPING_WAIT;

    channel_close(&client->channel);
    if (client->server && !client->parting)
        kill(client->server, SIGKILL);
    while (client->server && waitpid(client->server, NULL, WNOHANG) == 0 && loop_now() < deadline)
        loop_sleep(MILLISECONDS);
    client->server = 0;
    client->hosting = false;
}

/* Finds the match again under another host, or becomes that host. A solo game stays with its
 * player, so the others go back to the lobby. */
static int reconnect(struct client *client)
{
    struct heritage heritage = {&client->lobby, NULL, &client->timeline, client->standing};
    bool lost = client->parting == REASON_LEFT || client->parting == REASON_HOST_LEFT;
    bool crowded = client->parting == REASON_FULL || client->parting == REASON_CROWDED;

    if (client->remote || ++client->attempts > ATTEMPTS_MAX)
        return -1;
    if (client->lobby.arena && (crowded || (lost && !client->lobby.known))) {
        client_forget_match(client);
        client->lobby.known = false;
        return meet_arena(&client->settings, &client->server, IGNORE_ERROR);
    }
    if (!lost || !client->lobby.known)
        return -1;
    if (client->game && (client_is_solo(client) || !client_is_contest(client)))
        client_forget_match(client);
    heritage.reader = client->game ? &client->reader : NULL;
    bool may_host = client->plays && client->update == UPDATE_DONE;
    return meet_again(&client->settings, &heritage, may_host, &client->server);
}

bool client_poll(struct client *client, const struct waiting *ready)
{
    channel_send(&client->channel);
    if (client->ended ||
        !(loop_can_read(ready, client->channel.from) || channel_has_line(&client->channel)))
        return false;
    receive(client);
    if (client->pinged)
        client_say(client, client->said_away ? "away" : "here");
    client->pinged = false;
    if (client->ended || client->parting) {
        hang_up(client);
        int fd = client->ended ? -1 : reconnect(client);
        if (fd >= 0)
            greet(client, fd);
        else if (client->echo)
            buffer_printf(client->echo, "bye %s\n",
                          reasons[client->parting ? client->parting : REASON_HOST_LEFT].code);
        else if (!client->ended)
            message_set(&client->news, "%s", _(reasons[client->parting].parting));
        client->ended = fd < 0;
        client->parting = REASON_NONE;
    }
    if (client->ended)
        client_close_record(client);
    return client->ended || client->update == UPDATE_DONE;
}

/* A host reads the server's last update, so that their record ends where a watcher's does. */
void client_free(struct client *client)
{
    instant deadline = loop_now() + PARTING_WAIT;

    if (!client)
        return;
    client->hosting |= client->server != 0;
    shutdown(client->channel.to, SHUT_WR);
    while (client->hosting && !client->channel.ended && !client->parting && loop_now() < deadline) {
        channel_await(&client->channel, deadline);
        receive(client);
    }
    hang_up(client);
    client_forget_match(client);
    buffer_free(&client->unheard);
    free(client);
}
