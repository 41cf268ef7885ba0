#include "game/things.h"

#include <limits.h>

#include "game/engine.h"

enum { SAMPLE = 64 }; /* Only so many items are looked at, as feast can pile up a boardful. */

static void supply_food(struct game *game)
{
    if (game->helpings == 0)
        return;
    if (game_has(game, TWIST_PILES))
        feast_pile_up(game);
    else if (game->mode->feed)
        game->mode->feed(game);
    else
        while (game->lying[THING_FOOD] < game->helpings && board_scatter(game, THING_FOOD))
            continue;
}

static int list_shots(const struct game *game, struct thing things[])
{
    int count = 0;

    for (int seat = 0; game_has(game, TWIST_VENOM) && seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        int from = snake->shot;
        if (from == NO_CELL)
            continue;
        for (int step = 0; step < VENOM_SPEED && game_is_open(game, from); step++)
            from -= game->offset[snake->shot_heading];
        things[count++] = (struct thing){THING_SHOT, snake->shot,         from,
                                         seat,       snake->shot_heading, .speed = VENOM_SPEED};
    }
    return count;
}

static int list_ball(const struct game *game, struct thing things[])
{
    const struct ball *ball = &game->ball;

    if (game->mode->has_ball)
        things[0] =
            (struct thing){THING_BALL, ball->cell, ball->from, NO_SEAT, -1, ball->dx, ball->dy, 0};
    return game->mode->has_ball;
}

const struct thing_type thing_types[THING_KINDS] = {
    [THING_FOOD] = {"food", '*', .wanted = true, .score = 1, .meals = 1, .supply = supply_food},
    [THING_SHOT] = {"shots", .deadly = true, .flying = list_shots},
    [THING_BALL] = {"ball", .single = true, .flying = list_ball},
    [THING_GOLD] = {"gold", .wanted = true, .fades = true, .score = 9, .supply = bonus_supply,
                    .eaten = bonus_taken},
    [THING_SHEARS] = {"shears", .wanted = true, .fades = true, .trims = 2, .companion = 1,
                      .from_length = 12, .eaten = bonus_taken},
    [THING_ICE] = {"ice", .fades = true, .spell_moves = 50, .spell_pace = 150, .companion = 2,
                   .eaten = bonus_taken},
    [THING_EXIT] = {"exits", .wanted = true, .first_only = true, .eaten = journey_exit_taken},
    [THING_BERRY] = {"berries", ',', AIM_BERRIES, .chains = true, .wanted = true, .score = 1},
    [THING_GEM] = {"gems", '$', AIM_GEMS, .wanted = true, .score = 10, .first_only = true},
};

int things_flying(const struct game *game, struct thing things[FLYING_MAX])
{
    int count = 0;

    for (int kind = 0; kind < THING_KINDS; kind++)
        if (thing_types[kind].flying)
            count += thing_types[kind].flying(game, things + count);
    return count;
}

int things_find(const struct game *game, enum thing_kind kind)
{
    for (int slot = game->items.count - 1; game->lying[kind] && slot >= 0; slot--)
        if (game->cells[game->items.cells[slot]].next == (int)kind)
            return game->items.cells[slot];
    return NO_CELL;
}

int things_find_prize(const struct game *game)
{
    for (enum thing_kind kind = 0; kind < THING_KINDS; kind++)
        if (game->lying[kind] && thing_types[kind].fades && thing_types[kind].score)
            return things_find(game, kind);
    return NO_CELL;
}

static bool is_across_net(const struct game *game, int from, int to)
{
    int half = game->width / 2;
    return game->mode->teams && (game_x(game, from) < half) != (game_x(game, to) < half);
}

int things_food_near(const struct game *game, int cell)
{
    int nearest = NO_CELL;
    int least = INT_MAX;

    for (int slot = 0; slot < min(game->items.count, SAMPLE); slot++) {
        int food = game->items.cells[slot];
        int distance = game_distance(game, cell, food);
        if (distance < least && thing_is_wanted(game, food) && !is_across_net(game, cell, food)) {
            nearest = food;
            least = distance;
        }
    }
    return nearest;
}

void things_supply(struct game *game)
{
    for (int kind = 0; kind < THING_KINDS; kind++)
        if (thing_types[kind].supply)
            thing_types[kind].supply(game);
}

/* Off a bare corner the ball goes back across the court, which is what a player means. It never
 * lands on what stops it, or squeezes between two such cells. */
bool ball_roll(struct ball *ball, int stride, bool (*stops)(const void *, int cell),
               const void *court)
{
    int across = stops(court, ball->cell + ball->dx) ? -ball->dx : ball->dx;
    int up = stops(court, ball->cell + ball->dy * stride) ? -ball->dy : ball->dy;

    for (int attempt = 0; attempt < 4; attempt++) {
        int dx = attempt & 1 ? -across : across;
        int dy = attempt & 2 ? -up : up;
        if (!stops(court, ball->cell + dx + dy * stride) &&
            !(stops(court, ball->cell + dx) && stops(court, ball->cell + dy * stride))) {
            *ball = (struct ball){ball->cell + dx + dy * stride,  dx,        dy, ball->wait,
                                  ball->rally + (dx != ball->dx), ball->from};
            return true;
        }
    }
    return false;
}
