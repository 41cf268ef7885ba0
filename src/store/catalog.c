#include "store/catalog.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "format/lines.h"
#include "sys/path.h"

int catalog_find(const struct catalog *catalog, const char *name)
{
    for (int i = 0; i < catalog->count; i++)
        if (text_same(catalog->items[i].name, name))
            return i;
    return -1;
}

/* Not a hidden file or an editor's backup. */
static int is_level_name(const struct dirent *entry)
{
    return fnmatch("*~", entry->d_name, 0) && fnmatch("*.bak", entry->d_name, 0) &&
           entry->d_name[0] != '.';
}

/* Runs of digits compare as numbers, so that stage9 comes before stage10. */
static int in_order(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name;
    const char *b = (*second)->d_name;
    int order = 0;

    while (!order && (*a || *b)) {
        size_t digits[] = {strspn(a, "0123456789"), strspn(b, "0123456789")};
        bool numbers = digits[0] && digits[1];
        order =
            numbers ? COMPARE(strtoul(a, NULL, 10), strtoul(b, NULL, 10)) : strncasecmp(a, b, 1);
        a += numbers ? digits[0] : 1;
        b += numbers ? digits[1] : 1;
    }
    return order ? order : strcmp((*first)->d_name, (*second)->d_name);
}

int catalog_scan(const char *directory, struct dirent ***entries)
{
    return scandir(directory, entries, is_level_name, in_order);
}

void catalog_add(struct catalog *catalog, struct catalog_item item)
{
    const struct catalog_item plain = item;

    for (int number = 2; catalog_find(catalog, item.name) >= 0; number++)
        snprintf(item.name, sizeof item.name, "%.20s-%d", plain.name, number);
    catalog->items[catalog->count++] = item;
}

static void add_own(struct catalog *catalog, const struct path *path)
{
    struct catalog_item item = {0};
    struct stat status = {0};

    if (stat(path->text, &status) != 0)
        path_tell_unreadable(path);
    if (!S_ISREG(status.st_mode))
        return;
    level_name(item.name, path->text);
    item.path = memory_copy_string(path->text);
    int same = catalog_find(catalog, item.name);
    if (same >= 0 && !catalog->items[same].path)
        catalog->items[same] = item;
    else
        catalog_add(catalog, item);
}

void catalog_list(struct catalog *catalog)
{
    struct path directory = path_levels();
    struct dirent **entries = NULL;
    int own = catalog_scan(directory.text, &entries);
    int builtins = 0;

    if (own < 0)
        path_tell_unreadable(&directory);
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
        add_own(catalog, &path);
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

static bool read_and_close(FILE *file, const char *path, struct level *level, struct message *error)
{
    bool good = file && level_read(level, file, path, error);
    if (file)
        fclose(file);
    return good;
}

bool catalog_read(const struct catalog_item *item, struct level *level, struct message *error)
{
    FILE *file =
        item->path ? lines_open(item->path, error) : memory_stream(item->text, strlen(item->text));
    bool good = read_and_close(file, item->path ? item->path : item->name, level, error);

    if (good)
        text_copy(level->name, sizeof level->name, item->name);
    return good;
}

const struct builtin_level *catalog_builtin(const char *name)
{
    for (const struct builtin_level *level = builtin_levels; level->name; level++)
        if (strcmp(level->name, name) == 0)
            return level;
    return NULL;
}

void catalog_read_builtin(const struct builtin_level *builtin, struct level *level)
{
    struct catalog_item item = {.text = builtin->text};

    level_name(item.name, builtin->name);
    catalog_read(&item, level, IGNORE_ERROR);
}

bool catalog_load(const char *name_or_path, struct level *level, struct message *error)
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
            message_set(error, _("%s: no such level or file; --levels lists the names"),
                        name_or_path);
        good = read_and_close(file, name_or_path, level, error);
    }
    catalog_free(&catalog);
    return good;
}
