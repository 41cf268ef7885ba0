#include "sys/loop.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"

enum {
    STUCK_SECONDS = 15, /* longer than all the waits of a normal exit together */
    DESCRIPTORS_KEPT = FD_SETSIZE / 2,
};

/* These and the real-time signals are all the fatal ones that do not indicate a crash. */
static const int endings[] = {
    SIGHUP, SIGTERM,   SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU, SIGIO,
#ifdef __linux__
    SIGPWR, SIGSTKFLT,
#endif
};

static const struct {
    int number, meaning;
} requests[] = {
    {SIGINT, SIGNAL_QUIT},      {SIGWINCH, SIGNAL_RESIZE}, {SIGTSTP, SIGNAL_SUSPEND},
    {SIGCONT, SIGNAL_CONTINUE}, {SIGURG, SIGNAL_NUDGE},
};

static atomic_int pending;

/* Signals wake select() through this. pselect() would delay them while a descriptor stays ready. */
static int self_pipe[2] = {-1, -1};

void loop_wake(void)
{
    int saved = errno;
    ssize_t ignored = write(self_pipe[1], "", 1); /* a full pipe wakes the loop as well */

    (void)ignored;
    errno = saved;
}

static void on_request(int number)
{
    for (int i = 0; i < COUNT(requests); i++)
        if (requests[i].number == number)
            pending |= requests[i].meaning;
    loop_wake();
}

/* If the loop is stuck, as in a read from a hung mount, it will never see the signal. So an alarm
 * is set that ends the program through the crash handler. */
static void on_ending(int number)
{
    struct sigaction crash;

    (void)number;
    sigaction(SIGABRT, NULL, &crash);
    sigaction(SIGALRM, &crash, NULL);
    alarm(STUCK_SECONDS);
    pending |= SIGNAL_END;
    loop_wake();
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};

    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void loop_adopt(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
    fcntl(fd, F_SETFD, FD_CLOEXEC);
}

bool loop_reserve(int needed, struct message *error)
{
    int held[DESCRIPTORS_KEPT];
    int count = 0;

    for (int fd = DESCRIPTORS_KEPT; fd < FD_SETSIZE; fd++)
        close(fd);
    while (count < needed && (held[count] = open("/", O_RDONLY)) >= 0)
        count++;
    bool short_of = count < needed && (errno == EMFILE || errno == ENFILE);
    for (int i = 0; i < count; i++)
        close(held[i]);
    return !short_of ||
           fail(error, _("the limit on open files is %d too low; see ulimit -n"), needed - count);
}

void loop_start(void)
{
    memory_pipe(self_pipe);
    loop_adopt(self_pipe[0]);
    loop_adopt(self_pipe[1]);
    for (int i = 0; i < COUNT(requests); i++)
        handle(requests[i].number, on_request);
    for (int i = 0; i < COUNT(endings); i++)
        handle(endings[i], on_ending);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        handle(number, on_ending);
#endif
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}

int loop_signals(void)
{
    return pending ? atomic_exchange(&pending, 0) : 0;
}

void loop_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, on_request);
    while (!(pending & (SIGNAL_QUIT | SIGNAL_END)) && tcgetpgrp(STDIN_FILENO) > 0 &&
           tcgetpgrp(STDIN_FILENO) != getpgrp())
        raise(SIGSTOP);
    pending &= ~SIGNAL_CONTINUE;
}

instant loop_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * SECONDS + time.tv_nsec / 1000;
}

static void watch(struct waiting *waiting, fd_set *set, int fd)
{
    if (fd < 0)
        return;
    FD_SET(fd, set);
    if (fd > waiting->highest)
        waiting->highest = fd;
}

struct waiting loop_begin(instant deadline)
{
    struct waiting waiting = {.highest = -1, .deadline = deadline};

    loop_read(&waiting, self_pipe[0]);
    return waiting;
}

void loop_read(struct waiting *waiting, int fd)
{
    watch(waiting, &waiting->readable, fd);
}

void loop_write(struct waiting *waiting, int fd)
{
    watch(waiting, &waiting->writable, fd);
}

void loop_until(struct waiting *waiting, instant deadline)
{
    waiting->deadline = earliest(waiting->deadline, deadline);
}

void loop_sleep(instant time)
{
    struct waiting waiting = loop_begin(loop_now() + time);

    loop_wait(&waiting);
}

bool loop_can_read(const struct waiting *waiting, int fd)
{
    return fd >= 0 && FD_ISSET(fd, &waiting->readable);
}

void loop_wait(struct waiting *waiting)
{
    instant now = loop_now();
    instant left = waiting->deadline > now ? waiting->deadline - now : 0;
    struct timeval timeout = {(time_t)(left / SECONDS), (suseconds_t)(left % SECONDS)};
    char wake_ups[64];

    if (select(waiting->highest + 1, &waiting->readable, &waiting->writable, NULL,
               waiting->deadline == NEVER ? NULL : &timeout) < 0)
        *waiting = loop_begin(NEVER);
    if (loop_can_read(waiting, self_pipe[0]))
        while (read(self_pipe[0], wake_ups, sizeof wake_ups) > 0)
            continue;
}

instant loop_next_tick(instant due, instant now, int tick_us)
{
    return (now - due > tick_us / 2 ? now : due) + tick_us;
}
