#include "players.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ai/foresee.h"
#include "ai/pilot.h"
#include "ai/scheme/scheme.h"
#include "base/memory.h"
#include "game/creatures.h"
#include "game/things.h"
#include "sandbox.h"

enum {
    PATIENCE_MS = 150000,
    REACTION_MOVES = 2,
    REFLEX_PERCENT = 75,
    LATE_PERCENT = 6,         /* of turns at the usual pace; it goes with the cube of the speed */
    LATER_PERCENT = 25,       /* of late turns, which slip by a further move */
    FLURRY_LATE_PERCENT = 15, /* for a turn in the move after another */
};

struct hands {
    struct scheme scheme;
    struct game *belief;
    uint8_t queue[REACTION_MOVES]; /* what has been decided and not yet done, soonest first */
    uint8_t late, last;
    uint64_t dice;
};

struct rules player_rules(const struct level *level, uint64_t seed)
{
    struct rules rules = {.mode = MODE_JOURNEY,
                          level->width,
                          level->height,
                          .seed = seed,
                          .bonus = true,
                          .lives = 1,
                          .stage_count = 1};

    rules.stages[0] =
        (struct stage){"", level->width, level->height, level->goal, level->drawing, level->world};
    text_copy(rules.stages[0].name, NAME_SIZE, level->name);
    rules_set_speed(&rules, SPEED_DEFAULT);
    rules_add_seats(&rules, 1, DRIVER_PERSON);
    rules_add_seats(&rules, 1, DRIVER_NORMAL);
    return rules;
}

/* Stopped at a wall that it saw coming, it forgets what it meant to do and turns to either side. */
static uint8_t flinch(struct hands *hands, const struct game *game)
{
    const struct snake *snake = &game->snake[0];
    enum direction way =
        (enum direction)cycle(snake->heading, 2 * roll(&hands->dice, 2) - 1, DIRECTIONS);

    hands->late = 0;
    memset(hands->queue, 0, sizeof hands->queue);
    return hands->last = order_turn(
               game_is_open(game, game_ahead(game, snake->head, way)) ? way : opposite(way));
}

/* It imagines the moves that it has already decided on, under other dice, and plans from there. */
static uint8_t person_order(struct hands *hands, const struct game *game, bool keen)
{
    struct game *belief = hands->belief;
    uint8_t due = hands->queue[0];
    uint8_t late = hands->late;
    uint8_t decided = 0;

    game_assign(belief, game);
    for (int i = 0; i < REACTION_MOVES && belief->outcome == OUTCOME_UNFINISHED; i++) {
        foresee_step(belief, 0, late ? late : hands->queue[i]);
        late = late ? hands->queue[i] : 0;
    }
    if (belief->outcome == OUTCOME_UNFINISHED && belief->phase == PHASE_PLAYING)
        decided = scheme_order(&hands->scheme, belief, 0, (struct temper){5, 44, true, keen});
    for (int i = 0; i < REACTION_MOVES; i++)
        hands->queue[i] = i + 1 < REACTION_MOVES ? hands->queue[i + 1] : decided;

    bool slips =
        due & ORDER_TURN && roll(&hands->dice, game->pace * game->pace * game->pace / 10000) <
                                (hands->last & ORDER_TURN ? FLURRY_LATE_PERCENT : LATE_PERCENT);
    if (game->snake[0].braced && roll(&hands->dice, 100) < REFLEX_PERCENT)
        return flinch(hands, game);
    if (hands->late && !due && roll(&hands->dice, 100) < LATER_PERCENT)
        return hands->last = 0;
    /* Keys queue, so one that is late holds the next back too. */
    hands->last = hands->late ? hands->late : slips ? 0 : due;
    hands->late = hands->late || slips ? due : 0;
    return hands->last;
}

static uint8_t chaser_order(struct hands *hands, const struct game *game)
{
    const struct snake *snake = &game->snake[0];
    int target = things_food_near(game, snake->head);
    uint8_t best = 0;
    int least = INT_MAX;

    for (int i = 0; i < game->creature_count; i++)
        if (game->creatures[i].health &&
            (target == NO_CELL || game_distance(game, snake->head, game->creatures[i].cell) <
                                      game_distance(game, snake->head, target)))
            target = game->creatures[i].cell;
    for (int turn = -1; turn <= 1; turn++) {
        enum direction way = (enum direction)cycle(snake->heading, turn, DIRECTIONS);
        int cell = game_ahead(game, snake->head, way);
        int cost = (target == NO_CELL ? 0 : 4 * game_distance(game, cell, target)) +
                   2 * (turn != 0) + roll(&hands->dice, 3);
        if (creature_lets_pass(game, cell) && cost < least) {
            best = order_turn(way);
            least = cost;
        }
    }
    return best;
}

static uint8_t order_of(enum player player, struct hands *hands, struct game *game)
{
    if (player == PLAYER_EXPERT)
        return scheme_order(&hands->scheme, game, 0, (struct temper){24, 64, false, true});
    return player == PLAYER_CHASER ? chaser_order(hands, game)
                                   : person_order(hands, game, player == PLAYER_KEEN_PERSON);
}

struct attempt player_attempt(enum player player, const struct rules *rules, struct record *record)
{
    struct hands *hands = memory_new(1, sizeof *hands);
    struct game *game = sample_game(*rules);
    struct pilot *pilot = pilot_new(game);

    hands->dice = rules->seed;
    hands->belief = sample_game(*rules);
    hands->belief->rules.seed = ~rules->seed;
    if (record)
        record_begin(record, game, 0);
    while (game->outcome == OUTCOME_UNFINISHED && game->journey.clock_ms < PATIENCE_MS) {
        struct move move = {.number = game->move + 1, .tick_us = game_tick_us(game)};
        pilot_advise(pilot, game, &move.input);
        if (game->phase == PHASE_PLAYING)
            move.input.order[0] = order_of(player, hands, game);
        game_step(game, &move.input);
        move.check = game->check;
        if (record)
            record_add(record, &move);
    }
    if (record)
        record_seal(record);

    struct attempt attempt = {game->journey.stars[0], game->journey.clock_ms, game->snake[0].fate};
    game_free(hands->belief);
    free(hands);
    game_free(game);
    return attempt;
}
