#include "game/tiles.h"

#include "game/engine.h"

enum {
    BUSH_MOVES = 24,
    HOLE_MOVES = 45,
    SLUSH_MOVES = 20, /* the last of those */
    VENT_CYCLE = 28,  /* moves; the second pair of vents is half a cycle behind */
    FLAME_MOVES = 4,
};

static void bear_fruit(struct game *game, int cell)
{
    if (game->beat % BUSH_MOVES == 0 && game->cells[cell].content == CONTENT_NONE)
        board_lay(game, cell, THING_FOOD);
}

static void feel_weight(struct game *game, int cell)
{
    const struct cell *plate = &game->cells[cell];

    if (plate->tile == TILE_SUNK_PLATE || game_owner(game, cell) != NO_SEAT)
        put(game, &game->gates_until[plate->pair], game->beat + WARNING_MOVES + 2);
}

/* A gate waits for a head to pass, and stays up on whatever it cannot crush. */
static void swing(struct game *game, int cell)
{
    int left = game->gates_until[game->cells[cell].pair] - game->beat;
    int owner = game_owner(game, cell);

    if (left <= 0 && (owner == NO_SEAT || game->snake[owner].head != cell))
        board_strike(game, cell, HARM_GATE);
    bool blocked = left > 0 || game->cells[cell].content >= CONTENT_CREATURE;
    board_retile(game, cell,
                 left > WARNING_MOVES ? TILE_GATE
                 : blocked            ? TILE_CLOSING_GATE
                                      : TILE_SHUT_GATE);
}

/* Thin ice cracks under a snake, gives way behind its tail, and freezes over again. */
static void thaw(struct game *game, int cell)
{
    struct cell *ice = &game->cells[cell];

    if (game_owner(game, cell) != NO_SEAT) {
        board_retile(game, cell, TILE_CRACKED_ICE);
    } else if (ice->tile == TILE_CRACKED_ICE && ice->content != CONTENT_CREATURE) {
        board_retile(game, cell, TILE_HOLE);
        put(game, &ice->stamp, game->beat);
    } else if (game_tile(game, cell)->solid) {
        int left = ice->stamp + HOLE_MOVES - game->beat;
        board_retile(game, cell,
                     left > SLUSH_MOVES ? TILE_HOLE
                     : left > 0         ? TILE_SLUSH
                                        : TILE_THIN_ICE);
    }
}

static void flare(struct game *game, int cell)
{
    int left = VENT_CYCLE - (game->beat + game->cells[cell].pair * VENT_CYCLE / 2) % VENT_CYCLE;

    board_retile(game, cell,
                 left <= FLAME_MOVES                   ? TILE_FLAME
                 : left <= FLAME_MOVES + WARNING_MOVES ? TILE_HOT_VENT
                                                       : TILE_VENT);
    if (left <= FLAME_MOVES)
        board_strike(game, cell, HARM_FIRE);
}

const struct tile_type tile_types[TILES] = {
    [TILE_FLOOR] = {.marks = "."},
    [TILE_WALL] = {.marks = "#", .solid = true},
    [TILE_NET] = {.solid = true},
    [TILE_GAP] = {.solid = true, .passage = true},
    [TILE_PORTAL] = {.marks = "0123456789", .solid = true, .passage = true},
    [TILE_PATH] = {.marks = ":"},
    [TILE_BUSH] = {"bush", "+", .tick = bear_fruit},
    [TILE_PLATE] = {"plate", "pq", .tick = feel_weight},
    [TILE_SUNK_PLATE] = {"sunk-plate", .tick = feel_weight},
    [TILE_GATE] = {"gate", "gj", .tick = swing},
    [TILE_CLOSING_GATE] = {"closing-gate", .tick = swing},
    [TILE_SHUT_GATE] = {"shut-gate", .solid = true, .tick = swing},
    [TILE_ICE] = {"ice", "~", .slippery = true},
    [TILE_THIN_ICE] = {"thin-ice", "%", .tick = thaw},
    [TILE_CRACKED_ICE] = {"cracked-ice", .tick = thaw},
    [TILE_HOLE] = {"hole", .solid = true, .tick = thaw},
    [TILE_SLUSH] = {"slush", .solid = true, .tick = thaw},
    [TILE_WATER] = {"water", "&", .solid = true},
    [TILE_VENT] = {"vent", "xy", .tick = flare},
    [TILE_HOT_VENT] = {"hot-vent", .harmful = true, .tick = flare},
    [TILE_FLAME] = {"flame", .harmful = true, .tick = flare},
    [TILE_BELT + UP] = {"belt-up", "u", .carries = 1 + UP},
    [TILE_BELT + RIGHT] = {"belt-right", "r", .carries = 1 + RIGHT},
    [TILE_BELT + DOWN] = {"belt-down", "d", .carries = 1 + DOWN},
    [TILE_BELT + LEFT] = {"belt-left", "l", .carries = 1 + LEFT},
    [TILE_DOOR] = {"door", "e", .solid = false},
};

void tiles_tick(struct game *game)
{
    for (int slot = 0; slot < game->fixtures.count; slot++)
        game_tile(game, game->fixtures.cells[slot])->tick(game, game->fixtures.cells[slot]);
}
