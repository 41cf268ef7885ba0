/* From what the player has asked for to a game's rules. */
#ifndef RUN_SETUP_H
#define RUN_SETUP_H

#include "format/level.h"
#include "format/settings.h"
#include "store/save.h"

/* A longer fixed lag would let a pause undo a crash. */
enum { FAIR_LAG_MS = 300 };

/* A game's rules, and the levels that they borrow their drawings from. */
struct setup {
    struct rules rules;
    struct level level, stages[STAGES_MAX];
    bool level_unread; /* the set-up failed because the level could not be read */
};

/* Works out the rules. `driver` takes the first seat unless there are bots, and any more that
 * the mode needs. On success, call setup_free(). */
bool setup_new(const struct settings *settings, enum driver driver, struct window_size window,
               struct setup *setup, struct message *error);

/* The same for a hosted match: on the board for several snakes, which the server counts later. */
bool setup_hosted(const struct settings *settings, struct window_size window, struct setup *setup,
                  struct message *error);
void setup_free(struct setup *setup);

/* The rules of a game like this one, on a new seed. They borrow its drawing. */
struct rules setup_again(const struct settings *settings, const struct rules *last);

/* Sets the rules that are wanted to those of a saved game, as far as its pack's other stages need.
 */
void setup_recall(struct settings *settings, const struct rules *rules);

/* A mode under the default rules, apart from the pace and the seed. */
void setup_mode(struct settings *settings, enum mode_id mode);

/* Today's game under the default rules. */
void setup_daily(struct settings *settings);

struct outlets setup_outlets(const struct settings *settings);

#endif
