#include "store/ghosts.h"

#include <unistd.h>

#include "base/i18n.h"
#include "base/number.h"
#include "format/code.h"
#include "store/unfinished.h"
#include "sys/writer.h"

enum { GHOSTS_MAX = 2000 }; /* Past this, the oldest go. */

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

static struct path raced_path(const struct rules *rules, int64_t time)
{
    struct path directory = path_data("raced");

    return entry_path(&directory, &(struct entry){.key = rules_key(rules), .time = time});
}

static void drop_finished_races(void)
{
    struct record_dir raced = record_dir_list(path_data("raced"), NULL, entry_newest_first);
    struct record_dir games = record_dir_list(unfinished_directory(), NULL, entry_newest_first);

    for (int i = 0; i < raced.count; i++) {
        bool wanted = false;
        for (int j = 0; j < games.count; j++)
            wanted |= games.entries[j].time == raced.entries[i].time;
        if (!wanted)
            unlink(entry_path(&raced.directory, &raced.entries[i]).text);
    }
    record_dir_free(&raced);
    record_dir_free(&games);
}

struct raced {
    struct path path;
    struct buffer code;
};

static void write_raced(void *data)
{
    struct raced *raced = data;

    drop_finished_races();
    if (!path_replace(&raced->path, raced->code.bytes))
        writer_tell(TELL_NOW, _("Cannot save: %s"), path_trouble(&raced->path));
    buffer_free(&raced->code);
}

void ghosts_keep_raced(const struct rules *rules, int64_t time, const struct record_reader *theirs)
{
    struct raced raced = {raced_path(rules, time), {0}};

    if (code_write(theirs, &raced.code, IGNORE_ERROR))
        writer_post(LANE_HOME, write_raced, &raced, sizeof raced);
}

bool ghosts_read_raced(const struct rules *rules, int64_t time, struct record_reader *theirs)
{
    theirs->keep_orders = true;
    return code_open(theirs, raced_path(rules, time).text, IGNORE_ERROR);
}
