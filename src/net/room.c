#include "net/room.h"

#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "format/record_read.h"
#include "format/value.h"
#include "game/mode.h"

#define CALL_WAIT (1500 * MILLISECONDS) /* a little more than the longest round trip */

static struct phrase name_of(const struct peer *peer)
{
    return describe_owner(peer->who.user, peer->who.player);
}

static void note(struct room *room, enum reason reason, const struct peer *about)
{
    for (int i = 0; i < room->peers.count; i++) {
        struct peer *peer = &room->peers.peer[i];
        if ((peer->role == ROLE_PLAYER || peer->role == ROLE_WATCHER) &&
            peer->channel.outbox.length == 0)
            buffer_printf(&peer->channel.outbox, "note %s %s\n", reasons[reason].code,
                          name_of(about).text);
    }
}

static void drop(struct room *room, struct peer *peer, enum reason reason)
{
    enum role role = peer->role;

    peer_drop(peer, reason);
    if (role == ROLE_PLAYER)
        note(room, reason, peer);
    room->lobby_version += role != ROLE_UNKNOWN;
    room->update_version += role == ROLE_PLAYER;
}

static bool is_same(const struct identity *a, const struct identity *b)
{
    return a->user == b->user && strcmp(a->player, b->player) == 0;
}

/* Asks whether the player is still there, as a dead SSH connection can leave its process behind. */
static void call(struct room *room, struct peer *peer)
{
    if (peer->called_until)
        return;
    peer->called_until = room->now + (peer->away ? 0 : CALL_WAIT);
    buffer_printf(&peer->channel.outbox, "call\n");
}

/* Another connection in the same player's name. The host's is never replaced. */
static bool is_twin(const struct peer *other, const struct peer *peer)
{
    return other->role == ROLE_PLAYER && other->id != 0 && is_same(&other->who, &peer->who);
}

static struct peer *holder(struct room *room, int seat)
{
    for (int i = 0; i < room->peers.count; i++)
        if (room->peers.peer[i].seat == seat)
            return &room->peers.peer[i];
    return NULL;
}

static bool is_away(struct room *room, int seat)
{
    const struct peer *peer = holder(room, seat);
    return room->match.run->game->rules.seat[seat].driver == DRIVER_PERSON && (!peer || peer->away);
}

static void return_to_seat(struct room *room, struct peer *peer)
{
    for (int seat = 0; seat < room->match.run->game->rules.seats; seat++) {
        if (is_away(room, seat) && !holder(room, seat) &&
            is_same(&room->seated[seat], &peer->who)) {
            peer->seat = seat;
            room->update_version++;
            return;
        }
    }
}

/* While a match runs, a player who has dropped keeps their place. */
static int places_taken(struct room *room)
{
    int taken = peers_with_role(&room->peers, ROLE_PLAYER);

    if (match_running(&room->match))
        for (int seat = 0; seat < room->match.run->game->rules.seats; seat++)
            taken += is_away(room, seat) && !holder(room, seat);
    return taken;
}

static void admit(struct room *room, struct peer *peer)
{
    for (int i = 0; i < room->peers.count; i++)
        if (is_twin(&room->peers.peer[i], peer) && room->peers.peer[i].called_until)
            return;
    if (match_running(&room->match))
        return_to_seat(room, peer);
    if (peer->seat == NO_SEAT && places_taken(room) >= SEATS_MAX) {
        drop(room, peer, REASON_FULL);
        return;
    }
    peer->role = ROLE_PLAYER;
    room->lobby_version++;
}

static enum reason offence(const struct peer *peer)
{
    if (peer->called_until)
        return peer->unwanted ? REASON_REMOVED : REASON_REJOINED;
    return peer->role == ROLE_UNKNOWN ? REASON_SILENT : REASON_DEAF;
}

void room_review(struct room *room)
{
    struct peers *peers = &room->peers;

    for (struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++)
        if (peer->role != ROLE_GONE && room->now >= peer_deadline(peer))
            drop(room, peer, offence(peer));
    for (struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++)
        if (peer->role == ROLE_WAITING)
            admit(room, peer);
    peers_sweep(peers);
}

