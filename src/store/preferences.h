/* The user's config file, and the memory of what was last chosen in the menu and for the keys. */
#ifndef STORE_PREFERENCES_H
#define STORE_PREFERENCES_H

#include "format/config.h"

/* Reads the config file, if there is one. */
bool preferences_load(struct config *config, struct message *error);

/* Applies the menu's last choices to what the config file gave. If that file has been edited since,
 * the settings that it mentions win. */
void preferences_recall(struct settings *choices);

/* Stores the choices that differ from the config file's. */
void preferences_remember(const struct settings *choices);

/* The Keys screen's choices are stored as config lines. The second function frees `text`. */
bool preferences_recall_keys(struct config *config, struct message *error);
void preferences_remember_keys(struct buffer text);

#endif
