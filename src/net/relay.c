#include "net/relay.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "net/client.h"
#include "net/ssh.h"
#include "store/catalog.h"

#define REQUEST_WAIT (30 * SECONDS)
#define PARTING_WAIT (2 * SECONDS)
#define PING_AFTER (300 * MILLISECONDS) /* without a line from the player */
#define PING_GRACE (400 * MILLISECONDS) /* how much longer than the last an answer may take */

enum { BACKLOG_MAX = 80 << 20, UNHEARD_MAX = 1 << 16 };

bool relay_is_wanted(void)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");

    return command &&
           (strcmp(command, "snake --relay") == 0 || strcmp(command, RPM_PROGRAM " --relay") == 0);
}

static bool is_told_to_end(void)
{
    return loop_signals() & (SIGNAL_END | SIGNAL_QUIT);
}

static char *await_request(struct channel *player)
{
    instant deadline = loop_now() + REQUEST_WAIT;
    char *line = NULL;

    while (!line && !player->ended && loop_now() < deadline && !is_told_to_end()) {
        channel_await(player, deadline);
        line = channel_line(player);
    }
    return line;
}

/* A name that the account's owner has set is kept. */
static void name_player(const char *chosen, const char *guest, bool shared)
{
    static char name[PLAYER_SIZE];

    if (*path_player())
        return;
    if (!value_player(chosen, name, IGNORE_ERROR) && shared &&
        !value_player(guest, name, IGNORE_ERROR))
        text_copy(name, sizeof name, "guest");
    path_set_player(name);
}

/* Completes the line in `answer`, whether or not there is a client to return. */
static struct client *connect_for(int wish, const char *host, const struct settings *settings,
                                  struct buffer *answer)
{
    static struct offer offers[OFFERS_MAX];
    struct message error;
    int count = wish == WISH_ARENA
                    ? 1
                    : discovery_list(path_shared(settings->shared_dir.text).text, host, offers);

    if (count != 1) {
        buffer_printf(answer, count ? "several" : "none");
        for (int i = 0; i < count && i < SEATS_MAX; i++)
            buffer_printf(answer, " %s",
                          describe_owner(offers[i].host.user, offers[i].host.player).text);
        return NULL;
    }
    struct client *client = wish == WISH_ARENA
                                ? client_arena(settings, &error)
                                : client_join(offers, wish == WISH_PLAY, settings, &error);
    if (client)
        buffer_printf(answer, "ready");
    else
        buffer_printf(answer, "failed %.400s", error.text);
    return client;
}

static struct client *answer(struct channel *player, char *request, const struct settings *settings,
                             bool shared)
{
    struct client *client = NULL;
    int wish = 0;

    buffer_printf(&player->outbox, "relay %d ", PROTOCOL_VERSION);
    if (strtol(text_word(&request), NULL, 10) == PROTOCOL_VERSION &&
        text_choice(text_word(&request), wish_names, WISHES, &wish, IGNORE_ERROR)) {
        const char *host = text_word(&request);
        const char *chosen = text_word(&request);
        name_player(chosen, text_word(&request), shared);
        client = connect_for(wish, strcmp(host, ".") == 0 ? NULL : host, settings, &player->outbox);
    }
    buffer_printf(&player->outbox, "\n");
    return client;
}

/* A visitor who has become the host may set rules and choose a built-in maze, but never name a file
 * here. */
static bool is_allowed(const char *line)
{
    char copy[CHANNEL_LINE_MAX + 1];
    char *rest = copy;

    text_copy(copy, sizeof copy, line);
    if (!text_same(text_word(&rest), "set"))
        return true;
    const struct setting *setting = setting_named(text_word(&rest));
    return setting && setting->kind == SETTING_RULE &&
           (setting != setting_named("level") || strcmp(rest, "none") == 0 ||
            catalog_builtin(rest));
}

/* Over a stalled link the player cannot say that they are away, so the relay says it for them when
 * a ping goes unanswered. The answer, whenever it comes, puts that right. */
struct pulse {
    bool owed, overdue;
    instant heard_at, sent_at, round_trip;
};

/* Returns when to call it again. */
static instant take_pulse(struct pulse *pulse, struct client *client, instant now)
{
    bool steering = client_is_playing(client) && !client_is_away(client);

    if (!pulse->owed && steering && now >= pulse->heard_at + PING_AFTER) {
        buffer_printf(client->echo, "ping\n");
        *pulse = (struct pulse){.owed = true, .sent_at = now, .round_trip = pulse->round_trip};
    }
    instant due = pulse->sent_at + pulse->round_trip + PING_GRACE;
    if (!pulse->owed || pulse->overdue)
        return NEVER;
    pulse->overdue = now >= due;
    if (pulse->overdue)
        client_say(client, "away");
    return due;
}

static void pass_on(struct channel *player, struct client *client, struct pulse *pulse)
{
    for (char *line; (line = channel_line(player));) {
        pulse->heard_at = loop_now();
        if (pulse->owed && (strcmp(line, "here") == 0 || strcmp(line, "away") == 0)) {
            pulse->owed = false;
            pulse->round_trip = earliest(pulse->heard_at - pulse->sent_at, 1 * SECONDS);
        }
        if (is_allowed(line))
            client_pass_on(client, line);
    }
}

static void carry(struct channel *player, struct client *client)
{
    struct pulse pulse = {0};

    client->echo = &player->outbox;
    while (!client->ended && !player->ended && player->outbox.length < BACKLOG_MAX &&
           client->unheard.length + client->channel.outbox.length < UNHEARD_MAX &&
           !is_told_to_end()) {
        pass_on(player, client, &pulse);
        struct waiting waiting = loop_begin(take_pulse(&pulse, client, loop_now()));
        channel_send(player);
        channel_watch(player, &waiting);
        channel_watch(&client->channel, &waiting);
        loop_wait(&waiting);
        client_poll(client, &waiting);
        channel_receive(player);
    }
    client_free(client);
}

bool relay_run(const struct settings *settings, bool shared, struct message *error)
{
    struct channel player;

    if (isatty(STDIN_FILENO))
        return fail(error, _("--relay is not for typing; snake --join USER@HOST runs it"));
    loop_start();
    channel_open(&player, STDIN_FILENO, STDOUT_FILENO);
    char *request = await_request(&player);
    bool good = request && strcmp(text_word(&request), "relay") == 0;
    struct client *client = good ? answer(&player, request, settings, shared) : NULL;
    if (client)
        carry(&player, client);
    for (instant deadline = loop_now() + PARTING_WAIT;
         !channel_send(&player) && loop_now() < deadline;) {
        struct waiting waiting = loop_begin(deadline);
        loop_write(&waiting, player.to);
        loop_wait(&waiting);
    }
    buffer_free(&player.inbox);
    buffer_free(&player.outbox);
    return good || fail(error, _("--relay had no request from another snake"));
}
