#include "net/client.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "format/value.h"
#include "net/protocol.h"
#include "net/server.h"
#include "store/history_file.h"

#define PARTING_WAIT (1 * SECONDS)

enum {
    MATCH_BYTES_MAX = 64 << 20, /* enough for weeks of play */
    MATCHES_AT_ONCE = 4,        /* allowed on top of one a second, which no real host reaches */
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

void client_answer_call(struct client *client)
{
    client_say(client, "present");
    client->called_at = 0;
}

bool client_is_playing(const struct client *client)
{
    return client->seat != NO_SEAT && client->game && !timeline_over(&client->timeline);
}

void client_order(struct client *client, int32_t seen, uint8_t order)
{
    struct input input = {0};

    if (client->seat == NO_SEAT)
        return;
    input.order[client->seat] = order;
    record_write_orders(&client->channel.outbox, seen + 1, input);
    channel_send(&client->channel);
}

static struct client *greet(int fd, bool plays, const struct settings *settings)
{
    struct client *client = memory_new(1, sizeof *client);

    channel_open(&client->channel, fd, fd);
    client->plays = plays;
    client->outlets = setup_outlets(settings);
    client->joined = loop_now();
    client->seat = NO_SEAT;
    client_say(client, "snake %d %s %s", PROTOCOL_VERSION, plays ? "play" : "watch", path_player());
    return client;
}

struct client *client_host(const struct rules *rules, const struct settings *settings,
                           struct message *error)
{
    pid_t server = 0;
    int fd = server_start(rules, settings, &server, error);

    if (fd < 0)
        return NULL;
    struct client *client = greet(fd, true, settings);
    client->server = server;
    return client;
}

struct client *client_join(const struct offer *offer, bool plays, const struct settings *settings,
                           struct message *error)
{
    int fd = discovery_connect(offer);

    if (fd < 0)
        message_set(error, "cannot join: %s", strerror(errno));
    return fd < 0 ? NULL : greet(fd, plays, settings);
}

static void close_record(struct client *client)
{
    if (!client->save)
        return;
    /* In mid-update, the text may already name a move that has not been made. */
    if (!client->reader.has_pending)
        record_seal(&client->reader.record);
    save_sync(client->save, &client->reader.record);
    if (!client->outlets.onlooker && client->reader.game->outcome != OUTCOME_UNFINISHED)
        history_note_game(client->reader.game, client->seat);
    save_close(client->save, client->reader.game);
    save_free(client->save);
    client->save = NULL;
}

static bool number(char **rest, int high, int *value, struct message *error)
{
    return value_number(text_word(rest), 0, high, value, error);
}

static bool read_lobby(struct lobby *lobby, char *rest, struct message *error)
{
    if (!number(&rest, SEATS_MAX, &lobby->rivals, error) ||
        !number(&rest, INT32_MAX, &lobby->watchers, error))
        return false;
    lobby->known = true;
    for (lobby->count = 0; *rest && lobby->count < SEATS_MAX; lobby->count++) {
        if (!number(&rest, INT32_MAX, &lobby->member[lobby->count].id, error))
            return false;
        value_name(lobby->member[lobby->count].name, text_word(&rest));
    }
    return true;
}

static bool read_rules(struct rules *rules, char *rest, struct message *error)
{
    int mode = 0;
    bool good = value_mode(text_word(&rest), &mode, error) &&
                value_size(text_word(&rest), &rules->width, &rules->height, error) &&
                value_flag(text_word(&rest), &rules->wrap, error) &&
                value_tick(text_word(&rest), &rules->tick_empty_ms, &rules->tick_full_ms, error) &&
                value_unsigned(text_word(&rest), &rules->seed, error) &&
                value_number(text_word(&rest), 0, (1 << TWISTS) - 1, &rules->twists, error);

    rules->mode = (enum mode_id)mode;
    rules->daily = rules->seed != 0;
    value_name(rules->level, text_word(&rest));
    return good;
}

static void read_reason(struct client *client, char *rest)
{
    enum reason reason = reason_of(text_word(&rest));
    const char *name = text_word(&rest); /* in a note, of the player that it is about */

    if (client->ended || reason == REASON_NO_ROOM)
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
    close_record(client);
    record_reader_free(&client->reader);
    client->reader.keep_text = true;
    client->game = NULL;
    client->update = UPDATE_RECORD;
    client->match_number++;
    client->match_is_new = true;
    bool good = number(&rest, SEATS_MAX, &player, error);
    client->seat = player - 1;
    return good;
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
    /* A guest stores only a hosted match, or a host could plant a solo score on them. */
    client->outlets.onlooker =
        client->seat == NO_SEAT ||
        (!client->server && (!*reader->rules.seat[0].name || !reader->game->match));
    if (!client->game)
        client->save = save_new(&reader->rules, reader->time, &client->outlets);
    client->game = reader->game;
    if (timeline_over(&client->timeline))
        close_record(client);
    else if (client->save)
        save_sync(client->save, &reader->record);
    return true;
}

static bool read_now(struct client *client, char *rest, struct message *error)
{
    int move = 0;
    int away = 0;

    if (!number(&rest, MOVES_MAX, &move, error) || !number(&rest, 9, &client->countdown, error) ||
        !number(&rest, UINT8_MAX, &away, error))
        return false;
    while (client->timeline.present < move && timeline_advance(&client->timeline))
        continue;
    client->away = (unsigned)away;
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
    if (strcmp(keyword, "bye") == 0 || strcmp(keyword, "note") == 0) {
        client->ended = *keyword == 'b';
        read_reason(client, line);
        return true;
    }
    if (strcmp(keyword, "call") == 0) {
        client->called_at = loop_now();
        return true;
    }
    if (strcmp(keyword, "rules") == 0)
        return read_rules(&client->lobby.rules, line, error);
    if (strcmp(keyword, "lobby") == 0)
        return read_lobby(&client->lobby, line, error);
    if (strcmp(keyword, "match") == 0)
        return begin_match(client, line, error);
    return read_update(client, keyword, line, whole, error);
}

bool client_poll(struct client *client, const struct waiting *ready)
{
    struct message error;

    channel_send(&client->channel);
    if (client->ended || !loop_can_read(ready, client->channel.from))
        return false;
    channel_receive(&client->channel);
    for (char *line; !client->ended && (line = channel_line(&client->channel));)
        if (!hear(client, line, &error)) {
            message_set(&client->news, "The host makes no sense: %s", error.text);
            client->ended = true;
        }
    if (!client->ended && client->channel.ended) {
        message_set(&client->news, "%s", reasons[REASON_LEFT].sentence);
        client->ended = true;
    }
    if (client->ended) {
        close_record(client);
        channel_close(&client->channel);
    }
    return client->ended || client->update == UPDATE_DONE;
}

/* Reads the server's last update, so that the host's record ends where the guests' do. */
static void stop_server(struct client *client)
{
    instant deadline = loop_now() + PARTING_WAIT;

    shutdown(client->channel.to, SHUT_WR);
    while (!client->ended && loop_now() < deadline) {
        struct waiting waiting = loop_begin(deadline);
        channel_watch(&client->channel, &waiting);
        loop_wait(&waiting);
        client_poll(client, &waiting);
    }
    kill(client->server, SIGKILL); /* safe, as the host is the last that it says bye to */
    waitpid(client->server, NULL, 0);
}

void client_free(struct client *client)
{
    if (!client)
        return;
    if (client->server)
        stop_server(client);
    close_record(client);
    channel_close(&client->channel);
    record_reader_free(&client->reader);
    free(client);
}
