/* Why it cannot lose. streets.h and trail.h define the terms.
 *
 * 1. Two partners form a switch. Either both take their BLOCK exits, which joins two blocks, or
 *    both take their CORNER exits, which joins the two corners across that join. When the joined
 *    blocks form a spanning tree, the streets in use run once round it: a cycle through every
 *    square.
 * 2. A path with no loop lies on such a cycle. Its corner joins have no loop, so on a plane they
 *    cut no block off from the rest. Its block joins have none either, so they can be extended to
 *    a spanning tree that crosses no corner join.
 * 3. So the head of a path with no loop has an exit that closes none: the next on that cycle. Any
 *    such exit leads to a new square, until the path holds them all. roam() takes these exits and
 *    counts the path from where the tail was at the last meal, so it never meets the body and
 *    comes to every square. It reaches the food within two laps, with no loop in the body.
 * 4. A plan is followed only after trail_rehearse has shown that it too reaches the food, with no
 *    collision and no loop left. The search needs no trust, and may give up.
 * 5. The snake starts with no loop, so by 3 and 4 it eats until it covers every square. On a
 *    board with two odd sides, one twin is then still free and holds the food. The snake follows
 *    its tail round the cycle until the tail is on the other twin, and eats.
 *
 * In feast, new food could spoil a plan by holding the tail back, so the snake only roams. */
#include "ai/cycle/autopilot.h"

#include "ai/cycle/planner.h"
#include "base/number.h"
#include "game/things.h"

enum { SQUARES_PER_REST_MOVE = 256 }; /* a failed search is dearer to repeat on a large board */

struct autopilot {
    struct streets streets;
    struct trail trail, rehearsal;
    struct planner *planner; /* NULL in feast */
    int move;                /* the game's, when next asked */
    int roam_start;          /* the time of the tail at the last meal */
    int rest;                /* moves until the next search */
    int plan_steps, plan_done;
    int32_t plan[PLAN_STEPS_MAX];
};

struct autopilot *autopilot_new(const struct game *game)
{
    const struct rules *rules = &game->rules;

    if (rules->seats != 1 || rules->seat[0].driver != DRIVER_AUTOPILOT || rules->drawing ||
        game->move != 0 || game->mode->meal_growth != 1 || rules->bonus)
        return NULL;

    struct autopilot *autopilot = region_array(game->region, 1, sizeof *autopilot);
    streets_init(&autopilot->streets, game);
    trail_init(&autopilot->trail, &autopilot->streets);
    trail_init(&autopilot->rehearsal, &autopilot->streets);
    trail_extend(&autopilot->trail, game->snake[0].tail);
    trail_extend(&autopilot->trail, game->snake[0].head);
    if (!game_has(game, TWIST_PILES))
        autopilot->planner = planner_new(&autopilot->streets);
    return autopilot;
}

bool autopilot_in_step(const struct autopilot *autopilot, const struct game *game)
{
    return game->move == autopilot->move &&
           streets_square(&autopilot->streets, game->snake[0].head) == autopilot->trail.head;
}

static void make_plan(struct autopilot *autopilot, int food)
{
    int steps = planner_search(autopilot->planner, &autopilot->trail, food, autopilot->plan);

    trail_copy(&autopilot->rehearsal, &autopilot->trail);
    autopilot->plan_done = 0;
    autopilot->plan_steps =
        trail_rehearse(&autopilot->rehearsal, autopilot->plan, steps, food) ? steps : 0;
    autopilot->rest = autopilot->streets.square_count / SQUARES_PER_REST_MOVE;
}

/* Of the exits that close no loop, the one nearer to `goal`. */
static int roam(const struct autopilot *autopilot, int goal)
{
    const struct trail *trail = &autopilot->trail;
    const struct streets *streets = &autopilot->streets;
    const int32_t *exits = streets->square[trail->head].exit;

    /* A path that holds every square lets go of its oldest, and so goes round again. */
    int start = max(autopilot->roam_start, trail->now - streets->square_count + 2);

    if (exits[BLOCK] == NO_CELL || trail_loop_start(trail, trail->head, BLOCK) >= start)
        return exits[CORNER];
    if (trail_loop_start(trail, trail->head, CORNER) >= start)
        return exits[BLOCK];
    bool nearer = streets_distance(streets, exits[BLOCK], goal) <
                  streets_distance(streets, exits[CORNER], goal);
    return exits[nearer ? BLOCK : CORNER];
}

static int next_square(struct autopilot *autopilot, const struct game *game)
{
    struct trail *trail = &autopilot->trail;

    if (trail->length != game->snake[0].length) {
        trail->length = game->snake[0].length;
        autopilot->roam_start = trail_tail_time(trail);
        autopilot->rest = 0;
    }
    if (autopilot->plan_done < autopilot->plan_steps)
        return autopilot->plan[autopilot->plan_done++];

    int food = things_food_near(game, trail->head);
    int goal = food == NO_CELL ? trail->head : streets_square(&autopilot->streets, food);
    if (autopilot->planner && autopilot->rest-- == 0) {
        make_plan(autopilot, goal);
        if (autopilot->plan_steps > 0)
            return autopilot->plan[autopilot->plan_done++];
    }
    return roam(autopilot, goal);
}

enum direction autopilot_steer(struct autopilot *autopilot, const struct game *game)
{
    const struct streets *streets = &autopilot->streets;
    int cell = next_square(autopilot, game);
    enum direction way = UP;

    trail_extend(&autopilot->trail, cell);
    autopilot->move++;
    if (cell == streets->twin && game->cells[streets->spare_twin].content == CONTENT_ITEM)
        cell = streets->spare_twin;
    while (way < LEFT && game_ahead(game, game->snake[0].head, way) != cell)
        way++;
    return way;
}
