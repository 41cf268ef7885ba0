#include "store/record_copy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "format/record_read.h"
#include "store/unfinished.h"
#include "sys/writer.h"

struct piece {
    const char *path;
    bool begins;   /* this is the first piece of a game */
    bool replaces; /* the game may overwrite what the file holds */
    struct buffer text;
};

static bool is_file(const char *path, const struct stat *file)
{
    struct stat status;

    return path && stat(path, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

/* True if the file is named as stored games are, or is a link to an unfinished one. */
static bool is_stored(const char *path, const struct stat *file)
{
    struct record_dir games = record_dir_list(unfinished_directory(), NULL, entry_newest_first);
    char *real = realpath(path, NULL);
    bool stored = real && entry_read_name(strrchr(real, '/') + 1, &(struct entry){0});

    for (int i = 0; i < games.count; i++)
        stored |= is_file(entry_path(&games.directory, &games.entries[i]).text, file);
    record_dir_free(&games);
    free(real);
    return stored;
}

static bool is_record(const char *path)
{
    struct record_reader reader = {.header_only = true};
    bool good = record_read_path(&reader, path, IGNORE_ERROR);

    record_reader_free(&reader);
    return good;
}

static const char *objection(const char *path, const char *input)
{
    struct stat file;

    if (stat(path, &file) != 0) {
        int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
        if (fd < 0)
            return strerror(errno);
        close(fd);
        unlink(path);
        return NULL;
    }
    if (S_ISDIR(file.st_mode))
        return strerror(EISDIR);
    if (access(path, W_OK) != 0)
        return strerror(errno);
    if (S_ISFIFO(file.st_mode) || S_ISCHR(file.st_mode))
        return NULL;
    if (is_file(input, &file))
        return _("this is the record that is being read");
    if (is_stored(path, &file))
        return _("this is one of the stored games");
    if (!S_ISREG(file.st_mode) || (file.st_size > 0 && !is_record(path)))
        return _("this file is not a record, and would be overwritten");
    return NULL;
}

bool record_copy_allowed(const char *path, const char *input, struct message *error)
{
    const char *cause = objection(path, input);

    return !cause || fail(error, "--record: %s: %s", path, cause);
}

/* Until a game has made a new move, it is written only if the file is empty or missing. */
static void write_piece(void *data)
{
    static int fd = -1;
    static bool used;
    static struct buffer unwritten;
    struct piece *piece = data;
    struct stat file;

    if (piece->begins) {
        if (fd >= 0)
            close(fd);
        fd = -1;
        buffer_free(&unwritten);
    }
    buffer_add(&unwritten, piece->text.bytes, piece->text.length);
    buffer_free(&piece->text);
    if (!piece->replaces && (used || (stat(piece->path, &file) == 0 && file.st_size > 0)))
        return;
    used = true;
    if (fd < 0)
        fd = open(piece->path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (fd < 0 || !buffer_write(&unwritten, fd))
        writer_tell(TELL_LOSS, _("The record was not written: %s: %s"), strerror(errno),
                    piece->path);
}

void record_copy_sync(struct record_copy *copy, const struct record *record)
{
    struct piece piece = {copy->path, copy->sent == 0, record->move > copy->first_move, {0}};

    if (!copy->path || record->text.length == copy->sent)
        return;
    buffer_add(&piece.text, record->text.bytes + copy->sent, record->text.length - copy->sent);
    copy->sent = record->text.length;
    writer_post(LANE_COPY, write_piece, &piece, sizeof piece);
}
