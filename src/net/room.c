#include "net/room.h"

#include "base/number.h"
#include "game/mode.h"

void room_note(struct room *room, enum reason reason, const struct peer *about)
{
    for (int i = 0; i < room->peers.count; i++) {
        struct peer *peer = &room->peers.peer[i];
        if ((peer->role == ROLE_PLAYER || peer->role == ROLE_WATCHER) &&
            peer->channel.outbox.length == 0)
            buffer_printf(&peer->channel.outbox, "note %s %s\n", reasons[reason].code,
                          peer_name(about).text);
    }
}

void room_drop(struct room *room, struct peer *peer, enum reason reason)
{
    enum role role = peer->role;

    peer_drop(peer, reason);
    if (role == ROLE_PLAYER)
        room_note(room, reason, peer);
    room->lobby_version += role != ROLE_UNKNOWN;
    room->update_version += role == ROLE_PLAYER;
}

bool room_keeps_seat(struct room *room, int seat)
{
    return !room->lobby.arena && room->match.run->game->rules.seat[seat].driver == DRIVER_PERSON &&
           !peers_holder(&room->peers, seat);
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

int room_rivals(const struct room *room)
{
    int people = min(peers_with_role(&room->peers, ROLE_PLAYER), SEATS_MAX);
    int needed = modes[room->setup.rules.mode]->min_seats - people;

    return clamp(room->settings.rules.rivals, max(needed, 0), SEATS_MAX - people);
}

void room_start_match(struct room *room)
{
    struct rules rules = room->setup.rules;
    struct peer *seated[SEATS_MAX];
    int people = 0;

    for (int i = 0; i < room->peers.count && people < SEATS_MAX; i++)
        if (room->peers.peer[i].role == ROLE_PLAYER)
            seated[people++] = &room->peers.peer[i];
    rules.seats = 0;
    rules.seed += rules.daily ? 0 : room->match_number;
    rules_add_seats(&rules, people, DRIVER_PERSON);
    rules_add_seats(&rules, room_rivals(room),
                    (enum driver)(DRIVER_EASY + room->settings.rules.skill));
    for (int seat = 0; seat < people; seat++)
        text_copy(rules.seat[seat].name, USER_NAME_SIZE, peer_name(seated[seat]).text);

    if (!match_start(&room->match, &rules, room->now, IGNORE_ERROR)) {
        room_note(room, REASON_NO_ROOM, &room->peers.peer[0]);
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
