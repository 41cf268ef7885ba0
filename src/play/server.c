#include "play/server.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "game/mode.h"
#include "io/meeting.h"
#include "play/contest.h"
#include "play/peers.h"
#include "play/protocol.h"
#include "store/reader.h"
#include "store/scores.h"
#include "store/scribe.h"
#include "store/value.h"

enum { REMOVED_MAX = 32 };

struct server {
    struct rules rules;
    enum driver skill;
    int rivals; /* wanted */
    int listener;
    struct peers peers;
    struct contest contest;
    uid_t seat_user[SEATS_MAX];
    uid_t removed[REMOVED_MAX];
    int removed_count;
    unsigned lobby_version, update_version, match_number;
    instant now;
};

static void note(struct server *server, const char *about, const char *text)
{
    for (int i = 0; i < server->peers.count; i++) {
        struct peer *peer = &server->peers.peer[i];
        if ((peer->role == ROLE_PLAYER || peer->role == ROLE_WATCHER) &&
            peer->channel.outbox.length == 0)
            buffer_printf(&peer->channel.outbox, "note %s: %s\n", about, text);
    }
}

static void drop(struct server *server, struct peer *peer, const char *reason)
{
    enum role role = peer->role;

    peer_drop(peer, reason);
    if (role == ROLE_PLAYER)
        note(server, peer->name, reason ? reason : "left");
    server->lobby_version += role != ROLE_UNKNOWN;
    server->update_version += role == ROLE_PLAYER;
}

static struct peer *holder(struct server *server, int seat)
{
    for (int i = 0; i < server->peers.count; i++)
        if (server->peers.peer[i].seat == seat)
            return &server->peers.peer[i];
    return NULL;
}

static bool is_away(struct server *server, int seat)
{
    const struct peer *peer = holder(server, seat);
    return server->contest.game->rules.seat[seat].driver == DRIVER_PERSON && (!peer || peer->away);
}

/* A dropped SSH connection can leave its process behind, so a stalled player's seat is free too. */
static void return_to_seat(struct server *server, struct peer *peer)
{
    for (int seat = 0; seat < server->contest.game->rules.seats; seat++) {
        struct peer *old = holder(server, seat);
        if (!is_away(server, seat) || server->seat_user[seat] != peer->user || (old && !old->id))
            continue;
        if (old)
            drop(server, old, "joined again from another terminal");
        peer->seat = seat;
        server->update_version++;
        return;
    }
}

/* While a match runs, a player who has dropped keeps their place. */
static int places_taken(struct server *server)
{
    int taken = peers_with_role(&server->peers, ROLE_PLAYER);

    if (contest_running(&server->contest))
        for (int seat = 0; seat < server->contest.game->rules.seats; seat++)
            taken += is_away(server, seat) && !holder(server, seat);
    return taken;
}

static const char *greet(struct server *server, struct peer *peer, char *line)
{
    struct error ignored;
    char login[NAME_SIZE];
    int version = 0;

    if (strcmp(text_word(&line), "snake") != 0)
        return "dropped for sending rubbish";
    if (!value_number(text_word(&line), PROTOCOL_VERSION, PROTOCOL_VERSION, &version, &ignored))
        return "the host has another version of snake";
    for (int i = 0; i < server->removed_count; i++)
        if (server->removed[i] == peer->user)
            return "removed by the host";
    bool plays = strcmp(text_word(&line), "play") == 0;
    meeting_user_name(peer->user, login);
    value_name(peer->name, login);
    if (plays && contest_running(&server->contest))
        return_to_seat(server, peer);
    if (plays && peer->seat == NO_SEAT && places_taken(server) >= SEATS_MAX)
        return "the game is full, but you can watch it";
    peer->role = plays ? ROLE_PLAYER : ROLE_WATCHER;
    server->lobby_version++;
    return NULL;
}

static int rivals_seated(const struct server *server)
{
    int people = min(peers_with_role(&server->peers, ROLE_PLAYER), SEATS_MAX);
    int needed = modes[server->rules.mode]->min_seats - people;

    return clamp(server->rivals, max(needed, 0), SEATS_MAX - people);
}

