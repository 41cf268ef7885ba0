/* A game as a bot sees it: a Battlesnake move request, with the additions in the manual. */
#ifndef BOT_JSON_H
#define BOT_JSON_H

#include "base/text.h"
#include "game/game.h"

/* Writes the part that changes only with the game's `terrain`. On a large maze it is most of the
 * line. */
void json_scenery(struct buffer *scenery, const struct game *game);

/* Writes one line of JSON for this seat. */
void json_game(struct buffer *line, const struct game *game, int seat,
               const struct buffer *scenery);

/* The order that a bot's answer gives, or 0 if the line is no answer. It changes the line. */
uint8_t json_read_answer(char *line);

#endif
