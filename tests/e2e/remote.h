/* Logins through real OpenSSH, over an IP link that can be slowed and cut. Packets are held back,
 * so the kernel's TCP sees it all. The link is in a network namespace of the caller's own. */
#ifndef TESTS_E2E_REMOTE_H
#define TESTS_E2E_REMOTE_H

#include "pty.h"

#define SSHD "/usr/sbin/sshd"
#define QUICK_KEYS " -o KexAlgorithms=curve25519-sha256" /* cheaper than the default */

/* Commands that run the command after them, and that attach to it again. */
#define IN_TMUX "tmux -S \"$HOME/tmux\" -f /dev/null new "
#define TO_TMUX "tmux -S \"$HOME/tmux\" "
#define IN_SCREEN "env SCREENDIR=\"$HOME/screens\" screen -q -c /dev/null "
#define TO_SCREEN "env SCREENDIR=\"$HOME/screens\" screen "

/* A multiplexer would keep the game running after a failure. */
#define RUN_BRIEFLY "timeout --foreground 120 \"$SNAKE\" --shared-dir shared "

/* It takes root, sshd, tmux and screen. */
bool remote_is_possible(void);

/* Once in a process. Returns the server, to be freed at the end. */
struct pty *remote_open(void);

/* Each packet may take a twentieth of it longer. */
void remote_set_round_trip(instant round_trip);

/* Holds back the packets of all logins so far, or lets them through again. */
void remote_cut(bool cut);

/* Runs a command in the sandbox, from a new login. It must have no single quote. */
PRINTF_LIKE(2) struct pty *remote_login(struct pty_options options, const char *format, ...);

/* Runs the game on this side with these options and then USER@HOST. Whatever its ssh asks for, the
 * far side runs `command` in the sandbox. */
struct pty *remote_join(const char *options, const char *command);

#endif
