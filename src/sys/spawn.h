/* Call these around starting another program, so that it ignores Ctrl-Z. A child that stopped
 * before its exec would keep this process waiting for ever. */
#ifndef SYS_SPAWN_H
#define SYS_SPAWN_H

#include <signal.h>

/* Returns the handler to pass to spawn_end(). */
static inline struct sigaction spawn_begin(void)
{
    struct sigaction before;

    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    return before;
}

static inline void spawn_end(const struct sigaction *before)
{
    sigaction(SIGTSTP, before, NULL);
}

#endif
