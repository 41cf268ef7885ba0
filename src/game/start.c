#include "game/start.h"

enum { RUNWAY = 6 };

struct start start_choose(struct site site, struct pool cells)
{
    struct start start = {NO_CELL, UP};
    int best = 0;

    for (int slot = 0; slot < cells.count; slot++) {
        int appeal = site.appeal(site.board, cells.cells[slot]);
        for (enum direction way = UP; appeal > 0 && way < DIRECTIONS; way++) {
            int runway = 0;
            for (int cell = cells.cells[slot];
                 runway < RUNWAY && (cell = site.open_ahead(site.board, cell, way)) != NO_CELL;)
                runway++;
            if (runway * 2 * SIDE_MAX + appeal > best) {
                best = runway * 2 * SIDE_MAX + appeal;
                start = (struct start){cells.cells[slot], (int32_t)way};
            }
        }
    }
    return start;
}
