/* The arena: through the program, and as a room on a clock of the test's own. */
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "e2e.h"
#include "game/engine.h"
#include "net/admission.h"
#include "net/arena.h"
#include "net/meet.h"
#include "net/requests.h"

#define STOOD_IN "to take over"

static struct census census(void)
{
    return meet_census(&(struct settings){.shared_dir = {"shared"}}, 1 * SECONDS);
}

START_TEST(a_newcomer_takes_a_rival_s_seat_and_outlasts_the_host)
{
    struct pty *ann = start_as(0, "--arena --player ann", STOOD_IN);
    await_moves(ann, 3);
    struct pty *ben = start_as(0, "--arena --player ben --record game", STOOD_IN);

    pty_press(ben, "w");
    AWAIT_TEXT(ben, "Place");
    AWAIT_TEXT(ann, "/ben: ");
    pty_press(ann, "z");
    AWAIT_TEXT(ben, "/ann: Hello!");
    kill(ann->process, SIGKILL);
    AWAIT(ben, census().people == 1 && strstr(census().someone, "/ben"));
    size_t recorded = strlen(file_read("game"));
    AWAIT(ben, strlen(file_read("game")) > recorded + strlen("check 1 00000000\n") * 4);
    ASSERT_LACKS(pty_text(ben), STOOD_IN);
    PRESS_FOR(ben, "\033", "again");
    PRESS_FOR(ben, "\033", "Daily");
    quit(ben);
    pty_free(ann);
    verified("game", "moves:");
    ck_assert_int_eq(shell("rmdir shared"), 0);
}
END_TEST

START_TEST(of_nine_who_come_at_once_eight_share_an_arena)
{
    struct pty *players[SEATS_MAX + 1];
    struct offer offers[OFFERS_MAX];

    for (int i = 0; i < COUNT(players); i++)
        players[i] = pty_start(USUAL, RUN "--arena --motion step --player p%d", i);
    for (int i = 0; i < COUNT(players); i++)
        AWAIT_TEXT(players[i], STOOD_IN);
    ck_assert_int_eq(discovery_list("shared", NULL, offers), 2);
    AWAIT(players[0], census().people == COUNT(players));
    for (int i = 0; i < COUNT(players); i++)
        quit(players[i]);
}
END_TEST

START_TEST(the_menu_says_who_is_in_the_arena_and_goes_there)
{
    struct pty *ann = start_as(0, "--arena --player ann-smith", STOOD_IN);
    struct pty *ben = start_menu("--player ben");

    go_to_row(ben, "Arena");
    AWAIT(ben, pty_shows(ben, "/ann-smith is playing.") && pty_shows(ben, " /ann-smi "));
    PRESS_FOR(ben, "\r", STOOD_IN);
    ck_assert_int_eq(census().people, 2);
    quit(ann);
    quit(ben);
}
END_TEST

START_TEST(a_silent_arena_is_passed_over)
{
    ck_assert_int_ge(discovery_open("shared", &(struct offer){.arena = true}, IGNORE_ERROR), 0);
    quit(start_as(0, "--arena", STOOD_IN));
}
END_TEST

static struct room room = {.lobby.arena = true};
static int ends[2];

static void say(const char *line)
{
    ck_assert_int_gt(write(ends[1], line, strlen(line)), 0);
    requests_read(&room, &room.peers.peer[0]);
    admission_review(&room);
    arena_review(&room);
}

static const struct peer *enter(void)
{
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    peers_add(&room.peers, ends[0], geteuid(), 0);
    say(phrase_of("snake %d play\n", PROTOCOL_VERSION).text);
    return &room.peers.peer[0];
}

static struct peer *arrive(const char *player)
{
    struct peer *peer = &room.peers.peer[room.peers.count++];

    *peer = (struct peer){.id = 1, .role = ROLE_PLAYER, .seat = NO_SEAT, .active_at = room.now};
    text_copy(peer->who.player, sizeof peer->who.player, player);
    arena_review(&room);
    return peer;
}

/* Wakes only when a server would. */
static void pass(instant time)
{
    instant end = room.now + time;

    while (room_deadline(&room) < end) {
        room.now = latest(room.now, room_deadline(&room));
        arena_review(&room);
        match_tick(&room.match, room.now);
    }
    room.now = end;
}

static int turns_of(int seat)
{
    int turns = 0;

    for (enum direction way = UP; way < DIRECTIONS; way++)
        turns += occurrences(room.match.run->record.text.bytes,
                             phrase_of(" %d %s\n", seat + 1, direction_names[way]).text);
    return turns;
}

START_TEST(an_idle_player_watches_while_a_rival_steers_and_can_come_back)
{
    const struct peer *peer = enter();

    say("turn 1 1 left\n");
    pass(ARENA_IDLE - 1 * SECONDS);
    ck_assert(peer->seat == 0 && turns_of(0) == 1 && turns_of(1) > 1);
    pass(10 * SECONDS);
    ck_assert(peer->role == ROLE_WATCHER && peer->seat == NO_SEAT && turns_of(0) > 1);
    say("play\n");
    ck_assert(peer->role == ROLE_PLAYER && peer->seat != NO_SEAT);
}
END_TEST

