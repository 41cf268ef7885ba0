/* The programs that steer the snakes of one game: a line of JSON in, a direction out. Nothing here
 * blocks. */
#ifndef BOT_CREW_H
#define BOT_CREW_H

#include "game/timeline.h"
#include "sys/channel.h"

#define BOT_WAIT (5 * SECONDS) /* for a first answer, or for any if there is no clock */

/* Starts zeroed, as a crew of none. */
struct crew {
    struct bot *bots; /* in the order of their seats */
    int count;
    struct buffer scenery;
    int32_t terrain; /* the game's, when the scenery was written */
    instant started;
    struct message fault; /* the last that a bot made, or "" */
};

/* Runs a command with sh for each seat whose driver is a bot, and asks the first question. A
 * failure shows later, as a fault. */
void crew_start(struct crew *crew, const struct game *game, const char *const commands[]);

/* Ends the bots and all that they started. They also end if this process is killed. */
void crew_stop(struct crew *crew);

/* Asks each living snake's bot about the next move, unless it still owes an answer. */
void crew_ask(struct crew *crew, const struct game *game);
void crew_watch(const struct crew *crew, struct waiting *waiting);

/* Carries bytes both ways, and places the answers that are in time. A bot that has answered badly
 * or exited has made a fault, and owes nothing more. */
void crew_poll(struct crew *crew, struct timeline *timeline, const struct waiting *ready);
bool crew_owes_answers(const struct crew *crew);

/* Counts it as a fault in each bot that still owes an answer. */
void crew_blame(struct crew *crew);

/* Returns the first seat whose bot has made a new fault, and sets `fault`; or returns NO_SEAT. */
int crew_take_fault(struct crew *crew);

#endif
