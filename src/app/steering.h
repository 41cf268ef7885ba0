/* What the scenes with a live game share: which keys steer, and what they ask of a snake. */
#ifndef APP_STEERING_H
#define APP_STEERING_H

#include "app/app.h"
#include "base/i18n.h"

/* clang-format off */
#define STEERING_COMMANDS(label) \
    ARROW_COMMANDS(label), {ACTION_FIRE, N_("spit"), NULL}, \
    {ACTION_UP2, NULL, NULL}, {ACTION_RIGHT2, NULL, NULL}, {ACTION_DOWN2, NULL, NULL}, \
    {ACTION_LEFT2, NULL, NULL}, {ACTION_FIRE2, NULL, NULL}
/* clang-format on */

/* False for steering that has no use in this game, with this many people at the keyboard. */
bool steering_applies(enum action action, const struct game *game, int people);

/* The order that an action gives, or 0. Sets `*player` to 0, or 1 for the second at the keyboard.
 */
uint8_t steering_order(enum action action, int *player);

#endif
