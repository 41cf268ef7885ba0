#include "ai/rival/search.h"

#include <limits.h>

#include "base/number.h"
#include "game/creatures.h"
#include "game/things.h"

enum {
    NEVER = INT_MAX / 2,
    ROOM_PER_MOVE = 2, /* cells needed for each move of waiting, since no path fills a space */
    ROOM_MIN = 12,
};

enum { MINE, THEIRS }; /* the labels of a survey */

/* What a search has learnt about the space in front of a snake. */
struct space {
    int cells;
    int length;    /* that the snake may soon have */
    int wait;      /* least moves to spend on the way to one of its segments, until that is gone */
    bool has_loop; /* so it is more than a blind alley */
    bool has_exit; /* onto its own trail, which it can follow for ever */
};

int search_vacant_move(const struct game *game, int seat, int cell)
{
    int owner = game_owner(game, cell);

    if (owner == NO_SEAT)
        return creature_lets_pass(game, cell) ? 0 : NEVER;
    const struct snake *snake = &game->snake[owner];
    int moves = game->cells[cell].stamp - snake->steps + snake->length + snake->growth;
    return moves + (owner != seat); /* another snake may be about to eat */
}

static void restart(struct search *search, const struct game *game)
{
    if (!search->seen) {
        search->seen = region_array(game->region, game->cell_capacity, sizeof *search->seen);
        search->visits = region_array(game->region, game->cell_capacity, sizeof *search->visits);
    }
    search->number++;
    search->count = 0;
}

static bool is_seen(const struct search *search, int cell)
{
    return search->seen[cell] == search->number;
}

static inline void step_to(struct search *search, const struct game *game, struct visit from,
                           int cell)
{
    int meal = thing_growth(game, cell);

    search->seen[cell] = search->number;
    search->visits[search->count++] =
        (struct visit){cell, from.cell, from.moves + 1, from.growth + meal, from.label};
}

static inline bool can_enter(const struct search *search, const struct game *game, int seat,
                             struct visit from, int cell)
{
    return !is_seen(search, cell) && search_vacant_move(game, seat, cell) <= from.moves + 1;
}

static bool is_maze(const struct game *game)
{
    return !game->mode->no_mazes && game->area < game->width * game->height;
}

/* The label of the visit that came nearest to food. With nothing in the way, that is as the crow
 * flies. */
static int label_towards_food(struct search *search, const struct game *game, int head)
{
    int food = things_food_near(game, head);
    bool maze = is_maze(game);
    int label = NO_WAY;
    int least = NO_SCENT;

    if (food == NO_CELL)
        return NO_WAY;
    if (maze)
        scent_refresh(&search->scent, game);
    for (int index = 0; index < search->count; index++) {
        int cell = search->visits[index].cell;
        int distance = maze ? search->scent.distance[cell] : game_distance(game, cell, food);
        if (distance < least) {
            least = distance;
            label = search->visits[index].label;
        }
    }
    return label;
}

int search_food(struct search *search, const struct game *game, int seat, enum direction preferred,
                int limit)
{
    const struct snake *snake = &game->snake[seat];

    restart(search, game);
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        enum direction way = (enum direction)cycle((int)preferred, turn, DIRECTIONS);
        struct visit head = {.cell = snake->head, .label = (int32_t)way};
        int cell = game_ahead(game, snake->head, way);
        if ((int)opposite(way) != snake->heading && can_enter(search, game, seat, head, cell))
            step_to(search, game, head, cell);
    }
    for (int index = 0; index < min(search->count, limit); index++) {
        struct visit from = search->visits[index];
        if (thing_is_wanted(game, from.cell) &&
            (seat == 0 || !thing_lying(game, from.cell)->first_only))
            return from.label;
        for (enum direction way = UP; way < DIRECTIONS; way++) {
            int cell = game_ahead(game, from.cell, way);
            if (can_enter(search, game, seat, from, cell))
                step_to(search, game, from, cell);
        }
    }
    return label_towards_food(search, game, snake->head);
}

/* Where a meal adds several segments, or a snake grows unfed, following the tail closely is not
 * safe for long. */
static int growth_allowance(const struct game *game, int moves)
{
    return (game->meal_growth - 1) * (2 + moves / 8);
}

/* Goes on from a cell that the snake has reached, and notes what it finds. */
static void explore(struct search *search, const struct game *game, int seat, struct visit from,
                    struct space *space)
{
    space->cells++;
    for (enum direction way = UP; way < DIRECTIONS; way++) {
        int cell = game_ahead(game, from.cell, way);
        if (cell == from.previous)
            continue;
        if (is_seen(search, cell)) {
            space->has_loop = true;
            continue;
        }
        bool own = game_owner(game, cell) == seat;
        int vacant = search_vacant_move(game, seat, cell);
        if (own)
            vacant += from.growth + growth_allowance(game, vacant);
        if (vacant <= from.moves + 1) {
            step_to(search, game, from, cell);
            space->has_exit |= own;
        } else if (own) {
            space->wait = min(space->wait, vacant - from.moves);
        }
    }
}

static struct space enter_space(struct search *search, const struct game *game, int seat, int cell)
{
    const struct snake *snake = &game->snake[seat];

    step_to(search, game, (struct visit){.cell = snake->head, .label = MINE}, cell);
    int length = snake->length + snake->growth + game->meal_growth;
    return (struct space){.length = length, .wait = length};
}

static int room_for(int moves)
{
    return ROOM_MIN + ROOM_PER_MOVE * moves;
}

static bool is_safe(struct space space)
{
    return space.has_exit || (space.has_loop && space.cells >= room_for(space.length));
}

/* Room to wait is short of safe: the place where the way opens may be out of reach by then. */
static int safety_of(struct space space)
{
    if (is_safe(space))
        return SAFE;
    int safety = SAFE * space.cells / (space.cells + room_for(space.wait));
    return space.has_loop ? safety : safety / 2;
}

int search_safety(struct search *search, const struct game *game, int seat, int cell, int limit)
{
    restart(search, game);
    struct space space = enter_space(search, game, seat, cell);
    for (int index = 0; index < search->count; index++) {
        explore(search, game, seat, search->visits[index], &space);
        if (space.cells >= limit || is_safe(space))
            return SAFE;
    }
    return safety_of(space);
}

/* Goes on from a cell that another snake has reached. */
static void concede(struct search *search, const struct game *game, struct visit from)
{
    for (enum direction way = UP; way < DIRECTIONS; way++) {
        int cell = game_ahead(game, from.cell, way);
        if (game_is_open(game, cell) && !is_seen(search, cell))
            step_to(search, game, from, cell);
    }
}

struct survey search_contest(struct search *search, const struct game *game, int seat, int cell,
                             int limit)
{
    /* The others come first in the queue, so that they win ties, but leave `cell` alone. */
    restart(search, game);
    search->seen[cell] = search->number;
    for (int other = 0; other < game->rules.seats; other++)
        if (other != seat && game->snake[other].fate == FATE_ALIVE)
            concede(search, game, (struct visit){.cell = game->snake[other].head, .label = THEIRS});
    struct space space = enter_space(search, game, seat, cell);

    int index = 0;
    for (; index < min(search->count, limit); index++) {
        if (search->visits[index].label == MINE)
            explore(search, game, seat, search->visits[index], &space);
        else
            concede(search, game, search->visits[index]);
    }
    struct survey survey = {safety_of(space), space.cells - (index - space.cells)};
    for (; index < search->count; index++)
        if (search->visits[index].label == MINE)
            survey.safety = SAFE; /* there is more room than it had time to count */
    return survey;
}