static void start_match(struct server *server)
{
    struct rules rules = server->rules;
    struct peer *seated[SEATS_MAX];
    struct error error;
    int people = 0;

    for (int i = 0; i < server->peers.count && people < SEATS_MAX; i++)
        if (server->peers.peer[i].role == ROLE_PLAYER)
            seated[people++] = &server->peers.peer[i];
    rules.seats = people + rivals_seated(server);
    rules.seed += rules.daily ? 0 : server->match_number;
    for (int seat = 0; seat < rules.seats; seat++) {
        rules.seat[seat] = (struct seat){seat < people ? DRIVER_PERSON : server->skill, ""};
        if (seat < people)
            text_copy(rules.seat[seat].name, NAME_SIZE, seated[seat]->name);
    }
    if (!contest_start(&server->contest, &rules, server->now, &error)) {
        note(server, "cannot start", error.text);
        return;
    }
    for (int i = 0; i < server->peers.count; i++)
        server->peers.peer[i].seat = NO_SEAT;
    for (int seat = 0; seat < people; seat++) {
        seated[seat]->seat = seat;
        server->seat_user[seat] = seated[seat]->user;
    }
    server->match_number++;
    server->update_version++;
}

static void remove_peer(struct server *server, int id)
{
    for (int i = 1; i < server->peers.count; i++) {
        struct peer *peer = &server->peers.peer[i];
        if (peer->id != id || peer->role == ROLE_GONE)
            continue;
        if (peer->user != geteuid() && server->removed_count < REMOVED_MAX)
            server->removed[server->removed_count++] = peer->user;
        drop(server, peer, "removed by the host");
    }
}

static bool obey_host(struct server *server, const char *keyword, char *rest)
{
    struct error ignored;
    int number = 0;
    bool numbered = value_number(text_word(&rest), 0, INT32_MAX, &number, &ignored);

    if (strcmp(keyword, "start") == 0) {
        if (!contest_running(&server->contest))
            start_match(server);
    } else if (numbered && strcmp(keyword, "rivals") == 0) {
        server->rivals = number;
        server->lobby_version++;
    } else if (numbered && strcmp(keyword, "remove") == 0) {
        remove_peer(server, number);
    } else {
        return false;
    }
    return true;
}

/* An order for another seat is ignored rather than punished: it may be from the last match. */
static void steer(struct server *server, const struct peer *peer, struct order order)
{
    if (order.seat != peer->seat || !contest_running(&server->contest))
        return;
    timeline_order(&server->contest.timeline, order.seat, order.move - 1, order.order);
    server->update_version++;
}

/* Returns why the peer must go, or NULL. */
static const char *hear(struct server *server, struct peer *peer, char *line)
{
    struct order order;
    struct error ignored;

    if (!peer_may_speak(peer, server->now))
        return "dropped for flooding";
    if (peer->role == ROLE_UNKNOWN)
        return greet(server, peer, line);
    const char *keyword = text_word(&line);
    if (strcmp(keyword, "away") == 0 || strcmp(keyword, "here") == 0) {
        peer->away = *keyword == 'a';
        server->update_version += peer->seat != NO_SEAT;
    } else if (reader_order(keyword, line, SEATS_MAX, &order, &ignored)) {
        steer(server, peer, order);
    } else if (peer->id != 0 || !obey_host(server, keyword, line)) {
        return "dropped for sending rubbish";
    }
    return NULL;
}

static void listen_to(struct server *server, struct peer *peer)
{
    const char *reason = NULL;

    channel_receive(&peer->channel);
    for (char *line; !reason && (line = channel_line(&peer->channel));)
        reason = hear(server, peer, line);
    if (peer->channel.garbled)
        reason = "dropped for sending rubbish";
    if (peer->id != 0 && (reason || peer->channel.ended))
        drop(server, peer, reason);
}

static void write_lobby(const struct server *server, struct buffer *line)
{
    struct rules rules = server->rules;

    rules.seats = 1; /* the lobby shows the rivals */
    buffer_printf(line, "rules %dx%d %s\n", rules.width, rules.height,
                  scores_describe(&rules).text);
    buffer_printf(line, "lobby %s %d %d", modes[server->rules.mode]->name, rivals_seated(server),
                  peers_with_role(&server->peers, ROLE_WATCHER));
    for (int i = 0; i < server->peers.count; i++)
        if (server->peers.peer[i].role == ROLE_PLAYER)
            buffer_printf(line, " %d %s", server->peers.peer[i].id, server->peers.peer[i].name);
    buffer_add(line, "\n", 1);
}

static void write_update(struct server *server, struct buffer *update)
{
    unsigned away = 0;

    for (int seat = 0; seat < server->contest.game->rules.seats; seat++)
        away |= (unsigned)is_away(server, seat) << seat;
    contest_update(&server->contest, away, update);
}

