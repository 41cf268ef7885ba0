#include "store/posted.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    /* Over eight hours of play at the default pace. */
    POSTED_BYTES_MAX = 2 << 20,
    POSTED_MOVES_MAX = 500000,
    /* Effort is counted in moves of one snake, or the time that those would take. */
    EFFORT_EACH_OWNER = 500000,
    EFFORT_TO_OPEN = 1000,
};

/* Reads all at once, since the owner can go on writing. A link or a FIFO may have taken the
 * file's place since it was listed. */
static bool read_whole(const struct path *path, uid_t owner, struct buffer *text)
{
    int fd = open(path->text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;

    if (fd < 0)
        return false;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == owner &&
        status.st_size <= POSTED_BYTES_MAX) {
        text->capacity = (size_t)status.st_size + 1;
        text->bytes = memory_new(text->capacity, 1);
        ssize_t length = read(fd, text->bytes, (size_t)status.st_size);
        text->length = length > 0 ? (size_t)length : 0;
    }
    close(fd);
    return text->length > 0;
}

bool posted_load(const struct path *shared, const struct entry *entry, struct reader *reader,
                 struct error *error)
{
    struct path path = entry_path(shared, entry);
    struct reader header = {.header_only = true};
    struct buffer text = {0};

    fail(error, "%s: not an entry of this table", path.text);
    reader->move_limit = POSTED_MOVES_MAX;
    /* The header goes first, so that no time is spent on a game under other rules. */
    bool good = read_whole(&path, entry->owner, &text) &&
                reader_load_text(&header, &text, path.text, error) &&
                rules_key(&header.rules) == entry->key && scores_count(&header.rules) &&
                reader_load_text(reader, &text, path.text, error);
    reader_free(&header);
    buffer_free(&text);
    return good;
}

static int by_owner(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;

    return a->owner != b->owner ? COMPARE(a->owner, b->owner) : entry_best_first(a, b);
}

struct posted posted_list(const struct path *shared)
{
    struct shelf claims = shelf_list(*shared, NULL, by_owner);
    return (struct posted){claims, memory_new((size_t)claims.count, sizeof(int))};
}

void posted_free(struct posted *posted)
{
    shelf_free(&posted->claims);
    free(posted->wasted);
}

/* True if the record bears out what its name claims. */
static bool verify(const struct path *shared, const struct entry *entry, struct title *title,
                   int *wasted)
{
    struct reader reader = {0};
    struct error ignored;
    bool good = posted_load(shared, entry, &reader, &ignored) &&
                reader.game->snake[0].score == entry->score && reader.time == entry->time;
    int moves = reader.game ? reader.game->move : 0;

    if (good)
        *title = scores_describe(&reader.rules);
    else
        *wasted += EFFORT_TO_OPEN + (entry->size > POSTED_BYTES_MAX ? 0 : (int)entry->size / 4) +
                   reader.rules.seats * (reader.rules.width * reader.rules.height + moves);
    reader_free(&reader);
    return good;
}

struct shelf posted_table(struct posted *posted, uint64_t key, struct title *title)
{
    const struct shelf *claims = &posted->claims;
    struct shelf table = {.directory = claims->directory};
    int first = 0;
    bool found = false;

    for (int i = 0; i < claims->count; i++) {
        const struct entry *entry = &claims->entries[i];
        if (entry->owner != claims->entries[first].owner) {
            first = i;
            found = false;
        }
        if (found || entry->key != key || posted->wasted[first] >= EFFORT_EACH_OWNER)
            continue;
        found = verify(&claims->directory, entry, title, &posted->wasted[first]);
        if (found)
            shelf_add(&table, entry);
    }
    shelf_sort(&table, entry_best_first);
    table.count = min(table.count, TABLE_ROWS);
    return table;
}

bool posted_allowed(void)
{
    struct path answer = path_data("sharing");
    return access(answer.text, F_OK) == 0;
}

/* Removes the player's own files, apart from those at least as good as `spared`. */
static void withdraw(const struct path *shared, const uint64_t *key, const struct entry *spared)
{
    struct shelf shelf = shelf_list(*shared, key, entry_best_first);

    for (int i = 0; i < shelf.count; i++) {
        struct path path = entry_path(shared, &shelf.entries[i]);
        if (shelf.entries[i].owner == geteuid() &&
            !(spared && shelf.entries[i].score >= spared->score))
            unlink(path.text);
    }
    shelf_free(&shelf);
}

static bool post(const struct path *shared, const struct shelf *table)
{
    const struct entry *best = &table->entries[0];
    struct path from = entry_path(&table->directory, best);
    struct path to = entry_path(shared, best);
    struct buffer text = {0};
    bool good = true;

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

bool posted_update(const struct path *shared, uint64_t key)
{
    struct shelf table = scores_table(key);
    bool good = table.count == 0 || post(shared, &table);

    shelf_free(&table);
    return good;
}

bool posted_allow(const struct path *shared, bool allowed, struct error *error)
{
    struct path answer = path_data("sharing");
    uint64_t *keys = NULL;

    if (!allowed)
        withdraw(shared, NULL, NULL);
    if (allowed ? !path_replace(&answer, "yes\n") : unlink(answer.text) != 0 && errno != ENOENT)
        return fail(error, "Cannot remember that: %s: %s", strerror(errno), answer.text);
    bool good = true;
    for (int left = allowed ? scores_keys(&keys) : 0; good && left > 0; left--)
        good = posted_update(shared, keys[left - 1]) ||
               fail(error, "Cannot post: %s: %s", strerror(errno), shared->text);
    free(keys);
    return good;
}
