#include "game/aims.h"

#include "game/engine.h"
#include "game/maze.h"

const char *const aim_names[AIMS] = {"eat",    "catch",  "berries", "gems",  "crates",
                                     "boss",   "rivals", "coil",    "chain", "last",
                                     "length", "exit",   "whole"};

int aim_progress(const struct game *game, enum aim aim)
{
    const struct snake *snake = &game->snake[0];

    switch (aim) {
    case AIM_LAST:
        return game->journey.clock_ms / 1000;
    case AIM_LENGTH:
        return snake->length + snake->growth;
    case AIM_EXIT:
        return 1;
    case AIM_WHOLE: /* Its tally counts the cuts. */
        return snake->tally[aim] == 0;
    default:
        return snake->tally[aim];
    }
}

bool aim_is_met(const struct game *game, enum aim aim, int quota)
{
    return aim == AIM_LENGTH ? aim_progress(game, aim) == quota : aim_progress(game, aim) >= quota;
}

int aim_drawn(enum aim aim, const char *drawing)
{
    int count = 0;

    for (; *drawing; drawing++) {
        struct meaning meaning = maze_meaning(*drawing);
        if (meaning.creature >= 0 && creature_types[meaning.creature].aim == aim)
            count += creature_types[meaning.creature].health;
        count += meaning.item >= 0 && thing_types[meaning.item].aim == aim;
    }
    return aim == AIM_EXIT || aim == AIM_WHOLE ? 1 : count;
}
