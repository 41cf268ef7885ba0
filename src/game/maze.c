#include "game/maze.h"

#include <stdbool.h>
#include <string.h>

#include "game/rules.h"
#include "game/tiles.h"

int maze_tile(char mark)
{
    for (int tile = 0; mark && tile < TILES; tile++)
        if (tile_types[tile].mark == mark)
            return tile;
    return TILE_FLOOR;
}

char maze_mark(char typed)
{
    switch (typed) {
    case ' ':
        return '.';
    case '@':
        return '>';
    case 'V':
        return 'v';
    default:
        return (char)(maze_tile(typed) != TILE_FLOOR || strchr(".^>v<*0123456789", typed) ? typed
                                                                                          : 0);
    }
}

int maze_heading(char mark)
{
    static const char starts[DIRECTIONS] = {'^', '>', 'v', '<'};
    const char *found = memchr(starts, mark, sizeof starts);
    return found ? (int)(found - starts) : -1;
}

const char *maze_problem(const char *drawing, int width, int height, int *where)
{
    int portal_count[10] = {0};
    int portal_at[10] = {0};
    int starts = 0;

    for (int at = 0; drawing[at]; at++) {
        char mark = drawing[at];
        if (mark == '#' || mark == '.')
            continue;
        int column = at % (width + 2);
        int row = at / (width + 2);
        *where = at;
        if (column == 0 || column > width || row == 0 || row > height)
            return "the border can hold only walls and gaps";
        if (maze_heading(mark) >= 0 && ++starts > SEATS_MAX)
            return "a level has at most 8 starts";
        if (mark >= '0' && mark <= '9') {
            portal_at[mark - '0'] = at;
            if (++portal_count[mark - '0'] > 2)
                return "a portal's digit appears a third time";
        }
    }
    for (int digit = 0; digit < 10; digit++) {
        *where = portal_at[digit];
        if (portal_count[digit] == 1)
            return "this portal has no partner; its digit must appear twice";
    }
    *where = 0;
    return starts ? NULL : "the drawing has no place to start";
}
