/* The coil. A loop closes when a head comes next to its own body, corners included. The body
 * between the two is a simple polygon, so its signed area says which side is inside, and a flood
 * from that side visits only what the loop encloses. */
#include "game/engine.h"

#include <stdlib.h>

enum {
    RING = 8,
    GAP = 2,
    SHORTEST = 5,
    LIT_MOVES = 5,
    LEAST_DEPTH = 6 /* for a loop with any ground inside */
};

struct coil {
    struct game *game;
    int seat;
    int depth; /* of the segment that the head has come next to */
    int count; /* of the cells inside, which are listed in the game's scratch */
    int caught, worth, gathered;
};

/* The cells round the head, clockwise from its neck. */
static int ring_cell(const struct game *game, const struct snake *snake, int index)
{
    int side = (snake->heading + 2 + index / 2) % DIRECTIONS;
    return snake->head + game->offset[side] + index % 2 * game->offset[(side + 1) % DIRECTIONS];
}

/* The oldest segment beside the head, or NO_CELL. Those that are joined to the neck round the ring
 * do not count: a head that runs along its body closes nothing new, and must cost nothing. */
static int find_touch(const struct game *game, int seat)
{
    bool own[RING + 1];
    int first = 1;
    int last = RING - 1;
    int touch = NO_CELL;

    for (int i = 0; i <= RING; i++)
        own[i] = game_owner(game, ring_cell(game, &game->snake[seat], i % RING)) == seat;
    while (first < RING && (own[first] || (first % 2 && own[first + 1])))
        first++;
    while (last > first && (own[last] || (last % 2 && own[last - 1])))
        last--;
    for (int i = first; i <= last; i++) {
        int cell = ring_cell(game, &game->snake[seat], i);
        if (own[i] && (touch == NO_CELL || game_depth(game, cell) > game_depth(game, touch)))
            touch = cell;
    }
    return touch;
}

/* Twice the loop's area, positive if it runs anticlockwise. A loop through a portal or a gap has no
 * inside, and gives 0. */
static int64_t signed_area(const struct game *game, int touch, int head)
{
    int64_t area = 0;

    for (int cell = touch;; cell = game->cells[cell].next) {
        int next = cell == head ? touch : game->cells[cell].next;
        area += game_x(game, cell) * game_y(game, next) - game_x(game, next) * game_y(game, cell);
        if (cell == head)
            return area;
        if (next != cell + game->offset[game->cells[next].slot])
            return 0;
    }
}

/* A cell's fresh light also marks it as visited. */
static void enclose(struct coil *coil, int cell)
{
    struct game *game = coil->game;

    if ((game_owner(game, cell) == coil->seat && game_depth(game, cell) <= coil->depth) ||
        (game->cells[cell].light == LIGHT_COILED &&
         game->cells[cell].light_until == game->beat + LIT_MOVES))
        return;
    board_light(game, cell, LIGHT_COILED, LIT_MOVES);
    game->scratch[coil->count++] = cell;
}

static void flood(struct coil *coil, int touch, int inward)
{
    const struct game *game = coil->game;
    const struct cell *cells = game->cells;

    for (int cell = cells[touch].next; cell != game->snake[coil->seat].head;
         cell = cells[cell].next) {
        enclose(coil, cell + game->offset[cycle(cells[cell].slot, inward, DIRECTIONS)]);
        enclose(coil, cell + game->offset[cycle(cells[cells[cell].next].slot, inward, DIRECTIONS)]);
    }
    for (int i = 0; i < coil->count; i++)
        for (enum direction way = UP; way < DIRECTIONS; way++)
            enclose(coil, game->scratch[i] + game->offset[way]);
}

static void squeeze(struct coil *coil, struct creature *creature)
{
    if (creature_hurt(coil->game, creature, HARM_COIL, coil->seat)) {
        coil->caught++;
        coil->worth += creature_types[creature->kind].score;
    }
}

static void take(struct coil *coil, int cell)
{
    struct game *game = coil->game;
    int owner = game_owner(game, cell);

    if (creature_on(game, cell)) {
        squeeze(coil, &game->creatures[game->cells[cell].next]);
    } else if (thing_lying(game, cell) && thing_lying(game, cell)->chains) {
        coil->gathered++;
        snake_feed(game, coil->seat, cell);
        board_set(game, cell, CONTENT_NONE);
    } else if (owner != NO_SEAT && game->snake[owner].head == cell &&
               game->snake[owner].fate == FATE_ALIVE) {
        snake_kill(game, owner, FATE_COILED);
    }
}

/* Each creature is worth its score for every creature in the coil, times the chain's multiplier,
 * which that spends. Catching them has already paid once. */
static void cash_in(const struct coil *coil)
{
    struct game *game = coil->game;
    struct snake *snake = &game->snake[coil->seat];
    int score = coil->worth * coil->caught * snake_multiplier(snake);

    add(game, &snake->score, score - coil->worth);
    add(game, &snake->growth, coil->caught);
    put(game, &snake->tally[AIM_COIL], max(snake->tally[AIM_COIL], coil->caught));
    put(game, &snake->chain, 0);
    put(game, &snake->caught_at, game->move);
    board_reward(game, game->scratch[coil->count - 1], score, coil->caught);
}

/* A coil that takes anything reels its tail in, out of the head's way, and the length grows back.
 * So a loop can be closed at full tilt, with no turn to time. */
static void tighten(const struct coil *coil)
{
    struct snake *snake = &coil->game->snake[coil->seat];
    int kept = coil->depth - GAP;

    snake_reel(coil->game, coil->seat, snake->length - kept);
    put(coil->game, &snake->reeling, max(kept - SHORTEST, 0));
}

void coil_close(struct game *game, int seat)
{
    const struct snake *snake = &game->snake[seat];
    int touch =
        snake->fate == FATE_ALIVE && snake->moved_at == game->move && snake->length > LEAST_DEPTH
            ? find_touch(game, seat)
            : NO_CELL;
    int64_t area = touch == NO_CELL ? 0 : signed_area(game, touch, snake->head);

    if (area == 0)
        return;
    struct coil coil = {game, seat, game_depth(game, touch), .count = 0};
    flood(&coil, touch, area > 0 ? -1 : 1);
    for (int i = 0; i < coil.count; i++)
        take(&coil, game->scratch[i]);
    for (int i = 0; coil.count && i < game->creature_count; i++) {
        struct creature *creature = &game->creatures[i];
        if (creature->health && creature->aloft &&
            game->cells[creature->cell].light_until == game->beat + LIT_MOVES)
            squeeze(&coil, creature);
    }
    if (coil.count)
        put(game, &game->snake[seat].looped_at, game->move);
    if (coil.caught)
        cash_in(&coil);
    if (coil.caught || coil.gathered)
        tighten(&coil);
    else
        for (int i = 0; i < coil.count; i++)
            board_light(game, game->scratch[i], LIGHT_EMPTY, LIT_MOVES - 2);
}
