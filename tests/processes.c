#include "processes.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "sandbox.h"

struct thread {
    pid_t process;
    char name[16];
    char state;  /* as ps shows it */
    long sleeps; /* how often it has gone to sleep */
};

/* Returns false to end the walk. */
typedef bool visitor(const struct thread *thread, void *context);

/* False if the thread has gone. */
static bool read_entry(pid_t process, long thread, const char *name, char *text, size_t size)
{
    int fd = open(phrase_of("/proc/%d/task/%ld/%s", (int)process, thread, name).text, O_RDONLY);
    ssize_t length = read(fd, text, size - 1);

    close(fd);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

static const char *field(const char *status, const char *label)
{
    const char *line = strstr(status, label);

    REQUIRE(line != NULL);
    return line + strlen(label);
}

/* One that has just gone counts as running, since it may have woken another. */
static struct thread read_thread(pid_t process, long id)
{
    struct thread thread = {process, .state = 'R'};
    char status[8192];

    if (read_entry(process, id, "status", status, sizeof status)) {
        sscanf(status, "Name: %15[^\n]", thread.name);
        thread.state = *field(status, "\nState:\t");
        thread.sleeps = strtol(field(status, "\nvoluntary_ctxt_switches:"), NULL, 10);
    }
    return thread;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree of processes
static bool walk(pid_t process, visitor *visit, void *context)
{
    DIR *threads = opendir(phrase_of("/proc/%d/task", (int)process).text);
    bool going = threads || visit(&(struct thread){process, .state = 'R'}, context);

    for (const struct dirent *entry; going && threads && (entry = readdir(threads));) {
        long id = strtol(entry->d_name, NULL, 10);
        char children[4096];
        if (id == 0)
            continue;
        if (process != getpid()) {
            struct thread thread = read_thread(process, id);
            going = visit(&thread, context);
        }
        char *rest = children;
        read_entry(process, id, "children", children, sizeof children);
        for (long child; going && (child = strtol(rest, &rest, 10));)
            going = walk((pid_t)child, visit, context);
    }
    if (threads)
        closedir(threads);
    return going;
}

void processes_adopt(void)
{
    REQUIRE(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 &&
            access("/proc/thread-self/children", R_OK) == 0);
}

static bool count_sleeps(const struct thread *thread, void *sleeps)
{
    *(long *)sleeps += thread->sleeps + 1;
    return thread->state != 'R' && thread->state != 'D';
}

/* One look is not enough, as a thread may wake one that has been passed and then sleep itself. */
bool processes_are_asleep(void)
{
    long sleeps[2] = {0};

    return walk(getpid(), count_sleeps, &sleeps[0]) && walk(getpid(), count_sleeps, &sleeps[1]) &&
           sleeps[0] == sleeps[1];
}

static bool has_ended(const struct thread *thread, void *last)
{
    *(struct thread *)last = *thread;
    return thread->state == 'Z';
}

const char *processes_survivor(void)
{
    static struct thread last;

    return walk(getpid(), has_ended, &last) ? NULL : last.name;
}

void processes_kill(void)
{
    for (struct thread last; !walk(getpid(), has_ended, &last); usleep(1000))
        if (*last.name)
            kill(last.process, SIGKILL);
}
