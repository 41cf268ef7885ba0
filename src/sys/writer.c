#include "sys/writer.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "sys/loop.h"

#define SCREEN_PATIENCE (1 * SECONDS)

enum { LOSSES_MAX = 32 };

struct job {
    struct job *next;
    void (*work)(void *);
    max_align_t data[];
};

static struct queue {
    struct job *first, *last; /* a job stays first until it is done */
    bool running;
} queues[LANES];

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t posted[LANES] = {PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER};
static pthread_cond_t done = PTHREAD_COND_INITIALIZER;
static struct message untold, losses[LOSSES_MAX];
static int loss_count, losses_taken;

static void *run(void *data)
{
    struct queue *queue = data;

    pthread_mutex_lock(&lock);
    for (;;) {
        while (!queue->first)
            pthread_cond_wait(&posted[queue - queues], &lock);
        struct job *job = queue->first;
        pthread_mutex_unlock(&lock);
        job->work(job->data);
        pthread_mutex_lock(&lock);
        queue->first = job->next;
        free(job);
        pthread_cond_signal(&done);
    }
    return NULL;
}

/* The thread blocks all signals, so that they go to the main one. */
static bool start(struct queue *queue)
{
    pthread_t thread;
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&thread, NULL, run, queue) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void writer_post(enum lane lane, void (*work)(void *data), const void *data, size_t size)
{
    struct queue *queue = &queues[lane];
    struct job *job = memory_new(1, sizeof *job + size);

    job->work = work;
    memcpy(job->data, data, size);
    queue->running = queue->running || start(queue);
    /* If no thread can be started, writing on this one is better than not writing. */
    if (!queue->running) {
        work(job->data);
        free(job);
        return;
    }
    pthread_mutex_lock(&lock);
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
    pthread_mutex_unlock(&lock);
    pthread_cond_signal(&posted[lane]);
}

bool writer_wait(enum lane lane, instant patience)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    instant end = now.tv_nsec / 1000 + patience;
    struct timespec deadline = {now.tv_sec + (time_t)(end / SECONDS), (long)(end % SECONDS * 1000)};
    pthread_mutex_lock(&lock);
    while (queues[lane].first && pthread_cond_timedwait(&done, &lock, &deadline) == 0)
        continue;
    bool idle = !queues[lane].first;
    pthread_mutex_unlock(&lock);
    return idle;
}

bool writer_catch_up(void)
{
    return writer_wait(LANE_HOME, SCREEN_PATIENCE);
}

void writer_tell(enum telling how, const char *format, ...)
{
    struct message news;
    va_list arguments;
    int same = 0;

    va_start(arguments, format);
    message_set_list(&news, format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&lock);
    while (same < loss_count && strcmp(losses[same].text, news.text) != 0)
        same++;
    if (how != TELL_ONCE || same == loss_count)
        untold = news;
    if (how != TELL_NOW && same == loss_count && loss_count < LOSSES_MAX)
        losses[loss_count++] = news;
    pthread_mutex_unlock(&lock);
    loop_wake();
}

bool writer_news(struct message *news)
{
    pthread_mutex_lock(&lock);
    bool any = untold.text[0] != '\0';
    if (any)
        *news = untold;
    untold.text[0] = '\0';
    pthread_mutex_unlock(&lock);
    return any;
}

bool writer_loss(struct message *loss)
{
    pthread_mutex_lock(&lock);
    bool any = losses_taken < loss_count;
    if (any)
        *loss = losses[losses_taken++];
    pthread_mutex_unlock(&lock);
    return any;
}
