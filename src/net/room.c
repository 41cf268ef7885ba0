#include "net/room.h"

#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "format/record_read.h"
#include "format/value.h"
#include "game/mode.h"

#define EMOTE_GAP (1 * SECONDS)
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

/* Asks whether the player is still there, as a dead SSH connection can leave its process behind. */
static void call(struct room *room, struct peer *peer)
{
    if (peer->called_until)
        return;
    peer->called_until = room->now + (peer->away ? 0 : CALL_WAIT);
    buffer_printf(&peer->channel.outbox, "call\n");
}

/* Another connection in the same player's name. */
static bool is_twin(const struct peer *other, const struct peer *peer)
{
    return other->role == ROLE_PLAYER && identity_same(&other->who, &peer->who);
}

/* An arena keeps no seat for anyone: a rival has it meanwhile. */
static bool is_kept(struct room *room, int seat)
{
    return !room->lobby.arena && room->match.run->game->rules.seat[seat].driver == DRIVER_PERSON &&
           !peers_holder(&room->peers, seat);
}

static void return_to_seat(struct room *room, struct peer *peer, int seat)
{
    const struct rules *rules = &room->match.run->game->rules;

    if (peer->seat == NO_SEAT && seat < rules->seats && rules->seat[seat].driver == DRIVER_PERSON &&
        !peers_holder(&room->peers, seat) && identity_same(&room->lobby.seated[seat], &peer->who)) {
        peer->seat = seat;
        room->update_version++;
    }
}

/* While a match runs, a player who has dropped keeps their place. */
static int places_taken(struct room *room)
{
    int taken = peers_with_role(&room->peers, ROLE_PLAYER);

    if (match_running(&room->match))
        for (int seat = 0; seat < room->match.run->game->rules.seats; seat++)
            taken += is_kept(room, seat);
    return taken;
}

static void let_in(struct room *room, struct peer *peer)
{
    peer->role = ROLE_PLAYER;
    peer->active_at = room->now;
    room->lobby_version++;
}

static void admit(struct room *room, struct peer *peer)
{
    if (room->now < room->regrouped_at)
        return;
    for (int i = 0; i < room->peers.count; i++)
        if (is_twin(&room->peers.peer[i], peer) && room->peers.peer[i].called_until)
            return;
    for (int seat = 0; match_running(&room->match) && seat < SEATS_MAX; seat++)
        return_to_seat(room, peer, seat);
    if (peer->seat == NO_SEAT && places_taken(room) >= SEATS_MAX)
        drop(room, peer, REASON_FULL);
    else
        let_in(room, peer);
}

/* The host has not answered a call. The connection that caused it takes their place, if it is
 * still there. */
static void replace_host(struct room *room)
{
    struct peer *host = &room->peers.peer[0];

    host->called_until = 0;
    for (struct peer *twin = host; twin < host + room->peers.count; twin++) {
        if (twin->role == ROLE_WAITING && is_twin(host, twin)) {
            struct peer old = *host;
            old.id = twin->id;
            *host = *twin;
            host->id = 0;
            *twin = old;
            drop(room, twin, REASON_REJOINED);
            return;
        }
    }
}

static enum reason offence(const struct peer *peer)
{
    if (peer->called_until)
        return peer->unwanted ? REASON_REMOVED : REASON_REJOINED;
    return peer->role == ROLE_UNKNOWN ? REASON_SILENT : REASON_DEAF;
}

instant room_deadline(const struct room *room)
{
    instant deadline = match_running(&room->match)            ? room->match.due
                       : room->lobby.arena && room->match.run ? room->next_round
                                                              : NEVER;

    if (room->now < room->regrouped_at)
        deadline = earliest(deadline, room->regrouped_at);
    for (int i = 0; i < room->peers.count; i++)
        deadline = earliest(deadline, peer_deadline(&room->peers.peer[i]));
    return deadline;
}

void room_review(struct room *room)
{
    struct peers *peers = &room->peers;

    for (struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++)
        if (peer->role != ROLE_GONE && room->now >= peer_deadline(peer) && peer->id == 0)
            replace_host(room);
        else if (peer->role != ROLE_GONE && room->now >= peer_deadline(peer))
            drop(room, peer, offence(peer));
    for (struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++)
        if (peer->role == ROLE_WAITING)
            admit(room, peer);
    peers_sweep(peers);
}

/* Removing a login's owner also bars every --player of that login. */
static bool is_barred(const struct lobby *lobby, const struct identity *who)
{
    for (const struct identity *barred = lobby->barred;
         barred < lobby->barred + lobby->barred_count; barred++)
        if (identity_same(barred, who) || (barred->user == who->user && !*barred->player))
            return true;
    return false;
}

/* A player who is back in their seat is let in at once, as their next line may be a turn. So is
 * the host, whose next may be "start". */
