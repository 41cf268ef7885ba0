/* Randomness from the system, for seeds and file names. */
#ifndef SYS_ENTROPY_H
#define SYS_ENTROPY_H

#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h> /* where macOS declares getentropy() */
#endif

static inline uint64_t entropy(void)
{
    uint64_t number = 0;

    if (getentropy(&number, sizeof number) != 0)
        abort();
    return number;
}

#endif
