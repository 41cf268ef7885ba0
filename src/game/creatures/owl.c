/* The owl marks a line across the board and dives along it, at a head and at a tail in turn. A hole
 * in the ice on that line soaks it, and only then can it be coiled. */
#include "game/engine.h"

enum { PERCHED, AIMING, DIVING, SOAKED };
enum {
    PERCHED_MOVES = 8,
    AIMING_MOVES = 9,
    DIVE_SPEED = 3,
    FLICKER_MOVES = 12,
    LEAST_SOAKED = 34,
    SOAKED_EACH_HEALTH = 6
};

static bool is_inside(const struct game *game, int cell)
{
    return game_x(game, cell) >= 0 && game_x(game, cell) < game->width && game_y(game, cell) >= 0 &&
           game_y(game, cell) < game->height;
}

/* From the far end of the line. The owl's heading says which of its two dives came last. */
static void take_aim(struct game *game, struct creature *owl, const struct snake *snake)
{
    int x = game_x(game, snake->head);
    int y = game_y(game, snake->tail);
    bool at_tail = owl->heading == UP || owl->heading == DOWN;
    bool from_start =
        at_tail ? 2 * x >= game->width : 2 * game_y(game, snake->head) >= game->height;

    put(game, &owl->heading, at_tail ? (from_start ? RIGHT : LEFT) : (from_start ? UP : DOWN));
    creature_move(game, owl,
                  at_tail ? game_cell(game, from_start ? 0 : game->width - 1, y)
                          : game_cell(game, x, from_start ? 0 : game->height - 1),
                  3, true);
    creature_enter(game, owl, AIMING, AIMING_MOVES);
}

static void dive(struct game *game, struct creature *owl)
{
    int cell = owl->cell;

    for (int steps = 0; steps < DIVE_SPEED && owl->state == DIVING; steps++) {
        board_light(game, cell, LIGHT_STRUCK, 2);
        if (game_owner(game, cell) != NO_SEAT)
            board_strike(game, cell, HARM_BITE);
        if (game->cells[cell].tile == TILE_HOLE || game->cells[cell].tile == TILE_SLUSH) {
            board_event(game, cell);
            put(game, &owl->safe_until, 0);
            creature_enter(game, owl, SOAKED, LEAST_SOAKED + SOAKED_EACH_HEALTH * owl->health);
        } else if (is_inside(game, cell + game->offset[owl->heading])) {
            cell += game->offset[owl->heading];
        } else {
            creature_enter(game, owl, PERCHED, PERCHED_MOVES);
        }
    }
    creature_move(game, owl, cell, 1, true);
}

void owl_act(struct game *game, struct creature *owl)
{
    const struct snake *snake = board_nearest_snake(game, owl->cell);

    if (owl->state != SOAKED)
        put(game, &owl->safe_until, game->beat + 2);
    if (owl->state == DIVING)
        dive(game, owl);
    else if (owl->state == AIMING && game->beat >= owl->until)
        creature_enter(game, owl, DIVING, 0);
    else if (snake && game->beat >= owl->until && game->beat > PERCHED_MOVES)
        take_aim(game, owl, snake);
    if (owl->state == SOAKED)
        put(game, &game->cells[owl->cell].stamp, game->beat); /* It keeps its hole from freezing. */
    /* The ground round it glows while it can be coiled, and flickers as it is about to fly. */
    for (int way = UP;
         owl->state == SOAKED && (owl->until - game->beat > FLICKER_MOVES || game->beat % 4 < 2) &&
         way < DIRECTIONS;
         way++)
        board_light(game,
                    owl->cell + (is_inside(game, owl->cell + game->offset[way]) ? 2 : 1) *
                                    game->offset[way],
                    LIGHT_COILED, 1);
    if (owl->state == AIMING || owl->state == DIVING)
        for (int cell = owl->cell; is_inside(game, cell); cell += game->offset[owl->heading])
            board_light(game, cell, LIGHT_WARNED, 1);
}

void owl_hurt(struct game *game, struct creature *owl)
{
    creature_move(game, owl, owl->home, WARNING_MOVES, true);
    creature_enter(game, owl, PERCHED, 2 * PERCHED_MOVES);
}
