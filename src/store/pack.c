#include "store/pack.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "format/value.h"
#include "sys/writer.h"

static const struct {
    const char *name;
    const struct builtin_level *stages;
} built_in[PACK_FOLDER] = {
    {NC_("pack", "journey"), builtin_journey},
    {NC_("pack", "secret"), builtin_secret},
    {ORIGINAL_PACK, builtin_original},
};

static struct pack empty_pack(enum pack_kind kind, const char *name)
{
    struct pack pack = {kind, "", {memory_new(STAGES_MAX, sizeof *pack.stages.items), 0}};

    value_name(pack.name, name);
    return pack;
}

static void add_stage(struct pack *pack, const char *file, struct catalog_item item)
{
    const char *digits_end = file + strspn(file, "0123456789");
    const char *rest = digits_end + strspn(digits_end, "-_ ");
    bool numbered = digits_end > file && rest > digits_end && *rest && *rest != '.';

    level_name(item.name, numbered ? rest : file);
    catalog_add(&pack->stages, item);
}

struct pack pack_built_in(enum pack_kind kind)
{
    struct pack pack = empty_pack(kind, built_in[kind].name);

    for (const struct builtin_level *stage = built_in[kind].stages; stage->name; stage++)
        add_stage(&pack, stage->name, (struct catalog_item){.text = stage->text});
    return pack;
}

void pack_free(struct pack *pack)
{
    catalog_free(&pack->stages);
}

static enum pack_kind kind_named(const char *name)
{
    enum pack_kind kind = PACK_JOURNEY;

    while (kind < PACK_FOLDER && !text_same(built_in[kind].name, name))
        kind++;
    return kind;
}

static bool is_folder(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* The folder among the user's levels whose pack has this name, or "". */
static struct path own_folder(const char *name)
{
    struct path levels = path_levels();
    struct path found = {""};
    struct dirent **entries = NULL;

    for (int i = catalog_scan(levels.text, &entries); i-- > 0; free(entries[i])) {
        struct path path = path_join(levels.text, entries[i]->d_name);
        char word[NAME_SIZE];
        value_name(word, entries[i]->d_name);
        if ((text_same(word, name) || text_same(entries[i]->d_name, name)) && is_folder(path.text))
            found = path;
    }
    free(entries);
    return found;
}

bool pack_is_named(const char *name)
{
    return kind_named(name) < PACK_FOLDER || *own_folder(name).text;
}

bool pack_exists(const char *name_or_path)
{
    struct catalog levels;

    catalog_list(&levels);
    bool is_level = catalog_find(&levels, name_or_path) >= 0;
    catalog_free(&levels);
    return !is_level && (pack_is_named(name_or_path) || is_folder(name_or_path));
}

static bool is_paperwork(const char *file)
{
    static const char *const patterns[] = {"readme*", "licen[cs]e*", "copying*", "*.md"};
    char name[NAME_SIZE];

    value_name(name, file);
    for (int i = 0; i < COUNT(patterns); i++)
        if (fnmatch(patterns[i], name, 0) == 0)
            return true;
    return false;
}

static bool open_folder(struct pack *pack, const char *folder, struct message *error)
{
    struct dirent **entries = NULL;
    char *real = realpath(folder, NULL);
    int count = real ? catalog_scan(real, &entries) : -1;
    bool good = count >= 0 || fail(error, "%s: %s", folder, strerror(errno));

    *pack = empty_pack(PACK_FOLDER, real ? strrchr(real, '/') + 1 : "");
    for (int i = 0; i < count; free(entries[i++])) {
        struct path path = path_join(folder, entries[i]->d_name);
        if (is_folder(path.text) || is_paperwork(entries[i]->d_name))
            continue;
        if (pack->stages.count == STAGES_MAX)
            good = fail(error, _("%s: a pack has at most %d stages"), folder, STAGES_MAX);
        else
            add_stage(pack, entries[i]->d_name,
                      (struct catalog_item){.path = memory_copy_string(path.text)});
    }
    free(entries);
    free(real);
    return good &&
           (pack->stages.count > 0 || fail(error, _("%s: the folder has no stages"), folder));
}

bool pack_open(struct pack *pack, const char *name_or_path, struct message *error)
{
    enum pack_kind kind = *name_or_path ? kind_named(name_or_path) : PACK_JOURNEY;

    if (kind < PACK_FOLDER) {
        *pack = pack_built_in(kind);
        return true;
    }
    struct path own = own_folder(name_or_path);
    if (!open_folder(pack, *own.text ? own.text : name_or_path, error))
        return false;
    if (*own.text) /* It may be a link to a folder of another name. */
        value_name(pack->name, name_or_path);
    return true;
}

static struct pack single_stages(void)
{
    struct pack pack = {.kind = PACK_SINGLES};
    int own = 0;

    catalog_list(&pack.stages);
    for (int i = 0; i < pack.stages.count; i++)
        if (pack.stages.items[i].path)
            pack.stages.items[own++] = pack.stages.items[i];
    pack.stages.count = own;
    return pack;
}

struct pack *pack_list(int *count)
{
    struct path levels = path_levels();
    struct dirent **entries = NULL;
    int files = max(catalog_scan(levels.text, &entries), 0);
    struct pack *packs = memory_new((size_t)files + PACK_FOLDER + 1, sizeof *packs);

    for (*count = 0; *count < PACK_FOLDER; ++*count)
        packs[*count] = pack_built_in((enum pack_kind) * count);
    for (int i = 0; i < files; free(entries[i++])) {
        const char *name = entries[i]->d_name;
        struct message error;
        if (!is_folder(path_join(levels.text, name).text))
            continue;
        if (kind_named(name) < PACK_FOLDER || !pack_exists(name)) {
            writer_tell(TELL_ONCE, _("%s/%s: this name is taken, so rename the folder"),
                        levels.text, name);
        } else if (pack_open(&packs[*count], name, &error)) {
            ++*count;
        } else {
            writer_tell(TELL_ONCE, "%s", error.text);
            pack_free(&packs[*count]);
        }
    }
    free(entries);
    packs[*count] = single_stages();
    if (packs[*count].stages.count > 0)
        ++*count;
    else
        pack_free(&packs[*count]);
    return packs;
}

int pack_run_end(const struct pack *pack, int number)
{
    int boss = pack_world(number) * WORLD_STAGES;

    return pack->kind == PACK_JOURNEY ? min(boss, pack->stages.count) : pack->stages.count;
}

void pack_pin(struct path *level)
{
    struct catalog catalog;
    struct stat status;

    if (!*level->text)
        return;
    catalog_list(&catalog);
    if (catalog_find(&catalog, level->text) < 0 && !pack_is_named(level->text)) {
        char *real = realpath(level->text, NULL);
        if (stat(level->text, &status) == 0)
            text_copy(level->text, sizeof level->text,
                      real && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)) ? real : "");
        free(real);
    }
    catalog_free(&catalog);
}
