#include "ai/scheme/scheme.h"

#include "ai/foresee.h"
#include "game/aims.h"
#include "game/creatures.h"
#include "game/things.h"

/* What things are worth, when they happen at once. */
enum {
    CRASH = -40000,
    CLEARED = 6000,
    FEAT_MISSED = -12000,
    AIM_STEP = 1000,
    CRATE_SUNK = 1000,
    CRATE_ASTRAY = -40, /* a cell from the nearest plate */
    EXPOSED_BOSS = 300,
    POINT = 10,
    SEGMENT_SHORT = -15, /* of its natural length */
    SEGMENT = 12,        /* where there is coiling to do */
    BRACED = -1500,
    LAST_MOMENT = -120,
    TURN = -6,
    FLURRY = -30, /* a turn straight after another */
    NEAR_A_HEAD = -50,
    FAR_FROM_WORK = -4, /* a cell, at the horizon */
};

enum {
    WHOLE = 1024,
    DISCOUNT = 1006,
    DESPERATE_TRIES = 60,
    UNSEEN_MOVES = 8,
    RIVAL_REACH = 6,
    LONG_ENOUGH = 60,
    STALE_MOVES = 60
};

bool scheme_can_play(const struct game *game)
{
    return game->cell_capacity <= ATLAS_CELLS_MAX;
}

static int aim_worth(const struct game *game, int aim, int quota)
{
    int progress = aim_progress(game, (enum aim)aim);
    /* Too short is further off than it looks, as the next meal may overshoot. */
    int misfit = progress < quota ? quota - progress + game->meal_growth : progress - quota;

    return aim == AIM_LENGTH ? -AIM_STEP * misfit / 2
           : aim == AIM_LAST ? 0
                             : AIM_STEP * min(progress, quota);
}

static int distance_to_plate(const struct game *game, int cell)
{
    int least = game->width;

    for (int slot = 0; slot < game->fixtures.count; slot++)
        if (game->cells[game->fixtures.cells[slot]].tile == TILE_PLATE)
            least = min(least, game_distance(game, cell, game->fixtures.cells[slot]));
    return least;
}

/* Besides the goal, this counts the steps that come before it, and that a horizon could hide. */
static int worth(const struct game *game, int seat, bool proud)
{
    const struct snake *snake = &game->snake[seat];
    const struct stage *stage = game_stage(game);
    int sum = CRATE_SUNK * snake->tally[AIM_CRATES] +
              SEGMENT_SHORT * max(snake->natural - snake->length - snake->growth, 0);

    if (!stage)
        return sum + POINT * (snake->score + 3 * snake->chain);
    for (const struct creature *creature = game->creatures;
         creature < game->creatures + game->creature_count; creature++)
        if (creature->health && creature_types[creature->kind].met)
            sum += CRATE_ASTRAY * distance_to_plate(game, creature->cell);
        else if (creature->health && creature->aloft && creature->safe_until <= game->beat)
            sum += EXPOSED_BOSS;
    if (stage->goal.aim == AIM_COIL || stage->goal.aim == AIM_CATCH)
        sum += SEGMENT * min(snake->length + snake->growth, LONG_ENOUGH);
    if (proud && stage->goal.feat_quota && stage->goal.feat != AIM_COIL)
        sum += 2 * aim_worth(game, stage->goal.feat, stage->goal.feat_quota);
    else if (proud && stage->goal.feat_quota)
        sum += aim_is_met(game, AIM_COIL, stage->goal.feat_quota)
                   ? CLEARED
                   : -CLEARED / 2 * snake->tally[AIM_CATCH];
    return sum + aim_worth(game, stage->goal.aim, stage->goal.quota);
}

static int distance_to_work(const struct game *game, int seat)
{
    int head = game->snake[seat].head;
    int food = things_food_near(game, head);
    int least = food == NO_CELL ? game->width : game_distance(game, head, food);

    for (int i = 0; i < game->creature_count; i++)
        if (game->creatures[i].health)
            least = min(least, game_distance(game, head, game->creatures[i].cell));
    return least;
}

/* The others may not go where they are imagined to. */
static int risk(const struct game *game, int seat, int moves)
{
    int sum = 0;

    for (int other = 0; moves < UNSEEN_MOVES && other < game->present; other++) {
        int closeness =
            RIVAL_REACH - game_distance(game, game->snake[seat].head, game->snake[other].head);
        if (other != seat && game->snake[other].fate == FATE_ALIVE && closeness > 0)
            sum += NEAR_A_HEAD * closeness * closeness;
    }
    return sum;
}

static int strain(const struct game *game, const struct snake *snake, uint8_t order, uint8_t last)
{
    int ahead = game_ahead(game, snake->head, (enum direction)snake->heading);

    if (!(order & ORDER_TURN) || game_tile(game, snake->head)->slippery)
        return 0;
    return TURN + (last & ORDER_TURN ? FLURRY : 0) +
           (creature_lets_pass(game, ahead) ? 0 : LAST_MOMENT);
}

static int64_t play_out(struct scheme *scheme, struct route route, struct game *game, int seat,
                        struct temper temper)
{
    struct bookmark bookmark = game_imagine(game);
    const struct snake *snake = &game->snake[seat];
    int before = worth(game, seat, temper.proud);
    int64_t sum = 0;
    int weight = WHOLE;
    uint8_t last = 0;

    for (int moves = 0; moves < temper.horizon && snake->fate == FATE_ALIVE &&
                        game->phase == PHASE_PLAYING && game->outcome == OUTCOME_UNFINISHED;
         moves++) {
        uint8_t order = route_follow(&route, &scheme->atlas, game, seat, temper.wary);
        int gain = temper.wary ? strain(game, snake, order, last) : 0;
        foresee_step(game, seat, last = order);
        int now = worth(game, seat, temper.proud);
        gain += now - before + risk(game, seat, moves) + BRACED * (snake->braced > 0);
        if (snake->fate != FATE_ALIVE)
            gain = CRASH / (1 + moves / 4);
        else if (game->phase == PHASE_LEAVING)
            gain += temper.proud && !(game->journey.stars[game->journey.stage] & STAR_FEAT)
                        ? FEAT_MISSED
                        : CLEARED;
        sum += (int64_t)gain * weight;
        before = now;
        weight = weight * DISCOUNT / WHOLE;
    }
    sum += (int64_t)FAR_FROM_WORK * weight * distance_to_work(game, seat);
    game_forget(game, bookmark);
    return sum / WHOLE;
}

uint8_t scheme_order(struct scheme *scheme, struct game *game, int seat, struct temper temper)
{
    int now = worth(game, seat, temper.proud);

    if (scheme->atlas.round != game->round) {
        scheme->route = (struct route){0};
        scheme->dice += game->rules.seed;
    }
    if (scheme->atlas.round != game->round || now > scheme->best_worth) {
        scheme->best_worth = now;
        scheme->progressed_at = game->beat;
    }
    if (game->beat - scheme->progressed_at > STALE_MOVES) {
        temper.horizon *= 2;
        temper.tries *= 2;
    }
    int64_t best = play_out(scheme, scheme->route, game, seat, temper);
    for (int tries = 0; tries < temper.tries + (best < CRASH / 16 ? DESPERATE_TRIES : 0); tries++) {
        struct route route = scheme->route;
        route_vary(&route, game, seat, &scheme->dice);
        int64_t merit = play_out(scheme, route, game, seat, temper);
        if (merit > best) {
            best = merit;
            scheme->route = route;
        }
    }
    return route_follow(&scheme->route, &scheme->atlas, game, seat, temper.wary);
}
