/* The steps of the supervisor's turn, each in the file that it is named for. Scenes call none. */
#ifndef APP_TURN_H
#define APP_TURN_H

#include "app/app.h"

/* Carries out what a handler returned. */
void stack_go(struct app *app, const struct scene *next);

/* Gives the top scene the action, if it offers it, and carries out what it returns. */
void stack_act(struct app *app, enum action action);

/* Turns each key that has been received into an action for the top scene. */
void dispatch_keys(struct app *app);

/* Notes that the player has just pressed something, and so is watching. */
void dispatch_note_key(struct app *app);

/* Takes in a server's news, and goes to a match that begins or leaves one that has closed. */
void follow_host(struct app *app, const struct waiting *ready);

/* When the server asks whether the player is still there, answers once the terminal has. */
void follow_call(struct app *app);

/* Acts on SIGNAL_ bits, and on a stalled link. After Ctrl-Z it returns once it is continued. */
void signals_take(struct app *app, int signals);

/* Restores the terminal, after reading the answers that are still on their way, which would
 * otherwise be typed into the shell. Returns the signals that came meanwhile. */
int hand_back(struct app *app);

#endif
