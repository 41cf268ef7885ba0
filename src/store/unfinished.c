#include "store/unfinished.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"

struct path unfinished_directory(void)
{
    return path_data("unfinished");
}

FILE *unfinished_lock(const struct path *path, int flags)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int fd = open(path->text, O_RDWR | O_APPEND | O_CLOEXEC | flags, 0600);

    if (fd < 0)
        return NULL;
    if ((fcntl(fd, F_SETLK, &lock) != 0 && (errno == EAGAIN || errno == EACCES)) ||
        access(path->text, F_OK) != 0) {
        close(fd);
        errno = EBUSY;
        return NULL;
    }
    return fdopen(fd, "r");
}

bool unfinished_explain_refusal(const struct path *path, struct message *error)
{
    return errno == EBUSY
               ? fail(error, _("That game is open in another terminal."))
               : fail(error, _("That game cannot be opened: %s: %s"), strerror(errno), path->text);
}

/* The process that has locked the game, or 0 if none has. It is -1 if it is on another machine. */
static pid_t holder(const struct record_dir *dir, int index)
{
    struct path path = entry_path(&dir->directory, &dir->entries[index]);
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int fd = open(path.text, O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        return 0;
    bool held = fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(fd);
    return !held ? 0 : lock.l_pid > 0 ? lock.l_pid : -1;
}

bool unfinished_is_free(const struct record_dir *dir, int index)
{
    return !holder(dir, index) &&
           access(entry_path(&dir->directory, &dir->entries[index]).text, F_OK) == 0;
}

/* An empty file is a game that is just being created. */
static struct record_dir list_games(bool only_free)
{
    struct record_dir dir = record_dir_list(unfinished_directory(), NULL, entry_newest_first);
    int kept = 0;

    for (int i = 0; i < dir.count; i++)
        if (dir.entries[i].size > 0 && (!only_free || unfinished_is_free(&dir, i)))
            dir.entries[kept++] = dir.entries[i];
    dir.count = kept;
    return dir;
}

struct record_dir unfinished_all(void)
{
    return list_games(false);
}

struct record_dir unfinished_list(void)
{
    return list_games(true);
}

/* SIGURG is ignored by any program that does not expect it. */
bool unfinished_nudge(void)
{
    struct record_dir dir = unfinished_all();
    bool asked = false;

    for (int i = 0; i < dir.count; i++) {
        pid_t process = holder(&dir, i);
        asked |= process > 0 && kill(process, SIGURG) == 0;
    }
    record_dir_free(&dir);
    return asked;
}

void unfinished_explain_none(struct message *error)
{
    struct record_dir dir = unfinished_all();
    pid_t process = dir.count ? holder(&dir, 0) : 0;

    if (process > 0)
        message_set(error,
                    _("the unfinished game is open in process %ld, whose terminal is in use; quit "
                      "it there"),
                    (long)process);
    else if (process < 0)
        message_set(
            error,
            _("the unfinished game is open on another machine; quit it there to continue here"));
    else
        message_set(error, _("there is no unfinished game to be found"));
    record_dir_free(&dir);
}
