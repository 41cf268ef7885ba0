/* A pack is a list of stages: a built-in one, or a folder of level files. */
#ifndef STORE_PACK_H
#define STORE_PACK_H

#include "store/catalog.h"

enum pack_kind { PACK_JOURNEY, PACK_SECRET, PACK_ORIGINAL, PACK_FOLDER, PACK_SINGLES };
enum { WORLD_STAGES = 6 }; /* in the journey, of which the last is a boss */

struct pack {
    enum pack_kind kind;
    char name[NAME_SIZE];  /* "" for the user's single stages */
    struct catalog stages; /* named without the numbers that order their files */
};

/* Each call that fills a pack needs pack_free(), whatever its result. None reads a stage. */
struct pack pack_built_in(enum pack_kind kind);
void pack_free(struct pack *pack);

/* True for a built-in pack's name, or that of a folder among the user's levels. */
bool pack_is_named(const char *name);

/* True if what --level was given is a pack and not a level. */
bool pack_exists(const char *name_or_path);

/* Makes a path absolute, and leaves a name as it is. A pipe, which reads only once, becomes "". */
void pack_pin(struct path *level);

/* "" is the journey. */
bool pack_open(struct pack *pack, const char *name_or_path, struct message *error);

/* The built-in packs, the user's folders that can be opened, and then their single stages, if they
 * have any. Free each pack, and the array. */
struct pack *pack_list(int *count);

/* The world of one of the journey's stages, from 1. */
static inline int pack_world(int number)
{
    return (number + WORLD_STAGES - 1) / WORLD_STAGES;
}

/* The number of the last stage of a run in one go that starts at this one. */
int pack_run_end(const struct pack *pack, int number);

#endif
