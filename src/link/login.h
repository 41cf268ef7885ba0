/* The SSH connection that the player's keys come by, as Linux sees it. It tells what has reached
 * the player when the terminal cannot: multiplexers answer queries themselves, and some
 * terminals never do. Asking the kernel needs no privilege, and sends nothing. */
#ifndef LINK_LOGIN_H
#define LINK_LOGIN_H

#include "link/tcp_info.h"

/* Starts zeroed. */
struct login {
    char name[CONNECTION_NAME_SIZE]; /* as in SSH_CONNECTION */
    instant searched_at;
};

/* Call when a key has arrived. True, with a reading, if the login is now one that has just carried
 * something from the player. It may be another than before, as after attaching from a new login. */
bool login_follow_key(struct login *login, instant now, struct tcp_reading *reading);

#endif
