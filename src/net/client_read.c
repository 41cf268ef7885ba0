#include "net/client_read.h"

#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "run/setup.h"
#include "store/history_file.h"

enum {
    MATCH_BYTES_MAX = 64 << 20, /* enough for weeks of play */
    MATCHES_AT_ONCE = 4,        /* allowed on top of one a second, which no real host reaches */
};

void client_predict(struct client *client, const char *lines)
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

void client_close_record(struct client *client)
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

void client_forget_match(struct client *client)
{
    if (client->echo && client->parting)
        buffer_printf(client->echo, "forget\n");
    client_close_record(client);
    record_reader_free(&client->reader);
    record_reader_free(&client->earlier);
    client->game = NULL;
    client->seat = NO_SEAT;
    client->update = UPDATE_DONE;
}

bool client_is_contest(const struct client *client)
{
    return rules_match(&client->reader.rules) && *client->reader.rules.seat[0].name;
}

static void open_record(struct client *client, bool onlooker)
{
    struct outlets outlets = setup_outlets(&client->settings);

    client_close_record(client);
    outlets.onlooker = client->onlooker = onlooker;
    client->save = save_new(&client->reader.rules, client->reader.time, &outlets);
}

static bool read_you(struct client *client, char *rest, struct message *error)
{
    int id = 0;
    int player = 0;

    if (!protocol_number(&rest, 0, INT32_MAX, &id, error) ||
        !protocol_number(&rest, 0, client->game ? client->game->rules.seats : SEATS_MAX, &player,
                         error))
        return false;
    client->hosting = id == 0;
    client->seat = player - 1;
    client->attempts = 0;
    return true;
}

static bool read_heard(struct buffer *unheard, char *rest, struct message *error)
{
    int count = 0;
    bool good = protocol_number(&rest, 0, INT32_MAX, &count, error);

    for (; count > 0 && unheard->length > 0; count--)
        buffer_drop(unheard, strcspn(unheard->bytes, "\n") + 1);
    return good;
}

static void read_note(struct client *client, char *rest)
{
    const char *sentence = reasons[reason_of(text_word(&rest))].note;
    char name[USER_NAME_SIZE];

    value_user(name, text_word(&rest));
    if (sentence)
        message_set(&client->news, "%s",
                    phrase_fill(_(sentence), unicode_for_terminal(name).text).text);
}

static bool begin_match(struct client *client, char *rest, struct message *error)
{
    int player = 0;

    if (client->match_number > MATCHES_AT_ONCE + (loop_now() - client->joined) / SECONDS)
        return fail(error, _("matches come too fast"));
    if (client->game)
        client->earlier = client->reader;
    else
        record_reader_free(&client->reader);
    client->reader = (struct record_reader){.keep_text = true};
    client->game = NULL;
    client->update = UPDATE_RECORD;
    client->match_number++;
    bool good = protocol_number(&rest, 0, SEATS_MAX, &player, error);
    client->seat = player - 1;
    return good;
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
        return fail(error, _("an update came before its record"));
    if (!protocol_number(&rest, 0, MOVES_MAX, &move, error) ||
        !record_read_reach(reader, move, error))
        return false;
    timeline_start(&client->timeline, reader->game, NULL, NULL);
    client->update = UPDATE_ORDERS;
    /* Another user's server must not be able to plant a solo score. */
    bool onlooker =
        client->seat == NO_SEAT || client->echo || !(client->trusting || client_is_contest(client));
    bool is_new = !client->game && !extends(reader, &client->earlier);
    if (is_new || (client->save && client->onlooker && !onlooker))
        open_record(client, onlooker);
    record_reader_free(&client->earlier);
    client->match_is_new |= is_new;
    client->game = reader->game;
    if (timeline_over(&client->timeline))
        client_close_record(client);
    else if (client->save)
        save_sync(client->save, &reader->record);
    return true;
}

static bool read_now(struct client *client, char *rest, struct message *error)
{
    int move = 0;
    int away = 0;
    int countdown = 0;

    if (!protocol_number(&rest, 0, MOVES_MAX, &move, error) ||
        !protocol_number(&rest, 0, 9, &countdown, error) ||
        !protocol_number(&rest, 0, UINT8_MAX, &away, error))
        return false;
    while (client->timeline.present < move && timeline_advance(&client->timeline))
        continue;
    if (move != client->standing.move || countdown != client->standing.countdown)
        client->standing = (struct standing){move, countdown, .made_at = loop_now()};
    client->standing.away = (unsigned)away;
    client->updated_at = loop_now();
    client_predict(client, client->unheard.bytes);
    client->update = UPDATE_DONE;
    return true;
}

static bool read_update(struct client *client, const char *keyword, char *rest, char *whole,
                        struct message *error)
{
    struct order order;

    if (!client->reader.keep_text)
        return fail(error, _("an update came before its match"));
    if (client->update == UPDATE_ORDERS && strcmp(keyword, "now") == 0)
        return read_now(client, rest, error);
    if (client->update == UPDATE_ORDERS)
        return record_read_order(keyword, rest, client->reader.rules.seats, &order, error) &&
               (timeline_place(&client->timeline, order.move, order.seat, order.order) ||
                fail(error, _("a turn is out of reach")));
    if (client->update == UPDATE_DONE && client->game)
        timeline_retreat(&client->timeline);
    client->update = UPDATE_RECORD;
    if (strcmp(keyword, "final") == 0)
        return read_final(client, rest, error);
    if (client->reader.record.text.length > MATCH_BYTES_MAX)
        return fail(error, _("the match is too long"));
    return record_read_line(&client->reader, whole, error);
}

bool client_read_line(struct client *client, char *line, struct message *error)
{
    char whole[CHANNEL_LINE_MAX + 1];

    text_copy(whole, sizeof whole, line);
    const char *keyword = text_word(&line);
    if (client->echo && strcmp(keyword, "bye") != 0)
        buffer_printf(client->echo, "%s\n", whole);

    if (strcmp(keyword, "bye") == 0)
        client->parting = reasons[reason_of(line)].parting ? reason_of(line) : REASON_VERSION;
    else if (client->remote && strcmp(keyword, "forget") == 0)
        client_forget_match(client);
    else if (client->remote && strcmp(keyword, "ping") == 0)
        client->pinged = true;
    else if (strcmp(keyword, "note") == 0)
        read_note(client, line);
    else if (strcmp(keyword, "call") == 0)
        client->called_at = loop_now();
    else if (lobby_has_keyword(keyword))
        return lobby_read(&client->lobby, keyword, line, error);
    else if (strcmp(keyword, "you") == 0)
        return read_you(client, line, error);
    else if (strcmp(keyword, "heard") == 0)
        return read_heard(&client->unheard, line, error);
    else if (strcmp(keyword, "match") == 0)
        return begin_match(client, line, error);
    else
        return read_update(client, keyword, line, whole, error);
    return true;
}
