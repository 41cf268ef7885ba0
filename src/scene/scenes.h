/* The scenes that only other scenes open. One that takes arguments has a function, which stores
 * them and returns what the calling handler should return. */
#ifndef SCENE_SCENES_H
#define SCENE_SCENES_H

#include "app/app.h"

extern const struct scene scene_result, scene_map, scene_ending, scene_bests, scene_stats;

const struct scene *pause_open(bool link_stalled);
const struct scene *scores_open(uint64_t table_key);

const struct scene *saved_open(void);

/* Opens a dialog, whose yes gives the game up and enters the calling scene again. */
const struct scene *saved_ask_to_give_up(struct app *app, const struct entry *game);

/* Lists one user's matches, or everyone's if `host` is NULL. Enter joins, unless `to_watch`. */
const struct scene *join_open(const char *host, bool to_watch);

/* Read a record into replay_reader(), then call replay_open(). The current game is kept. */
struct record_reader *replay_reader(void);
const struct scene *replay_open(void);

/* Shows the last seconds of a game that has just ended. */
const struct scene *replay_open_ending(struct app *app, const struct record *record);

#endif
