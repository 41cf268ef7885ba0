#include "store/catalog.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "store/lines.h"
#include "store/path.h"

int catalog_find(const struct catalog *catalog, const char *name)
{
    for (int i = 0; i < catalog->count; i++)
        if (text_same(catalog->items[i].name, name))
            return i;
    return -1;
}

static int is_level_name(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~';
}

static void add_own(struct catalog *catalog, int builtins, const struct path *path)
{
    struct catalog_item item = {0};
    struct stat status;

    if (stat(path->text, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    level_name(item.name, path->text);
    item.path = memory_copy_string(path->text);
    int same = catalog_find(&(struct catalog){catalog->items, builtins}, item.name);
    if (same < 0)
        same = catalog->count++;
    free(catalog->items[same].path);
    catalog->items[same] = item;
}

void catalog_list(struct catalog *catalog)
{
    struct path directory = path_data("levels");
    struct dirent **entries = NULL;
    int own = scandir(directory.text, &entries, is_level_name, alphasort);
    int builtins = 0;

    while (builtin_levels[builtins].name)
        builtins++;
    catalog->items = memory_new((size_t)builtins + (size_t)(own + 1), sizeof *catalog->items);
    catalog->count = builtins;
    for (int i = 0; i < builtins; i++) {
        level_name(catalog->items[i].name, builtin_levels[i].name);
        catalog->items[i].text = builtin_levels[i].text;
    }
    for (int i = 0; i < own; i++) {
        struct path path = path_join(directory.text, entries[i]->d_name);
        add_own(catalog, builtins, &path);
        free(entries[i]);
    }
    free(entries);
}

void catalog_free(struct catalog *catalog)
{
    for (int i = 0; i < catalog->count; i++)
        free(catalog->items[i].path);
    free(catalog->items);
    *catalog = (struct catalog){0};
}

static bool read_and_close(FILE *file, const char *path, struct level *level, struct error *error)
{
    bool good = file && level_read(level, file, path, error);
    if (file)
        fclose(file);
    return good;
}

bool catalog_read(const struct catalog_item *item, struct level *level, struct error *error)
{
    if (item->path)
        return read_and_close(lines_open(item->path, error), item->path, level, error);
    return read_and_close(memory_stream(item->text, strlen(item->text)), item->name, level, error);
}

bool catalog_load(const char *name_or_path, struct level *level, struct error *error)
{
    struct catalog catalog;
    bool good = false;

    catalog_list(&catalog);
    int index = catalog_find(&catalog, name_or_path);
    if (index >= 0) {
        good = catalog_read(&catalog.items[index], level, error);
    } else {
        FILE *file = lines_open(name_or_path, error);
        if (!file && errno == ENOENT)
            fail(error, "%s: no such level or file; --levels lists the names", name_or_path);
        good = read_and_close(file, name_or_path, level, error);
    }
    catalog_free(&catalog);
    return good;
}