static void ask_to_play(struct room *room, struct peer *peer)
{
    if (peer->seat != NO_SEAT || (peer->id == 0 && peer->role == ROLE_UNKNOWN)) {
        let_in(room, peer);
        return;
    }
    peer->role = ROLE_WAITING;
    for (int i = 0; i < room->peers.count; i++)
        if (is_twin(&room->peers.peer[i], peer))
            call(room, &room->peers.peer[i]);
}

static enum reason greet(struct room *room, struct peer *peer, char *line)
{
    int version = 0;
    int player = 0;

    if (strcmp(text_word(&line), "snake") != 0)
        return REASON_RUBBISH;
    if (!value_number(text_word(&line), PROTOCOL_VERSION, PROTOCOL_VERSION, &version, IGNORE_ERROR))
        return REASON_VERSION;
    const char *wish = text_word(&line);
    if (*line && !value_player(line, peer->who.player, IGNORE_ERROR))
        return REASON_RUBBISH;
    if (is_barred(&room->lobby, &peer->who))
        return REASON_REMOVED;
    if (strcmp(wish, "look") == 0) {
        room_write_lobby(room, &peer->channel.outbox);
        return REASON_LEFT;
    }
    if (room->match.run && value_number(wish, 1, SEATS_MAX, &player, IGNORE_ERROR))
        return_to_seat(room, peer, player - 1);
    if (strcmp(wish, "watch") == 0) {
        peer->role = ROLE_WATCHER;
        room->lobby_version++;
    } else {
        ask_to_play(room, peer);
    }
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
        room->lobby.seated[seat] = seated[seat]->who;
    }
    room->match_number++;
    room->lobby_version++;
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
    if ((peer->who.user != geteuid() || *peer->who.player) && room->lobby.barred_count < BARRED_MAX)
        room->lobby.barred[room->lobby.barred_count++] = peer->who;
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
static void steer(struct room *room, struct peer *peer, struct order order)
{
    peer->orders_heard++;
    if (order.seat != peer->seat || !match_running(&room->match))
        return;
    peer->active_at = room->now;
    match_order(&room->match, order, room->now);
    room->update_version++;
}

static void set_away(struct room *room, struct peer *peer, bool away)
{
    peer->away = away;
    room->update_version += peer->seat != NO_SEAT;
    if (away && peer->seat != NO_SEAT)
        match_pause(&room->match);
}

static void emote(struct room *room, struct peer *peer, enum reason reason)
{
    if (reason < REASON_HELLO || peer->role != ROLE_PLAYER ||
        room->now < peer->emoted_at + EMOTE_GAP)
        return;
    peer->emoted_at = room->now;
    note(room, reason, peer);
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
        set_away(room, peer, *keyword == 'a');
    } else if (strcmp(keyword, "seen") == 0) {
        if (peer->seat != NO_SEAT)
            value_number(line, 0, MOVES_MAX, &room->match.seen, IGNORE_ERROR);
    } else if (strcmp(keyword, "emote") == 0) {
        emote(room, peer, reason_of(line));
    } else if (strcmp(keyword, "play") == 0) {
        if (room->lobby.arena && peer->role == ROLE_WATCHER)
            ask_to_play(room, peer);
    } else if (record_read_order(keyword, line, SEATS_MAX, &order, IGNORE_ERROR)) {
        steer(room, peer, order);
    } else if (peer->id != 0 || room->lobby.arena || !obey_host(room, keyword, line)) {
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
    if (reason || peer->channel.ended)
        drop(room, peer, reason ? reason : REASON_LEFT);
}

void room_write_lobby(struct room *room, struct buffer *text)
{
    struct lobby *lobby = &room->lobby;

    lobby->rules = room->setup.rules;
    lobby->rivals = rivals_seated(room);
    lobby->skill = room->settings.rules.skill;
    lobby->watchers = peers_with_role(&room->peers, ROLE_WATCHER);
    lobby->count = 0;
    for (int i = 0; i < room->peers.count && lobby->count < SEATS_MAX; i++) {
        const struct peer *peer = &room->peers.peer[i];
        if (peer->role == ROLE_PLAYER) {
            struct member *member = &lobby->member[lobby->count++];
            *member = (struct member){peer->id, peer->seat, peer->who.user, ""};
            text_copy(member->name, sizeof member->name, name_of(peer).text);
        }
    }
    lobby_write(lobby, text);
}

void room_write_update(struct room *room, struct buffer *update)
{
    const struct timeline *timeline = &room->match.run->timeline;
    int32_t queue_end = timeline->present + TIMELINE_SPAN - TIMELINE_LEAD_MAX;
    unsigned away = room->match.stand_ins | room->match.paused;

    for (int seat = 0; seat < room->match.run->game->rules.seats; seat++) {
        const struct peer *holder = peers_holder(&room->peers, seat);
        away |= (unsigned)(holder ? holder->away : is_kept(room, seat)) << seat;
    }
    buffer_printf(update, "final %d\n", timeline->final);
    for (int32_t move = timeline->final + 1; move < queue_end; move++)
        record_write_orders(update, move, timeline_orders(timeline, move));
    buffer_printf(update, "now %d %d %u\n", timeline->present, room->match.countdown, away);
}
