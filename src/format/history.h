/* The history: a line for each game finished and each stage cleared, and what those add up to. */
#ifndef FORMAT_HISTORY_H
#define FORMAT_HISTORY_H

#include "base/text.h"
#include "game/game.h"

enum { SKILLS = DRIVERS - DRIVER_EASY, STREAK_MAX = 20000 };

/* Scores compare only within a series: a mode, or the daily game. */
enum { SERIES_DAILY = MODES, SERIES, SERIES_KEPT = 256 };

/* The latest games that scored. Game number n, from 0, is at n % SERIES_KEPT. */
struct series {
    int count;
    struct mark {
        int64_t time;
        int score;
    } marks[SERIES_KEPT];
};

/* Starts zeroed, apart from `today`. */
struct history {
    int today; /* as YYYYMMDD */
    int64_t games, moves, played_ms, score;
    int longest, journeys;
    int wins[SKILLS], losses[SKILLS];
    int64_t tries, tried_ms; /* games in the journey's own pack */
    struct clear {
        char pack[NAME_SIZE], stage[NAME_SIZE];
        int stars; /* a set of enum star */
    } * clears;
    int clear_count;
    size_t clear_capacity;
    struct series series[SERIES];
    bool daily[STREAK_MAX]; /* played, by days ago */
};

void history_write_game(struct buffer *line, const struct game *game, int seat, int64_t time);
void history_write_stage(struct buffer *line, const struct game *game, int index, int64_t time);

/* False for a line that makes no sense, which adds nothing. */
bool history_add_line(struct history *history, char *line);

/* The stars that a stage has earned, as a set. It is known by its name or, in the lines that were
 * written before there were packs, by its number. A single stage has a pack of "". */
int history_stars(const struct history *history, const char *pack, const char *stage);

/* Days in a row with a daily game, up to today or yesterday. */
int history_streak(const struct history *history);
int history_best_streak(const struct history *history);

#endif