START_TEST(the_key_that_takes_over_turns_only_where_there_is_room)
{
    enter();
    struct game *game = room.match.run->game;
    enum direction side = (game->snake[0].heading + 1) % DIRECTIONS;
    if (_i)
        board_retile(game, game_ahead(game, game->snake[0].head, side), TILE_WALL);
    say(phrase_of("turn 1 1 %s\n", direction_names[side]).text);
    pass(2 * SECONDS);
    ck_assert(turns_of(0) == !_i && !(room.match.stand_ins & 1));
}
END_TEST

START_TEST(a_new_snake_can_go_straight_round_the_arena_without_meeting_its_tail)
{
    enter();
    const struct game *game = room.match.run->game;
    ck_assert_int_lt(snake_full_length(game->snake), min(game->width, game->height) - 3);
}
END_TEST

START_TEST(a_newcomer_gets_the_worst_rival_that_is_on_the_board)
{
    enter();
    struct snake *snakes = room.match.run->game->snake;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        snakes[seat].score = SEATS_MAX - seat;
    snakes[SEATS_MAX - 1].fate = FATE_WALL;
    ck_assert_int_eq(arrive("ben")->seat, SEATS_MAX - 2);
}
END_TEST

START_TEST(someone_who_arrives_between_rounds_is_moving_within_two_seconds)
{
    enter();
    room.match.run->game->played_ms = room.match.run->game->mode->time_limit_ms;
    pass(1 * SECONDS);
    ck_assert(!match_running(&room.match));
    const struct peer *peer = arrive("ben");
    pass(2 * SECONDS);
    ck_assert(peer->seat != NO_SEAT && room.match_number == 2 && room.match.run->game->move > 0);
}
END_TEST

START_TEST(a_replay_names_each_seat_as_it_changed_hands)
{
    struct playback replay = {.source.keep_orders = true};

    enter();
    pass(2 * SECONDS);
    int seat = arrive("ben")->seat;
    int32_t arrived = room.match.run->record.move;
    pass(2 * SECONDS);
    room.peers.count--;
    room.lobby_version++;
    pass(2 * SECONDS);
    ck_assert(record_read_text(&replay.source, &room.match.run->record.text, "", IGNORE_ERROR));
    playback_seek(&replay, INT32_MAX);
    ck_assert(text_same(replay.game->rules.seat[seat].name, rival_names[seat]));
    playback_seek(&replay, arrived);
    ASSERT_HAS(replay.game->rules.seat[seat].name, "/ben");
    playback_seek(&replay, arrived - 1);
    ck_assert(text_same(replay.game->rules.seat[seat].name, rival_names[seat]));
    playback_free(&replay);
}
END_TEST

/* Each round is cut to its last seconds. */
START_TEST(rounds_follow_each_other_through_every_map)
{
    struct buffer seen = {0};

    enter();
    do {
        struct game *game = room.match.run->game;
        unsigned round = room.match_number;
        buffer_printf(&seen, "<%s>", game->rules.level);
        game->played_ms = game->mode->time_limit_ms - 1000;
        pass(ARENA_BREAK);
        ck_assert(room.match_number == round && !match_running(&room.match));
        pass(ARENA_BREAK);
        ck_assert(room.match_number == round + 1 && match_running(&room.match));
    } while (!strstr(seen.bytes, phrase_of("<%s>", room.match.run->game->rules.level).text));
    ck_assert(room.match_number > 2 && !*room.match.run->game->rules.level);
    buffer_free(&seen);
}
END_TEST

Suite *arena_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("arena", &tests);

    tcase_add_test(tests, a_newcomer_takes_a_rival_s_seat_and_outlasts_the_host);
    tcase_add_test(tests, of_nine_who_come_at_once_eight_share_an_arena);
    tcase_add_test(tests, the_menu_says_who_is_in_the_arena_and_goes_there);
    tcase_add_test(tests, a_silent_arena_is_passed_over);
    tcase_add_test(tests, an_idle_player_watches_while_a_rival_steers_and_can_come_back);
    tcase_add_test(tests, a_newcomer_gets_the_worst_rival_that_is_on_the_board);
    tcase_add_test(tests, a_new_snake_can_go_straight_round_the_arena_without_meeting_its_tail);
    tcase_add_loop_test(tests, the_key_that_takes_over_turns_only_where_there_is_room, 0, 2);
    tcase_add_test(tests, someone_who_arrives_between_rounds_is_moving_within_two_seconds);
    tcase_add_test(tests, a_replay_names_each_seat_as_it_changed_hands);
    tcase_add_test(tests, rounds_follow_each_other_through_every_map);
    return suite;
}
