/* The far end of net/ssh.h, on standard input and output. It is a client of the match like any
 * other, so it finds the next host or becomes it, and its player hears one unbroken stream. */
#ifndef NET_RELAY_H
#define NET_RELAY_H

#include "format/settings.h"

/* True if sshd is running a forced command for someone who asked for the relay. */
bool relay_is_wanted(void);

/* Runs until either side has gone. In a `shared` account, every visitor gets a player's name. */
bool relay_run(const struct settings *settings, bool shared, struct message *error);

#endif
