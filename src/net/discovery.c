#include "net/discovery.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "game/mode.h"
#include "sys/entropy.h"
#include "sys/loop.h"
#include "sys/path.h"

/* Half of a list is kept for each user's first few, so that nobody can crowd out the others. */
enum { OFFERS_EACH_USER = 4, ID_DIGITS = 8 };

bool identity_same(const struct identity *a, const struct identity *b)
{
    return a->user == b->user && strcmp(a->player, b->player) == 0;
}

struct identity identity_own(void)
{
    struct identity own = {geteuid(), ""};

    text_copy(own.player, sizeof own.player, path_player());
    return own;
}

/* POSIX cannot say who is at the other end. On a system that cannot either, nobody is let in. */
static bool peer_user(int fd, uid_t *user)
{
#if defined HAVE_GETPEEREID
    gid_t group;
    return getpeereid(fd, user, &group) == 0;
#elif defined SO_PEERCRED
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return false;
    *user = peer.uid;
    return true;
#else
    (void)fd;
    (void)user;
    errno = ENOSYS;
    return false;
#endif
}

static int abandon(int fd)
{
    int cause = errno;

    close(fd);
    errno = cause;
    return -1;
}

static bool set_address(struct offer *offer, const char *directory, const char *name)
{
    offer->address = (struct sockaddr_un){.sun_family = AF_UNIX};
    errno = ENAMETOOLONG;
    return snprintf(offer->address.sun_path, sizeof offer->address.sun_path, "%s/%s", directory,
                    name) < (int)sizeof offer->address.sun_path;
}

static int new_socket(void)
{
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    if (fd >= 0)
        loop_adopt(fd);
    return fd;
}

/* The random digits keep an earlier host's stale socket, or a squatter's, from being in the way. */
static bool name_offer(struct offer *offer, const char *directory)
{
    struct phrase name = phrase_of(
        "snake-%s-%0*x%06x%s%s", offer->arena ? "arena" : modes[offer->mode]->name, ID_DIGITS,
        offer->id, (unsigned)entropy() >> 8, *path_player() ? "-" : "", path_player());

    offer->host = identity_own();
    return set_address(offer, directory, name.text);
}

void discovery_rename(struct offer *offer, enum mode_id mode)
{
    struct offer old = *offer;
    struct offer renamed = *offer;

    renamed.mode = mode;
    if (mode != offer->mode && name_offer(&renamed, dirname(old.address.sun_path)) &&
        rename(offer->address.sun_path, renamed.address.sun_path) == 0)
        *offer = renamed;
}

/* Between bind() and listen() a socket looks stale, and anyone listing the directory would remove
 * it. So it gets an offer's name only once it listens. */
static bool listen_as(int fd, const struct offer *offer, const char *directory)
{
    struct offer draft;

    if (!set_address(&draft, directory, phrase_of(".snake-%08x", (unsigned)entropy()).text))
        return false;
    /* A chmod() after bind() would follow a symbolic link put in the socket's place. */
    mode_t mask = umask(0111);
    bool bound = bind(fd, (struct sockaddr *)&draft.address, sizeof draft.address) == 0;
    umask(mask);
    if (!bound)
        return false;
    if (listen(fd, SOMAXCONN) == 0 && rename(draft.address.sun_path, offer->address.sun_path) == 0)
        return true;
    unlink(draft.address.sun_path);
    return false;
}

int discovery_open(const char *directory, struct offer *offer, struct message *error)
{
    int fd = name_offer(offer, directory) ? new_socket() : -1;

    if (fd >= 0 && !listen_as(fd, offer, directory))
        fd = abandon(fd);
    if (fd < 0)
        message_set(error, _("cannot host in %s: %s"), directory, strerror(errno));
    return fd;
}

int discovery_connect(const struct offer *offer)
{
    int fd = new_socket();
    uid_t listener = 0;

    if (fd < 0)
        return -1;
    if (connect(fd, (const struct sockaddr *)&offer->address, sizeof offer->address) != 0 ||
        !peer_user(fd, &listener))
        return abandon(fd);
    errno = EPERM;
    return listener == offer->host.user ? fd : abandon(fd);
}

static bool read_name(const char *name, struct offer *offer)
{
    char kind[16];
    char id[ID_DIGITS + 1];
    int length = 0;
    int mode = MODE_RUSH;

    if (sscanf(name, "snake-%15[a-z]-%8[0-9a-f]%n", kind, id, &length) != 2)
        return false;
    offer->arena = strcmp(kind, "arena") == 0;
    if (!offer->arena && !value_mode(kind, &mode, IGNORE_ERROR))
        return false;
    offer->mode = (enum mode_id)mode;
    offer->id = (unsigned)strtoul(id, NULL, 16);
    value_player_in(name + length + strcspn(name + length, "-"), offer->host.player);
    return true;
}

static bool is_live(const struct offer *offer)
{
    int fd = discovery_connect(offer);

    if (fd >= 0)
        close(fd);
    else if (errno == ECONNREFUSED && offer->host.user == geteuid())
        unlink(offer->address.sun_path);
    return fd >= 0;
}

static bool is_hosted_by(const struct offer *offer, const char *host)
{
    char name[USER_NAME_SIZE];

    value_user(name, unicode_fold(host).text);
    return text_same(describe_user(offer->host.user, "").text, host) ||
           text_same(describe_owner(offer->host.user, offer->host.player).text, name);
}

int discovery_list(const char *directory, const char *host, struct offer offers[OFFERS_MAX])
{
    DIR *listing = opendir(directory);
    int count = 0;

    if (!listing)
        return 0;
    for (struct dirent *file; count < OFFERS_MAX && (file = readdir(listing));) {
        struct offer *offer = &offers[count];
        struct stat status;
        if (!read_name(file->d_name, offer) || !set_address(offer, directory, file->d_name) ||
            lstat(offer->address.sun_path, &status) != 0 || !S_ISSOCK(status.st_mode))
            continue;
        offer->host.user = status.st_uid;
        int theirs = 0;
        for (int i = 0; i < count; i++)
            theirs += offers[i].host.user == offer->host.user;
        count += (theirs < OFFERS_EACH_USER || count < OFFERS_MAX / 2) &&
                 (!host || is_hosted_by(offer, host)) && is_live(offer);
    }
    closedir(listing);
    return count;
}

int discovery_accept(int listener, uid_t *user)
{
    int fd = accept(listener, NULL, NULL);
    return fd < 0 || peer_user(fd, user) ? fd : abandon(fd);
}
