/* A page of the menu on which choices are made: the rules with their twists, or the looks. A change
 * goes straight into app->choices, and a look takes effect at once. */
#ifndef PANE_FORM_H
#define PANE_FORM_H

#include "app/app.h"
#include "pane/choices.h"
#include "ui/list.h"

/* Starts zeroed, and so closed. */
struct form {
    enum choice_id first;
    struct list rows;   /* empty while it is closed */
    struct list twists; /* empty unless the row for them has been opened */
    bool changed;       /* since form_store() */
    int owned_skin;     /* the last chosen that is not locked; the others are only tried on */
};

/* Shows the choices from `first` to just before `end`. */
void form_open(struct form *form, const struct app *app, enum choice_id first, enum choice_id end);

/* Back closes it, and so does Enter on the looks. False if the action is the caller's to take,
 * which is Enter on a rule. */
bool form_act(struct form *form, struct app *app, enum action action);

/* Explains the chosen row. NULL if a level's own comment should. */
const char *form_about(const struct form *form, const struct app *app);

/* True if it is open, with this row chosen. */
bool form_is_on(const struct form *form, enum choice_id choice);

/* The width that its rows need. */
int form_columns(const struct form *form, const struct app *app);

/* Draws it in the middle of the area's rows. */
void form_draw(const struct form *form, const struct app *app, struct area area);

/* Takes off a skin that was only tried on, and remembers any change for the next time. */
void form_store(struct form *form, struct app *app);

#endif
