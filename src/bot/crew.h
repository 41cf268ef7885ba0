/* All the bots of one game. */
#ifndef BOT_CREW_H
#define BOT_CREW_H

#include "bot/bot.h"
#include "game/timeline.h"

#define BOT_WAIT (5 * SECONDS) /* for a first answer, or for any if there is no clock */

/* Starts zeroed, as a crew of none. */
struct crew {
    struct bot *bots[SEATS_MAX]; /* by seat */
    struct buffer scenery;
    int32_t terrain; /* the game's, when the scenery was written */
    instant started;
    struct message fault; /* the last that a bot made, or "" */
};

/* Takes a command for each seat whose driver is a bot, and asks the first question. */
void crew_start(struct crew *crew, const struct game *game, const char *const commands[]);
void crew_stop(struct crew *crew);

/* Asks each living snake's bot about the next move. */
void crew_ask(struct crew *crew, const struct game *game);
void crew_watch(const struct crew *crew, struct waiting *waiting);

/* Takes the answers, and places those that are in time. */
void crew_poll(struct crew *crew, struct timeline *timeline, const struct waiting *ready);
bool crew_owes_answers(const struct crew *crew);

/* Counts it as a fault in each bot that still owes an answer. */
void crew_blame(struct crew *crew);

/* The first seat whose bot has done something wrong since the last call, or NO_SEAT. Sets `fault`.
 */
int crew_take_fault(struct crew *crew);

#endif
