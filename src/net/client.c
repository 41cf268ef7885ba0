#include "net/client.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "run/setup.h"
#include "store/history_file.h"
#include "sys/entropy.h"

#define PARTING_WAIT (1 * SECONDS)
#define REAPING_WAIT (100 * MILLISECONDS)

enum {
    MATCH_BYTES_MAX = 64 << 20, /* enough for weeks of play */
    MATCHES_AT_ONCE = 4,        /* allowed on top of one a second, which no real host reaches */
    ATTEMPTS_MAX = 50,
    READS_AT_ONCE = 64,
};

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

bool client_is_solo(const struct client *client)
{
    return client->game && rules_count(&client->game->rules, DRIVER_PERSON) < 2;
}

/* Over a long link, orders are shown at once, and again after each update that still lacks them. */
static void predict(struct client *client, const char *lines)
{
    for (; client->remote && lines && *lines; lines = strchr(lines, '\n') + 1) {
        struct phrase line = phrase_of("%.*s", (int)strcspn(lines, "\n"), lines);
        char *rest = line.text;
        const char *keyword = text_word(&rest);
        struct order order;
        if (record_read_order(keyword, rest, client->game->rules.seats, &order, IGNORE_ERROR) &&
            order.seat == client->seat && order.move <= client->timeline.present + 1)
            timeline_order(&client->timeline, order.seat, order.move - 1, order.order);
    }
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
        predict(client, client->unheard.bytes + older);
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

static struct client *client_new(int fd, pid_t server, bool plays, const struct settings *settings)
{
    if (fd < 0)
        return NULL;
    struct client *client = memory_new(1, sizeof *client);

    client->settings = *settings;
    client->server = server;
    client->hosting = server != 0;
    client->plays = plays;
    client->joined = loop_now();
    client->seat = NO_SEAT;
    greet(client, fd);
    return client;
}

struct client *client_remote(struct channel channel, bool plays, const struct settings *settings)
{
    struct client *client = memory_new(1, sizeof *client);

    client->channel = channel;
    client->settings = *settings;
    client->remote = true;
    client->plays = plays;
    client->joined = loop_now();
    client->seat = NO_SEAT;
    return client;
}

struct client *client_host(const struct rules *rules, const struct settings *settings,
                           struct message *error)
{
    struct lobby lobby = {.id = (unsigned)entropy()};
    pid_t server = 0;
    int fd = server_start(rules, settings, &(struct heritage){.lobby = &lobby}, &server, error);

    return client_new(fd, server, true, settings);
}

struct client *client_join(const struct offer *offer, bool plays, const struct settings *settings,
                           struct message *error)
{
    struct identity own = identity_own();
    struct client *client = client_new(discovery_connect(offer), 0, plays, settings);

    if (client)
        client->trusting = identity_same(&offer->host, &own);
    else
        message_set(error, "cannot join: %s", strerror(errno));
    return client;
}

struct client *client_arena(const struct settings *settings, struct message *error)
{
    pid_t server = 0;
    int fd = meet_arena(settings, &server, error);
    struct client *client = client_new(fd, server, true, settings);

    if (client)
        client->lobby.arena = true;
    return client;
}

static void close_record(struct client *client)
{
    struct record_reader *reader = client->earlier.game ? &client->earlier : &client->reader;

    if (!client->save)
        return;
    /* In mid-update, the text may already name a move that has not been made. */
    if (!reader->has_pending)
        record_seal(&reader->record);
    save_sync(client->save, &reader->record);
    if (!client->onlooker && reader == &client->reader && client->seat != NO_SEAT &&
        reader->game->outcome != OUTCOME_UNFINISHED)
        history_note_game(reader->game, client->seat);
    save_close(client->save, reader->game);
    save_free(client->save);
    client->save = NULL;
}

static void forget_match(struct client *client)
{
    if (client->echo && client->parting)
        buffer_printf(client->echo, "forget\n");
    close_record(client);
    record_reader_free(&client->reader);
    record_reader_free(&client->earlier);
    client->game = NULL;
    client->seat = NO_SEAT;
    client->update = UPDATE_DONE;
}

static bool number(char **rest, int high, int *value, struct message *error)
{
    return value_number(text_word(rest), 0, high, value, error);
}

static bool read_you(struct client *client, char *rest, struct message *error)
{
    int id = 0;
    int player = 0;

    if (!number(&rest, INT32_MAX, &id, error) ||
        !number(&rest, client->game ? client->game->rules.seats : SEATS_MAX, &player, error))
        return false;
    client->hosting = id == 0;
    client->seat = player - 1;
    client->attempts = 0;
    return true;
}

static bool read_heard(struct buffer *unheard, char *rest, struct message *error)
{
    int count = 0;
    bool good = number(&rest, INT32_MAX, &count, error);

    for (; count > 0 && unheard->length > 0; count--)
        buffer_drop(unheard, strcspn(unheard->bytes, "\n") + 1);
    return good;
}

static void read_note(struct client *client, char *rest)
{
    enum reason reason = reason_of(text_word(&rest));
    const char *name = text_word(&rest);

    if (reason >= REASON_HELLO)
        message_set(&client->news, "%.32s: %s", name, reasons[reason].sentence);
    else if (reason == REASON_NO_ROOM)
        message_set(&client->news, "%s", reasons[reason].sentence);
    else
        message_set(&client->news,
                    reason == REASON_REMOVED    ? "%.32s was removed by the host."
                    : reason == REASON_REJOINED ? "%.32s has joined again."
                    : reason == REASON_RUBBISH  ? "%.32s was dropped for sending rubbish."
                    : reason == REASON_FLOOD    ? "%.32s was dropped for flooding."
                    : reason == REASON_DEAF     ? "%.32s was dropped for not reading."
                                                : "%.32s has left.",
                    name);
}

static bool begin_match(struct client *client, char *rest, struct message *error)
{
    int player = 0;

    if (client->match_number > MATCHES_AT_ONCE + (loop_now() - client->joined) / SECONDS)
        return fail(error, "matches come too fast");
    if (client->game)
        client->earlier = client->reader;
    else
        record_reader_free(&client->reader);
    client->reader = (struct record_reader){.keep_text = true};
    client->game = NULL;
    client->update = UPDATE_RECORD;
    client->match_number++;
    bool good = number(&rest, SEATS_MAX, &player, error);
    client->seat = player - 1;
    return good;
}

/* Only such a record is stored from another user's server, which could otherwise plant a solo
 * score.
 */
static bool is_hosted_match(const struct rules *rules)
{
    return rules_match(rules) && *rules->seat[0].name;
}

static void open_record(struct client *client, bool onlooker)
{
    struct outlets outlets = setup_outlets(&client->settings);

    close_record(client);
    outlets.onlooker = client->onlooker = onlooker;
    client->save = save_new(&client->reader.rules, client->reader.time, &outlets);
}

/* A new host sends the record from its start. Unless it begins with all that was final, it is
 * another match, and the earlier one is stored as it stood. */
static bool extends(const struct record_reader *reader, const struct record_reader *earlier)
{
    return earlier->game && reader->game->move >= earlier->record.move &&
           strncmp(reader->record.text.bytes, earlier->record.text.bytes,
                   earlier->record.text.length) == 0;
}

static bool read_final(struct client *client, char *rest, struct message *error)
{
    struct record_reader *reader = &client->reader;
    int move = 0;

    if (!reader->game || client->seat >= reader->rules.seats)
        return fail(error, "an update came before its match");
    if (!number(&rest, MOVES_MAX, &move, error) || !record_read_reach(reader, move, error))
        return false;
    timeline_start(&client->timeline, reader->game, NULL, NULL);
    client->update = UPDATE_ORDERS;
    bool onlooker = client->seat == NO_SEAT || client->echo ||
                    !(client->trusting || is_hosted_match(&reader->rules));
    bool is_new = !client->game && !extends(reader, &client->earlier);
    if (is_new || (client->save && client->onlooker && !onlooker))
        open_record(client, onlooker);
    record_reader_free(&client->earlier);
    client->match_is_new |= is_new;
    client->game = reader->game;
    if (timeline_over(&client->timeline))
        close_record(client);
    else if (client->save)
        save_sync(client->save, &reader->record);
    return true;
}

/* An arena's seats change hands, and its record has only the names that a round began with. */
static void rename_seats(struct rules *rules, const struct lobby *lobby)
{
    for (int seat = 0; seat < SEATS_MAX; seat++)
        text_copy(rules->seat[seat].name, NAME_SIZE, rival_names[seat]);
    for (const struct member *one = lobby->member; one < lobby->member + lobby->count; one++)
        if (one->seat != NO_SEAT)
            text_copy(rules->seat[one->seat].name, NAME_SIZE, one->name);
}

static bool read_now(struct client *client, char *rest, struct message *error)
{
    int move = 0;
    int away = 0;
    int countdown = 0;

    if (!number(&rest, MOVES_MAX, &move, error) || !number(&rest, 9, &countdown, error) ||
        !number(&rest, UINT8_MAX, &away, error))
        return false;
    while (client->timeline.present < move && timeline_advance(&client->timeline))
        continue;
    if (move != client->standing.move || countdown != client->standing.countdown)
        client->standing = (struct standing){move, countdown, .made_at = loop_now()};
    client->standing.away = (unsigned)away;
    predict(client, client->unheard.bytes);
    if (client->lobby.arena)
        rename_seats(&client->reader.game->rules, &client->lobby);
    client->update = UPDATE_DONE;
    return true;
}

static bool read_update(struct client *client, const char *keyword, char *rest, char *whole,
                        struct message *error)
{
    struct order order;

    if (client->update == UPDATE_ORDERS && strcmp(keyword, "now") == 0)
        return read_now(client, rest, error);
    if (client->update == UPDATE_ORDERS)
        return record_read_order(keyword, rest, client->reader.rules.seats, &order, error) &&
               (timeline_place(&client->timeline, order.move, order.seat, order.order) ||
                fail(error, "a turn is out of reach"));
    if (client->update == UPDATE_DONE && client->game)
        timeline_retreat(&client->timeline);
    client->update = UPDATE_RECORD;
    if (strcmp(keyword, "final") == 0)
        return read_final(client, rest, error);
    if (client->reader.record.text.length > MATCH_BYTES_MAX)
        return fail(error, "the match is too long");
    return record_read_line(&client->reader, whole, error);
}

static bool hear(struct client *client, char *line, struct message *error)
{
    char whole[CHANNEL_LINE_MAX + 1];

    text_copy(whole, sizeof whole, line);
    const char *keyword = text_word(&line);
    if (strcmp(keyword, "bye") == 0) {
        client->parting = reason_of(line);
        return true;
    }
    if (client->echo)
        buffer_printf(client->echo, "%s\n", whole);
    if (client->remote && strcmp(keyword, "forget") == 0) {
        forget_match(client);
        return true;
    }
    if (strcmp(keyword, "note") == 0) {
        read_note(client, line);
        return true;
    }
    if (strcmp(keyword, "call") == 0) {
        client->called_at = loop_now();
        return true;
    }
    if (lobby_has_keyword(keyword))
        return lobby_read(&client->lobby, keyword, line, error);
    if (strcmp(keyword, "you") == 0)
        return read_you(client, line, error);
    if (strcmp(keyword, "heard") == 0)
        return read_heard(&client->unheard, line, error);
    if (strcmp(keyword, "match") == 0)
        return begin_match(client, line, error);
    return read_update(client, keyword, line, whole, error);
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
            if (!hear(client, line, &error)) {
                message_set(&client->news, "The host makes no sense: %s", error.text);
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
    while (client->server && waitpid(client->server, NULL, WNOHANG) == 0 && loop_now() < deadline) {
        struct waiting waiting = loop_begin(loop_now() + MILLISECONDS);
        loop_wait(&waiting);
    }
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
        forget_match(client);
        client->lobby.known = false;
        return meet_arena(&client->settings, &client->server, IGNORE_ERROR);
    }
    if (!lost || !client->lobby.known)
        return -1;
    if (client->game && (client_is_solo(client) || !is_hosted_match(&client->reader.rules)))
        forget_match(client);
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
    if (client->ended || client->parting) {
        hang_up(client);
        int fd = client->ended ? -1 : reconnect(client);
        if (fd >= 0)
            greet(client, fd);
        else if (client->echo)
            buffer_printf(client->echo, "bye %s\n",
                          reasons[client->parting ? client->parting : REASON_HOST_LEFT].code);
        else if (!client->ended)
            message_set(&client->news, "%s", reasons[client->parting].sentence);
        client->ended = fd < 0;
        client->parting = REASON_NONE;
    }
    if (client->ended)
        close_record(client);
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
    while (client->hosting && !client->ended && !client->parting && loop_now() < deadline) {
        struct waiting waiting = loop_begin(deadline);
        loop_read(&waiting, client->channel.from);
        loop_wait(&waiting);
        receive(client);
    }
    hang_up(client);
    forget_match(client);
    buffer_free(&client->unheard);
    free(client);
}
