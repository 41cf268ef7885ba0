/* The targets for what other processes send. */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bot/json.h"
#include "link/link.h"
#include "net/admission.h"
#include "net/arena.h"
#include "net/client_read.h"
#include "net/inform.h"
#include "net/requests.h"
#include "targets.h"
#include "term/bindings.h"
#include "term/keys.h"

static struct message error;

static void check_json(const char *line)
{
    int depth = 0;
    bool quoted = false;

    for (; *line != '\n'; line++) {
        quoted ^= *line == '"';
        depth += !quoted * ((*line == '{' || *line == '[') - (*line == '}' || *line == ']'));
        if (*line < ' ' || (*line == ',' && (strchr(",[{", line[-1]) || strchr("]}", line[1]))))
            abort();
    }
    if (depth || quoted || line[1])
        abort();
}

/* Each line is a bot's answer, in a game that the input's length picks. */
void fuzz_bot(struct buffer *input)
{
    struct rules rules = {.mode = input->length % 2 ? MODE_VENOM : MODE_RUSH,
                          .width = 12,
                          .height = 9,
                          .wrap = true,
                          .tick_empty_ms = 100,
                          .tick_full_ms = 100,
                          .seed = input->length,
                          .seats = 2};
    const char *problem = NULL;
    struct game *game = game_new(&rules, &problem);
    char *rest = NULL;

    for (char *line = strtok_r(input->bytes, "\n", &rest);
         line && !game->outcome && game->move < 99; line = strtok_r(NULL, "\n", &rest)) {
        struct buffer scenery = {0};
        struct buffer question = {0};
        if (game->phase == PHASE_PLAYING && game->snake[0].fate == FATE_ALIVE) {
            json_scenery(&scenery, game);
            json_game(&question, game, 0, &scenery);
            check_json(question.bytes);
        }
        game_step(game, &(struct input){{json_read_answer(line)}});
        buffer_free(&scenery);
        buffer_free(&question);
    }
    game_free(game);
}

/* With an echo it stores nothing, and having joined long ago it takes matches at any rate. */
static struct client *new_client(struct buffer *echo)
{
    struct client *client = client_remote((struct channel){.from = -1, .to = -1, .ended = true},
                                          true, &default_settings);

    client->echo = echo;
    client->joined -= 10000 * SECONDS;
    return client;
}

/* What a server or a relay sends. A blank line is a key of the player's. */
void fuzz_client(struct buffer *input)
{
    struct buffer echo = {0};
    struct client *client = new_client(&echo);
    struct channel server = {.inbox = *input};
    bool good = true;

    for (char *line; good && !client->parting && (line = channel_line(&server));)
        if (*line)
            good = client_read_line(client, line, &error);
        else if (client_is_playing(client))
            client_order(client, client->timeline.present, order_turn(server.taken % DIRECTIONS));
    fuzz_check_error(good, &error);
    fuzz_check_error(!*client->news.text, &client->news);
    if (client->lobby.known) {
        struct setup setup;
        lobby_recall(&client->lobby, &client->settings);
        describe_rules(&client->lobby.rules);
        if (setup_hosted(&client->settings, (struct window_size){0}, &setup, &error))
            setup_free(&setup);
    }
    client_free(client);
    buffer_free(&echo);
}

enum { GUESTS = 4, SERVER_LINES_MAX = 60 };

/* A client must understand all that the server has sent it. */
static void listen_in(struct channel *channel, struct client *client)
{
    channel_receive(channel);
    for (char *line; !client->parting && (line = channel_line(channel));)
        if (!client_read_line(client, line, &error))
            abort();
}

static void serve_line(struct room *room, int id, int fd, char *line)
{
    /* The host may name a level, which must not lead out of the working directory. */
    for (char *slash = line; (slash = strchr(slash, '/'));)
        *slash = '_';
    send(fd, line, strlen(line), MSG_NOSIGNAL);
    send(fd, "\n", 1, MSG_NOSIGNAL);
    for (int i = 0; i < room->peers.count; i++)
        if (room->peers.peer[i].id == id)
            requests_read(room, &room->peers.peer[i]);
}

