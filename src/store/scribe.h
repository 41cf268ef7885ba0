/* The thread that does the writing, so that a slow disk is never felt in the game's pace. */
#ifndef STORE_SCRIBE_H
#define STORE_SCRIBE_H

#include "base/text.h"

/* Runs `work` on a copy of `size` bytes of `data`, after everything posted before it. */
void scribe_post(void (*work)(void *data), const void *data, size_t size);

/* Finishes all posted work and ends the thread. Posting starts it again. */
void scribe_finish(void);

/* From the work: something that the player should hear. */
void scribe_tell(const struct error *news);

/* From the work: writing to `path` failed with errno. Only the first such failure is told. */
void scribe_failed(const char *path);

/* Has any write failed? Ask only while the scribe is finished. */
bool scribe_has_failed(void);

/* Takes the news, if there is any. */
bool scribe_news(struct error *news);

#endif
