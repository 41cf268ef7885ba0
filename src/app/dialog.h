/* Asking before anything is destroyed. The yes takes the right arrow and then Enter, which neither
 * typing nor a held key can supply. Any other key is a no, and then does what it always does. */
#ifndef APP_DIALOG_H
#define APP_DIALOG_H

#include "app/app.h"

struct dialog {
    const char *text, *no, *yes;
    const struct scene *next;                    /* where a yes leads */
    const struct scene *(*agreed)(struct app *); /* or, if this is set, what a yes does */
};

/* The dialog must outlive the call. Returns STAY. */
const struct scene *dialog_open(struct app *app, const struct dialog *dialog);
void dialog_close(struct app *app);

/* Returns `next`, the menu or QUIT, unless that would cost anyone a match. Then it asks first. */
const struct scene *dialog_leave_match(struct app *app, const struct scene *next);

/* Takes a key while a dialog is open. False if the key is still to do what it always does. */
bool dialog_answer(struct app *app, int key, const struct scene **next);

/* For a match in play, where the right arrow was probably meant to steer: closes the dialog unless
 * Enter follows that arrow at once. */
void dialog_review(struct app *app);

/* Draws over the last two rows. */
void dialog_draw(const struct app *app);

#endif
