#include "processes.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "sandbox.h"

/* All the threads that have been found. Their files are kept open, as they are read very often. */
static struct thread {
    pid_t process, id;
    int status_file;
    char name[16];
    char state;    /* as ps shows it */
    long sleeps;   /* how often it has gone to sleep */
    long siblings; /* the threads in its process */
} threads[256];

static int count;

static int open_entry(pid_t process, pid_t id, const char *name)
{
    return open(phrase_of("/proc/%d/task/%d/%s", (int)process, (int)id, name).text,
                O_RDONLY | O_CLOEXEC);
}

/* False if the thread has gone. */
static bool read_entry(int file, char *text, size_t size)
{
    ssize_t length = pread(file, text, size - 1, 0);

    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

static void add(pid_t process, pid_t id)
{
    for (int i = 0; i < count; i++)
        if (threads[i].id == id)
            return;
    REQUIRE(count < COUNT(threads));
    threads[count++] =
        (struct thread){process, id, open_entry(process, id, "status"), .sleeps = -1};
}

static void add_children(pid_t process, pid_t id)
{
    int file = open_entry(process, id, "children");
    char children[4096];
    char *rest = children;

    read_entry(file, children, sizeof children);
    close(file);
    for (pid_t child; (child = (pid_t)strtol(rest, &rest, 10));)
        add(child, child);
}

static void add_threads(pid_t process)
{
    DIR *directory = opendir(phrase_of("/proc/%d/task", (int)process).text);

    if (!directory)
        return;
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (*entry->d_name != '.')
            add(process, (pid_t)strtol(entry->d_name, NULL, 10));
    closedir(directory);
}

static const char *field(const char *status, const char *label)
{
    const char *line = strstr(status, label);

    REQUIRE(line != NULL);
    return line + strlen(label);
}

enum finding { UNCHANGED, HAS_RUN, CAN_RUN, GONE };

static enum finding look_at(struct thread *thread)
{
    struct thread before = *thread;
    char status[8192];

    if (!read_entry(thread->status_file, status, sizeof status))
        return GONE;
    sscanf(status, "Name: %15[^\n]", thread->name);
    thread->state = *field(status, "\nState:\t");
    if (thread->state == 'R' || thread->state == 'D')
        return CAN_RUN;
    thread->sleeps = strtol(field(status, "\nvoluntary_ctxt_switches:"), NULL, 10);
    thread->siblings = strtol(field(status, "\nThreads:"), NULL, 10);
    if (thread->sleeps == before.sleeps && thread->state == before.state)
        return UNCHANGED;
    add_children(thread->process, thread->id);
    if (thread->siblings != before.siblings)
        add_threads(thread->process);
    return HAS_RUN;
}

/* qemu, which runs the unit tests for other processors, does not know this call. */
void processes_adopt(void)
{
    REQUIRE(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 || errno == EINVAL);
    REQUIRE(access("/proc/thread-self/children", R_OK) == 0);
}

/* A thread may wake one that has been passed and then sleep itself, so this goes round until none
 * has run since it was last looked at. */
bool processes_are_asleep(void)
{
    for (bool changed = true; changed;) {
        changed = false;
        add_children(getpid(), getpid());
        for (int i = 0; i < count; i++) {
            enum finding finding = look_at(&threads[i]);
            if (finding == CAN_RUN)
                return false;
            if (finding == GONE) {
                close(threads[i].status_file);
                threads[i--] = threads[--count];
            }
            changed |= finding != UNCHANGED;
        }
    }
    return true;
}

static const struct thread *find_survivor(void)
{
    processes_are_asleep();
    for (int i = 0; i < count; i++)
        if (threads[i].state != 'Z')
            return &threads[i];
    return NULL;
}

const char *processes_survivor(void)
{
    const struct thread *survivor = find_survivor();

    return survivor ? survivor->name : NULL;
}

void processes_kill(void)
{
    for (const struct thread *survivor; (survivor = find_survivor()); usleep(1000))
        kill(survivor->process, SIGKILL);
}
