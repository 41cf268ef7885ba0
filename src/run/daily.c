#include "run/daily.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/time.h"
#include "format/describe.h"
#include "sys/date.h"

/* The hardest mazes are left out. This count and that of `days` have no common factor, so every
 * maze meets every twist. */
enum { MAZES = 9 };

static const struct {
    int twists, quota, pace;
    int meal_tenths; /* the par for one meal in a standard maze, in tenths of a second */
} days[] = {
    {TWIST_BONUS, 40, 100, 42},
    {TWIST_BONUS | TWIST_PILES, 100, 100, 13},
    {TWIST_BONUS | TWIST_RIVAL, 30, 100, 55},
    {TWIST_BONUS | TWIST_WRAP, 50, 85, 28},
    {TWIST_BONUS | TWIST_RIVAL | TWIST_VENOM, 25, 100, 66},
};

const struct builtin_level *daily_maze(int date)
{
    return &builtin_levels[day_number(date) * 4 % MAZES];
}

struct goal daily_goal(int date, const struct level *level)
{
    enum { STANDARD_SIDES = 37 + 19 };
    int day = day_number(date) % COUNT(days);
    int quota = clamp(level->width * level->height / 5, 1, days[day].quota);
    int par = quota * days[day].meal_tenths * (level->width + level->height) / STANDARD_SIDES / 10;

    return (struct goal){quota, clamp(par / 5 * 5, 5, PAR_MAX), .pace = days[day].pace,
                         days[day].twists};
}

struct message daily_deadline(int date)
{
    int minutes = date_minutes_left();
    struct message text;

    if (date == date_today())
        message_set(&text, "The game of %s has %d h %d min left.", describe_day(date).text,
                    minutes / 60, minutes % 60);
    else
        message_set(&text, "This is the game of %s, not today's.", describe_day(date).text);
    return text;
}

/* With the day's own rules the line fits 80 columns. */
void daily_brag(struct message *line, const struct game *game, int streak)
{
    const struct stage *stage = game_stage(game);
    struct title title = describe_rules(&game->rules);
    int score = game->snake[0].score;

    if (stage && game->outcome == OUTCOME_WON)
        message_set(line, "snake %s: %d points in %s, par %s, streak %d", title.text, score,
                    describe_time(game->journey.clock_ms).text,
                    describe_time(stage->goal.par * 1000).text, streak);
    else if (stage)
        message_set(line, "snake %s: %d points for %d/%d fruit, streak %d", title.text, score,
                    game->snake[0].tally[AIM_EAT], stage->goal.quota, streak);
    else
        message_set(line, "snake %s: %d points in %s, streak %d", title.text, score,
                    describe_time(game->played_ms).text, streak);
}
