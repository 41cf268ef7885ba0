#include "store/ghosts.h"

#include <stdio.h>

#include "base/number.h"

static int quickest_first(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;

    return a->score != b->score ? COMPARE(a->score, b->score) : entry_best_first(a, b);
}

struct ghost ghosts_find(const struct rules *rules)
{
    uint64_t key = rules_key(rules);
    struct record_dir dir = record_dir_list(path_data("ghosts"), &key, quickest_first);
    struct ghost ghost = {0};

    if (dir.count > 0)
        ghost = (struct ghost){dir.entries[0].score, entry_path(&dir.directory, &dir.entries[0])};
    record_dir_free(&dir);
    return ghost;
}

bool ghosts_file(const struct path *record, const struct entry *entry)
{
    struct path directory = path_data("ghosts");
    struct path path = entry_path(&directory, entry);

    if (!path_make_parents(&path) || rename(record->text, path.text) != 0)
        return false;
    path_make_newest(&path);
    record_dir_prune(directory, &entry->key, quickest_first, 1);
    record_dir_prune(directory, NULL, entry_newest_first, GHOSTS_MAX);
    return true;
}
