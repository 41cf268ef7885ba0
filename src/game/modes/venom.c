/* A duel with spitting. A shot fades as its owner's cooldown ends, so each snake has at most one
 * in flight. Growing long wins a round, or being cut would only make life easier. */
#include "game/engine.h"

#include "base/i18n.h"
#include "base/number.h"

/* Flies a shot for one move. Returns the cell of another snake that it hits, or NO_CELL. */
static int fly(struct game *game, int seat, bool fresh)
{
    struct snake *snake = &game->snake[seat];
    int cell = snake->shot;

    /* A head may have run into the shot where it hung. */
    bool stopped = !fresh && !game_is_open(game, cell);
    for (int step = 0; step < VENOM_SPEED && !stopped; step++) {
        cell = game_ahead(game, cell, (enum direction)snake->shot_heading);
        stopped = !game_is_open(game, cell);
    }
    put(game, &snake->shot, stopped || snake->cooldown == 0 ? NO_CELL : cell);
    if (creature_on(game, cell))
        creature_hurt(game, &game->creatures[game->cells[cell].next], HARM_VENOM, seat);
    int victim = game_owner(game, cell);
    bool harmless = victim == NO_SEAT || victim == seat ||
                    game->cells[cell].stamp <= game->snake[victim].sheltered_to;
    return harmless ? NO_CELL : cell;
}

/* How far behind a living snake's head the cell is; else -1, as after another shot's cut. */
static int depth_of(const struct game *game, int cell)
{
    int victim = cell == NO_CELL ? NO_SEAT : game_owner(game, cell);

    if (victim == NO_SEAT || game->snake[victim].fate != FATE_ALIVE)
        return -1;
    return game_depth(game, cell);
}

/* Length is armour, so a fight is won by stripping a snake and then finishing it. */
static bool is_fatal(const struct game *game, int cell)
{
    int depth = depth_of(game, cell);
    int armour = game->mode->won_by_length ? game->edition->venom.armour : 0;

    if (depth < 0)
        return false;
    const struct snake *snake = &game->snake[game_owner(game, cell)];
    return depth <= snake->neck && !(armour && snake->length >= armour);
}

static void cut(struct game *game, int cell, bool fatal)
{
    int depth = depth_of(game, cell);

    if (depth < 0)
        return;
    int victim = game_owner(game, cell);
    snake_trim(game, victim, 1 + (fatal ? depth : max(depth, game->snake[victim].neck)));
    put(game, &game->snake[victim].growth, 0);
    add(game, &game->snake[victim].tally[AIM_WHOLE], 1);
}

/* Takes an order to spit, and counts down. True if a shot leaves in this move. */
static bool wind_up(struct game *game, struct snake *snake, uint8_t order)
{
    bool ordered = order & ORDER_FIRE && snake->fate == FATE_ALIVE;
    bool pending = ordered || snake->windup > 0;

    put(game, &snake->cooldown,
        ordered ? game->edition->venom.cooldown : max(snake->cooldown - 1, 0));
    put(game, &snake->windup,
        ordered ? game->edition->venom.spit.windup : max(snake->windup - 1, 0));
    return pending && snake->windup == 0;
}

void venom_fly(struct game *game, struct input input)
{
    const int seats = game->rules.seats;
    int hit[SEATS_MAX];
    bool fatal[SEATS_MAX];

    for (int seat = 0; seat < seats; seat++) {
        struct snake *snake = &game->snake[seat];
        bool fresh = wind_up(game, snake, input.order[seat]);
        if (fresh) {
            put(game, &snake->shot, snake->head);
            put(game, &snake->shot_heading, snake->heading);
        }
        hit[seat] = snake->shot == NO_CELL ? NO_CELL : fly(game, seat, fresh);
    }
    /* All shots fly before any cuts, and all cut before any kills, so no seat has an edge. */
    for (int seat = 0; seat < seats; seat++)
        fatal[seat] = is_fatal(game, hit[seat]);
    for (int seat = 0; seat < seats; seat++)
        cut(game, hit[seat], fatal[seat]);
    for (int seat = 0; seat < seats; seat++)
        if (fatal[seat] && depth_of(game, hit[seat]) >= 0)
            snake_kill(game, game_owner(game, hit[seat]), FATE_VENOM);
}

const struct mode mode_venom = {
    .name = NC_("mode", "venom"),
    .summary = N_("Spit to cut a snake short, then hit its neck. Eat to stay armoured."),
    .min_seats = 2,
    .pace_percent = 80,
    .start_growth = 4,
    .meal_growth = 3,
    .match_points = 3,
    .twists = TWIST_VENOM,
    .won_by_length = true,
    .after_move = duel_grow,
};
