#include "net/arena.h"

#include <string.h>

#include "base/memory.h"
#include "store/catalog.h"
#include "sys/entropy.h"

/* Any snake's chain speeds rush up, and one of eight nearly always has one. So it starts slower. */
enum { WIDTH = 37, HEIGHT = 19, SPEED = SPEED_DEFAULT - 1 };

/* Mazes that leave room to coil, in the order in which they come round. */
static const struct map {
    const char *maze;
    int twists;
    bool wrap;
} maps[] = {
    {"", 0, true},          {"pillars", TWIST_HEDGEHOGS, true},
    {"gates", 0, false},    {"compass", TWIST_ICE, true},
    {"wormholes", 0, true}, {"orchard", TWIST_BEETLES, true},
};

static const struct map *next_map(const struct match *match)
{
    for (int i = 0; match->run && i < COUNT(maps); i++)
        if (strcmp(maps[i].maze, match->run->game->rules.level) == 0)
            return &maps[(i + 1) % COUNT(maps)];
    return maps;
}

static void give_seat(struct room *room, struct peer *peer, int seat)
{
    peer->seat = seat;
    room->lobby.seated[seat] = peer->who;
    room->lobby_version++;
    room->update_version++;
}

/* A newcomer takes the rival that is doing worst, so that a win is earned, but one that is on the
 * board if there is any. */
static bool suits_better(const struct game *game, int seat, int other)
{
    const struct snake *a = &game->snake[seat];
    const struct snake *b = &game->snake[other];

    return (a->fate == FATE_ALIVE) != (b->fate == FATE_ALIVE) ? a->fate == FATE_ALIVE
                                                              : a->score < b->score;
}

static void seat_newcomers(struct room *room)
{
    struct peers *peers = &room->peers;
    const struct game *game = room->match.run ? room->match.run->game : NULL;

    for (struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++) {
        int best = NO_SEAT;
        if (peer->role != ROLE_PLAYER || peer->seat != NO_SEAT)
            continue;
        for (int seat = 0; seat < SEATS_MAX; seat++)
            if (!peers_holder(peers, seat) &&
                (best == NO_SEAT || (game && suits_better(game, seat, best))))
                best = seat;
        if (best != NO_SEAT)
            give_seat(room, peer, best);
    }
}

static bool has_newcomer(const struct peers *peers)
{
    for (const struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++)
        if (peer->role == ROLE_PLAYER && peer->seat == NO_SEAT)
            return true;
    return false;
}

/* The seat's holder's, or else the rival's. */
static struct phrase seat_name(struct peers *peers, int seat)
{
    const struct peer *holder = peers_holder(peers, seat);
    struct phrase name;

    value_user(name.text, holder ? peer_name(holder).text : rival_names[seat]);
    return name;
}

/* A round that a newcomer is waiting for has no countdown. Instead, a rival steers each snake until
 * its player's first key. */
static void start_round(struct room *room)
{
    const struct map *map = next_map(&room->match);
    struct rules *rules = &room->setup.rules;
    struct level *level = &room->setup.level;
    bool at_once = !room->match.run || has_newcomer(&room->peers);
    unsigned stand_ins = at_once ? UINT8_MAX : room->match.stand_ins;

    level_free(level);
    *level = (struct level){.width = WIDTH, .height = HEIGHT};
    if (*map->maze)
        catalog_read_builtin(catalog_builtin(map->maze), level);
    *rules = (struct rules){.mode = MODE_RUSH,
                            .width = level->width,
                            .height = level->height,
                            .wrap = map->wrap,
                            .seed = entropy() >> 16,
                            .drawing = level->drawing,
                            .twists = map->twists};
    text_copy(rules->level, sizeof rules->level, map->maze);
    rules_set_speed(rules, SPEED);
    rules_add_seats(rules, SEATS_MAX, DRIVER_PERSON);
    seat_newcomers(room);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        text_copy(rules->seat[seat].name, USER_NAME_SIZE, seat_name(&room->peers, seat).text);
    match_start(&room->match, rules, room->now, IGNORE_ERROR);
    room->match.stand_ins = stand_ins;
    if (at_once) {
        room->match.countdown = 0;
        room->match.due = room->now;
    }
    room->next_round = 0;
    room->match_number++;
    room->lobby_version++;
    room->update_version++;
}

static void bench_the_idle(struct room *room)
{
    struct peers *peers = &room->peers;

    for (struct peer *peer = peers->peer; peer < peers->peer + peers->count; peer++) {
        if (peer->role == ROLE_PLAYER && room->now - peer->active_at > ARENA_IDLE) {
            peer->role = ROLE_WATCHER;
            peer->seat = NO_SEAT;
            room->lobby_version++;
        }
    }
}

static void rename_seats(struct room *room)
{
    struct run *run = room->match.run;

    for (int seat = 0; seat < run->game->rules.seats; seat++) {
        struct phrase name = seat_name(&room->peers, seat);
        if (strcmp(name.text, run->game->rules.seat[seat].name) != 0) {
            record_rename(&run->record, run->game, seat, name.text);
            room->update_version++;
        }
    }
    room->named_version = room->lobby_version;
}

void arena_review(struct room *room)
{
    bool regrouped = room->now >= room->regrouped_at;

    if (room->match.run && !match_running(&room->match) && !room->next_round)
        room->next_round = room->now + ARENA_BREAK;
    if (room->next_round && has_newcomer(&room->peers))
        room->next_round = earliest(room->next_round, room->now + ARENA_WELCOME);
    if (!match_running(&room->match) && room->now >= room->next_round)
        start_round(room);
    if (!match_running(&room->match))
        return;
    bench_the_idle(room);
    if (regrouped)
        seat_newcomers(room);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const struct peer *holder = peers_holder(&room->peers, seat);
        if (holder ? holder->away : regrouped)
            room->update_version += match_stand_in(&room->match, seat);
    }
    if (regrouped && room->named_version != room->lobby_version)
        rename_seats(room);
}
