/* The threads that do the writing, so that a slow disk is never felt in the game's pace. */
#ifndef SYS_WRITER_H
#define SYS_WRITER_H

#include "base/text.h"
#include "base/time.h"

/* Each lane is a queue with its own thread, so that a --record file that hangs cannot hold the real
 * save up. */
enum lane { LANE_HOME, LANE_COPY, LANES };

/* Runs `work` on a copy of `size` bytes of `data`, after all posted to the lane before it. */
void writer_post(enum lane lane, void (*work)(void *data), const void *data, size_t size);

/* Waits up to `patience` for the lane's work to be done. False if it is not. */
bool writer_wait(enum lane lane, instant patience);

/* The same for LANE_HOME, for as long as a screen can be kept waiting. */
bool writer_catch_up(void);

enum telling {
    TELL_NOW,  /* on the screen */
    TELL_LOSS, /* on the screen, and again on exit */
    TELL_ONCE, /* like a loss, but a repeat of the same message is not shown */
};

/* Leaves a message for the player. Any thread may call it. */
PRINTF_LIKE(2) void writer_tell(enum telling how, const char *format, ...);

/* Takes the latest message for the screen, if there is one. */
bool writer_news(struct message *news);

/* Takes the oldest loss, if there is any. */
bool writer_loss(struct message *loss);

#endif
