/* The tasks that take over the terminal. */
#ifndef CLI_INTERACTIVE_H
#define CLI_INTERACTIVE_H

#include "cli/options.h"

/* Returns with the terminal as it was found. `program` is the name to suggest in advice. */
bool interactive_run(const struct request *request, const char *program, struct error *error);

#endif
