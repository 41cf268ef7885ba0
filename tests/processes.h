/* The descendants of this process, as Linux's /proc shows them. */
#ifndef TESTS_PROCESSES_H
#define TESTS_PROCESSES_H

#include <stdbool.h>

/* From now on, a descendant stays one when its parent ends. */
void processes_adopt(void);

/* True if there was a moment in this call when none of them could run or was waiting for a disk. */
bool processes_are_asleep(void);

/* The name of one that has not ended, or NULL. */
const char *processes_survivor(void);

void processes_kill(void);

#endif
