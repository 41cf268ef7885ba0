#include "net/meet.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/unicode.h"
#include "net/protocol.h"
#include "run/setup.h"
#include "sys/channel.h"
#include "sys/entropy.h"

/* Anyone can hold the lock or keep a socket silent, so no wait is long. */
#define LOCK_WAIT (700 * MILLISECONDS)
#define LOOK_WAIT (300 * MILLISECONDS)
#define HOST_WAIT (1 * SECONDS)
#define TRY_AGAIN (5 * MILLISECONDS)

/* Returns a descriptor for end_turn(), with or without the lock. */
static int take_turn(const struct settings *settings)
{
    int lock =
        open(path_shared(settings->shared_dir.text).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    instant deadline = loop_now() + LOCK_WAIT;

    while (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && loop_now() < deadline)
        loop_sleep(TRY_AGAIN);
    return lock;
}

/* A new server has a copy of the descriptor, so closing this one would not be enough. */
static void end_turn(int lock)
{
    if (lock < 0)
        return;
    flock(lock, LOCK_UN);
    close(lock);
}

static int list(const struct settings *settings, struct offer offers[OFFERS_MAX])
{
    return discovery_list(path_shared(settings->shared_dir.text).text, NULL, offers);
}

/* Reads the answer to a look. Once the deadline has passed, it takes only what has arrived. */
static void read_look(struct channel *channel, struct lobby *lobby, instant deadline)
{
    do {
        channel_await(channel, deadline);
        for (char *line; (line = channel_line(channel));) {
            const char *keyword = text_word(&line);
            if (lobby_has_keyword(keyword))
                lobby_read(lobby, keyword, line, IGNORE_ERROR);
        }
    } while (!lobby->known && !channel->ended && loop_now() < deadline);
    channel_close(channel);
}

struct census meet_census(const struct settings *settings, instant patience)
{
    struct offer offers[OFFERS_MAX];
    struct channel channels[OFFERS_MAX] = {0};
    struct census census = {0};
    int count = list(settings, offers);
    int most = -1;

    for (int i = 0; i < count; i++) {
        int fd = offers[i].arena ? discovery_connect(&offers[i]) : -1;
        offers[i].arena = fd >= 0;
        if (fd >= 0) {
            channel_open(&channels[i], fd, fd);
            buffer_printf(&channels[i].outbox, "snake %d look\n", PROTOCOL_VERSION);
            channel_send(&channels[i]);
        }
    }
    instant deadline = loop_now() + patience;
    for (int i = 0; i < count; i++) {
        struct lobby lobby = {0};
        if (offers[i].arena)
            read_look(&channels[i], &lobby, deadline);
        bool is_better = lobby.known && lobby.count < SEATS_MAX && lobby.count > most;
        if (is_better) {
            census.fullest = offers[i];
            census.has_place = true;
            most = lobby.count;
        }
        if (lobby.count > 0 && (is_better || !*census.someone))
            text_copy(census.someone, sizeof census.someone,
                      unicode_for_terminal(lobby.member[0].name).text);
        census.people += lobby.count;
    }
    return census;
}

static int find_arena(const struct settings *settings)
{
    struct census census = meet_census(settings, LOOK_WAIT);

    return census.has_place ? discovery_connect(&census.fullest) : -1;
}

int meet_arena(const struct settings *settings, pid_t *server, struct message *error)
{
    struct lobby lobby = {.id = (unsigned)entropy(), .arena = true};
    int fd = find_arena(settings);

    if (fd >= 0)
        return fd;
    int lock = take_turn(settings);
    fd = find_arena(settings);
    if (fd < 0)
        fd = server_start(&(struct rules){.mode = MODE_RUSH}, settings,
                          &(struct heritage){.lobby = &lobby}, server, error);
    end_turn(lock);
    return fd;
}

/* A match's id is no secret, so it is the socket's owner that counts. An arena is open to all. */
static bool may_succeed(const struct lobby *lobby, const struct offer *offer)
{
    bool is_member = lobby->arena;

    for (int i = 0; i < lobby->count; i++)
        is_member |= lobby->member[i].user == offer->host.user;
    return offer->id == lobby->id && is_member;
}

static int find_match(const struct settings *settings, const struct lobby *lobby)
{
    struct offer offers[OFFERS_MAX];
    int count = list(settings, offers);
    int fd = -1;

    for (int i = 0; i < count && fd < 0; i++)
        if (may_succeed(lobby, &offers[i]))
            fd = discovery_connect(&offers[i]);
    return fd;
}

/* The seed, and whether that makes it practice, are the new host's own. */
static int take_over(struct settings settings, const struct heritage *heritage, pid_t *server)
{
    struct setup setup;

    lobby_recall(heritage->lobby, &settings);
    if (!setup_hosted(&settings, (struct window_size){0}, &setup, IGNORE_ERROR))
        return -1;
    int fd = server_start(&setup.rules, &settings, heritage, server, IGNORE_ERROR);
    setup_free(&setup);
    return fd;
}

int meet_again(const struct settings *settings, const struct heritage *heritage, bool may_host,
               pid_t *server)
{
    const struct lobby *lobby = heritage->lobby;
    instant deadline = loop_now() + HOST_WAIT;
    int fd = -1;

    if (may_host) {
        int lock = take_turn(settings);
        fd = find_match(settings, lobby);
        fd = fd < 0 ? take_over(*settings, heritage, server) : fd;
        end_turn(lock);
    }
    while (fd < 0 && (fd = find_match(settings, lobby)) < 0 && (lobby->count > 0 || lobby->arena) &&
           loop_now() < deadline)
        loop_sleep(TRY_AGAIN);
    return fd;
}
