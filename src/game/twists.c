#include "game/twists.h"

#include "base/i18n.h"
#include "game/engine.h"

enum {
    RESTOCK_MOVES = 12,
    HERD_MAX = 3,
    PATCHES_MAX = 64,
    START_ROOM = 4, /* cells round a start that keep their floor */
    TRAIL_BERRIES = 12,
    TRAIL_SHORT_BY = 2,
    CELLS_A_BERRY = 50,
};

const struct twist_type twist_types[TWISTS] = {
    {NC_("twist", "bonus"), N_("Golden fruit is worth most while it is fresh."), .cells_each = 0},
    {NC_("twist", "piles"), N_("Food piles up."), .cells_each = 0},
    {NC_("twist", "rival"), N_("A rival wants your food."), .cells_each = 0},
    {NC_("twist", "venom"), N_("Snakes can spit."), .cells_each = 0},
    {NC_("twist", "wrap"), N_("The edges wrap."), .cells_each = 0},
    {NC_("twist", "mice"), N_("Coil round mice to catch them."), 90, .creature = CREATURE_MOUSE},
    {NC_("twist", "hedgehogs"), N_("Hedgehogs prick; only a coil takes them."), 110,
     .creature = CREATURE_HEDGEHOG},
    {NC_("twist", "beetles"), N_("Beetles run at a tail in their way, and bite it off."), 130,
     .creature = CREATURE_BEETLE},
    {NC_("twist", "berries"), N_("Berries are worth more when eaten without a pause."),
     .cells_each = 0},
    {NC_("twist", "ice"), N_("On ice, a turn waits for grip."), 70, TILE_ICE, 5, 3, 0},
    {NC_("twist", "thaw"), N_("Thin ice gives way behind you."), 60, TILE_THIN_ICE, 4, 3, 0},
    {NC_("twist", "vents"), N_("Vents glow, and then burn."), 70, TILE_VENT, 4, 1, 0},
    {NC_("twist", "coil"), N_("A loop of your body takes what is inside."), .cells_each = 0},
    {NC_("twist", "boa"), N_("The rival is long, and tries to coil you."), .cells_each = 0},
};

static bool is_near_a_start(const struct game *game, int cell)
{
    for (int seat = 0; seat < game->present; seat++)
        if (game_distance(game, cell, game->start[seat].cell) < START_ROOM)
            return true;
    return false;
}

static void lay_patch(struct game *game, const struct twist_type *twist)
{
    int corner = board_random_floor(game);
    bool upright = board_random(game, 2);

    for (int i = 0; corner != NO_CELL && i < twist->patch_width * twist->patch_height; i++) {
        int x = game_x(game, corner) + (upright ? i / twist->patch_width : i % twist->patch_width);
        int y = game_y(game, corner) + (upright ? i % twist->patch_width : i / twist->patch_width);
        int cell = game_cell(game, min(x, game->width), min(y, game->height));
        if (game->cells[cell].content == CONTENT_NONE && game->cells[cell].tile == TILE_FLOOR &&
            !is_near_a_start(game, cell)) {
            board_retile(game, cell, twist->tile);
            put(game, &game->cells[cell].pair, twist->tile == TILE_VENT && upright);
        }
    }
}

void twists_set_herd(struct game *game, enum creature_kind kind, int cell, int count)
{
    for (int i = 0; cell != NO_CELL && i < count; i++) {
        int place = i ? cell + 1 + (i == 1 ? game->stride : -game->stride) : cell;
        if (game->cells[place].content == CONTENT_NONE)
            creature_spawn(game, kind, place, (enum direction)board_random(game, DIRECTIONS));
    }
}

/* Harmless creatures come in herds, which are worth more to coil. */
static void stock(struct game *game, const struct twist_type *twist)
{
    int cell = board_random_clearing(game, 2);

    twists_set_herd(game, twist->creature, cell,
                    creature_types[twist->creature].deadly ? 1 : 1 + board_random(game, HERD_MAX));
}

static bool has_wall_in_two_steps(const struct game *game, int cell, int way)
{
    int next = game_ahead(game, cell, (enum direction)way);

    return game->cells[next].content == CONTENT_BARRED ||
           game->cells[game_ahead(game, next, (enum direction)way)].content == CONTENT_BARRED;
}

void twists_lay_trail(struct game *game, int cell)
{
    int way = board_random(game, DIRECTIONS);
    int straight = TRAIL_SHORT_BY + 3;

    for (int step = 0; step < TRAIL_SHORT_BY + TRAIL_BERRIES; step++) {
        int side = 2 * board_random(game, 2) - 1;
        /* It turns a cell before a wall, so that following it takes no nerve. */
        if (straight-- == 0 || has_wall_in_two_steps(game, cell, way)) {
            bool cramped = has_wall_in_two_steps(game, cell, cycle(way, side, DIRECTIONS));
            way = cycle(way, cramped ? -side : side, DIRECTIONS);
            straight = 3 + board_random(game, 3);
        }
        cell = game_ahead(game, cell, (enum direction)way);
        if (game->cells[cell].content == CONTENT_BARRED)
            return;
        if (step >= TRAIL_SHORT_BY && game->cells[cell].content == CONTENT_NONE)
            board_lay(game, cell, THING_BERRY);
    }
}

static int wanted(const struct game *game, int twist, int most)
{
    int each = twist_types[twist].cells_each;
    return each && game->twists & 1 << twist ? clamp(game->area / each, 1, most) : 0;
}

void twists_begin(struct game *game)
{
    for (int i = 0; i < TWISTS; i++)
        for (int left = wanted(game, i, PATCHES_MAX); left > 0; left--)
            if (twist_types[i].tile != TILE_FLOOR)
                lay_patch(game, &twist_types[i]);
            else if (game->alive[twist_types[i].creature] < wanted(game, i, PATCHES_MAX))
                stock(game, &twist_types[i]);
}

void twists_supply(struct game *game)
{
    if (game->beat % RESTOCK_MOVES)
        return;
    for (int i = 0; i < TWISTS; i++)
        if (twist_types[i].tile == TILE_FLOOR &&
            game->alive[twist_types[i].creature] < wanted(game, i, PATCHES_MAX))
            stock(game, &twist_types[i]);
    if (game_has(game, TWIST_BERRIES) && game->lying[THING_BERRY] <= game->area / CELLS_A_BERRY &&
        game->floor.count)
        twists_lay_trail(game, board_random_floor(game));
}
