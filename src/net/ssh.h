/* Reaching a match on another machine, by running the user's own ssh to `snake --relay` there.
 *
 * This end begins with
 *     relay VERSION play|watch|arena HOST PLAYER GUEST
 * HOST picks a match as --join does, PLAYER is the name from --player, and either is "." if there
 * is none. GUEST is the name to go by in an account that visitors share. The relay answers
 *     relay VERSION ready|none|failed|several [HOST...]
 * and after `ready`, the lines are those of net/protocol.h. */
#ifndef NET_SSH_H
#define NET_SSH_H

#include "sys/channel.h"

#define RPM_PROGRAM "snake-tui" /* the command's name where bsd-games has "snake" */

enum wish { WISH_PLAY, WISH_WATCH, WISH_ARENA, WISHES };
extern const char *const wish_names[WISHES];

/* True for USER@HOST, as opposed to the name of a user of this machine. `address` may be NULL. */
bool ssh_is_address(const char *address);

/* Opens a channel to the match at USER@HOST or USER@HOST/NAME. ssh may prompt, so call this before
 * the terminal is taken over. ssh ends once the channel is closed. The far command may have either
 * name, and the one that this `program` has is tried first. */
bool ssh_dial(const char *address, enum wish wish, const char *program, struct channel *channel,
              struct message *error);

#endif
