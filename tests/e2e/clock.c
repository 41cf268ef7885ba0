#include "clock.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "../sandbox.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/random.h"

/* The game has no handler for this, and it does no harm to a process that is not waiting. */
#define WAKE_UP SIGCHLD

/* Alarms this many microseconds apart go off together, which saves steps. */
enum { SLACK = 100 };

static struct shared {
    _Atomic instant now;
    atomic_int count;
    _Atomic uint64_t draws; /* of random numbers */
    struct alarm {
        pid_t process;
        _Atomic instant due; /* 0 if it is not set */
    } alarms[1024];
} * shared;

static struct message own_file; /* empty in a game */

static void map(int fd)
{
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (shared == MAP_FAILED)
        abort();
    close(fd);
}

__attribute__((constructor)) static void join_test(void)
{
    const char *file = getenv(CLOCK_VARIABLE);

    if (file)
        map(open(file, O_RDWR));
}

void clock_simulate(const char *file)
{
    int fd = open(file, O_RDWR | O_CREAT | O_EXCL, 0);

    if (fchmod(fd, 0666) != 0 || ftruncate(fd, sizeof *shared) != 0)
        abort();
    map(fd);
    shared->now = 1000 * SECONDS;
    message_set(&own_file, "%s", file);
}

const char *clock_file(void)
{
    return *own_file.text ? own_file.text : NULL;
}

instant clock_next_alarm(void)
{
    instant next = NEVER;

    for (int i = 0; i < shared->count; i++) {
        instant due = shared->alarms[i].due;
        next = due ? earliest(next, due + SLACK) : next;
    }
    return next;
}

void clock_advance(instant to)
{
    shared->now += latest(to - shared->now, 0);
    for (int i = 0; i < shared->count; i++) {
        struct alarm *alarm = &shared->alarms[i];
        instant due = alarm->due;
        if (due && due <= shared->now && atomic_compare_exchange_strong(&alarm->due, &due, 0))
            kill(alarm->process, WAKE_UP);
    }
}

static struct alarm *own_alarm(void)
{
    static struct alarm *alarm;

    if (!alarm || alarm->process != getpid()) {
        int index = shared->count++;
        if (index >= COUNT(shared->alarms))
            abort();
        alarm = &shared->alarms[index];
        alarm->process = getpid();
    }
    return alarm;
}

static void on_wake_up(int number)
{
    (void)number;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved

/* A game's reading takes a microsecond, so that its events keep their order. */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    if (!shared)
        return (int)syscall(SYS_clock_gettime, clock, time);
    instant now = atomic_fetch_add(&shared->now, clock_file() ? 0 : 1);
    *time = (struct timespec){now / SECONDS, now % SECONDS * 1000};
    return 0;
}

time_t time(time_t *result)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    now.tv_sec += shared ? TEST_NOON : 0;
    return result ? *result = now.tv_sec : now.tv_sec;
}

int getentropy(void *bytes, size_t size)
{
    if (!shared)
        return syscall(SYS_getrandom, bytes, size, 0) < 0 ? -1 : 0;
    uint64_t number = random_at(1, shared->draws++);
    memcpy(bytes, &number, size);
    return 0;
}

/* A wait that runs out ends as one that a signal cut short. */
int select(int count, fd_set *readable, fd_set *writable, fd_set *faulty, struct timeval *timeout)
{
    instant wait = timeout ? timeout->tv_sec * SECONDS + timeout->tv_usec : 0;
    struct timespec real = {wait / SECONDS, wait % SECONDS * 1000};
    sigset_t wake_up;
    sigset_t usual;

    if (!shared || wait == 0)
        return pselect(count, readable, writable, faulty, timeout ? &real : NULL, NULL);
    sigemptyset(&wake_up);
    sigaddset(&wake_up, WAKE_UP);
    pthread_sigmask(SIG_BLOCK, &wake_up, &usual);
    sigaction(WAKE_UP, &(struct sigaction){.sa_handler = on_wake_up, .sa_flags = SA_RESTART}, NULL);
    sigset_t waiting = usual;
    sigdelset(&waiting, WAKE_UP);
    own_alarm()->due = shared->now + wait;
    int ready = pselect(count, readable, writable, faulty, NULL, &waiting);
    own_alarm()->due = 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return ready;
}

/* Wakes for no reason after a moment, which callers must allow for. Nobody would move time on for
 * the test itself, so it waits as long as it takes. */
int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *lock,
                           const struct timespec *deadline)
{
    struct timespec now;

    if (clock_file())
        return pthread_cond_wait(condition, lock);
    clock_gettime(CLOCK_REALTIME, &now);
    if ((now.tv_sec - deadline->tv_sec) * SECONDS + (now.tv_nsec - deadline->tv_nsec) / 1000 >= 0)
        return ETIMEDOUT;
    pthread_mutex_unlock(lock);
    select(0, NULL, NULL, NULL, &(struct timeval){.tv_usec = 10 * MILLISECONDS});
    pthread_mutex_lock(lock);
    return 0;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
