#include "format/turn_coder.h"

#include <stdlib.h>

enum { LEFT_WAY, STRAIGHT_WAY, RIGHT_WAY, WAYS, SCENT_STEPS = 6 };

struct odds {
    uint32_t yes, total;
};

struct turn_coder {
    uint32_t low, high; /* the interval that is left */
    struct buffer *output;

    /* In a decoder. */
    const uint8_t *next, *end;
    uint32_t value;

    /* Indexed by the sets of ways that are open, and that lead to the nearest item. */
    struct odds turns[1 << WAYS][1 << WAYS], turns_right[1 << WAYS][1 << WAYS];
    struct odds fires;

    /* For scent(), with room for every cell. */
    int searches;
    int *queue;
    struct visit {
        int search; /* The rest is stale unless this is the latest. */
        int steps;
        unsigned ways; /* with which the shortest walks to here begin */
    } * visits;
};

static struct turn_coder *coder_new(const struct game *game)
{
    struct turn_coder *coder = memory_new(1, sizeof *coder);

    coder->queue = memory_new((size_t)game->cell_capacity, sizeof *coder->queue);
    coder->visits = memory_new((size_t)game->cell_capacity, sizeof *coder->visits);
    coder->high = UINT32_MAX;
    return coder;
}

static void shift_in(struct turn_coder *coder)
{
    coder->value = coder->value << 8 | (coder->next < coder->end ? *coder->next++ : 0U);
}

struct turn_coder *turn_encoder(const struct game *game, struct buffer *output)
{
    struct turn_coder *coder = coder_new(game);

    coder->output = output;
    return coder;
}

struct turn_coder *turn_decoder(const struct game *game, const uint8_t *bytes, size_t length)
{
    struct turn_coder *coder = coder_new(game);

    coder->next = bytes;
    coder->end = bytes + length;
    for (size_t i = 0; i < sizeof coder->value; i++)
        shift_in(coder);
    return coder;
}

/* Writes `yes` or reads it, and returns it. */
static bool code_bit(struct turn_coder *coder, struct odds *odds, bool yes)
{
    uint64_t range = coder->high - coder->low;
    uint32_t middle = coder->low + (uint32_t)(range * (2 * odds->yes + 1) / (2 * odds->total + 2));

    if (!coder->output)
        yes = coder->value <= middle;
    if (yes)
        coder->high = middle;
    else
        coder->low = middle + 1;
    odds->yes += yes;
    odds->total++;
    while (coder->low >> 24 == coder->high >> 24) {
        if (coder->output)
            buffer_add(coder->output, &(char){(char)(coder->low >> 24)}, 1);
        else
            shift_in(coder);
        coder->low <<= 8;
        coder->high = coder->high << 8 | UINT8_MAX;
    }
    return yes;
}

static enum direction direction_of(const struct snake *snake, int way)
{
    return (enum direction)((snake->heading + way - STRAIGHT_WAY + DIRECTIONS) % DIRECTIONS);
}

/* True for a cell's first visit in this search. */
static bool visit(struct turn_coder *coder, int cell, int steps, unsigned ways)
{
    struct visit *last = &coder->visits[cell];
    bool is_first = last->search != coder->searches;

    if (is_first)
        *last = (struct visit){coder->searches, steps, 0};
    if (last->steps == steps)
        last->ways |= ways;
    return is_first;
}

/* Returns the set of ways that begin a shortest walk to an item, by a breadth-first search.
 * Adds those that are not blocked to `*open`. */
static unsigned scent(struct turn_coder *coder, const struct game *game, const struct snake *snake,
                      unsigned *open)
{
    int *queue = coder->queue;
    int count = 0;
    int limit = SCENT_STEPS;
    unsigned found = 0;

    coder->searches++;
    for (int way = 0; way < WAYS; way++) {
        int cell = game_ahead(game, snake->head, direction_of(snake, way));
        *open |= (unsigned)game_is_open(game, cell) << way;
        if (game_is_open(game, cell) && visit(coder, cell, 1, 1U << way))
            queue[count++] = cell;
    }
    for (int i = 0; i < count && coder->visits[queue[i]].steps <= limit; i++) {
        struct visit here = coder->visits[queue[i]];
        if (game->cells[queue[i]].content == CONTENT_ITEM) {
            found |= here.ways;
            limit = here.steps;
        }
        for (enum direction way = UP; here.steps < limit && way < DIRECTIONS; way++) {
            int cell = game_ahead(game, queue[i], way);
            if (game_is_open(game, cell) && visit(coder, cell, here.steps + 1, here.ways))
                queue[count++] = cell;
        }
    }
    return found;
}

static uint8_t code_order(struct turn_coder *coder, const struct game *game,
                          const struct snake *snake, uint8_t order)
{
    unsigned open = 0;
    unsigned luring = scent(coder, game, snake, &open);
    bool right = (order & ORDER_DIRECTION) == direction_of(snake, RIGHT_WAY);
    uint8_t coded = 0;

    if (code_bit(coder, &coder->turns[open][luring], order & ORDER_TURN)) {
        right = code_bit(coder, &coder->turns_right[open][luring], right);
        coded = order_turn(direction_of(snake, right ? RIGHT_WAY : LEFT_WAY));
    }
    if (code_bit(coder, &coder->fires, order & ORDER_FIRE))
        coded |= ORDER_FIRE;
    return coded;
}

void turn_coder_move(struct turn_coder *coder, const struct game *game, struct input *input)
{
    for (int seat = 0; seat < game->rules.seats; seat++)
        if (game->phase == PHASE_PLAYING && game->snake[seat].fate == FATE_ALIVE)
            input->order[seat] = code_order(coder, game, &game->snake[seat], input->order[seat]);
}

/* With the zeros that a decoder reads past the end, that byte makes a number in the interval. */
void turn_coder_free(struct turn_coder *coder)
{
    if (coder->output)
        buffer_add(coder->output, &(char){(char)(coder->high >> 24)}, 1);
    free(coder->queue);
    free(coder->visits);
    free(coder);
}
