#include "run/daily.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/time.h"
#include "format/describe.h"
#include "game/aims.h"
#include "sys/date.h"

enum { MAZES = 9 }; /* The hardest are left out. */
enum { WIDTH = 24, HEIGHT = 13, EXTRAS = 3, BLOCKS = 2 };

/* clang-format off */
/* Each block of wall is mirrored into the four corners. There are seven boards and eleven kinds of
 * day, so a pair comes round only every 77 days. */
static const struct board {
    const char *name;
    struct block {
        int x, y, width, height;
    } blocks[BLOCKS];
} boards[] = {
    /* TRANSLATORS: These name the daily game's boards. */
    {NC_("level", "yard"), {{0, 0, 2, 1}, {0, 1, 1, 1}}},
    {NC_("level", "posts"), {{6, 4, 1, 1}}},
    {NC_("level", "island"), {{10, 5, 2, 2}}},
    {NC_("level", "benches"), {{5, 4, 4, 1}}},
    {NC_("level", "gateway"), {{11, 0, 1, 3}}},
    {NC_("level", "bays"), {{0, 6, 4, 1}, {8, 0, 1, 2}}},
    {NC_("level", "cross"), {{11, 4, 1, 3}, {9, 6, 2, 1}}},
};

/* A kind of day has another of its extra twists each time that it comes. None asks only to last,
 * which going round in a circle would do. Berries come only where they are the goal, since they
 * would outscore any other. */
static const struct day {
    enum world world;
    struct goal goal;
    int extras[EXTRAS];
} days[] = {
    {WORLD_ORCHARD, {20, 60, 100, TWIST_MICE, AIM_CATCH, AIM_COIL, 3, .length = 22},
     {TWIST_WRAP, TWIST_VENTS, TWIST_THAW}},
    {WORLD_GLACIER, {80, 55, 100, TWIST_BERRIES | TWIST_ICE, AIM_BERRIES, AIM_CHAIN, 10, .length = 8},
     {TWIST_MICE, TWIST_WRAP, TWIST_RIVAL}},
    {WORLD_TOMB, {45, 70, 100, TWIST_PILES | TWIST_BONUS, AIM_EAT, .growth = 1},
     {TWIST_VENTS, TWIST_WRAP, TWIST_HEDGEHOGS}},
    {WORLD_GLACIER, {16, 55, 100, TWIST_MICE | TWIST_BEETLES, AIM_CATCH, AIM_WHOLE, 1, .length = 18},
     {TWIST_VENTS, TWIST_HEDGEHOGS, TWIST_WRAP}},
    {WORLD_DEN, {15, 60, 100, TWIST_RIVAL | TWIST_VENOM | TWIST_BONUS, AIM_EAT, AIM_RIVALS, 1, .growth = 1},
     {TWIST_WRAP, TWIST_PILES, TWIST_ICE}},
    {WORLD_FORGE, {10, 60, 100, TWIST_HEDGEHOGS, AIM_CATCH, AIM_COIL, 2, .length = 26},
     {TWIST_WRAP, TWIST_ICE, TWIST_BEETLES}},
    {WORLD_GLACIER, {20, 60, 100, TWIST_THAW | TWIST_BONUS, AIM_EAT, .growth = 1},
     {TWIST_WRAP, TWIST_ICE, TWIST_PILES}},
    {WORLD_TOMB, {120, 45, 85, TWIST_BERRIES, AIM_BERRIES, AIM_CHAIN, 15, .length = 8},
     {TWIST_BEETLES, TWIST_VENTS, TWIST_THAW}},
    {WORLD_FORGE, {20, 60, 100, TWIST_MICE | TWIST_BONUS, AIM_EAT, AIM_CATCH, 4, 14, 1},
     {TWIST_VENTS, TWIST_RIVAL, TWIST_BEETLES}},
    {WORLD_ORCHARD, {70, 50, 100, TWIST_RIVAL | TWIST_BERRIES, AIM_BERRIES, AIM_CHAIN, 10, .length = 10},
     {TWIST_HEDGEHOGS, TWIST_VENTS, TWIST_WRAP}},
    {WORLD_FORGE, {12, 55, 100, TWIST_RIVAL | TWIST_VENOM | TWIST_BOA, AIM_EAT, AIM_RIVALS, 1, 14, 1},
     {TWIST_MICE, TWIST_WRAP, TWIST_PILES}},
};
/* clang-format on */

static int twists_of(int date)
{
    const struct day *day = &days[day_number(date) % COUNT(days)];

    return day->goal.twists | day->extras[day_number(date) / COUNT(days) % EXTRAS];
}

