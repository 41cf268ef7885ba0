/* Stage after stage. Meeting a stage's goal clears it, or opens its exit if it has one. A crash
 * costs a life and restarts the stage. A try begins with no countdown, since the player sets it
 * off. */
#include "base/i18n.h"
#include "game/aims.h"
#include "game/engine.h"

enum {
    REST_MOVES = 9,     /* to read how a try ended */
    LEAVING_MOVES = 20, /* at most */
    STAR_SCORE = 5,

    CLOCK_TICK_MS = 150, /* The clock counts moves as if at the default speed. */
    EXIT_TRIES = 8,
    RESTOCK_MOVES = 3,
    RESTOCK_PAUSE = 6, /* moves after a catch, so that newcomers do not seem to have escaped it */
};

static const char *problem(const struct rules *rules)
{
    if (rules->seats - rules_rivals(rules) > 1)
        return N_("the journey is for one player");
    return rules->lives < 1 ? N_("a journey needs a life") : NULL;
}

/* A second under par is a point, so that a cleared stage can still be bettered. */
static void clear_stage(struct game *game)
{
    struct journey *journey = &game->journey;
    const struct goal *goal = &game_stage(game)->goal;
    int spare_ms = goal->par * 1000 - journey->clock_ms;
    bool feat = goal->feat_quota ? aim_is_met(game, (enum aim)goal->feat, goal->feat_quota)
                                 : !journey->crashes;
    int before = game_stars(game);

    put(game, &journey->stars[journey->stage],
        STAR_CLEARED | (feat ? STAR_FEAT : 0) | (spare_ms >= 0 ? STAR_UNDER_PAR : 0));
    add(game, &game->snake[0].score,
        STAR_SCORE * (game_stars(game) - before) + max(spare_ms, 0) / 1000);
    put(game, &journey->lives_before, journey->lives);
    if (game_stars(game) / STARS_A_LIFE > before / STARS_A_LIFE)
        put(game, &journey->lives, min(journey->lives + 1, LIVES_MAX));
    put(game, &game->cause, CAUSE_CLEARED);
    referee_enter(game, PHASE_LEAVING, min(game->snake[0].length, LEAVING_MOVES));
}

void journey_exit_taken(struct game *game, int seat)
{
    if (seat == 0)
        clear_stage(game);
}

/* As far from the head as a few tries find. A rival that takes it only makes it open elsewhere. */
static void open_exit(struct game *game)
{
    int head = game->snake[0].head;

    board_sweep(game, THING_FOOD);
    int best = board_random_floor(game);
    for (int tries = 1; best != NO_CELL && tries < EXIT_TRIES; tries++) {
        int cell = board_random_floor(game);
        if (game_distance(game, head, cell) > game_distance(game, head, best))
            best = cell;
    }
    if (best != NO_CELL)
        board_lay(game, best, THING_EXIT);
}

/* What a goal counts is set out again whenever it runs out. An exit that is drawn is open only
 * while the goal is met, which a length may cease to be. */
static void judge_goal(struct game *game)
{
    const struct goal *goal = &game_stage(game)->goal;
    bool met = aim_is_met(game, (enum aim)goal->aim, goal->quota);
    int door = game->journey.door;

    int wanting =
        met || game->beat % RESTOCK_MOVES || game->move - game->snake[0].caught_at < RESTOCK_PAUSE
            ? -1
            : aim_to_restock(game, (enum aim)goal->aim, goal->quota);
    if (wanting >= 0)
        layout_populate(game, wanting);
    if (door != NO_CELL && !met)
        board_sweep(game, THING_EXIT);
    else if (door != NO_CELL && game->cells[door].content == CONTENT_NONE)
        board_lay(game, door, THING_EXIT);
    else if (door == NO_CELL && met && goal->aim != AIM_EAT && goal->aim != AIM_EXIT)
        clear_stage(game);
    else if (door == NO_CELL && met && !game->lying[THING_EXIT])
        open_exit(game);
}

