/* tmux, screen and zellij. One may run inside another, so these calls deal in sets, with a bit for
 * each multiplexer. */
#ifndef LINK_MULTIPLEXER_H
#define LINK_MULTIPLEXER_H

#include <stdbool.h>
#include <stdio.h>

/* The set that the environment says this program runs in. */
unsigned multiplexers_named(void);

/* True if a process with this command name is a multiplexer's client or server. */
bool multiplexer_is_program(const char *command);

/* Starts to ask a set whether anyone is looking at this pane; NULL if that fails. Nothing is
 * written to the stream, so it becomes readable when all have replied. */
FILE *multiplexers_ask(unsigned set);

/* Closes that stream, and returns the set that said yes. */
unsigned multiplexers_reply(FILE *question);

/* Inside tmux, has it put text in its buffer and on the clipboard, which by default it does not let
 * a program's own sequence do. False if that was not done. */
bool multiplexer_copy(const char *text);

#endif
