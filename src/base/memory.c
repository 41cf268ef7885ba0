#include "base/memory.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void *must(void *allocation)
{
    if (!allocation)
        abort();
    return allocation;
}

void *memory_new(size_t count, size_t size)
{
    return must(calloc(count ? count : 1, size));
}

void *memory_grow(void *array, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return array;
    *capacity = needed > *capacity * 2 ? needed : *capacity * 2;
    return must(realloc(array, *capacity * size));
}

char *memory_copy_string(const char *text)
{
    return text ? must(strdup(text)) : NULL;
}

void *region_array(struct region *region, int count, size_t size)
{
    region->arrays =
        memory_grow(region->arrays, &region->capacity, region->count + 1, sizeof(void *));
    return region->arrays[region->count++] = memory_new((size_t)count, size);
}

void region_free(struct region *region)
{
    while (region->count > 0)
        free(region->arrays[--region->count]);
    free((void *)region->arrays);
}

FILE *memory_stream(const char *bytes, size_t length)
{
    return must(fmemopen((void *)bytes, length, "r"));
}

void memory_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        abort();
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}
