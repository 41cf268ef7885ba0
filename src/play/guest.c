#include "play/guest.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "play/protocol.h"
#include "play/server.h"
#include "store/scores.h"
#include "store/value.h"

#define PARTING_WAIT (1 * SECONDS)

enum {
    MATCH_BYTES_MAX = 64 << 20, /* weeks of play */
    MATCHES_AT_ONCE = 4,        /* beyond one a second; a countdown alone takes two */
};

void guest_say(struct guest *guest, const char *format, ...)
{
    char line[64];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_printf(&guest->channel.outbox, "%s\n", line);
    channel_send(&guest->channel);
}

void guest_set_away(struct guest *guest, bool away)
{
    if (away != guest->said_away)
        guest_say(guest, away ? "away" : "here");
    guest->said_away = away;
}

void guest_order(struct guest *guest, int32_t seen, uint8_t order)
{
    struct input input = {0};

    if (guest->seat == NO_SEAT)
        return;
    input.order[guest->seat] = order;
    record_write_orders(&guest->channel.outbox, seen + 1, input);
    channel_send(&guest->channel);
}

static struct guest *greet(int fd, bool plays, const struct settings *settings)
{
    struct guest *guest = memory_new(1, sizeof *guest);

    channel_open(&guest->channel, fd, fd);
    guest->plays = plays;
    guest->copy = settings->record;
    guest->shared = path_shared(settings->shared_dir.text);
    guest->joined = loop_now();
    guest->seat = NO_SEAT;
    guest_say(guest, "snake %d %s", PROTOCOL_VERSION, plays ? "play" : "watch");
    return guest;
}

struct guest *guest_host(const struct rules *rules, const struct settings *settings,
                         struct error *error)
{
    pid_t server = 0;
    int fd = server_start(rules, settings, &server, error);

    if (fd < 0)
        return NULL;
    struct guest *guest = greet(fd, true, settings);
    guest->server = server;
    return guest;
}

struct guest *guest_join(const struct offer *offer, bool plays, const struct settings *settings,
                         struct error *error)
{
    int fd = meeting_connect(offer);

    if (fd < 0)
        fail(error, "cannot join: %s", strerror(errno));
    return fd < 0 ? NULL : greet(fd, plays, settings);
}

static void close_record(struct guest *guest)
{
    if (!guest->save)
        return;
    /* In mid-update, the text may already name a move that has not been made. */
    if (!guest->reader.has_pending)
        record_seal(&guest->reader.record);
    save_sync(guest->save, &guest->reader.record);
    save_close(guest->save, guest->reader.game, &guest->shared);
    guest->save = NULL;
}

static bool number(char **rest, int high, int *value, struct error *error)
{
    return value_number(text_word(rest), 0, high, value, error);
}

static bool read_lobby(struct lobby *lobby, char *rest, struct error *error)
{
    int mode = 0;

    if (!value_mode(text_word(&rest), &mode, error) ||
        !number(&rest, SEATS_MAX, &lobby->rivals, error) ||
        !number(&rest, INT32_MAX, &lobby->watchers, error))
        return false;
    lobby->mode = (enum mode_id)mode;
    lobby->known = true;
    for (lobby->count = 0; *rest && lobby->count < SEATS_MAX; lobby->count++) {
        if (!number(&rest, INT32_MAX, &lobby->member[lobby->count].id, error))
            return false;
        value_name(lobby->member[lobby->count].name, text_word(&rest));
    }
    return true;
}

static bool read_rules(struct lobby *lobby, char *rest, struct error *error)
{
    bool good = value_size(text_word(&rest), &lobby->width, &lobby->height, error);

    fail(&lobby->description, "%.76s", rest);
    return good;
}

static bool begin_match(struct guest *guest, char *rest, struct error *error)
{
    int player = 0;

    if (guest->match_number > MATCHES_AT_ONCE + (loop_now() - guest->joined) / SECONDS)
        return fail(error, "matches come too fast");
    close_record(guest);
    reader_free(&guest->reader);
    guest->reader.keep_text = true;
    guest->game = NULL;
    guest->stage = UPDATE_RECORD;
    guest->match_number++;
    bool good = number(&rest, SEATS_MAX, &player, error);
    guest->seat = player - 1;
    return good;
}

/* A host who plays alone, to be watched, has played an ordinary game. */
static enum keeping keeping(const struct guest *guest)
{
    if (guest->server && scores_count(&guest->reader.rules))
        return KEEP_RESUMABLE;
    return guest->seat == NO_SEAT ? KEEP_NOTHING : KEEP_RECENT;
}