static bool is_wall(const struct board *board, int x, int y)
{
    x = min(x, WIDTH - 1 - x);
    y = min(y, HEIGHT - 1 - y);
    for (const struct block *block = board->blocks; block < board->blocks + BLOCKS; block++)
        if (x >= block->x && x < block->x + block->width && y >= block->y &&
            y < block->y + block->height)
            return true;
    return false;
}

void daily_board(int date, bool staged, struct level *level)
{
    enum { STRIDE = WIDTH + 2, CELLS = STRIDE * (HEIGHT + 2), START = 3 * STRIDE + 3 };
    const struct board *board = &boards[day_number(date) % COUNT(boards)];

    if (!staged) {
        catalog_read_builtin(&builtin_levels[day_number(date) * 4 % MAZES], level);
        return;
    }
    *level = (struct level){.width = WIDTH, HEIGHT, .drawing = memory_new(CELLS + 1, 1)};
    text_copy(level->name, sizeof level->name, board->name);
    for (int cell = 0; cell < CELLS; cell++) {
        int x = cell % STRIDE - 1;
        int y = cell / STRIDE - 1;
        bool border = x < 0 || x == WIDTH || y < 0 || y == HEIGHT;
        level->drawing[cell] =
            (border && !(twists_of(date) & TWIST_WRAP)) ||
                    is_wall(board, clamp(x, 0, WIDTH - 1), clamp(y, 0, HEIGHT - 1))
                ? '#'
                : '.';
    }
    level->drawing[START + STRIDE] = '>';
    level->drawing[CELLS - 1 - START - STRIDE] = '<';
}

void daily_set_goal(int date, struct level *level)
{
    const struct day *day = &days[day_number(date) % COUNT(days)];
    struct goal *goal = &level->goal;
    int area = level->width * level->height;

    level->world = (int)day->world;
    *goal = day->goal;
    goal->twists = twists_of(date);
    goal->length = goal->length ? clamp(area / 4, 2, goal->length) : 0;
    goal->quota = min(goal->quota, area / (goal->aim == AIM_BERRIES ? 2 : 5));
    goal->par = clamp(goal->par * (level->width + level->height) / (WIDTH + HEIGHT), 5, PAR_MAX);
}

struct message daily_deadline(int date)
{
    int minutes = date_minutes_left();
    struct message text;

    if (date == date_today())
        /* TRANSLATORS: %s is a date. */
        message_set(&text, _("The game of %s has %d h %d min left."), describe_day(date).text,
                    minutes / 60, minutes % 60);
    else
        message_set(&text, _("This is the game of %s, not today's."), describe_day(date).text);
    return text;
}

/* With the day's own rules the line fits 80 columns. */
void daily_brag(struct message *line, const struct game *game, int streak)
{
    const struct stage *stage = game_stage(game);
    struct title title = describe_rules(&game->rules);
    int score = game->snake[0].score;

    if (stage && game->outcome == OUTCOME_WON)
        /* TRANSLATORS: A line to show to friends. "snake" is the program, and the first %s names
         * the day's game. */
        message_set(line,
                    P_("snake %s: %d point in %s, par %s, streak %d",
                       "snake %s: %d points in %s, par %s, streak %d", score),
                    title.text, score, describe_time(game->journey.clock_ms).text,
                    describe_time(stage->goal.par * 1000).text, streak);
    else if (stage)
        message_set(line,
                    P_("snake %s: %d point at %d/%d, streak %d",
                       "snake %s: %d points at %d/%d, streak %d", score),
                    title.text, score, aim_progress(game, (enum aim)stage->goal.aim),
                    stage->goal.quota, streak);
    else
        message_set(line,
                    P_("snake %s: %d point in %s, streak %d",
                       "snake %s: %d points in %s, streak %d", score),
                    title.text, score, describe_time(game->played_ms).text, streak);
}

struct phrase daily_picture(struct playback *run, bool emoji)
{
    enum { PARTS = 10, NOTHING = 0, LITTLE, MUCH, CRASH, FINISH, MARKS };
    static const char *const marks[2][MARKS] = {{".", "o", "O", "X", "!"},
                                                {"⬛", "🟨", "🟩", "💥", "🏁"}};
    const struct game *end = run->source.game;
    struct phrase picture = {""};
    int before = 0;

    for (int part = 1; part <= PARTS; part++) {
        playback_seek(run, (int32_t)((int64_t)end->move * part / PARTS));
        int gain = run->game->snake[0].score - before;
        int mark = gain <= 0 ? NOTHING : gain * PARTS < end->snake[0].score ? LITTLE : MUCH;
        picture = phrase_of("%s%s", picture.text, marks[emoji][mark]);
        before += gain;
    }
    return phrase_of("%s%s", picture.text,
                     marks[emoji][end->outcome == OUTCOME_CRASHED ? CRASH : FINISH]);
}