/* A peer that is behind gets nothing more until it has caught up, and then only the latest. */
static void inform(struct server *server, struct peer *peer, struct buffer *update)
{
    const struct buffer *record = &server->contest.record.text;
    struct buffer *outbox = &peer->channel.outbox;

    if (peer->role == ROLE_UNKNOWN || peer->role == ROLE_GONE || !channel_send(&peer->channel))
        return;
    if (peer->lobby_version != server->lobby_version)
        write_lobby(server, outbox);
    if (peer->match_number != server->match_number) {
        buffer_printf(outbox, "match %d\n", peer->seat + 1);
        peer->record_sent = 0;
    }
    if (server->contest.game && peer->update_version != server->update_version) {
        if (update->length == 0)
            write_update(server, update);
        buffer_add(outbox, record->bytes + peer->record_sent, record->length - peer->record_sent);
        buffer_add(outbox, update->bytes, update->length);
        peer->record_sent = record->length;
    }
    peer->lobby_version = server->lobby_version;
    peer->match_number = server->match_number;
    peer->update_version = server->update_version;
    peer->since = server->now;
    channel_send(&peer->channel);
}

static void inform_all(struct server *server)
{
    struct buffer update = {0};

    for (int i = 0; i < server->peers.count; i++)
        inform(server, &server->peers.peer[i], &update);
    buffer_free(&update);
}

static void serve_once(struct server *server)
{
    struct peers *peers = &server->peers;
    struct waiting waiting;
    uid_t user = 0;

    loop_clear(&waiting);
    loop_read(&waiting, server->listener);
    if (contest_running(&server->contest))
        loop_until(&waiting, server->contest.due);
    for (int i = 0; i < peers->count; i++) {
        channel_watch(&peers->peer[i].channel, &waiting);
        loop_until(&waiting, peer_deadline(&peers->peer[i]));
    }
    loop_wait(&waiting);
    server->now = loop_now();

    for (int i = 0; i < peers->count; i++) {
        struct peer *peer = &peers->peer[i];
        if (loop_can_read(&waiting, peer->channel.from))
            listen_to(server, peer);
        if (peer->role != ROLE_GONE && server->now >= peer_deadline(peer))
            drop(server, peer,
                 peer->role == ROLE_UNKNOWN ? "dropped for silence" : "dropped for not reading");
    }
    peers_sweep(peers);
    int fd =
        loop_can_read(&waiting, server->listener) ? meeting_accept(server->listener, &user) : -1;
    if (fd >= 0)
        peers_add(peers, fd, user, server->now);
    server->update_version += contest_tick(&server->contest, server->now);
    inform_all(server);
}

static void serve(struct server *server, int host_fd, const struct offer *offer)
{
    peers_add(&server->peers, host_fd, geteuid(), loop_now());
    while (!server->peers.peer[0].channel.ended &&
           !(loop_signals() & (SIGNAL_QUIT | SIGNAL_HANG_UP)))
        serve_once(server);
    unlink(offer->address.sun_path);
    contest_abandon(&server->contest);
    server->update_version++;
    inform_all(server);
    for (int i = server->peers.count - 1; i >= 0; i--)
        peer_drop(&server->peers.peer[i], "the host has left");
}

/* Lets go of the terminal and of all else that the parent has open. */
static void detach(int listener, int host_fd)
{
    int null = open("/dev/null", O_RDWR);

    setsid();
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(null, fd);
    for (int fd = STDERR_FILENO + 1; fd < FD_SETSIZE; fd++)
        if (fd != listener && fd != host_fd)
            close(fd);
    loop_start();
}

int server_start(const struct rules *rules, const struct settings *settings, pid_t *process,
                 struct error *error)
{
    struct offer offer;
    int ends[2] = {-1, -1};
    struct path shared = path_shared(settings->shared_dir.text);
    int listener = meeting_open(shared.text, rules->mode, &offer, error);

    if (listener < 0)
        return -1;
    scribe_finish(); /* a child has none of its parent's threads */
    *process = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (*process == 0) {
        struct server *server = memory_new(1, sizeof *server);
        server->rules = *rules;
        server->skill = settings->skill;
        server->rivals = settings->rivals;
        server->listener = listener;
        detach(listener, ends[1]);
        serve(server, ends[1], &offer);
        _exit(EXIT_SUCCESS);
    }
    if (*process < 0) {
        fail(error, "cannot host: %s", strerror(errno));
        unlink(offer.address.sun_path);
        close(ends[0]);
    }
    close(listener);
    close(ends[1]);
    return *process < 0 ? -1 : ends[0];
}
