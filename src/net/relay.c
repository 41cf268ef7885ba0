#include "net/relay.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "net/client.h"
#include "net/ssh.h"
#include "store/catalog.h"

#define REQUEST_WAIT (30 * SECONDS)
#define PARTING_WAIT (2 * SECONDS)

enum { BACKLOG_MAX = 80 << 20, UNHEARD_MAX = 1 << 16 };

bool relay_is_wanted(void)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");

    return command && strcmp(command, RELAY_COMMAND) == 0;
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
        struct waiting waiting = loop_begin(deadline);
        channel_watch(player, &waiting);
        loop_wait(&waiting);
        channel_receive(player);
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

/* Adds the last words of the answer, whatever the result. */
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
            buffer_printf(answer, " %.60s",
                          describe_user(offers[i].host.user, offers[i].host.player).text);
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
    for (const struct builtin_level *level = builtin_levels; level->name; level++)
        if (strcmp(line, phrase_of("set level %s", level->name).text) == 0)
            return true;
    return setting && setting->kind == SETTING_RULE &&
           (setting != setting_named("level") || strcmp(rest, "none") == 0);
}

static void carry(struct channel *player, struct client *client)
{
    client->echo = &player->outbox;
    while (!client->ended && !player->ended && player->outbox.length < BACKLOG_MAX &&
           client->unheard.length + client->channel.outbox.length < UNHEARD_MAX &&
           !is_told_to_end()) {
        for (char *line; (line = channel_line(player));)
            if (is_allowed(line))
                client_pass_on(client, line);
        channel_send(player);
        struct waiting waiting = loop_begin(NEVER);
        channel_watch(player, &waiting);
        channel_watch(&client->channel, &waiting);
        loop_wait(&waiting);
        channel_receive(player);
        client_poll(client, &waiting);
    }
    client_free(client);
}

bool relay_run(const struct settings *settings, bool shared, struct message *error)
{
    struct channel player;

    if (isatty(STDIN_FILENO))
        return fail(error, "--relay is not for typing; snake --join USER@HOST runs it");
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
    return good || fail(error, "--relay had no request from another snake");
}
