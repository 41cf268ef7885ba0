#include "store/tables.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/random.h"

enum {
    PAGES_EACH_OWNER = 40, /* so that one user's junk cannot bury the others' pages */
    /* The unit of effort is the time that re-running one move of one snake takes. */
    EFFORT_EACH_OWNER = 500000,
    EFFORT_TO_OPEN = 1000,
};

static int by_owner(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;

    return a->owner != b->owner ? COMPARE(a->owner, b->owner) : entry_best_first(a, b);
}

static bool has_key(const struct tables *tables, uint64_t key)
{
    for (int page = 0; page < tables->pages.count; page++)
        if (tables->pages.entries[page].key == key)
            return true;
    return false;
}

void tables_open(struct tables *tables, struct path shared)
{
    tables->pages = scores_tables();
    tables->claims = record_dir_list(shared, NULL, by_owner);
    tables->wasted = memory_new((size_t)tables->claims.count, sizeof *tables->wasted);
    for (int i = 0, first = 0, pages = 0; i < tables->claims.count; i++) {
        struct entry *entry = &tables->claims.entries[i];
        if (entry->owner != tables->claims.entries[first].owner) {
            first = i;
            pages = 0;
        }
        entry->first_claim = first;
        if (pages == PAGES_EACH_OWNER || has_key(tables, entry->key))
            continue;
        record_dir_add(&tables->pages, entry);
        pages++;
    }
}

void tables_close(struct tables *tables)
{
    record_dir_free(&tables->pages);
    record_dir_free(&tables->claims);
    free(tables->wasted);
}

/* True if the record bears out what its name claims. */
static bool verify(const struct path *shared, struct entry *entry, struct title *title, int *effort)
{
    struct record_reader reader = {0};
    bool good = shared_scores_load(shared, entry, &reader, IGNORE_ERROR) &&
                reader.game->snake[0].score == entry->score && reader.time == entry->time;
    int moves = reader.game ? reader.game->move : 0;

    entry->check = good ? (int32_t)hash_add((uint64_t)reader.game->check, reader.time) : 0;
    if (good)
        *title = describe_rules(&reader.rules);
    *effort = EFFORT_TO_OPEN + (entry->size > SHARED_BYTES_MAX ? 0 : (int)entry->size / 4) +
              reader.rules.seats * (reader.rules.width * reader.rules.height + moves);
    record_reader_free(&reader);
    return good;
}

static bool has_player(const struct record_dir *dir, const struct entry *entry)
{
    for (const struct entry *row = dir->entries; row < dir->entries + dir->count; row++)
        if (row->owner == entry->owner && strcmp(row->player, entry->player) == 0)
            return true;
    return false;
}

static bool has_game(const struct record_dir *dir, const struct entry *entry)
{
    for (const struct entry *row = dir->entries; row < dir->entries + dir->count; row++)
        if (row->check == entry->check)
            return true;
    return false;
}

/* Claims are tried best first, so none is re-run that could not be shown. If one game is posted
 * under two names, that order credits the earlier post. */
struct record_dir tables_host(struct tables *tables, uint64_t key, int rows, struct title *title)
{
    const struct record_dir *claims = &tables->claims;
    struct record_dir table = {.directory = claims->directory};
    struct record_dir ranked = {0};

    for (int i = 0; i < claims->count; i++)
        if (claims->entries[i].key == key)
            record_dir_add(&ranked, &claims->entries[i]);
    record_dir_sort(&ranked, entry_best_first);
    for (int i = 0; i < ranked.count && table.count < rows; i++) {
        struct entry *entry = &ranked.entries[i];
        int *wasted = &tables->wasted[entry->first_claim];
        if (*wasted >= EFFORT_EACH_OWNER || has_player(&table, entry))
            continue;
        int effort = 0;
        if (verify(&claims->directory, entry, title, &effort) && !has_game(&table, entry))
            record_dir_add(&table, entry);
        else
            *wasted += effort;
    }
    record_dir_free(&ranked);
    return table;
}

static struct record_dir recent_matches(void)
{
    struct record_dir recent = record_dir_list(path_data("recent"), NULL, entry_newest_first);
    int kept = 0;

    for (int i = 0; i < min(recent.count, RECENT_MAX); i++) {
        struct record_reader header = {.header_only = true};
        struct path path = entry_path(&recent.directory, &recent.entries[i]);
        if (record_read_path(&header, path.text, IGNORE_ERROR) && rules_match(&header.rules))
            recent.entries[kept++] = recent.entries[i];
        record_reader_free(&header);
    }
    recent.count = kept;
    return recent;
}

bool tables_read(struct tables *tables, uint64_t key, struct table *table)
{
    if (key == MATCHES_PAGE) {
        *table = (struct table){.own = recent_matches()};
        text_copy(table->title.text, sizeof table->title.text, _("Recent matches"));
        return table->own.count > 0;
    }
    table->own = scores_table(key);
    table->host = tables_host(tables, key, TABLE_ROWS, &table->title);
    return scores_title(&table->own, &table->title) || table->host.count > 0;
}

bool table_load(const struct table *table, int row, struct record_reader *reader,
                struct message *error)
{
    const struct record_dir *own = &table->own;

    if (row < own->count)
        return record_read_path(reader, entry_path(&own->directory, &own->entries[row]).text,
                                error);
    return shared_scores_load(&table->host.directory, &table->host.entries[row - own->count],
                              reader, error);
}

void table_free(struct table *table)
{
    record_dir_free(&table->own);
    record_dir_free(&table->host);
}
