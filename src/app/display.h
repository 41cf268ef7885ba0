/* Putting frames on the terminal. */
#ifndef APP_DISPLAY_H
#define APP_DISPLAY_H

#include "app/app.h"

/* Takes the terminal over, or again after something else may have written on it. */
void display_take(struct app *app);

/* Draws and sends a frame, if one is due. While the terminal is behind, changes pile up and go as
 * one frame later. */
void display_show(struct app *app);

/* For a scene to fill in: a cleared view, of `run` unless that is NULL. There is only one. */
struct game_view *display_view(struct app *app, struct run *run);

/* Draws that view, over the scene's hints unless it has its own. False if it does not fit. */
bool display_game(struct app *app, struct game_view *view);

#endif
