#include "net/admission.h"

#include <string.h>
#include <unistd.h>

#include "net/inform.h"

#define CALL_WAIT (1500 * MILLISECONDS) /* a little more than the longest round trip */

void admission_call(struct room *room, struct peer *peer)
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
            taken += room_keeps_seat(room, seat);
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
        room_drop(room, peer, REASON_FULL);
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
            room_drop(room, twin, REASON_REJOINED);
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

void admission_review(struct room *room)
{
    struct peers *peers = &room->peers;

    for (struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++) {
        if (peer->role == ROLE_GONE || room->now < peer_deadline(peer))
            continue;
        if (peer->id == 0)
            replace_host(room);
        else
            room_drop(room, peer, offence(peer));
    }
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
void admission_ask(struct room *room, struct peer *peer)
{
    if (peer->seat != NO_SEAT || (peer->id == 0 && peer->role == ROLE_UNKNOWN)) {
        let_in(room, peer);
        return;
    }
    peer->role = ROLE_WAITING;
    for (int i = 0; i < room->peers.count; i++)
        if (is_twin(&room->peers.peer[i], peer))
            admission_call(room, &room->peers.peer[i]);
}

enum reason admission_greet(struct room *room, struct peer *peer, char *line)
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
        inform_lobby(room, &peer->channel.outbox);
        return REASON_LEFT;
    }
    if (room->match.run && value_number(wish, 1, SEATS_MAX, &player, IGNORE_ERROR))
        return_to_seat(room, peer, player - 1);
    if (strcmp(wish, "watch") == 0) {
        peer->role = ROLE_WATCHER;
        room->lobby_version++;
    } else {
        admission_ask(room, peer);
    }
    return REASON_NONE;
}

/* A removed player is barred only if they answer the call. Otherwise the host was just clearing a
 * dead connection, whose player may come back. */
enum reason admission_answer(struct room *room, struct peer *peer)
{
    peer->called_until = 0;
    if (!peer->unwanted)
        return REASON_NONE;
    if ((peer->who.user != geteuid() || *peer->who.player) && room->lobby.barred_count < BARRED_MAX)
        room->lobby.barred[room->lobby.barred_count++] = peer->who;
    return REASON_REMOVED;
}