/* Food is scattered only where the goal is to eat it. */
static void begin(struct game *game)
{
    put(game, &game->helpings, game_stage(game)->goal.aim == AIM_EAT ? 1 + game->present / 2 : 0);
    put(game, &game->journey.door, NO_CELL);
    for (int cell = 0; cell < game->cell_count; cell++)
        if (game->cells[cell].tile == TILE_DOOR)
            put(game, &game->journey.door, cell);
    if (game->journey.door != NO_CELL && game_stage(game)->goal.aim == AIM_EXIT &&
        game_is_open(game, game->journey.door))
        board_lay(game, game->journey.door, THING_EXIT);
}

static void end_try(struct game *game)
{
    put(game, &game->round_ended, game->move);
    referee_enter(game, PHASE_ROUND_OVER, REST_MOVES);
}

static bool is_outraced(const struct game *game)
{
    const struct goal *goal = &game_stage(game)->goal;
    int racer = aim_racer(game);

    return racer != NO_SEAT && game->snake[racer].tally[goal->aim] >= goal->quota &&
           !aim_is_met(game, (enum aim)goal->aim, goal->quota);
}

static void referee(struct game *game)
{
    struct journey *journey = &game->journey;

    if (game->phase == PHASE_LEAVING)
        return;
    put(game, &journey->clock_ms,
        min(journey->clock_ms + CLOCK_TICK_MS * game_stage(game)->goal.pace / 100,
            PAR_MAX * 1000 + 1));
    if (game->snake[0].tally[AIM_EAT] >= game_stage(game)->goal.quota)
        put(game, &game->helpings, 0);
    if (game->snake[0].fate == FATE_ALIVE && is_outraced(game))
        snake_kill(game, 0, FATE_OUTRACED);
    if (game->snake[0].fate != FATE_ALIVE) {
        add(game, &journey->lives, -1);
        add(game, &journey->crashes, 1);
        put(game, &game->cause, CAUSE_CRASH);
        if (journey->lives == 0)
            put(game, &game->outcome, OUTCOME_CRASHED);
        else
            end_try(game);
        return;
    }
    judge_goal(game);
    if (game->floor.count + game->items.count == 0 && game->phase == PHASE_PLAYING)
        clear_stage(game);
    referee_revive_rivals(game);
}

static void begin_try(struct game *game)
{
    struct journey *journey = &game->journey;

    referee_clear(game);
    if (game->cause == CAUSE_CLEARED) {
        add(game, &journey->stage, 1);
        put(game, &journey->crashes, 0);
        put(game, &journey->banked, game->snake[0].score);
        layout_build(game);
    }
    put(game, &game->snake[0].score, journey->banked);
    put(game, &journey->clock_ms, 0);
    referee_enter(game, PHASE_PLAYING, 0);
    referee_new_round(game);
}

static void wait(struct game *game)
{
    const struct snake *snake = &game->snake[0];

    add(game, &game->phase_left, -1);
    if (game->phase == PHASE_LEAVING)
        snake_trim(game, 0, snake->length * game->phase_left / (game->phase_left + 1));
    if (snake->length == 0)
        put(game, &game->snake[0].fate, FATE_ABSENT);
    if (game->phase_left > 0)
        return;
    if (game->phase == PHASE_ROUND_OVER)
        begin_try(game);
    else if (game->journey.stage + 1 < game->rules.stage_count)
        end_try(game);
    else
        put(game, &game->outcome, OUTCOME_WON);
}

const struct mode mode_journey = {
    .name = NC_("mode", "journey"),
    .summary = N_("Five worlds of six stages, each with rules of its own and a boss."),
    .min_seats = 1,
    .pace_percent = 100,
    .start_growth = 1,
    .meal_growth = 2,
    .takes_bonus = true,
    .staged = true,
    .problem = problem,
    .begin = begin,
    .referee = referee,
    .wait = wait,
};
