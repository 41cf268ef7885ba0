/* Choosing where a snake starts, for a drawing that does not say. */
#ifndef GAME_START_H
#define GAME_START_H

#include "game/game.h"

struct site {
    const void *board;
    int (*open_ahead)(const void *board, int cell, enum direction); /* or NO_CELL */
    int (*appeal)(const void *board, int cell); /* up to twice SIDE_MAX; 0 rules the cell out */
};

/* Takes the cell and heading with the longest clear run ahead, up to a comfortable one, and among
 * those the first with the most appeal. The cell is NO_CELL if none has any. */
struct start start_choose(struct site site, struct pool cells);

#endif
