#include "game/aims.h"

#include "game/engine.h"
#include "game/maze.h"

const char *const aim_names[AIMS] = {"eat",  "catch", "berries", "gems", "crates", "boss", "rivals",
                                     "coil", "chain", "last",    "grow", "length", "exit", "whole"};

int aim_progress(const struct game *game, enum aim aim)
{
    const struct snake *snake = &game->snake[0];

    switch (aim) {
    case AIM_LAST:
        return game->journey.clock_ms / 1000;
    case AIM_GROW:
    case AIM_LENGTH:
        return snake->length;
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
    return aim == AIM_LENGTH ? aim_progress(game, aim) == quota && !game->snake[0].growth
                             : aim_progress(game, aim) >= quota;
}

bool aim_boss_is_beaten(const struct game *game)
{
    const struct stage *stage = game_stage(game);

    return stage && game->journey.stars[game->journey.stage] &&
           (stage->goal.aim == AIM_BOSS ||
            (stage->goal.aim == AIM_RIVALS && game_has(game, TWIST_BOA)));
}

int aim_racer(const struct game *game)
{
    int racer = NO_SEAT;

    if (game->rules.daily || game_stage(game)->goal.aim != AIM_BERRIES)
        return NO_SEAT;
    for (int seat = 1; seat < game->present; seat++)
        if (racer == NO_SEAT ||
            game->snake[seat].tally[AIM_BERRIES] > game->snake[racer].tally[AIM_BERRIES])
            racer = seat;
    return racer;
}

int aim_to_restock(const struct game *game, enum aim aim, int quota)
{
    int lying = game->lying[THING_BERRY];
    int alive = 0;

    for (int kind = 0; kind < CREATURE_KINDS; kind++)
        alive +=
            creature_types[kind].aim == (aim == AIM_COIL ? AIM_CATCH : aim) ? game->alive[kind] : 0;
    if (aim == AIM_BERRIES || aim == AIM_CHAIN)
        return lying == 0 ? AIM_BERRIES : -1;
    if (aim == AIM_COIL)
        return alive < quota ? AIM_CATCH : -1;
    /* Nobody should have to hunt down a last straggler before the rest can come. */
    if (aim == AIM_CATCH)
        return alive < min(quota - aim_progress(game, aim), 2) ? AIM_CATCH : -1;
    return alive == 0 && aim == AIM_BOSS ? AIM_BOSS : -1;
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
