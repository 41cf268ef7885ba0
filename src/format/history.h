/* The history: a line for each game finished and each stage cleared, and what those add up to. */
#ifndef FORMAT_HISTORY_H
#define FORMAT_HISTORY_H

#include "base/text.h"
#include "game/game.h"

enum { SKILLS = DRIVERS - DRIVER_EASY, STREAK_MAX = 20000, FIGURES = 10 + SKILLS };

/* Starts zeroed, apart from `today`. */
struct history {
    int today; /* as YYYYMMDD */
    int64_t games, moves, played_ms, score;
    int longest, journeys;
    int wins[SKILLS], losses[SKILLS];
    int stars[STAGES_MAX];  /* sets of enum star */
    bool daily[STREAK_MAX]; /* played, by days ago */
};

void history_write_game(struct buffer *line, const struct game *game, int seat, int64_t time);
void history_write_stage(struct buffer *line, int number, int stars, int64_t time);

/* False for a line that makes no sense, which adds nothing. */
bool history_add_line(struct history *history, char *line);

/* The furthest stage that may be played, from 1. */
int history_reach(const struct history *history);
int history_stars(const struct history *history);

/* Days in a row with a daily game, up to today or yesterday. */
int history_streak(const struct history *history);
int history_best_streak(const struct history *history);

struct history_figure {
    const char *name;
    char value[40];
};

void history_figures(const struct history *history, struct history_figure figures[FIGURES]);

#endif
