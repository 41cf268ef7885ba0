#include "store/tables.h"

enum { PAGES_EACH_OWNER = 40 }; /* so that one user's junk cannot bury the others' pages */

static bool has_key(const struct tables *tables, uint64_t key)
{
    for (int page = 0; page < tables->pages.count; page++)
        if (tables->pages.entries[page].key == key)
            return true;
    return false;
}

void tables_open(struct tables *tables, const struct path *shared)
{
    tables->pages = scores_tables();
    tables->shared = shared_scores_list(shared);

    int pages = 0;
    for (int i = 0; i < tables->shared.claims.count; i++) {
        const struct entry *entry = &tables->shared.claims.entries[i];
        if (i > 0 && entry->owner != entry[-1].owner)
            pages = 0;
        if (pages == PAGES_EACH_OWNER || has_key(tables, entry->key))
            continue;
        record_dir_add(&tables->pages, entry);
        pages++;
    }
}

void tables_close(struct tables *tables)
{
    record_dir_free(&tables->pages);
    shared_scores_free(&tables->shared);
}

bool tables_read(struct tables *tables, uint64_t key, struct table *table)
{
    table->own = scores_table(key);
    table->host = shared_scores_table(&tables->shared, key, TABLE_ROWS, &table->title);
    return scores_title(&table->own, &table->title) || table->host.count > 0;
}

void table_free(struct table *table)
{
    record_dir_free(&table->own);
    record_dir_free(&table->host);
}
