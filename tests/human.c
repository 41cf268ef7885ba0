/* For each move the model takes an old picture of the game, draws its own snake where it is now,
 * carries everything else straight on, and steers by that. */
#include "human.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ai/rival/rival.h"
#include "ai/rival/tactics.h"
#include "base/memory.h"
#include "game/random.h"
#include "game/things.h"

enum {
    WIDTH = 37,
    HEIGHT = 19,
    CELLS = (WIDTH + 2) * (HEIGHT + 2),
    ME = 0,
    RIVAL = 1,
    LAG_MIN_MS = 200,
    LAG_MAX_MS = 250,
    DROPPED_PERCENT = 2,
    PICTURES = 4,    /* enough for the longest lag */
    FORESIGHT = 100, /* cells, when looking for traps */
    BALL_SIGHT = 40, /* steps: across the court */
};

/* Merits, from the gravest matter down. */
enum {
    CRASH = -1000000,
    SHOT = -20000,
    TRAP = -2000,
    TRAP_PER_PERCENT = -100,
    EXPOSED = -1500,
    NEAR_A_HEAD = -400,   /* a cell, within those that it may have come to unseen */
    LATE_FOR_BALL = -100, /* a move */
    NO_SLACK = -30,       /* a dropped turn would be a crash */
    DAMAGE = 15,          /* a segment */
    FOOD = 40,
    STRAIGHT = 6,
};

struct picture {
    struct game game;
    struct cell cells[CELLS];
};

struct human {
    struct picture seen[PICTURES]; /* by move */
    struct picture belief;
    struct search search;
    uint64_t seed, draws;
};

static int draw(struct human *human, int bound)
{
    return (int)(random_at(human->seed, human->draws++) % (uint64_t)bound);
}

/* The pools are left out, since they would show the present. */
static void take_picture(struct picture *picture, const struct game *game)
{
    picture->game = *game;
    picture->game.cells = memcpy(picture->cells, game->cells, sizeof picture->cells);
    picture->game.floor = picture->game.items = (struct pool){0};
}

static void know_own_snake(struct game *belief, const struct game *game)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (game_owner(game, cell) == ME)
            belief->cells[cell] = game->cells[cell];
        else if (game_owner(belief, cell) == ME)
            belief->cells[cell].content = CONTENT_NONE;
    }
    belief->snake[ME] = game->snake[ME];
}

/* One move of the rival and its venom. Where it must have turned, it is left where it was. */
static void suppose_rival(struct game *belief)
{
    struct snake *rival = &belief->snake[RIVAL];
    int ahead = game_ahead(belief, rival->head, (enum direction)rival->heading);

    if (game_is_open(belief, ahead)) {
        belief->cells[ahead] =
            (struct cell){.content = CONTENT_SNAKE + RIVAL, .stamp = ++rival->steps};
        rival->head = ahead;
        if (rival->growth > 0) {
            rival->growth--;
            rival->length++;
        }
    }
    if (rival->windup > 0 && --rival->windup == 0) {
        rival->shot = rival->head;
        rival->shot_heading = rival->heading;
    }
    for (int step = 0; step < VENOM_SPEED && rival->shot != NO_CELL; step++) {
        ahead = game_ahead(belief, rival->shot, (enum direction)rival->shot_heading);
        rival->shot = game_is_open(belief, ahead) ? ahead : NO_CELL;
    }
}

static bool stops_ball(const void *court, int cell)
{
    const struct game *belief = court;
    int y = game_y(belief, cell);
    return y < 0 || y == HEIGHT || game_owner(belief, cell) != NO_SEAT;
}

static void suppose_ball(struct game *belief)
{
    struct ball *ball = &belief->ball;
    int steps = edition_ball_steps(belief->edition, ball->rally, belief->move);

    for (int step = 0; step < steps; step++) {
        struct ball rolled = *ball;
        ball_roll(&rolled, belief->stride, stops_ball, belief);
        if (game_x(belief, rolled.cell) >= 0 && game_x(belief, rolled.cell) < WIDTH)
            *ball = rolled;
    }
}

/* Nobody can tell which way a ball will go until it has moved. */
static bool sees_ball(const struct game *belief)
{
    return belief->mode->has_ball && belief->ball.from != belief->ball.cell;
}

static void believe(struct human *human, const struct game *seen, const struct game *game)
{
    struct game *belief = &human->belief.game;

    take_picture(&human->belief, seen);
    know_own_snake(belief, game);
    while (belief->move < game->move) {
        belief->move++;
        suppose_rival(belief);
        if (sees_ball(belief))
            suppose_ball(belief);
    }
}

