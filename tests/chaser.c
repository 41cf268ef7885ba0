#include "chaser.h"

#include <stdlib.h>

#include "base/memory.h"

uint8_t chaser_order(const struct game *game, int seat)
{
    uint8_t *first_order = memory_new((size_t)game->cell_count, sizeof *first_order);
    int *queue = memory_new((size_t)game->cell_count, sizeof *queue);
    int count = 1;
    int index = 0;

    queue[0] = game->snake[seat].head;
    for (; index < count && game->cells[queue[index]].tile != TILE_FOOD; index++) {
        for (enum direction way = UP; way < DIRECTIONS; way++) {
            int cell = game_ahead(game, queue[index], way);
            if (first_order[cell] || !game_is_open(game, cell))
                continue;
            first_order[cell] = index == 0 ? order_turn(way) : first_order[queue[index]];
            queue[count++] = cell;
        }
    }
    uint8_t order = first_order[queue[index < count ? index : count - 1]];
    free(first_order);
    free(queue);
    return order;
}
