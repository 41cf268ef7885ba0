#include "ai/cycle/trail.h"

#include <string.h>

#include "base/number.h"

void trail_init(struct trail *trail, const struct streets *streets)
{
    *trail = (struct trail){
        .streets = streets,
        .entered = region_array(streets->region, streets->cell_count, sizeof *trail->entered),
        .touch = region_array(streets->region, streets->node_count, sizeof *trail->touch),
        .head = NO_CELL,
    };
}

void trail_copy(struct trail *to, const struct trail *from)
{
    memcpy(to->entered, from->entered, (size_t)from->streets->cell_count * sizeof *to->entered);
    memcpy(to->touch, from->touch, (size_t)from->streets->node_count * sizeof *to->touch);
    to->head = from->head;
    to->now = from->now;
    to->length = from->length;
}

void trail_extend(struct trail *trail, int square)
{
    trail->head = square;
    trail->entered[square] = ++trail->now;
    for (enum kind kind = BLOCK; kind < KINDS; kind++)
        trail->touch[trail->streets->square[square].node[kind]] =
            (struct touch){trail->now, square};
}

bool trail_rehearse(struct trail *trail, const int32_t *path, int steps, int food)
{
    int latest = 0; /* the body after the meal must be younger than this */

    for (int step = 0; step < steps; step++) {
        const int32_t *exits = trail->streets->square[trail->head].exit;
        int square = path[step];
        enum kind kind = square == exits[BLOCK] ? BLOCK : CORNER;
        if (square != exits[kind] || trail_vacant_step(trail, square) > 1 ||
            (square == food) != (step == steps - 1))
            return false;
        latest = max(latest, trail_loop_start(trail, trail->head, kind));
        if (square == food)
            latest = max(latest, trail->entered[square]); /* the body may lie on its twin */
        trail_extend(trail, square);
    }
    return steps > 0 && latest < trail->now - trail->length;
}
