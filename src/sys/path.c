#include "sys/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "game/rules.h"
#include "sys/writer.h"

static char player[PLAYER_SIZE];

static struct path glue(const char *front, const char *middle, const char *back)
{
    struct path path;
    int length = snprintf(path.text, sizeof path.text, "%s%s%s", front, middle, back);

    if (!*front || length >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

struct path path_join(const char *directory, const char *name)
{
    return glue(directory, "/", name);
}

/* The XDG specification says to ignore a relative path. */
static struct path xdg_path(const char *variable, const char *under_home, const char *name)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");

    if (base && base[0] == '/')
        return glue(base, "/snake/", name);
    return glue(home ? home : "", under_home, name);
}

struct path path_config(void)
{
    return xdg_path("XDG_CONFIG_HOME", "/.config/snake/", "config");
}

struct path path_levels(void)
{
    return xdg_path("XDG_DATA_HOME", "/.local/share/snake/", "levels");
}

struct path path_data(const char *name)
{
    struct path own = *player ? glue("players/", player, "/") : (struct path){""};
    struct path directory = xdg_path("XDG_DATA_HOME", "/.local/share/snake/", own.text);

    return glue(directory.text, name, "");
}

void path_set_player(const char *name)
{
    text_copy(player, sizeof player, name);
}

const char *path_player(void)
{
    return player;
}

struct path path_shared(const char *chosen)
{
    if (*chosen)
        return glue(chosen, "", "");
    return glue(access(SHARED_DIR, W_OK) == 0 ? SHARED_DIR : "/var/tmp", "", "");
}

bool path_make_parents(const struct path *path)
{
    struct path parent = *path;

    for (char *at = parent.text; *at; at++) {
        if (*at == '/' && at > parent.text) {
            *at = '\0';
            if (access(parent.text, F_OK) != 0 && mkdir(parent.text, 0700) != 0 && errno != EEXIST)
                return false;
            *at = '/';
        }
    }
    return true;
}

/* The sum is unsigned so that it can overflow, since another user can give a file any date. */
int64_t path_changed_ns(const struct stat *status)
{
    return (int64_t)((uint64_t)status->st_mtim.tv_sec * 1000000000U +
                     (uint64_t)status->st_mtim.tv_nsec);
}

bool path_make_newest(const struct path *path)
{
    struct path copy = *path;
    struct stat own;
    struct stat other;
    DIR *listing = stat(path->text, &own) == 0 ? opendir(dirname(copy.text)) : NULL;
    bool behind = false;

    for (struct dirent *file; listing && (file = readdir(listing));) {
        if (*file->d_name != '.' && fstatat(dirfd(listing), file->d_name, &other, 0) == 0 &&
            other.st_ino != own.st_ino && path_changed_ns(&other) >= path_changed_ns(&own)) {
            long later_ns = other.st_mtim.tv_nsec + 1000000;
            own.st_mtim =
                (struct timespec){other.st_mtime + later_ns / 1000000000, later_ns % 1000000000};
            behind = true;
        }
    }
    if (listing)
        closedir(listing);
    return behind &&
           utimensat(AT_FDCWD, path->text, (struct timespec[]){own.st_mtim, own.st_mtim}, 0) == 0;
}

const char *path_trouble(const struct path *path)
{
    return *path->text ? strerror(errno) : _("HOME is not set");
}

void path_tell_unreadable(const struct path *path)
{
    int cause = errno;
    struct path culprit = *path;
    struct stat status;

    if (cause == ENOENT)
        return;
    for (char *slash; lstat(culprit.text, &status) != 0 && (slash = strrchr(culprit.text, '/'));)
        *slash = '\0';
    writer_tell(TELL_ONCE, _("%s could not be read: %s"), culprit.text, strerror(cause));
}

/* Not realpath(), because the file that a link names need not exist yet. */
static struct path follow_links(struct path path)
{
    enum { LINKS_MAX = 40 };

    for (int links = 0; links < LINKS_MAX; links++) {
        struct path target = {""};
        if (readlink(path.text, target.text, sizeof target.text - 1) < 0)
            break;
        path = *target.text == '/' ? target : path_join(dirname(path.text), target.text);
    }
    return path;
}

bool path_replace(const struct path *path, const char *text)
{
    struct path real = follow_links(*path);
    struct path temporary = glue(real.text, ".", "XXXXXX");
    struct buffer content = {0};

    int fd = path_make_parents(path) ? mkstemp(temporary.text) : -1;
    if (fd < 0)
        return false;
    buffer_add(&content, text, strlen(text));
    bool good =
        buffer_write(&content, fd) && fsync(fd) == 0 && rename(temporary.text, real.text) == 0;
    int cause = errno;
    close(fd);
    if (!good)
        unlink(temporary.text);
    buffer_free(&content);
    errno = cause;
    return good;
}
