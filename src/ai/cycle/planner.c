/* All paths grow together, a step at a time, and of those that meet on a square only the most
 * promising goes on.
 *
 * A path pays for its steps, and for how much longer it makes the body hold each node. So it is
 * cheapest to run along the part of the body that was laid last. That keeps the snake compact and
 * the free squares in one piece, which shortens the way to later meals. */
#include "ai/cycle/planner.h"

#include <limits.h>

#include "ai/cycle/forecast.h"
#include "ai/cycle/pathset.h"
#include "base/number.h"

/* Costs and margins, tuned on 30x30. */
enum {
    STEP_COST = 10,
    HOLD_COST = 40,     /* of holding a node for as many more moves as the snake is long */
    HOPED_COST = 15,    /* of each step to go, for a path that might yet beat one that arrived */
    LOOP_PATIENCE = 24, /* steps after the forecast's deadline by which loops must be gone */
    DETOUR = 4,         /* steps more, from a square that the forecast did not reach */
};

/* Bounds on the work of one search. */
enum {
    FOOTPRINTS_MAX = 49152,
    WORDS_COPIED_PER_FOOTPRINT = 128, /* that take about as long */
    RANK_BANDS = 64,
    STEPS_IN_RESERVE = 64, /* beyond the deadline */
};

/* The paths form a tree, with the head at footprint 0. */
struct footprint {
    int32_t square, previous;
};

/* The end of a path. */
struct tip {
    int32_t square;
    int32_t parent; /* its index among the tips of the step before */
    int32_t footprint;
    int32_t set;
    int32_t cost;
    int32_t rank;      /* the cost with an estimate of the rest */
    int32_t meal_step; /* the first at which its loops are gone */
    struct touch rim;  /* the latest; time 0 until the path itself has been there */
};

struct planner {
    struct forecast forecast;
    struct pathsets sets;
    int32_t *bud_at; /* by meeting place, an index in `buds` that may be out of date */

    const struct trail *trail;
    int food;
    int step;
    int effort_left;
    struct tip tips[PATHSETS_MAX];
    struct tip buds[PATHSETS_MAX * KINDS]; /* candidates for the next tips */
    int tip_count, bud_count;
    struct footprint footprints[FOOTPRINTS_MAX + PATHSETS_MAX];
    int footprint_count;

    int best_cost, best_steps, best_footprint; /* the footprint is the one before the food */
};

struct planner *planner_new(const struct streets *streets)
{
    struct planner *planner = region_array(streets->region, 1, sizeof *planner);

    forecast_init(&planner->forecast, streets);
    pathsets_init(&planner->sets, streets->cell_count + streets->node_count, streets->region);
    planner->bud_at =
        region_array(streets->region, 2 * streets->cell_count, sizeof *planner->bud_at);
    return planner;
}

/* In a path's set, the nodes come after the squares. */
static int node_member(const struct planner *planner, int node)
{
    return planner->trail->streets->cell_count + node;
}

/* Charges `bud` for entering a node from a square with this partner. False if the path would
 * loop onto itself, which is worth waiting out only along the rim. */
static bool enter_node(const struct planner *planner, struct tip *bud, int node, int partner)
{
    const struct trail *trail = planner->trail;
    struct touch touch = node == RIM && bud->rim.time ? bud->rim : trail->touch[node];

    if (node != RIM && pathsets_has(&planner->sets, bud->set, node_member(planner, node)))
        return pathsets_has(&planner->sets, bud->set, partner);
    int age = min(trail->now + planner->step - touch.time, trail->length);
    int hold_cost = HOLD_COST * age / trail->length;
    if (touch.square == partner) {
        bud->cost += hold_cost;
    } else {
        bud->cost += 2 * HOLD_COST - hold_cost; /* a loop is dearer the longer it will last */
        bud->meal_step = max(bud->meal_step, trail_meal_step(trail, touch.time));
    }
    return true;
}

static int rank_of(const struct planner *planner, const struct tip *bud)
{
    int time_left = planner->forecast.deadline - planner->step;
    int ahead = planner->forecast.distance[bud->square];

    if (ahead == UNREACHED)
        ahead = max(time_left, 0) + DETOUR +
                streets_distance(planner->trail->streets, bud->square, planner->food);
    return bud->cost + STEP_COST * max(ahead, bud->meal_step - planner->step);
}

/* Paths that have been to the rim compete apart, because going there again will close a loop. */
static int meeting_place(const struct tip *bud)
{
    return 2 * bud->square + (bud->rim.time != 0);
}

static void offer(struct planner *planner, const struct tip *bud)
{
    int32_t *index = &planner->bud_at[meeting_place(bud)];

    if (*index >= planner->bud_count || meeting_place(&planner->buds[*index]) != meeting_place(bud))
        *index = planner->bud_count++;
    else if (planner->buds[*index].rank <= bud->rank)
        return;
    planner->buds[*index] = *bud;
}

static void arrive(struct planner *planner, const struct tip *bud)
{
    if (bud->meal_step > planner->step || bud->cost >= planner->best_cost)
        return;
    planner->best_cost = bud->cost;
    planner->best_steps = planner->step;
    planner->best_footprint = bud->footprint;
}

