#include "format/history.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/time.h"
#include "format/value.h"
#include "game/mode.h"

#define NO_PACK "." /* No folder has this name. */

enum result { RESULT_NONE, RESULT_WON, RESULT_LOST, RESULTS };

static const char *const result_names[RESULTS] = {"ended", "won", "lost"};

/* A crash is never a win. Against rivals it is a loss if one of them has scored more. */
static enum result result_of(const struct game *game, int seat)
{
    if (game->outcome == OUTCOME_DECIDED && game->rules.seats > 1)
        return game_allied(game, seat, game->winner) ? RESULT_WON : RESULT_LOST;
    if (game->outcome == OUTCOME_WON)
        return RESULT_WON;
    bool raced = !game->match && !game_stage(game) && game->rules.seats > 1;
    return raced && game->snake[0].score < game->snake[game_best_rival(game)].score ? RESULT_LOST
                                                                                    : RESULT_NONE;
}

void history_write_game(struct buffer *line, const struct game *game, int seat, int64_t time)
{
    const struct rules *rules = &game->rules;
    bool against_rivals = !game_stage(game) && rules_rivals(rules) == rules->seats - 1;

    buffer_printf(
        line, "game %" PRId64 " %s %s %s %d %d %d %d %d %d %s\n", time, game->mode->name,
        result_names[result_of(game, seat)],
        driver_names[against_rivals ? rules->seat[rules->seats - 1].driver : DRIVER_PERSON],
        game->snake[seat].score, game->longest[seat], game->move, game->played_ms,
        rules->stage_count > 1 ? (rules->old_format ? rules->first_stage : 1) : 0,
        rules->daily ? (int)rules->seed : 0, *rules->pack ? rules->pack : NO_PACK);
}

void history_write_stage(struct buffer *line, const struct game *game, int index, int64_t time)
{
    buffer_printf(line, "stage %" PRId64 " %s %s %d\n", time,
                  *game->rules.pack ? game->rules.pack : NO_PACK, game->rules.stages[index].name,
                  game->journey.stars[index]);
}

static bool read_numbers(char **rest, int numbers[], int count)
{
    for (int i = 0; i < count; i++)
        if (!value_number(text_word(rest), 0, INT32_MAX, &numbers[i], IGNORE_ERROR))
            return false;
    return true;
}

static void add_mark(struct history *history, const char *mode, bool daily, struct mark mark)
{
    for (int id = 0; id < MODES && mark.score > 0; id++) {
        struct series *series = &history->series[daily ? SERIES_DAILY : id];
        if (text_same(mode, modes[id]->name))
            series->marks[series->count++ % SERIES_KEPT] = mark;
    }
}

static bool add_game(struct history *history, int64_t time, char *rest)
{
    enum { SCORE, LENGTH, MOVES, PLAYED_MS, RUN_FROM, DAY, NUMBERS };
    int numbers[NUMBERS];
    int result = 0;
    int driver = 0;
    const char *mode = text_word(&rest);

    if (!text_choice(text_word(&rest), result_names, RESULTS, &result, IGNORE_ERROR) ||
        !text_choice(text_word(&rest), driver_names, DRIVERS, &driver, IGNORE_ERROR) ||
        !read_numbers(&rest, numbers, NUMBERS))
        return false;
    add_mark(history, mode, numbers[DAY] != 0, (struct mark){time, numbers[SCORE]});
    history->games++;
    history->score += numbers[SCORE];
    history->moves += numbers[MOVES];
    history->played_ms += numbers[PLAYED_MS];
    history->longest = max(history->longest, numbers[LENGTH]);
    history->journeys += numbers[RUN_FROM] == 1 && result == RESULT_WON;
    if (text_same(text_word(&rest), "journey")) {
        history->tries++;
        history->tried_ms += numbers[PLAYED_MS];
    }
    if (driver_is_rival((enum driver)driver)) {
        history->wins[driver - DRIVER_EASY] += result == RESULT_WON;
        history->losses[driver - DRIVER_EASY] += result == RESULT_LOST;
    }
    int ago = day_number(history->today) - day_number(numbers[DAY]);
    if (numbers[DAY] && ago >= 0 && ago < STREAK_MAX)
        history->daily[ago] = true;
    return true;
}

static struct clear *find_clear(const struct history *history, const char *pack, const char *stage)
{
    for (int i = 0; i < history->clear_count; i++)
        if (text_same(history->clears[i].stage, stage) && text_same(history->clears[i].pack, pack))
            return &history->clears[i];
    return NULL;
}

/* PACK STAGE STARS, or NUMBER STARS for the original pack. */
static bool add_stage(struct history *history, char *rest)
{
    const char *words[] = {ORIGINAL_PACK, NULL, NULL, NULL};
    struct clear clear;
    int number = 0;

    for (int i = 1; i < COUNT(words); i++)
        words[i] = text_word(&rest);
    const char **word = *words[3] ? words + 1 : words;
    if (!value_number(word[2], 1, STAR_CLEARED | STAR_FEAT | STAR_UNDER_PAR, &clear.stars,
                      IGNORE_ERROR) ||
        (word == words && !value_number(word[1], 1, STAGES_MAX, &number, IGNORE_ERROR)))
        return false;
    value_name(clear.pack, word[0]);
    value_name(clear.stage, word[1]);
    struct clear *known = find_clear(history, clear.pack, clear.stage);
    if (known) {
        known->stars |= clear.stars;
        return true;
    }
    history->clears = memory_grow(history->clears, &history->clear_capacity,
                                  (size_t)history->clear_count + 1, sizeof clear);
    history->clears[history->clear_count++] = clear;
    return true;
}

bool history_add_line(struct history *history, char *line)
{
    const char *kind = text_word(&line);
    int64_t time = strtoll(text_word(&line), NULL, 10);

    return text_same(kind, "game") ? add_game(history, time, line)
                                   : text_same(kind, "stage") && add_stage(history, line);
}

int history_stars(const struct history *history, const char *pack, const char *stage)
{
    const struct clear *clear = find_clear(history, *pack ? pack : NO_PACK, stage);

    return clear ? clear->stars : 0;
}

int history_streak(const struct history *history)
{
    int first = !history->daily[0];
    int end = first;

    while (end < STREAK_MAX && history->daily[end])
        end++;
    return end - first;
}

int history_best_streak(const struct history *history)
{
    int best = 0;

    for (int ago = 0, days = 0; ago < STREAK_MAX; ago++) {
        days = history->daily[ago] ? days + 1 : 0;
        best = max(best, days);
    }
    return best;
}
