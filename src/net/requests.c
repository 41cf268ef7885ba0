#include "net/requests.h"

#include <string.h>

#include "net/admission.h"

#define EMOTE_GAP (1 * SECONDS)

static void remove_peer(struct room *room, int id)
{
    for (int i = 1; i < room->peers.count; i++) {
        struct peer *peer = &room->peers.peer[i];
        if (peer->id == id && peer->role == ROLE_PLAYER) {
            peer->unwanted = true;
            admission_call(room, peer);
        }
    }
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
            room_start_match(room);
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

/* An order for another seat is ignored rather than punished: it may be from the last match. In an
 * arena, so is one that a stall held back, as the rival who took over has seen more. */
static void steer(struct room *room, struct peer *peer, struct order order)
{
    peer->orders_heard++;
    if (order.seat != peer->seat || !match_running(&room->match) ||
        (room->lobby.arena && peer->away))
        return;
    peer->active_at = room->now;
    match_order(&room->match, order, room->now);
    room->update_version++;
}

static void set_away(struct room *room, struct peer *peer, bool away)
{
    room->update_version += peer->seat != NO_SEAT && (away || peer->away);
    peer->away = away;
    if (away && peer->seat != NO_SEAT)
        match_pause(&room->match);
}

static void emote(struct room *room, struct peer *peer, enum reason reason)
{
    if (reason < REASON_HELLO || peer->role != ROLE_PLAYER ||
        room->now < peer->emoted_at + EMOTE_GAP)
        return;
    peer->emoted_at = room->now;
    room_note(room, reason, peer);
}

/* Returns why the peer must go, if it must. */
static enum reason hear(struct room *room, struct peer *peer, char *line)
{
    struct order order;

    if (!peer_may_speak(peer, room->now))
        return REASON_FLOOD;
    if (peer->role == ROLE_UNKNOWN)
        return admission_greet(room, peer, line);
    const char *keyword = text_word(&line);
    if (strcmp(keyword, "present") == 0)
        return admission_answer(room, peer);
    if (strcmp(keyword, "away") == 0 || strcmp(keyword, "here") == 0) {
        set_away(room, peer, *keyword == 'a');
    } else if (strcmp(keyword, "seen") == 0) {
        if (peer->seat != NO_SEAT)
            value_number(line, 0, MOVES_MAX, &room->match.seen, IGNORE_ERROR);
    } else if (strcmp(keyword, "emote") == 0) {
        emote(room, peer, reason_of(line));
    } else if (strcmp(keyword, "play") == 0) {
        if (room->lobby.arena && peer->role == ROLE_WATCHER)
            admission_ask(room, peer);
    } else if (record_read_order(keyword, line, SEATS_MAX, &order, IGNORE_ERROR)) {
        steer(room, peer, order);
    } else if (peer->id != 0 || room->lobby.arena || !obey_host(room, keyword, line)) {
        return REASON_RUBBISH;
    }
    return REASON_NONE;
}

void requests_read(struct room *room, struct peer *peer)
{
    enum reason reason = REASON_NONE;

    channel_receive(&peer->channel);
    for (char *line; !reason && (line = channel_line(&peer->channel));)
        reason = hear(room, peer, line);
    if (peer->channel.garbled)
        reason = REASON_RUBBISH;
    if (reason || peer->channel.ended)
        room_drop(room, peer, reason ? reason : REASON_LEFT);
}
