#include "ai/rival/tactics.h"

#include "base/number.h"
#include "game/things.h"

enum { HEAD_SHOT_MOVES = 2 }; /* nobody can be counted on to go straight for longer */

static bool is_opponent(const struct game *game, int seat, int other)
{
    return other != seat && game->snake[other].fate == FATE_ALIVE;
}

/* Whether the first `range` cells beyond `from` come to `target` with nothing in the way. */
static bool line_reaches(const struct game *game, int from, int way, int range, int target)
{
    for (int step = 0; step < range; step++) {
        from = game_ahead(game, from, (enum direction)way);
        if (from == target)
            return true;
        if (!game_is_open(game, from))
            return false;
    }
    return false;
}

/* What a shot would do that came to `cell` in the given move from now, after `delay` moves of
 * wind-up. */
static int damage_at(const struct game *game, int seat, int cell, int move, int delay, int neck)
{
    for (int other = 0; other < game->rules.seats; other++) {
        const struct snake *snake = &game->snake[other];
        if (!is_opponent(game, seat, other))
            continue;
        if (game_owner(game, cell) == other) {
            int in_front = snake->steps - game->cells[cell].stamp + move;
            return in_front <= neck ? game->winning_length : max(snake->length - 1 - in_front, 0);
        }
        if (move <= delay + HEAD_SHOT_MOVES &&
            line_reaches(game, snake->head, snake->heading, move, cell))
            return line_reaches(game, snake->head, snake->heading, move - 1 - neck, cell)
                       ? snake->length
                       : game->winning_length;
    }
    return 0;
}

/* For a head on `from` that moves this way and lets fly, `delay` moves from now. */
static int damage_from(const struct game *game, int seat, int from, enum direction way, int delay)
{
    int neck = game->edition->venom.spit.neck;
    int cell = game_ahead(game, from, way);

    for (int flown = 0; flown < VENOM_SPEED * game->edition->venom.cooldown; flown++) {
        if (!game_is_open(game, cell))
            break;
        cell = game_ahead(game, cell, way);
        int damage = damage_at(game, seat, cell, delay + flown / VENOM_SPEED + 1, delay, neck);
        if (damage > 0)
            return damage;
    }
    return 0;
}

/* Where a head is after going this way for so many moves, or NO_CELL if something stops it. */
static int run_on(const struct game *game, int cell, int way, int moves)
{
    while (moves-- > 0) {
        cell = game_ahead(game, cell, (enum direction)way);
        if (!game_is_open(game, cell))
            return NO_CELL;
    }
    return cell;
}

int aim_damage(const struct game *game, int seat, enum direction way)
{
    const struct snake *snake = &game->snake[seat];
    int delay = snake->windup ? snake->windup - 1 : game->edition->venom.spit.windup;
    int from = run_on(game, snake->head, (int)way, delay);
    int best = 0;

    if (delay == 0)
        return damage_from(game, seat, from, way, 0);
    for (int turn = -1; from != NO_CELL && turn <= 1; turn++) {
        enum direction last = (enum direction)cycle((int)way, turn, DIRECTIONS);
        best = max(best, damage_from(game, seat, from, last, delay));
    }
    return best;
}

bool aim_is_under_fire(const struct game *game, int seat, int cell)
{
    struct thing things[FLYING_MAX];
    int count = things_flying(game, things);
    int moves = 1 + game->edition->venom.spit.neck; /* for which a hit on the cell kills */

    for (const struct thing *thing = things; thing < things + count; thing++)
        if (thing_types[thing->kind].deadly && thing->owner != seat &&
            (thing->cell == cell ||
             line_reaches(game, thing->cell, thing->heading, thing->speed * moves, cell)))
            return true;
    return false;
}

bool aim_is_exposed(const struct game *game, int seat, int cell)
{
    struct spit spit = game->edition->venom.spit;

    for (int other = 0; other < game->rules.seats; other++) {
        const struct snake *snake = &game->snake[other];
        if (!is_opponent(game, seat, other) || (snake->cooldown > 0 && !snake->windup))
            continue;
        int delay = snake->windup ? snake->windup - 1 : spit.windup;
        int flight = 1 + spit.neck - delay; /* moves, while a hit on the cell kills */
        int from = flight > 0 ? run_on(game, snake->head, snake->heading, delay) : NO_CELL;
        for (int way = UP; from != NO_CELL && way < DIRECTIONS; way++)
            if (line_reaches(game, from, way, 1 + VENOM_SPEED * flight, cell))
                return true;
    }
    return false;
}
