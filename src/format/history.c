#include "format/history.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/number.h"
#include "base/time.h"
#include "format/value.h"
#include "game/mode.h"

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
        line, "game %" PRId64 " %s %s %s %d %d %d %d %d %d\n", time, game->mode->name,
        result_names[result_of(game, seat)],
        driver_names[against_rivals ? rules->seat[rules->seats - 1].driver : DRIVER_PERSON],
        game->snake[seat].score, game->longest[seat], game->move, game->played_ms,
        rules->first_stage, rules->daily ? (int)rules->seed : 0);
}

void history_write_stage(struct buffer *line, int number, int stars, int64_t time)
{
    buffer_printf(line, "stage %" PRId64 " %d %d\n", time, number, stars);
}

static bool read_numbers(char *rest, int numbers[], int count)
{
    struct message ignored;

    for (int i = 0; i < count; i++)
        if (!value_number(text_word(&rest), 0, INT32_MAX, &numbers[i], &ignored))
            return false;
    return true;
}

static bool add_game(struct history *history, char *rest)
{
    enum { SCORE, LENGTH, MOVES, PLAYED_MS, FIRST_STAGE, DAY, NUMBERS };
    struct message ignored;
    int numbers[NUMBERS];
    int result = 0;
    int driver = 0;

    text_word(&rest);
    if (!value_choice(text_word(&rest), result_names, RESULTS, &result, &ignored) ||
        !value_choice(text_word(&rest), driver_names, DRIVERS, &driver, &ignored) ||
        !read_numbers(rest, numbers, NUMBERS))
        return false;
    history->games++;
    history->score += numbers[SCORE];
    history->moves += numbers[MOVES];
    history->played_ms += numbers[PLAYED_MS];
    history->longest = max(history->longest, numbers[LENGTH]);
    history->journeys += numbers[FIRST_STAGE] == 1 && result == RESULT_WON;
    if (driver_is_rival((enum driver)driver)) {
        history->wins[driver - DRIVER_EASY] += result == RESULT_WON;
        history->losses[driver - DRIVER_EASY] += result == RESULT_LOST;
    }
    int ago = day_number(history->today) - day_number(numbers[DAY]);
    if (numbers[DAY] && ago >= 0 && ago < STREAK_MAX)
        history->daily[ago] = true;
    return true;
}

bool history_add_line(struct history *history, char *line)
{
    const char *kind = text_word(&line);
    int stage[2];

    text_word(&line);
    if (text_same(kind, "game"))
        return add_game(history, line);
    if (!text_same(kind, "stage") || !read_numbers(line, stage, 2) || stage[0] < 1 ||
        stage[0] > STAGES_MAX)
        return false;
    history->stars[stage[0] - 1] |= stage[1] & (STAR_CLEARED | STAR_FEAT | STAR_UNDER_PAR);
    return true;
}

int history_reach(const struct history *history)
{
    int cleared = STAGES_MAX;

    while (cleared > 0 && !history->stars[cleared - 1])
        cleared--;
    return min(cleared + 1, STAGES_MAX);
}

int history_stars(const struct history *history)
{
    int count = 0;

    for (int i = 0; i < STAGES_MAX; i++)
        count += __builtin_popcount((unsigned)history->stars[i]);
    return count;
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

static PRINTF_LIKE(2) struct history_figure figure(const char *name, const char *format, ...)
{
    struct history_figure made = {.name = name};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(made.value, sizeof made.value, format, arguments);
    va_end(arguments);
    return made;
}

void history_figures(const struct history *history, struct history_figure figures[FIGURES])
{
    static const char *const against[SKILLS] = {"against easy", "against normal", "against hard"};

    *figures++ = figure("games", "%" PRId64, history->games);
    *figures++ = figure("minutes", "%" PRId64, history->played_ms / 60000);
    *figures++ = figure("moves", "%" PRId64, history->moves);
    *figures++ = figure("score", "%" PRId64, history->score);
    *figures++ = figure("longest snake", "%d", history->longest);
    *figures++ = figure("stage", "%d of %d", history_reach(history), STAGES_MAX);
    *figures++ = figure("stars", "%d of %d", history_stars(history), 3 * STAGES_MAX);
    *figures++ = figure("whole journeys", "%d", history->journeys);
    *figures++ = figure("daily streak", "%d", history_streak(history));
    *figures++ = figure("best streak", "%d", history_best_streak(history));
    for (int skill = 0; skill < SKILLS; skill++)
        *figures++ =
            figure(against[skill], "%d won, %d lost", history->wins[skill], history->losses[skill]);
}
