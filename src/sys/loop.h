/* The one place where the program waits: select() on descriptors, signals and a deadline. */
#ifndef SYS_LOOP_H
#define SYS_LOOP_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/select.h>

#include "base/text.h"
#include "base/time.h"

/* What signals have asked for, as a set of bits. */
enum {
    SIGNAL_QUIT = 1, /* SIGINT, most likely from Ctrl-C */
    SIGNAL_END = 2,  /* any other signal that would end the program */
    SIGNAL_RESIZE = 4,
    SIGNAL_SUSPEND = 8,
    SIGNAL_CONTINUE = 16,
    SIGNAL_NUDGE = 32, /* SIGURG, from a copy that wants this one's game; see unfinished_nudge() */
};

struct waiting {
    fd_set readable, writable;
    int highest;
    instant deadline;
};

/* Checks that this many descriptors, at most 100, can be opened. Inherited ones that would push
 * them beyond select()'s reach are closed. */
bool loop_reserve(int needed, struct message *error);

/* Catches the signals above, and turns SIGPIPE and SIGXFSZ into errors from write(). A forked
 * child calls it again, to have signals of its own. */
void loop_start(void);

/* Ends the wait, from any thread. */
void loop_wake(void);

/* The signals that have come since the last call. Costs no system call. */
int loop_signals(void);

/* Stops the process as SIGTSTP would have, and returns once it is in the foreground again or
 * has been told to quit. */
void loop_suspend(void);

/* The monotonic clock. */
instant loop_now(void);

/* Begins a wait for signals, and for a deadline that may be NEVER. The next calls add to it. */
struct waiting loop_begin(instant deadline);
void loop_read(struct waiting *waiting, int fd);
void loop_write(struct waiting *waiting, int fd);
void loop_until(struct waiting *waiting, instant deadline);

/* Sleeps until any of it happens. Afterwards the sets hold the descriptors that are ready. */
void loop_wait(struct waiting *waiting);

/* Sleeps for this long, or until a signal. */
void loop_sleep(instant time);

bool loop_can_read(const struct waiting *waiting, int fd);

/* The deadline after `due`. Deadlines are absolute, so lateness does not add up, but after a real
 * delay the count starts afresh rather than catching up. */
instant loop_next_tick(instant due, instant now, int tick_us);

/* Makes a descriptor non-blocking and close-on-exec. */
void loop_adopt(int fd);

#endif
