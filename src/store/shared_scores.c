#include "store/shared_scores.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"

/* Reads all at once, since the owner can go on writing. A link or a FIFO may have taken the
 * file's place since it was listed. */
static bool read_whole(const struct path *path, uid_t owner, struct buffer *text)
{
    int fd = open(path->text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;

    if (fd < 0)
        return false;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == owner &&
        status.st_size <= SHARED_BYTES_MAX) {
        text->capacity = (size_t)status.st_size + 1;
        text->bytes = memory_new(text->capacity, 1);
        ssize_t length = read(fd, text->bytes, (size_t)status.st_size);
        text->length = length > 0 ? (size_t)length : 0;
    }
    close(fd);
    return text->length > 0;
}

/* A record of format 1 names nobody. */
static bool is_theirs(const struct rules *rules, const struct entry *entry)
{
    return rules->old_format == 1 ||
           strcmp(rules->owner, describe_owner(entry->owner, entry->player).text) == 0;
}

bool shared_scores_load(const struct path *shared, const struct entry *entry,
                        struct record_reader *reader, struct message *error)
{
    struct path path = entry_path(shared, entry);
    struct record_reader header = {.header_only = true};
    struct buffer text = {0};

    message_set(error, _("%s: not an entry of this table"), path.text);
    reader->move_limit = SHARED_MOVES_MAX;
    /* The header goes first, so that no time is spent on a game under other rules. */
    bool good = read_whole(&path, entry->owner, &text) &&
                record_read_text(&header, &text, path.text, error) &&
                rules_key(&header.rules) == entry->key && scores_count(&header.rules) &&
                is_theirs(&header.rules, entry) &&
                record_read_text(reader, &text, path.text, error) && scores_earned(reader->game);
    record_reader_free(&header);
    buffer_free(&text);
    return good;
}

bool shared_scores_allowed(void)
{
    struct path answer = path_data("sharing");
    bool allowed = access(answer.text, F_OK) == 0;

    if (!allowed)
        path_tell_unreadable(&answer);
    return allowed;
}

/* Removes the player's own files, apart from those at least as good as `spared`. */
static void withdraw(const struct path *shared, const uint64_t *key, const struct entry *spared)
{
    struct record_dir dir = record_dir_list(*shared, key, entry_best_first);

    for (int i = 0; i < dir.count; i++) {
        struct path path = entry_path(shared, &dir.entries[i]);
        if (dir.entries[i].owner == geteuid() &&
            strcmp(dir.entries[i].player, path_player()) == 0 &&
            !(spared && dir.entries[i].score >= spared->score))
            unlink(path.text);
    }
    record_dir_free(&dir);
}

static bool post(const struct path *shared, const struct record_dir *table)
{
    const struct entry *best = &table->entries[0];
    struct path from = entry_path(&table->directory, best);
    struct entry named = *best;
    struct buffer text = {0};
    bool good = true;

    text_copy(named.player, sizeof named.player, path_player());
    struct path to = entry_path(shared, &named);
    if (read_whole(&from, best->owner, &text)) {
        int fd = open(to.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        good = fd < 0 ? errno == EEXIST : buffer_write(&text, fd) && fchmod(fd, 0644) == 0;
        int cause = errno;
        if (good)
            withdraw(shared, &best->key, best);
        else if (fd >= 0)
            unlink(to.text);
        if (fd >= 0)
            close(fd);
        errno = cause;
    }
    buffer_free(&text);
    return good;
}

bool shared_scores_update(const struct path *shared, uint64_t key)
{
    struct record_dir table = scores_table(key);
    bool good = table.count == 0 || post(shared, &table);

    record_dir_free(&table);
    return good;
}

bool shared_scores_renew(const struct path *shared, uint64_t key)
{
    withdraw(shared, &key, NULL);
    return !shared_scores_allowed() || shared_scores_update(shared, key);
}

bool shared_scores_allow(const struct path *shared, bool allowed, struct message *error)
{
    struct path answer = path_data("sharing");

    if (!allowed)
        withdraw(shared, NULL, NULL);
    if (allowed ? !path_replace(&answer, "yes\n") : unlink(answer.text) != 0 && errno != ENOENT)
        return fail(error, _("Your choice was not kept: %s: %s"), path_trouble(&answer),
                    answer.text);
    bool good = true;
    struct record_dir tables = allowed ? scores_tables() : (struct record_dir){0};
    for (int left = tables.count; good && left > 0; left--)
        good = shared_scores_update(shared, tables.entries[left - 1].key) ||
               fail(error, _("Your scores were not shared: %s: %s"), strerror(errno), shared->text);
    record_dir_free(&tables);
    return good;
}
