/* Keeping up with a hosted match, whichever scene is on top. */
#ifndef APP_FOLLOW_H
#define APP_FOLLOW_H

#include "app/app.h"

/* Takes in the server's news, and goes to a match that begins or leaves one that has closed. */
void follow_host(struct app *app, const struct waiting *ready);

/* When the server asks whether the player is still there, answers once the terminal has. */
void follow_call(struct app *app);

/* Returns `next`, the menu or QUIT, unless that would cost anyone a match. Then it asks first. */
const struct scene *follow_leave(struct app *app, const struct scene *next);

#endif
