/* Giving the player a game to send to someone. */
#ifndef APP_SEND_H
#define APP_SEND_H

#include "app/app.h"

/* Each puts the game's code on the clipboard and in app->parting, and says so. A game that is too
 * long for a chat is written to a file instead. They return STAY. */
const struct scene *send_record(struct app *app, const struct buffer *text);
const struct scene *send_file(struct app *app, struct path path);

#endif
