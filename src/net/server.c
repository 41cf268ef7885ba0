#include "net/server.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "net/admission.h"
#include "net/arena.h"
#include "net/inform.h"
#include "net/requests.h"

#define REGROUP_WAIT (500 * MILLISECONDS)
#define ACCEPT_PAUSE (1 * SECONDS) /* out of descriptors, accept() would otherwise spin */

static bool has_host(const struct room *room)
{
    return room->peers.count > 0 && room->peers.peer[0].id == 0;
}

static void serve_once(struct room *room, int listener, instant *listen_from)
{
    struct peers *peers = &room->peers;
    struct waiting waiting = loop_begin(room_deadline(room));
    uid_t user = 0;

    if (room->now >= *listen_from)
        loop_read(&waiting, listener);
    else
        loop_until(&waiting, *listen_from);
    for (int i = 0; i < peers->count; i++)
        channel_watch(&peers->peer[i].channel, &waiting);
    loop_wait(&waiting);
    room->now = loop_now();

    for (int i = 0; i < peers->count; i++)
        if (loop_can_read(&waiting, peers->peer[i].channel.from))
            requests_read(room, &peers->peer[i]);
    admission_review(room);
    if (loop_can_read(&waiting, listener)) {
        int fd = discovery_accept(listener, &user);
        if (fd >= 0)
            peers_add(peers, fd, user, room->now);
        else if (errno == EMFILE || errno == ENFILE)
            *listen_from = room->now + ACCEPT_PAUSE;
    }
    if (room->lobby.arena)
        arena_review(room);

    /* Everyone hears of a turn before its move can be final, so any of them can carry on. */
    inform_all(room);
    room->update_version += has_host(room) && match_tick(&room->match, room->now);
    inform_all(room);
}

static void serve(struct room *room, int listener, int host_fd, struct offer *offer)
{
    instant listen_from = 0;

    peers_add(&room->peers, host_fd, geteuid(), room->now);
    while (has_host(room) && !(loop_signals() & (SIGNAL_QUIT | SIGNAL_END))) {
        serve_once(room, listener, &listen_from);
        discovery_rename(offer, room->setup.rules.mode);
    }
    unlink(offer->address.sun_path);
    close(listener);
    for (int i = 0; i < room->peers.count; i++)
        peer_drop(&room->peers.peer[i], REASON_HOST_LEFT);
}

static void inherit(struct room *room, const struct heritage *heritage)
{
    const struct rules *played = &heritage->reader->rules;
    struct rules *next = &room->setup.rules;

    /* The last host's own maze is known only from the record. */
    if (played->drawing && strcmp(played->level, room->lobby.rules.level) == 0) {
        next->drawing = played->drawing;
        next->width = played->width;
        next->height = played->height;
        text_copy(next->level, sizeof next->level, played->level);
    }
    match_take_up(&room->match, heritage->reader, heritage->timeline, heritage->standing);
    for (int seat = 0; room->lobby.arena && seat < played->seats; seat++)
        if (heritage->standing.away >> seat & 1U)
            match_stand_in(&room->match, seat);
    match_tick(&room->match, room->now);
    room->match_number = room->update_version = 1;
    room->regrouped_at = room->now + REGROUP_WAIT;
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

int server_start(const struct rules *rules, const struct settings *settings,
                 const struct heritage *heritage, pid_t *process, struct message *error)
{
    const struct lobby *lobby = heritage->lobby;
    struct offer offer = {.mode = rules->mode, .arena = lobby->arena, .id = lobby->id};
    int ends[2] = {-1, -1};
    int listener = discovery_open(path_shared(settings->shared_dir.text).text, &offer, error);

    if (listener < 0)
        return -1;
    *process = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (*process == 0) {
        struct room *room = memory_new(1, sizeof *room);
        room->setup.rules = *rules;
        room->settings = *settings;
        room->lobby = *lobby;
        room->now = loop_now();
        /* Only the host's terminal has a window to fit. */
        if (settings->rules.fit) {
            room->settings.rules.fit = false;
            room->settings.rules.width = rules->width;
            room->settings.rules.height = rules->height;
        }
        detach(listener, ends[1]);
        if (heritage->reader)
            inherit(room, heritage);
        serve(room, listener, ends[1], &offer);
        _exit(EXIT_SUCCESS);
    }
    if (*process < 0) {
        message_set(error, _("cannot host: %s"), strerror(errno));
        unlink(offer.address.sun_path);
        close(ends[0]);
        *process = 0;
    }
    close(listener);
    close(ends[1]);
    return *process ? ends[0] : -1;
}
