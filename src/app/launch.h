/* Starting each kind of play, for the command line and the menu alike. Each call ends the current
 * game, goes by app->settings, and returns the scene to go to. On failure it returns STAY, with the
 * reason in app->notice. */
#ifndef APP_LAUNCH_H
#define APP_LAUNCH_H

#include "app/app.h"

void launch_nothing(struct app *app);

const struct scene *launch_game(struct app *app);
const struct scene *launch_rules(struct app *app, const struct rules *rules);
const struct scene *launch_demo(struct app *app);
const struct scene *launch_host(struct app *app);
const struct scene *launch_arena(struct app *app);
const struct scene *launch_join(struct app *app, const struct offer *offer, bool plays);
const struct scene *launch_resume(struct app *app, const struct entry *entry);

/* Plays a record's game against its ghost. It must have been read with `keep_orders`. On success
 * the game takes it over, and leaves it zeroed. */
const struct scene *launch_race(struct app *app, struct record_reader *theirs);

/* A new game like the current one. Its level is read again, if it can be. */
const struct scene *launch_again(struct app *app);

/* What the current game's level or pack can be read by, or "" if it cannot. */
struct path launch_source(const struct app *app);

/* Plays on from a safe move of the current game, before the last key up to move `from`. */
const struct scene *launch_take_back(struct app *app, int32_t from);

struct window_size launch_window(void);

#endif
