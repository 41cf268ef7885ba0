/* What the command line can ask for. Each call is in the file that it is named for. */
#ifndef CLI_TASKS_H
#define CLI_TASKS_H

#include "cli/options.h"
#include "run/setup.h"

/* Fills in a zeroed request from the config file, then the menu's memory, then the command line.
 * That must be known to parse; `line` is what it gave. */
bool request_gather(struct request *request, const struct request *line, int argc, char *argv[],
                    struct message *error);

/* Takes the terminal over, and returns with it as it was found. `rules` are for TASK_PLAY, as
 * worked out before the window was known. `program` is the name to suggest in advice. */
bool interactive_run(const struct request *request, const struct rules *rules, const char *program,
                     struct message *error);

/* Plays games with the autopilot or bots, with no terminal and no clock. Game n has the rules' seed
 * plus n. Prints the totals, also of a run that a signal cut short, which counts as a failure. */
bool simulate(const struct settings *settings, struct rules rules, int games,
              struct message *error);

/* These print to standard output. A level that cannot be read is listed with the reason. */
bool report_record(const char *subject, struct message *error);
bool report_code(const char *subject, struct message *error);
void report_scores(const struct settings *settings);
void report_stats(void);
void report_levels(void);

#endif
