#include "store/shelf.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

enum { FILE_NAME_SIZE = 80 };

static void write_name(char name[FILE_NAME_SIZE], const struct entry *entry)
{
    snprintf(name, FILE_NAME_SIZE, "%016" PRIx64 "-%d-%" PRId64 "-%" PRIx64 ".snake", entry->key,
             entry->score, entry->time, entry->random);
}

/* Accepts only what write_name() gives, so an entry need not keep its name. */
static bool read_name(const char *name, struct entry *entry)
{
    char again[FILE_NAME_SIZE];
    char *end = NULL;

    entry->key = strtoull(name, &end, 16);
    entry->score = *end ? (int)strtol(end + 1, &end, 10) : 0;
    entry->time = *end ? strtoll(end + 1, &end, 10) : 0;
    entry->random = *end ? strtoull(end + 1, &end, 16) : 0;
    write_name(again, entry);
    return strcmp(name, again) == 0;
}

struct path entry_path(const struct path *directory, const struct entry *entry)
{
    char name[FILE_NAME_SIZE];

    write_name(name, entry);
    return path_join(directory->text, name);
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

/* Unsigned, because another user can give a file any date. */
int64_t shelf_changed_ns(const struct stat *status)
{
    return (int64_t)((uint64_t)status->st_mtim.tv_sec * 1000000000U +
                     (uint64_t)status->st_mtim.tv_nsec);
}

void shelf_add(struct shelf *shelf, const struct entry *entry)
{
    shelf->entries =
        memory_grow(shelf->entries, &shelf->capacity, (size_t)shelf->count + 1, sizeof *entry);
    shelf->entries[shelf->count++] = *entry;
}

void shelf_sort(struct shelf *shelf, entry_order *order)
{
    if (shelf->entries)
        qsort(shelf->entries, (size_t)shelf->count, sizeof *shelf->entries, order);
}

struct shelf shelf_list(struct path directory, const uint64_t *key, entry_order *order)
{
    struct shelf shelf = {.directory = directory};
    DIR *listing = opendir(directory.text);

    if (!listing)
        return shelf;
    for (struct dirent *file; (file = readdir(listing));) {
        struct entry entry = {0};
        struct stat status;
        if (!read_name(file->d_name, &entry) || (key && entry.key != *key) ||
            fstatat(dirfd(listing), file->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISREG(status.st_mode))
            continue;
        entry.owner = status.st_uid;
        entry.arrived = status.st_ctime;
        entry.size = status.st_size;
        entry.changed_ns = shelf_changed_ns(&status);
        shelf_add(&shelf, &entry);
    }
    closedir(listing);
    shelf_sort(&shelf, order);
    return shelf;
}

void shelf_free(struct shelf *shelf)
{
    free(shelf->entries);
    *shelf = (struct shelf){0};
}

void shelf_prune(struct shelf *shelf, int keep)
{
    while (shelf->count > keep) {
        struct path path = entry_path(&shelf->directory, &shelf->entries[--shelf->count]);
        unlink(path.text);
    }
}