static bool read_final(struct guest *guest, char *rest, struct error *error)
{
    struct reader *reader = &guest->reader;
    int move = 0;

    if (!reader->game || guest->seat >= reader->rules.seats)
        return fail(error, "an update came before its match");
    if (!number(&rest, MOVES_MAX, &move, error) || !reader_reach(reader, move, error))
        return false;
    timeline_start(&guest->timeline, reader->game, NULL, NULL);
    guest->stage = UPDATE_ORDERS;
    if (!guest->game)
        guest->save =
            save_new(&reader->rules, reader->time, loop_entropy(), keeping(guest), guest->copy);
    guest->game = reader->game;
    if (timeline_over(&guest->timeline))
        close_record(guest);
    else if (guest->save)
        save_sync(guest->save, &reader->record);
    return true;
}

static bool read_now(struct guest *guest, char *rest, struct error *error)
{
    int move = 0;
    int away = 0;

    if (!number(&rest, MOVES_MAX, &move, error) || !number(&rest, 9, &guest->countdown, error) ||
        !number(&rest, UINT8_MAX, &away, error))
        return false;
    while (guest->timeline.present < move && timeline_advance(&guest->timeline))
        continue;
    guest->away = (unsigned)away;
    guest->stage = UPDATE_DONE;
    return true;
}

static bool read_update(struct guest *guest, const char *keyword, char *rest, char *whole,
                        struct error *error)
{
    struct order order;

    if (guest->stage == UPDATE_ORDERS && strcmp(keyword, "now") == 0)
        return read_now(guest, rest, error);
    if (guest->stage == UPDATE_ORDERS)
        return reader_order(keyword, rest, guest->reader.rules.seats, &order, error) &&
               (timeline_place(&guest->timeline, order.move, order.seat, order.order) ||
                fail(error, "a turn is out of reach"));
    if (guest->stage == UPDATE_DONE && guest->game)
        timeline_retreat(&guest->timeline);
    guest->stage = UPDATE_RECORD;
    if (strcmp(keyword, "final") == 0)
        return read_final(guest, rest, error);
    if (guest->reader.record.text.length > MATCH_BYTES_MAX)
        return fail(error, "the match is too long");
    return reader_line(&guest->reader, whole, error);
}

static bool hear(struct guest *guest, char *line, struct error *error)
{
    char whole[CHANNEL_LINE_MAX + 1];

    text_copy(whole, sizeof whole, line);
    const char *keyword = text_word(&line);
    if (strcmp(keyword, "bye") == 0 || strcmp(keyword, "note") == 0) {
        guest->ended = *keyword == 'b';
        fail(&guest->news, "%.100s", line);
        return true;
    }
    if (strcmp(keyword, "rules") == 0)
        return read_rules(&guest->lobby, line, error);
    if (strcmp(keyword, "lobby") == 0)
        return read_lobby(&guest->lobby, line, error);
    if (strcmp(keyword, "match") == 0)
        return begin_match(guest, line, error);
    return read_update(guest, keyword, line, whole, error);
}

static void end(struct guest *guest, const char *reason, const char *detail)
{
    fail(&guest->news, "%s%s", reason, detail);
    guest->ended = true;
}

bool guest_poll(struct guest *guest, const struct waiting *ready)
{
    struct error error;

    channel_send(&guest->channel);
    if (guest->ended || !loop_can_read(ready, guest->channel.from))
        return false;
    channel_receive(&guest->channel);
    for (char *line; !guest->ended && (line = channel_line(&guest->channel));)
        if (!hear(guest, line, &error))
            end(guest, "the host makes no sense: ", error.text);
    if (!guest->ended && guest->channel.ended)
        end(guest, "the connection to the host is gone", "");
    if (guest->ended) {
        close_record(guest);
        channel_close(&guest->channel);
    }
    return guest->ended || guest->stage == UPDATE_DONE;
}

/* Hears the server out, so that the host's record ends where the others' do. */
static void stop_server(struct guest *guest)
{
    instant deadline = loop_now() + PARTING_WAIT;

    shutdown(guest->channel.to, SHUT_WR);
    while (!guest->ended && loop_now() < deadline) {
        struct waiting waiting;
        loop_clear(&waiting);
        channel_watch(&guest->channel, &waiting);
        loop_until(&waiting, deadline);
        loop_wait(&waiting);
        guest_poll(guest, &waiting);
    }
    kill(guest->server, SIGKILL); /* it tells the host last, so it has nothing left to do */
    waitpid(guest->server, NULL, 0);
}

void guest_free(struct guest *guest)
{
    if (!guest)
        return;
    if (guest->server)
        stop_server(guest);
    close_record(guest);
    channel_close(&guest->channel);
    reader_free(&guest->reader);
    free(guest);
}
