/* Mice, hedgehogs, beetles and crates. */
#include "game/engine.h"

enum {
    GRAZE_MOVES = 5, /* between steps, at least */
    BOLT_STEPS = 3,
    AMBLE_MOVES = 6,
    AMBLE_RANGE = 3,
    PATROL_STRIDE = 3,
    BEETLE_SIGHT = 8,
    CRATE_PATIENCE = 70, /* moves for which a crate lies where it was left */
    CRATE_RETURN = 12,
};

/* Keeps a creature within a step of its home, so that a herd stays together and regathers. */
static void graze(struct game *game, struct creature *creature)
{
    int first = board_random(game, DIRECTIONS);
    int away = game_distance(game, creature->cell, creature->home);

    creature_enter(game, creature, 0, away > 1 ? 2 : GRAZE_MOVES + board_random(game, GRAZE_MOVES));
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        enum direction way = (enum direction)cycle(first, turn, DIRECTIONS);
        int cell = game_ahead(game, creature->cell, way);
        bool homeward = game_distance(game, cell, creature->home) < away;
        if ((homeward || (!away && game->cells[cell].tile == game->cells[creature->home].tile)) &&
            creature_walk(game, creature, way, 2))
            return;
    }
    /* Where a wall is in the way home, it settles where it is. */
    if (away > 2 && board_random(game, 16) == 0)
        put(game, &creature->home, creature->cell);
}

/* Out of the head's path if it can, and otherwise as far from it as it can. */
static void bolt(struct game *game, struct creature *mouse, const struct snake *snake)
{
    int next = snake->head + game->offset[snake->heading];
    int best = -1;
    int best_merit = 0;

    for (enum direction way = UP; way < DIRECTIONS; way++) {
        int cell = game_ahead(game, mouse->cell, way);
        int merit = 4 * SIDE_MAX + 4 * game_distance(game, cell, next) +
                    2 * is_turn(snake->heading, (int)way) - game_distance(game, cell, mouse->home);
        if (game->cells[cell].content == CONTENT_NONE && merit > best_merit) {
            best = (int)way;
            best_merit = merit;
        }
    }
    if (best >= 0)
        creature_walk(game, mouse, (enum direction)best, 1);
}

/* A mouse's state is the steps that it has still to run. It minds a head that comes straight at it
 * or brushes past it, so a loop that gives it a cell's room leaves it calm. */
void mouse_act(struct game *game, struct creature *mouse)
{
    const struct snake *snake = board_nearest_snake(game, mouse->cell);
    int ahead = snake ? game->offset[snake->heading] : 0;

    if (snake && (mouse->cell == snake->head + ahead || mouse->cell == snake->head + 2 * ahead))
        put(game, &mouse->state, BOLT_STEPS);
    else if (snake && game_distance(game, mouse->cell, snake->head) == 1 && !mouse->state)
        put(game, &mouse->state, 1);
    if (snake && mouse->state > 0) {
        bolt(game, mouse, snake);
        creature_enter(game, mouse, mouse->state - 1, GRAZE_MOVES);
    } else if (game->beat >= mouse->until) {
        graze(game, mouse);
    }
}

/* It ambles straight on, turns now and then, and keeps to the ground that it started on. */
void hedgehog_act(struct game *game, struct creature *hedgehog)
{
    if (game->beat < hedgehog->until)
        return;
    enum direction way = (enum direction)hedgehog->heading;
    bool same_ground =
        game->cells[game_ahead(game, hedgehog->cell, way)].tile == game->cells[hedgehog->home].tile;
    bool strays =
        game_distance(game, game_ahead(game, hedgehog->cell, way), hedgehog->home) > AMBLE_RANGE;

    creature_enter(game, hedgehog, 0, AMBLE_MOVES);
    if (!same_ground || strays || !creature_walk(game, hedgehog, way, AMBLE_MOVES)) {
        put(game, &hedgehog->heading,
            cycle(hedgehog->heading, 1 + board_random(game, 3), DIRECTIONS));
        note_change(game, hedgehog->cell);
    }
}

static bool sees_a_tail(const struct game *game, const struct creature *beetle)
{
    int cell = beetle->cell;

    for (int steps = 0; steps < BEETLE_SIGHT; steps++) {
        cell = game_ahead(game, cell, (enum direction)beetle->heading);
        if (game->cells[cell].content != CONTENT_NONE)
            break;
    }
    return creature_can_bite(game, cell);
}

/* It walks to and fro, and runs at a tail that lies across its way. So a snake crosses behind it.
 */
void beetle_act(struct game *game, struct creature *beetle)
{
    enum direction way = (enum direction)beetle->heading;
    int stride = sees_a_tail(game, beetle) ? 1 : PATROL_STRIDE;

    if (game->beat % stride == 0 && !creature_walk(game, beetle, way, stride)) {
        put(game, &beetle->heading, (int32_t)opposite(way));
        note_change(game, beetle->cell);
    }
}

/* A crate that is smashed or left astray comes home, so no stage becomes unwinnable. */
void crate_act(struct game *game, struct creature *crate)
{
    if ((crate->aloft || crate->cell != crate->home) && game->beat >= crate->until &&
        game->cells[crate->home].content == CONTENT_NONE)
        creature_move(game, crate, crate->home, 0, false);
}

/* It sinks into a plate, so that the snake need not stop, and smashes against anything solid. */
void crate_met(struct game *game, struct creature *crate, int seat)
{
    int beyond = game_ahead(game, crate->cell, (enum direction)game->snake[seat].heading);

    if (game->cells[beyond].content != CONTENT_NONE) {
        board_event(game, crate->cell);
        creature_enter(game, crate, 0, CRATE_RETURN);
    } else if (game->cells[beyond].tile == TILE_PLATE) {
        board_retile(game, beyond, TILE_SUNK_PLATE);
        board_event(game, beyond);
        add(game, &game->snake[seat].tally[AIM_CRATES], 1);
        put(game, &crate->health, 0);
        add(game, &game->alive[CREATURE_CRATE], -1);
    } else {
        creature_move(game, crate, beyond, 1, false);
        creature_enter(game, crate, 0, CRATE_PATIENCE);
    }
}
