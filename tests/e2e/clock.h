/* A simulated clock, which a test shares with the games that it starts.
 *
 * Linking this replaces clock_gettime(), select() and pthread_cond_timedwait(). Time then passes
 * only when the test moves it on, so a busy machine makes nothing late and a wait costs nothing. It
 * also replaces time() and getentropy(), so a test has the same date and seeds in every run. A
 * process that has no such clock keeps the machine's. */
#ifndef TESTS_E2E_CLOCK_H
#define TESTS_E2E_CLOCK_H

#include <stdbool.h>

#include "base/time.h"

/* A game takes its clock from the file that this environment variable names. */
#define CLOCK_VARIABLE "TEST_CLOCK"

void clock_simulate(const char *file);

/* NULL if time is real. */
const char *clock_file(void);

/* Just after the earliest time at which some game's wait runs out, or NEVER. */
instant clock_next_alarm(void);

/* Moves time forward, never back, and wakes the games whose waits have run out. */
void clock_advance(instant to);

#endif
