/* The threads that do the writing, so that a slow disk is never felt in the game's pace. */
#ifndef SYS_WRITER_H
#define SYS_WRITER_H

#include "base/text.h"
#include "base/time.h"

/* Each has a thread, so that a --record file that hangs cannot hold the real save up. */
enum lane { LANE_HOME, LANE_COPY, LANES };

/* Runs `work` on a copy of `size` bytes of `data`, after all posted to the lane before it. */
void writer_post(enum lane lane, void (*work)(void *data), const void *data, size_t size);

/* Waits up to `patience` for the lane's work to be done. False if it is not. */
bool writer_wait(enum lane lane, instant patience);

/* The same for LANE_HOME, for as long as a screen can be kept waiting. */
bool writer_catch_up(void);

/* Leaves a message for the screen to show now. Any thread may call it. */
void writer_tell(const struct message *news);

/* The same for something that is lost, which is also printed on exit. */
void writer_tell_loss(const struct message *loss);

/* The same for a fault that is met again and again: it is shown only the first time. */
void writer_tell_once(const struct message *loss);

/* Takes the news, if there is any. */
bool writer_news(struct message *news);

/* Takes the oldest loss, if there is any. */
bool writer_loss(struct message *loss);

#endif