/* Removing a login's owner also bars every --player of that login. */
static bool was_removed(const struct room *room, const struct identity *who)
{
    for (const struct identity *removed = room->removed;
         removed < room->removed + room->removed_count; removed++)
        if (is_same(removed, who) || (removed->user == who->user && !*removed->player))
            return true;
    return false;
}

static enum reason greet(struct room *room, struct peer *peer, char *line)
{
    int version = 0;

    if (strcmp(text_word(&line), "snake") != 0)
        return REASON_RUBBISH;
    if (!value_number(text_word(&line), PROTOCOL_VERSION, PROTOCOL_VERSION, &version, IGNORE_ERROR))
        return REASON_VERSION;
    bool plays = strcmp(text_word(&line), "play") == 0;
    if (*line && !value_player(line, peer->who.player, IGNORE_ERROR))
        return REASON_RUBBISH;
    if (was_removed(room, &peer->who))
        return REASON_REMOVED;
    /* The host is admitted at once, as its "start" may already be the next line. */
    peer->role = !plays ? ROLE_WATCHER : peer->id == 0 ? ROLE_PLAYER : ROLE_WAITING;
    room->lobby_version += peer->role != ROLE_WAITING;
    for (int i = 0; plays && i < room->peers.count; i++)
        if (is_twin(&room->peers.peer[i], peer))
            call(room, &room->peers.peer[i]);
    return REASON_NONE;
}

static int rivals_seated(const struct room *room)
{
    int people = min(peers_with_role(&room->peers, ROLE_PLAYER), SEATS_MAX);
    int needed = modes[room->setup.rules.mode]->min_seats - people;

    return clamp(room->settings.rules.rivals, max(needed, 0), SEATS_MAX - people);
}

static void start_match(struct room *room)
{
    struct rules rules = room->setup.rules;
    struct peer *seated[SEATS_MAX];
    struct message error;
    int people = 0;

    for (int i = 0; i < room->peers.count && people < SEATS_MAX; i++)
        if (room->peers.peer[i].role == ROLE_PLAYER)
            seated[people++] = &room->peers.peer[i];
    rules.seats = 0;
    rules.seed += rules.daily ? 0 : room->match_number;
    rules_add_seats(&rules, people, DRIVER_PERSON);
    rules_add_seats(&rules, rivals_seated(room),
                    (enum driver)(DRIVER_EASY + room->settings.rules.skill));
    for (int seat = 0; seat < people; seat++)
        text_copy(rules.seat[seat].name, NAME_SIZE, name_of(seated[seat]).text);

    if (!match_start(&room->match, &rules, room->now, &error)) {
        note(room, REASON_NO_ROOM, &room->peers.peer[0]);
        return;
    }
    for (int i = 0; i < room->peers.count; i++)
        room->peers.peer[i].seat = NO_SEAT;
    for (int seat = 0; seat < people; seat++) {
        seated[seat]->seat = seat;
        room->seated[seat] = seated[seat]->who;
    }
    room->match_number++;
    room->update_version++;
}

static void remove_peer(struct room *room, int id)
{
    for (int i = 1; i < room->peers.count; i++) {
        struct peer *peer = &room->peers.peer[i];
        if (peer->id == id && peer->role == ROLE_PLAYER) {
            peer->unwanted = true;
            call(room, peer);
        }
    }
}

/* A removed player is barred only if they answer the call. Otherwise the host was just clearing a
 * dead connection, whose player may come back. */
static enum reason hear_present(struct room *room, struct peer *peer)
{
    peer->called_until = 0;
    if (!peer->unwanted)
        return REASON_NONE;
    if ((peer->who.user != geteuid() || *peer->who.player) && room->removed_count < REMOVED_MAX)
        room->removed[room->removed_count++] = peer->who;
    return REASON_REMOVED;
}

/* The host's lobby has already checked the change, so a failure here needs no message. */
static void change_rule(struct room *room, char *rest)
{
    const struct setting *setting = setting_named(text_word(&rest));
    struct settings settings = room->settings;
    struct setup setup;

    if (!setting || !setting_read(setting, &settings, rest, IGNORE_ERROR) ||
        !setup_hosted(&settings, (struct window_size){0}, &setup, IGNORE_ERROR))
        return;
    setup_free(&room->setup);
    room->setup = setup;
    room->settings = settings;
    room->lobby_version++;
}

