/* The scarab sidles into line with a head, marks its path, and charges. It sticks fast in any open
 * gate that it meets, and only a gate that shuts on it can hurt it. */
#include "game/engine.h"

#include <stdlib.h>

enum { PROWLING, AIMING, CHARGING, DAZED };
enum { PROWL_MOVES = 16, CHARGE_SPEED = 2, DAZED_MOVES = 8, STUCK_MOVES = 48, BURROW_MOVES = 18 };

static bool can_cross(const struct game *game, int cell)
{
    return game->cells[cell].content == CONTENT_NONE || game_owner(game, cell) != NO_SEAT;
}

static bool is_gate(const struct game *game, int cell)
{
    return game->cells[cell].tile == TILE_GATE || game->cells[cell].tile == TILE_CLOSING_GATE;
}

static void prowl(struct game *game, struct creature *scarab, int head)
{
    int across = game_x(game, head) - game_x(game, scarab->cell);
    int up = game_y(game, head) - game_y(game, scarab->cell);
    enum direction sideways = across > 0 ? RIGHT : LEFT;
    enum direction upright = up > 0 ? UP : DOWN;
    bool wide = abs(across) > abs(up);
    enum direction sidle = wide ? upright : sideways;

    if (game->beat >= scarab->until + PROWL_MOVES ||
        (game->beat >= scarab->until && !(across && up))) {
        put(game, &scarab->heading, (int32_t)(wide ? sideways : upright));
        creature_enter(game, scarab, AIMING, WARNING_MOVES + scarab->health);
    } else if (game->beat % 2 == 0 && across && up &&
               !is_gate(game, scarab->cell + game->offset[sidle])) {
        creature_walk(game, scarab, sidle, 2);
    }
}

static void mark_path(struct game *game, const struct creature *scarab)
{
    int step = game->offset[scarab->heading];

    for (int cell = scarab->cell + step;
         can_cross(game, cell) || game->cells[cell].tile == TILE_SHUT_GATE; cell += step)
        board_light(game, cell, LIGHT_WARNED, 1);
}

static void charge(struct game *game, struct creature *scarab)
{
    int cell = scarab->cell;

    for (int steps = 0; steps < CHARGE_SPEED && scarab->state == CHARGING; steps++) {
        int next = cell + game->offset[scarab->heading];
        board_strike(game, next, HARM_BITE);
        if (game->cells[next].content != CONTENT_NONE)
            creature_enter(game, scarab, DAZED, DAZED_MOVES);
        else if (is_gate(game, cell = next))
            creature_enter(game, scarab, DAZED, STUCK_MOVES);
    }
    creature_move(game, scarab, cell, 1, false);
}

void scarab_act(struct game *game, struct creature *scarab)
{
    const struct snake *snake = board_nearest_snake(game, scarab->cell);

    if (!snake || game->beat < PROWL_MOVES || (scarab->aloft && !leap_lands(game, scarab)))
        return;
    if (scarab->state == PROWLING)
        prowl(game, scarab, snake->head);
    else if (scarab->state == CHARGING)
        charge(game, scarab);
    else if (game->beat >= scarab->until)
        creature_enter(game, scarab, scarab->state == AIMING ? CHARGING : PROWLING, DAZED_MOVES);
    if (scarab->state == AIMING || scarab->state == CHARGING)
        mark_path(game, scarab);
}

void scarab_hurt(struct game *game, struct creature *scarab)
{
    leap_begin(game, scarab, scarab->home, BURROW_MOVES);
}
