/* Values as they are written in options, config files and records. Letter case never matters.
 * On failure the result is untouched, and the error quotes the text and says what is allowed. */
#ifndef FORMAT_VALUE_H
#define FORMAT_VALUE_H

#include <stdint.h>

#include "base/text.h"
#include "game/rules.h"

bool value_unsigned(const char *text, uint64_t *number, struct message *error);

/* `low` must not be negative. */
bool value_number(const char *text, int low, int high, int *number, struct message *error);

bool value_flag(const char *text, bool *flag, struct message *error);
bool value_mode(const char *text, int *mode, struct message *error);

/* Names of twists with blanks or commas between them, or "none". Changes the text. */
bool value_twists(char *text, int *twists, struct message *error);

/* WxH */
bool value_size(const char *text, int *width, int *height, struct message *error);

/* MS or MS:MS */
bool value_tick(const char *text, int *empty_ms, int *full_ms, struct message *error);

/* Copies a login or level name, with '_' for all but plain ASCII, so that it is one safe word. */
void value_name(char *name, const char *text);

/* Copies LOGIN or LOGIN/PLAYER as one word of UTF-8, the same on every machine. Show it through
 * unicode_for_terminal(). */
void value_user(char name[USER_NAME_SIZE], const char *text);

enum { PLAYER_COLUMNS = 16 };

/* A name for --player, in any script. It comes out as UTF-8, spelt one way and safe as a file's
 * name. */
bool value_player(const char *text, char player[PLAYER_SIZE], struct message *error);

/* Reads the "-PLAYER" that `text`, the end of a file's name, starts with. Gives "" if it has none.
 */
void value_player_in(const char *text, char player[PLAYER_SIZE]);

/* Fails unless the rest of a line is blank. */
bool value_nothing(char *rest, struct message *error);

#endif
