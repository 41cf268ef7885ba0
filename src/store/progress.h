/* What the history means for the packs: the stars, and what those have opened. Stages go by their
 * numbers, from 1. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "store/history_file.h"
#include "store/pack.h"

enum { SECRET_STARS = 14 }; /* of a world's, which open its secret stage */

/* A set of enum star. */
int progress_stars(const struct history *history, const struct pack *pack, int number);

/* How many stars the stages from `first` to `last` have. */
int progress_count(const struct history *history, const struct pack *pack, int first, int last);

/* How many the journey's world has, from 1. */
int progress_world(const struct history *history, int world);

/* How many the journey has, with its secret stages; and how many it could have. */
int progress_total(const struct history *history);
int progress_most(void);

/* The stage after the last that has been cleared, or the pack's last. */
int progress_reach(const struct history *history, const struct pack *pack);

/* If the stage is not open yet, says what opens it. The user's own are always open. */
bool progress_is_open(const struct history *history, const struct pack *pack, int number,
                      struct message *why_not);

/* The same for a skin. */
bool progress_has_skin(const struct history *history, int skin, struct message *why_not);

enum { FIGURES = 11 + SKILLS };

struct statistic {
    const char *name;
    struct phrase value;
};

/* The lifetime figures. */
void progress_figures(const struct history *history, struct statistic figures[FIGURES]);

#endif