static void sprout(struct planner *planner, int parent, enum kind kind)
{
    const struct trail *trail = planner->trail;
    const struct tip *tip = &planner->tips[parent];
    const struct square *from = &trail->streets->square[tip->square];
    int square = from->exit[kind];

    if (square == NO_CELL || trail_vacant_step(trail, square) > planner->step ||
        pathsets_has(&planner->sets, tip->set, square))
        return;
    const struct square *to = &trail->streets->square[square];
    struct tip bud = *tip;
    bud.square = square;
    bud.parent = parent;
    bud.cost += STEP_COST;
    if (from->partner != NO_CELL && !enter_node(planner, &bud, to->node[kind], from->partner))
        return;
    if (bud.meal_step > max(planner->step, planner->forecast.deadline + LOOP_PATIENCE))
        return;
    if (square == planner->food) {
        arrive(planner, &bud);
        return;
    }
    if (bud.cost + HOPED_COST * streets_distance(trail->streets, square, planner->food) >=
        planner->best_cost)
        return;
    if (to->node[CORNER] == RIM)
        bud.rim = (struct touch){trail->now + planner->step, square};
    bud.rank = rank_of(planner, &bud);
    offer(planner, &bud);
}

/* Keeps at most `width` buds, the best to within a band of ranks. */
static void thin_out(struct planner *planner, int width)
{
    int in_band[RANK_BANDS] = {0};
    int least = INT_MAX;

    for (int index = 0; index < planner->bud_count; index++)
        least = min(least, planner->buds[index].rank);
    for (int index = 0; index < planner->bud_count; index++)
        in_band[min((planner->buds[index].rank - least) / STEP_COST, RANK_BANDS - 1)]++;
    for (int band = 0; band < RANK_BANDS; band++) {
        in_band[band] = min(in_band[band], width);
        width -= in_band[band];
    }
    int kept = 0;
    for (int index = 0; index < planner->bud_count; index++)
        if (in_band[min((planner->buds[index].rank - least) / STEP_COST, RANK_BANDS - 1)]-- > 0)
            planner->buds[kept++] = planner->buds[index];
    planner->bud_count = kept;
}

/* A tip's set passes to one of its buds, so only a fork needs a copy. */
static void hand_down_sets(struct planner *planner)
{
    uint8_t heirs[PATHSETS_MAX] = {0};

    for (int index = 0; index < planner->bud_count; index++)
        heirs[planner->buds[index].parent]++;
    for (int index = 0; index < planner->tip_count; index++)
        if (heirs[index] == 0)
            pathsets_give_back(&planner->sets, planner->tips[index].set);
    for (int index = 0; index < planner->bud_count; index++) {
        struct tip *bud = &planner->buds[index];
        if (--heirs[bud->parent] > 0) {
            bud->set = pathsets_copy(&planner->sets, bud->set);
            planner->effort_left -= planner->sets.words / WORDS_COPIED_PER_FOOTPRINT;
        }
    }
}

static void promote_buds(struct planner *planner)
{
    for (int index = 0; index < planner->bud_count; index++) {
        struct tip tip = planner->buds[index];
        const int32_t *nodes = planner->trail->streets->square[tip.square].node;
        pathsets_add(&planner->sets, tip.set, tip.square);
        pathsets_add(&planner->sets, tip.set, node_member(planner, nodes[BLOCK]));
        pathsets_add(&planner->sets, tip.set, node_member(planner, nodes[CORNER]));
        planner->footprints[planner->footprint_count] =
            (struct footprint){tip.square, tip.footprint};
        tip.footprint = planner->footprint_count++;
        planner->tips[index] = tip;
    }
    planner->tip_count = planner->bud_count;
    planner->effort_left -= planner->bud_count;
}

static void advance(struct planner *planner)
{
    /* The effort that is left is shared among the steps that are likely to be. */
    int steps_left = max(planner->forecast.deadline - planner->step, 0) + STEPS_IN_RESERVE;
    int width = clamp(planner->effort_left / steps_left, 1, planner->sets.count);

    planner->step++;
    planner->bud_count = 0;
    for (int index = 0; index < planner->tip_count; index++)
        for (enum kind kind = BLOCK; kind < KINDS; kind++)
            sprout(planner, index, kind);
    if (planner->bud_count > width)
        thin_out(planner, width);
    hand_down_sets(planner);
    promote_buds(planner);
}

static void begin(struct planner *planner, const struct trail *trail, int food)
{
    planner->trail = trail;
    planner->food = food;
    planner->step = 0;
    planner->effort_left = FOOTPRINTS_MAX;
    planner->tips[0] = (struct tip){
        .square = trail->head,
        .set = pathsets_restart(&planner->sets),
        .meal_step = trail_meal_step(trail, trail->entered[food]),
    };
    planner->tip_count = 1;
    planner->footprint_count = 1;
    planner->best_cost = INT_MAX;
    planner->best_steps = 0;
}

int planner_search(struct planner *planner, const struct trail *trail, int food,
                   int32_t path[PLAN_STEPS_MAX])
{
    if (!forecast_make(&planner->forecast, trail, food, PLAN_STEPS_MAX))
        return 0;
    begin(planner, trail, food);
    while (planner->tip_count > 0 && planner->step < PLAN_STEPS_MAX && planner->effort_left > 0)
        advance(planner);

    struct footprint footprint = {food, planner->best_footprint};
    for (int step = planner->best_steps - 1; step >= 0; step--) {
        path[step] = footprint.square;
        footprint = planner->footprints[footprint.previous];
    }
    return planner->best_steps;
}
