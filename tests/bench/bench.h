/* What the benchmarks share. They read /proc, so they run on Linux only. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "../e2e/pty.h"
#include "../sandbox.h"
#include "base/memory.h"

#define RUN "exec \"$SNAKE\" --shared-dir shared "

extern const char *const arrow_keys[DIRECTIONS];

void bench_open(void);
void run_until(instant deadline);
void run_until_shown(struct pty *pty, const char *part);

/* Returns once more output has reached the terminal. */
void run_until_frame(struct pty *pty);

/* Status queries that have reached the terminal since `*offset`, which is moved on. */
int frames_seen(const struct pty *pty, size_t *offset);

/* Of all the process's threads. */
double cpu_us(pid_t process);
long status_field(pid_t process, const char *name);

/* Its first child, or 0. */
pid_t child_of(pid_t process);

double median(double values[], int count);

struct wire_cost {
    double bytes, cpu_us; /* a move */
    double image_bytes;   /* of those, for images at their first use */
};

/* Stores a game in which the autopilot has reached this length, resumes it, and plays on with the
 * autopilot's turns as keys.  */
struct wire_cost play_on_from(struct rules rules, int length, int moves, struct pty_options window,
                              const char *options);

#endif