static int merit_of(struct human *human, const struct game *seen, enum direction way)
{
    const struct game *belief = &human->belief.game;
    const struct snake *snake = &belief->snake[ME];
    int cell = game_ahead(belief, snake->head, way);

    if (search_vacant_move(belief, ME, cell) > 1)
        return CRASH;
    int safety = search_safety(&human->search, belief, ME, cell, FORESIGHT);
    int merit = safety < SAFE ? TRAP + TRAP_PER_PERCENT * (SAFE - safety) : 0;
    merit += (int)way == snake->heading ? STRAIGHT : 0;
    merit += game_is_open(belief, game_ahead(belief, cell, way)) ? 0 : NO_SLACK;
    if (!belief->mode->has_ball) {
        int reach = belief->move - seen->move + 1;
        int distance = game_distance(belief, cell, seen->snake[RIVAL].head);
        merit += NEAR_A_HEAD * max(reach + 1 - distance, 0);
    }
    if (sees_ball(belief))
        merit += LATE_FOR_BALL * paddle_urgency(belief, ME, cell, BALL_SIGHT);
    if (game_has(belief, TWIST_VENOM)) {
        merit += aim_is_under_fire(belief, ME, cell) ? SHOT : 0;
        merit += aim_is_exposed(belief, ME, cell) ? EXPOSED : 0;
        merit += snake->windup || !snake->cooldown ? DAMAGE * aim_damage(belief, ME, way) : 0;
    }
    return merit;
}

static uint8_t human_order(struct human *human, const struct game *game)
{
    const struct game *belief = &human->belief.game;
    int lag_us = 1000 * (LAG_MIN_MS + draw(human, LAG_MAX_MS - LAG_MIN_MS + 1));
    int late = (lag_us + game_tick_us(game) - 1) / game_tick_us(game);
    const struct game *seen =
        &human->seen[max(game->move - late, game->round_began) % PICTURES].game;
    enum direction heading = (enum direction)game->snake[ME].heading;
    enum direction best = heading;
    int best_merit = INT_MIN;

    believe(human, seen, game);
    int food_way = search_food(&human->search, belief, ME, heading, CELLS);
    for (int turn = -1; turn <= 1; turn++) {
        enum direction way = (enum direction)cycle((int)heading, turn, DIRECTIONS);
        int merit = merit_of(human, seen, way) + ((int)way == food_way ? FOOD : 0);
        if (merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    uint8_t order = best == heading || draw(human, 100) < DROPPED_PERCENT ? 0 : order_turn(best);
    if (game_has(game, TWIST_VENOM) && !game->snake[ME].cooldown && aim_damage(belief, ME, best))
        order |= ORDER_FIRE;
    return order;
}

static void play_match(struct game *game, struct tally *tally)
{
    struct human *human = memory_new(1, sizeof *human);
    struct skill skill = rival_skill(game->rules.seat[RIVAL].driver);

    human->seed = random_at(game->rules.seed, UINT64_MAX); /* apart from the game's sequence */
    while (game->outcome == OUTCOME_UNFINISHED && game->move < MATCH_MOVES_MAX) {
        struct input input = {0};
        take_picture(&human->seen[game->move % PICTURES], game);
        if (game->phase == PHASE_PLAYING) {
            input.order[ME] = human_order(human, game);
            input.order[RIVAL] = rival_order(&human->search, game, RIVAL, skill);
        }
        tally_step(tally, game, input);
    }
    free(human);
}

struct tally human_spar(enum mode_id mode, enum driver rival, int matches, uint64_t seed)
{
    struct rules rules = {.mode = mode, .width = WIDTH, .height = HEIGHT, .seats = 2};
    struct tally tally = {0};

    rules.seat[ME].driver = DRIVER_PERSON;
    rules.seat[RIVAL].driver = rival;
    rules_set_speed(&rules, SPEED_DEFAULT);
    for (int match = 0; match < matches; match++) {
        const char *problem = NULL;
        rules.seed = seed + (uint64_t)match;
        struct game *game = game_new(&rules, &problem);
        play_match(game, &tally);
        tally.won += game->outcome == OUTCOME_DECIDED && game->winner == ME;
        tally.unfinished += game->outcome == OUTCOME_UNFINISHED;
        game_free(game);
    }
    return tally;
}
