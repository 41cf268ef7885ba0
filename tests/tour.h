/* Goes through every screen in this process, with no terminal and no clock. */
#ifndef TESTS_TOUR_H
#define TESTS_TOUR_H

#include "app/app.h"

/* Gets each screen as lines of text. */
typedef void tour_inspector(const struct app *app, const char *screen);

/* Once in a process, under a fresh HOME. */
void tour_take(struct window_size window, tour_inspector *inspect);

#endif
