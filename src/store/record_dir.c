#include "store/record_dir.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

static struct phrase name_of(const struct entry *entry)
{
    return phrase_of("%016" PRIx64 "-%d-%" PRId64 "-%" PRIx64 "%s%s.snake", entry->key,
                     entry->score, entry->time, entry->random, *entry->player ? "-" : "",
                     entry->player);
}

/* Only a name that name_of() gives back exactly is accepted, so entries need not store names. */
bool entry_read_name(const char *name, struct entry *entry)
{
    char *end = NULL;

    entry->key = strtoull(name, &end, 16);
    entry->score = *end ? (int)strtol(end + 1, &end, 10) : 0;
    entry->time = *end ? strtoll(end + 1, &end, 10) : 0;
    entry->random = *end ? strtoull(end + 1, &end, 16) : 0;
    value_player_in(end, entry->player);
    return strcmp(name, name_of(entry).text) == 0;
}

struct path entry_path(const struct path *directory, const struct entry *entry)
{
    return path_join(directory->text, name_of(entry).text);
}

int entry_best_first(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;

    if (a->score != b->score)
        return COMPARE(b->score, a->score);
    if (a->time != b->time)
        return COMPARE(a->time, b->time);
    if (a->arrived != b->arrived)
        return COMPARE(a->arrived, b->arrived);
    return a->changed_ns != b->changed_ns ? COMPARE(a->changed_ns, b->changed_ns)
                                          : COMPARE(a->random, b->random);
}

int entry_newest_first(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;

    return a->changed_ns != b->changed_ns ? COMPARE(b->changed_ns, a->changed_ns)
                                          : COMPARE(a->random, b->random);
}

void record_dir_add(struct record_dir *dir, const struct entry *entry)
{
    dir->entries = memory_grow(dir->entries, &dir->capacity, (size_t)dir->count + 1, sizeof *entry);
    dir->entries[dir->count++] = *entry;
}

void record_dir_sort(struct record_dir *dir, entry_order *order)
{
    if (dir->entries)
        qsort(dir->entries, (size_t)dir->count, sizeof *dir->entries, order);
}

struct record_dir record_dir_list(struct path directory, const uint64_t *key, entry_order *order)
{
    struct record_dir dir = {.directory = directory};
    DIR *listing = opendir(directory.text);

    if (!listing) {
        path_tell_unreadable(&directory);
        return dir;
    }
    for (struct dirent *file; (file = readdir(listing));) {
        struct entry entry = {0};
        struct stat status = {0};
        if (!entry_read_name(file->d_name, &entry) || (key && entry.key != *key))
            continue;
        if (fstatat(dirfd(listing), file->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            path_tell_unreadable(&directory);
        if (!S_ISREG(status.st_mode))
            continue;
        entry.owner = status.st_uid;
        entry.arrived = status.st_ctime;
        entry.size = status.st_size;
        entry.changed_ns = path_changed_ns(&status);
        record_dir_add(&dir, &entry);
    }
    closedir(listing);
    record_dir_sort(&dir, order);
    return dir;
}

void record_dir_free(struct record_dir *dir)
{
    free(dir->entries);
    *dir = (struct record_dir){0};
}

int record_dir_prune(struct path directory, const uint64_t *key, entry_order *order, int keep)
{
    struct record_dir dir = record_dir_list(directory, key, order);

    for (int i = keep; dir.entries && i < dir.count; i++)
        unlink(entry_path(&directory, &dir.entries[i]).text);
    free(dir.entries);
    return dir.count;
}
