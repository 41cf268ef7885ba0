/* Allocation that does not return on failure. Stated limits bound every size, so running out is
 * a fault of the machine: it aborts, and the terminal's crash handler tidies up. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A zeroed array, released with free(). */
void *memory_new(size_t count, size_t size);

/* Returns `array`, moved if need be, with room for `needed` items. Doubles `*capacity`. */
void *memory_grow(void *array, size_t *capacity, size_t needed, size_t size);

char *memory_copy_string(const char *text); /* NULL gives NULL */

/* Zeroed arrays that are all released at once. The region itself starts zeroed. */
struct region {
    void **arrays;
    size_t count, capacity;
};

void *region_array(struct region *region, int count, size_t size);
void region_free(struct region *region);

/* A stream that reads these bytes, of which there must be at least one. */
FILE *memory_stream(const char *bytes, size_t length);

/* A pipe that other programs do not inherit. */
void memory_pipe(int ends[2]);

#endif
