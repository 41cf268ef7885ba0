#include "game/maze.h"

#include <stdbool.h>
#include <string.h>

#include "base/i18n.h"
#include "base/number.h"
#include "game/creatures.h"
#include "game/things.h"

enum { GROUND_REACH = 12, FIXTURES_MAX = 4096 };

static bool has_mark(const char *marks, char mark, struct meaning *meaning)
{
    const char *found = marks && mark ? strchr(marks, mark) : NULL;

    meaning->variant = found ? (int)(found - marks) : 0;
    return found;
}

struct meaning maze_meaning(char mark)
{
    struct meaning meaning = {-1, -1, -1, 0};

    for (int kind = 0; kind < TILES; kind++)
        if (has_mark(tile_types[kind].marks, mark, &meaning))
            return (struct meaning){kind, -1, -1, meaning.variant};
    for (int kind = 0; kind < CREATURE_KINDS; kind++)
        if (has_mark(creature_types[kind].marks, mark, &meaning))
            return (struct meaning){-1, -1, kind, meaning.variant};
    for (int kind = 0; mark && kind < THING_KINDS; kind++)
        if (thing_types[kind].mark == mark)
            meaning.item = kind;
    return meaning;
}

char maze_mark(char typed)
{
    char mark = (char)(typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a'
                       : typed == ' '               ? '.'
                       : typed == '@'               ? '>'
                                                    : typed);
    struct meaning meaning = maze_meaning(mark);

    return (char)(max(meaning.tile, max(meaning.item, meaning.creature)) >= 0 ||
                          maze_heading(mark) >= 0
                      ? mark
                      : 0);
}

/* The border ends every such walk. */
static char first_tile(const char *at, int step)
{
    for (int left = GROUND_REACH; left > 0; left--, at += step)
        if (maze_meaning(*at).tile >= 0)
            return (char)(tile_types[maze_meaning(*at).tile].solid ? '.' : *at);
    return '.';
}

char maze_ground(const char *drawing, int stride, int index)
{
    const char *at = drawing + index;

    if (maze_meaning(*at).tile >= 0)
        return *at;
    if (first_tile(at, 1) != '.' && first_tile(at, 1) == first_tile(at, -1))
        return first_tile(at, 1);
    return (char)(first_tile(at, stride) == first_tile(at, -stride) ? first_tile(at, stride) : '.');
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
    int creatures = 0;
    int fixtures = 0;

    for (int at = 0; drawing[at]; at++) {
        char mark = drawing[at];
        if (mark == '#' || mark == '.')
            continue;
        int column = at % (width + 2);
        int row = at / (width + 2);
        *where = at;
        if (column == 0 || column > width || row == 0 || row > height)
            return N_("the border can hold only walls and gaps");
        if (maze_heading(mark) >= 0 && ++starts > SEATS_MAX)
            return N_("a level has at most 8 starts");
        struct meaning meaning = maze_meaning(mark);
        if (meaning.creature >= 0 && ++creatures > CREATURES_MAX)
            return N_("a level has at most 256 creatures");
        if (meaning.tile >= 0 && tile_types[meaning.tile].tick && ++fixtures > FIXTURES_MAX)
            return N_("a level has at most 4096 tiles that change");
        if (meaning.tile == TILE_PORTAL) {
            portal_at[mark - '0'] = at;
            if (++portal_count[mark - '0'] > 2)
                return N_("a portal's digit appears a third time");
        }
    }
    for (int digit = 0; digit < 10; digit++) {
        *where = portal_at[digit];
        if (portal_count[digit] == 1)
            return N_("this portal has no partner; its digit must appear twice");
    }
    *where = 0;
    return starts ? NULL : N_("the drawing has no place to start");
}
