/* A start for a maze that was drawn without one. */
#include "format/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/start.h"

struct plan {
    int stride, rows;
    int step[DIRECTIONS];
    bool *open; /* floor inside the border */
};

/* Adds the unvisited room round `from` to the list, and returns the new length of that. */
static int list_room(const struct plan *plan, bool visited[], int list[], int count, int from)
{
    int next = count;

    visited[list[count++] = from] = true;
    for (; next < count; next++)
        for (int way = 0; way < DIRECTIONS; way++) {
            int at = list[next] + plan->step[way];
            if (plan->open[at] && !visited[at])
                visited[list[count++] = at] = true;
        }
    return count;
}

static int open_ahead(const void *board, int at, enum direction way)
{
    const struct plan *plan = board;
    return plan->open[at + plan->step[way]] ? at + plan->step[way] : NO_CELL;
}

static int nearness_to_middle(const void *board, int at)
{
    const struct plan *plan = board;
    return 2 * SIDE_MAX - abs(at % plan->stride - plan->stride / 2) -
           abs(at / plan->stride - plan->rows / 2);
}

void level_supply_start(struct level *level)
{
    if (strpbrk(level->drawing, "^>v<"))
        return;
    int stride = level->width + 2;
    size_t size = strlen(level->drawing);
    struct plan plan = {
        stride, level->height + 2, {-stride, 1, stride, -1}, memory_new(size, sizeof(bool))};
    bool *visited = memory_new(size, sizeof *visited);
    int *list = memory_new(size, sizeof *list);
    int largest_from = 0;
    int largest = 0;

    for (int y = 1; y <= level->height; y++)
        for (int x = 1; x <= level->width; x++)
            plan.open[y * stride + x] = level->drawing[y * stride + x] == '.';
    for (int at = 0, count = 0; at < (int)size; at++) {
        int from = count;
        if (plan.open[at] && !visited[at])
            count = list_room(&plan, visited, list, count, at);
        if (count - from > largest) {
            largest = count - from;
            largest_from = from;
        }
    }
    struct start start = start_choose((struct site){&plan, open_ahead, nearness_to_middle},
                                      (struct pool){list + largest_from, largest});
    if (start.cell != NO_CELL)
        level->drawing[start.cell] = "^>v<"[start.heading];
    free(list);
    free(visited);
    free(plan.open);
}