static bool obey_host(struct room *room, const char *keyword, char *rest)
{
    int number = 0;
    bool numbered = value_number(rest, 0, INT32_MAX, &number, IGNORE_ERROR);

    if (strcmp(keyword, "set") == 0) {
        change_rule(room, rest);
    } else if (strcmp(keyword, "start") == 0) {
        if (!match_running(&room->match))
            start_match(room);
    } else if (numbered && strcmp(keyword, "rivals") == 0) {
        room->settings.rules.rivals = number;
        room->lobby_version++;
    } else if (numbered && strcmp(keyword, "remove") == 0) {
        remove_peer(room, number);
    } else {
        return false;
    }
    return true;
}

/* An order for another seat is ignored rather than punished: it may be from the last match. */
static void steer(struct room *room, const struct peer *peer, struct order order)
{
    if (order.seat != peer->seat || !match_running(&room->match))
        return;
    timeline_order(&room->match.run->timeline, order.seat, order.move - 1, order.order);
    room->update_version++;
}

/* Returns why the peer must go, if it must. */
static enum reason hear(struct room *room, struct peer *peer, char *line)
{
    struct order order;

    if (!peer_may_speak(peer, room->now))
        return REASON_FLOOD;
    if (peer->role == ROLE_UNKNOWN)
        return greet(room, peer, line);
    const char *keyword = text_word(&line);
    if (strcmp(keyword, "present") == 0)
        return hear_present(room, peer);
    if (strcmp(keyword, "away") == 0 || strcmp(keyword, "here") == 0) {
        peer->away = *keyword == 'a';
        room->update_version += peer->seat != NO_SEAT;
    } else if (record_read_order(keyword, line, SEATS_MAX, &order, IGNORE_ERROR)) {
        steer(room, peer, order);
    } else if (peer->id != 0 || !obey_host(room, keyword, line)) {
        return REASON_RUBBISH;
    }
    return REASON_NONE;
}

void room_listen(struct room *room, struct peer *peer)
{
    enum reason reason = REASON_NONE;

    channel_receive(&peer->channel);
    for (char *line; !reason && (line = channel_line(&peer->channel));)
        reason = hear(room, peer, line);
    if (peer->channel.garbled)
        reason = REASON_RUBBISH;
    if (peer->id != 0 && (reason || peer->channel.ended))
        drop(room, peer, reason ? reason : REASON_LEFT);
}

void room_write_lobby(const struct room *room, struct buffer *line)
{
    const struct rules *rules = &room->setup.rules;

    buffer_printf(line, "rules %s %dx%d %d %d:%d %d %d %s\n", modes[rules->mode]->name,
                  rules->width, rules->height, rules->wrap, rules->tick_empty_ms,
                  rules->tick_full_ms, rules->daily ? (int)rules->seed : 0, rules->twists,
                  rules->level);
    buffer_printf(line, "lobby %d %d", rivals_seated(room),
                  peers_with_role(&room->peers, ROLE_WATCHER));

    for (int i = 0; i < room->peers.count; i++)
        if (room->peers.peer[i].role == ROLE_PLAYER)
            buffer_printf(line, " %d %s", room->peers.peer[i].id,
                          name_of(&room->peers.peer[i]).text);
    buffer_add(line, "\n", 1);
}

void room_write_update(struct room *room, struct buffer *update)
{
    const struct timeline *timeline = &room->match.run->timeline;
    int32_t queue_end = timeline->present + TIMELINE_SPAN - TIMELINE_LEAD_MAX;
    unsigned away = 0;

    for (int seat = 0; seat < room->match.run->game->rules.seats; seat++)
        away |= (unsigned)is_away(room, seat) << seat;
    buffer_printf(update, "final %d\n", timeline->final);
    for (int32_t move = timeline->final + 1; move < queue_end; move++)
        record_write_orders(update, move, timeline_orders(timeline, move));
    buffer_printf(update, "now %d %d %u\n", timeline->present, room->match.countdown, away);
}
