/* The event loop, which runs the scene on top of the stack. */
#ifndef APP_SUPERVISOR_H
#define APP_SUPERVISOR_H

#include "app/app.h"

/* Checks the terminal. After that the calls in launch.h can set up the first scene. */
bool supervisor_open(struct app *app, struct message *error);

/* Runs scenes from `first` until one quits, and hands the terminal back. */
void supervisor_run(struct app *app, const struct scene *first);

/* Stores the current game and releases everything. True if that leaves a game to resume. */
bool supervisor_close(struct app *app);

#endif