/* What clients send. A line's first byte picks who sends the rest, and a dot lets time pass. The
 * room is an arena if the input begins with one. */
void fuzz_server(struct buffer *input)
{
    struct room *room = memory_new(1, sizeof *room);
    struct channel script = {.inbox = *input};
    struct channel channels[GUESTS];
    struct client *clients[GUESTS];
    struct buffer echo = {0};

    room->settings = default_settings;
    room->lobby.arena = *input->bytes == '.';
    setup_hosted(&room->settings, (struct window_size){0}, &room->setup, &error);
    for (int i = 0; i < GUESTS; i++) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
            abort();
        peers_add(&room->peers, ends[0], (uid_t)i / 2, 0);
        channel_open(&channels[i], ends[1], ends[1]);
        clients[i] = new_client(&echo);
    }
    char *line = channel_line(&script);
    for (int lines = 0; line && lines < SERVER_LINES_MAX; lines++, line = channel_line(&script)) {
        int sender = (unsigned char)*line % GUESTS;
        if (*line == '.' || !*line)
            room->now += 700 * MILLISECONDS;
        else
            serve_line(room, sender, channels[sender].to, line + 1);
        admission_review(room);
        if (room->peers.count == 0 || room->peers.peer[0].id != 0)
            break;
        if (room->lobby.arena)
            arena_review(room);
        if (room->match.run) /* The rivals' searches would take nearly all the time. */
            room->match.run->timeline.advise = NULL;
        room->update_version += match_tick(&room->match, room->now);
        inform_all(room);
        for (int i = 0; i < GUESTS; i++)
            listen_in(&channels[i], clients[i]);
    }
    for (int i = 0; i < room->peers.count; i++)
        channel_close(&room->peers.peer[i].channel);
    for (int i = 0; i < GUESTS; i++) {
        channel_close(&channels[i]);
        client_free(clients[i]);
    }
    run_free(room->match.run);
    setup_free(&room->setup);
    buffer_free(&echo);
    free(room);
}

/* Keys and answers, during a game that shows a move for each key. No move may count as seen before
 * it was shown, and any key that can be bound must then work. */
void fuzz_terminal(struct buffer *input)
{
    struct decoder decoder = {0};
    struct bindings bindings = {0};
    struct buffer outbox = {0};
    struct link link;
    int32_t move = 0;
    instant now = 1 * SECONDS;

    link_open(&link, SOURCE_UNHEARD, 0, SPEED_UNKNOWN);
    link_probe(&link, now);
    for (size_t i = 0; i < input->length; i++) {
        unsigned char byte = (unsigned char)input->bytes[i];
        int key = decoder_feed(&decoder, byte, now);
        enum action action = (enum action)(ACTION_UP + i % (ACTIONS - ACTION_UP));
        if (key == CODE_STATUS || key == CODE_IDENTITY) {
            link_answer(&link, key == CODE_STATUS ? ANSWER_STATUS : ANSWER_IDENTITY, now);
        } else if (key == CODE_NARROW || key == CODE_WIDE) {
            link_answer(&link, ANSWER_POSITION, now);
        } else if (key != CODE_NONE) {
            if (bindings_choose(&bindings, action, key, &error) &&
                !bindings_match(&bindings, action, false, key))
                abort();
            now += byte * MILLISECONDS;
            link_update(&link, NULL, now);
            if (byte % 2 ? link_admit(&link, now) : !link_guard(&link, now))
                link_show(&link, ++move, now);
            link_send(&link, (size_t)byte * 8, &outbox, now);
        }
        decoder_expire(&decoder, now);
        if (link_status(&link, now).seen > move)
            abort();
    }
    buffer_free(&outbox);
}
