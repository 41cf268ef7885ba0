#include "net/inform.h"

void inform_lobby(struct room *room, struct buffer *text)
{
    struct lobby *lobby = &room->lobby;

    lobby->rules = room->setup.rules;
    lobby->rivals = room_rivals(room);
    lobby->skill = room->settings.rules.skill;
    lobby->watchers = peers_with_role(&room->peers, ROLE_WATCHER);
    lobby->count = 0;
    for (int i = 0; i < room->peers.count && lobby->count < SEATS_MAX; i++) {
        const struct peer *peer = &room->peers.peer[i];
        if (peer->role == ROLE_PLAYER) {
            struct member *member = &lobby->member[lobby->count++];
            *member = (struct member){peer->id, peer->seat, peer->who.user, ""};
            text_copy(member->name, sizeof member->name, peer_name(peer).text);
        }
    }
    lobby_write(lobby, text);
}

/* Writes an update from its `final` line on. */
static void write_update(struct room *room, struct buffer *update)
{
    const struct timeline *timeline = &room->match.run->timeline;
    int32_t queue_end = timeline->present + TIMELINE_SPAN - TIMELINE_LEAD_MAX;
    unsigned away = room->match.stand_ins | room->match.paused;

    for (int seat = 0; seat < room->match.run->game->rules.seats; seat++) {
        const struct peer *holder = peers_holder(&room->peers, seat);
        away |= (unsigned)(holder ? holder->away : room_keeps_seat(room, seat)) << seat;
    }
    buffer_printf(update, "final %d\n", timeline->final);
    for (int32_t move = timeline->final + 1; move < queue_end; move++)
        record_write_orders(update, move, timeline_orders(timeline, move));
    buffer_printf(update, "now %d %d %u\n", timeline->present, room->match.countdown, away);
}

/* A peer that is behind gets nothing more until it has caught up, and then only the latest. */
static void inform(struct room *room, struct peer *peer, struct buffer *update)
{
    struct buffer *outbox = &peer->channel.outbox;

    if ((peer->role != ROLE_PLAYER && peer->role != ROLE_WATCHER) || !channel_send(&peer->channel))
        return;
    if (peer->lobby_version != room->lobby_version)
        inform_lobby(room, outbox);
    if (peer->match_number != room->match_number) {
        buffer_printf(outbox, "match %d\n", peer->seat + 1);
        peer->record_sent = 0;
    }
    if (peer->lobby_version != room->lobby_version)
        buffer_printf(outbox, "you %d %d\n", peer->id, peer->seat + 1);
    if (peer->orders_heard)
        buffer_printf(outbox, "heard %d\n", peer->orders_heard);
    if (room->match.run && peer->update_version != room->update_version) {
        const struct buffer *record = &room->match.run->record.text;
        if (update->length == 0)
            write_update(room, update);
        buffer_add(outbox, record->bytes + peer->record_sent, record->length - peer->record_sent);
        buffer_add(outbox, update->bytes, update->length);
        peer->record_sent = record->length;
    }
    peer->lobby_version = room->lobby_version;
    peer->match_number = room->match_number;
    peer->update_version = room->update_version;
    peer->orders_heard = 0;
    peer->since = room->now;
    channel_send(&peer->channel);
}

void inform_all(struct room *room)
{
    struct buffer update = {0};

    for (int i = 0; i < room->peers.count; i++)
        inform(room, &room->peers.peer[i], &update);
    buffer_free(&update);
}
