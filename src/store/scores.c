#include "store/scores.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/number.h"
#include "format/record_read.h"
#include "sys/writer.h"

bool scores_count(const struct rules *rules)
{
    bool skips = rules->first_stage > 1 && text_same(rules->pack, ORIGINAL_PACK);

    return !rules_match(rules) && rules->seat[0].driver == DRIVER_PERSON && !skips &&
           !rules_is_try(rules);
}

bool scores_earned(const struct game *game)
{
    const char *pack = game->rules.pack;

    return scores_count(&game->rules) &&
           (game->outcome == OUTCOME_WON || !*pack || text_same(pack, ORIGINAL_PACK));
}

static struct path table_directory(uint64_t key)
{
    return path_data(phrase_of("scores/%016" PRIx64, key).text);
}

struct record_dir scores_table(uint64_t key)
{
    struct record_dir table = record_dir_list(table_directory(key), &key, entry_best_first);
    table.count = min(table.count, TABLE_ROWS);
    return table;
}

struct record_dir scores_tables(void)
{
    struct record_dir tables = {.directory = path_data("scores")};
    DIR *listing = opendir(tables.directory.text);

    if (!listing)
        path_tell_unreadable(&tables.directory);
    for (struct dirent *file; listing && (file = readdir(listing));) {
        struct stat status;
        char *end = NULL;
        uint64_t key = strtoull(file->d_name, &end, 16);
        if (*end)
            continue;
        if (fstatat(dirfd(listing), file->d_name, &status, 0) != 0)
            path_tell_unreadable(&tables.directory);
        else
            record_dir_add(&tables,
                           &(struct entry){.key = key, .changed_ns = path_changed_ns(&status)});
    }
    if (listing)
        closedir(listing);
    record_dir_sort(&tables, entry_newest_first);
    return tables;
}

bool scores_delete(const struct record_dir *table, int row, struct message *error)
{
    struct path path = entry_path(&table->directory, &table->entries[row]);

    if (unlink(path.text) != 0)
        return fail(error, _("That game was not deleted: %s"), strerror(errno));
    rmdir(table->directory.text); /* fails unless the table is now empty */
    return true;
}

bool scores_title(const struct record_dir *table, struct title *title)
{
    struct message error;
    bool found = false;

    for (int i = 0; i < table->count && !found; i++) {
        struct record_reader reader = {.header_only = true};
        struct path path = entry_path(&table->directory, &table->entries[i]);
        found = record_read_path(&reader, path.text, &error);
        if (found)
            *title = describe_rules(&reader.rules);
        else
            writer_tell(TELL_ONCE, "%s", error.text);
        record_reader_free(&reader);
    }
    return found;
}

/* Daily tables are counted apart, so that a year of them pushes out nothing else. A table that
 * this version cannot read is left alone. */
static void drop_old_tables(void)
{
    struct record_dir tables = scores_tables();
    int kept[2] = {0, 0};

    for (int i = 0; tables.count > DAILY_TABLES_MAX && i < tables.count; i++) {
        struct record_dir table = scores_table(tables.entries[i].key);
        struct title title;
        if (scores_title(&table, &title) &&
            ++kept[title.daily] > (title.daily ? DAILY_TABLES_MAX : TABLES_MAX)) {
            record_dir_prune(table.directory, &tables.entries[i].key, entry_best_first, 0);
            rmdir(table.directory.text);
        }
        record_dir_free(&table);
    }
    record_dir_free(&tables);
}

bool scores_file(const struct path *record, const struct entry *entry, bool counts)
{
    counts = counts && entry->score > 0;
    struct path directory = counts ? table_directory(entry->key) : path_data("recent");
    struct path path = entry_path(&directory, entry);

    if (!path_make_parents(&path) || rename(record->text, path.text) != 0)
        return false;
    path_make_newest(counts ? &directory : &path);
    if (!counts)
        record_dir_prune(directory, NULL, entry_newest_first, RECENT_MAX);
    else if (record_dir_prune(directory, NULL, entry_best_first, TABLE_ROWS) == 1)
        drop_old_tables();
    return true;
}
