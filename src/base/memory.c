#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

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
    return must(strdup(text));
}
