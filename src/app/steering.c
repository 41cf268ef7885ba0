#include "app/steering.h"

#include "game/mode.h"

uint8_t steering_order(enum action action, int *player)
{
    if (action < ACTION_UP || action > ACTION_FIRE2)
        return 0;
    *player = action >= ACTION_UP2;
    int index = (int)action - (*player ? ACTION_UP2 : ACTION_UP);
    return index < DIRECTIONS ? order_turn((enum direction)index) : ORDER_FIRE;
}

bool steering_applies(enum action action, const struct game *game, int people)
{
    int player = 0;
    uint8_t order = steering_order(action, &player);

    return !order || (player < people && (order != ORDER_FIRE || game_has(game, TWIST_VENOM)));
}
