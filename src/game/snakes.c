/* How snakes appear, move, eat and collide. A body is a list linked through the cells from tail
 * to head, so a move touches only its two ends. */
#include "game/engine.h"

enum {
    ELBOW_ROOM = 4, /* No snake reappears this close to another's head. */
    CHAIN_GAP = 7,
    BERRIES_A_SEGMENT = 3,
    REGROWTH_MOVES = 2,
    SKID_MOVES = 8,
    REEL_SPEED = 4, /* segments a move */
    FELLING_SCORE = 25,
    BOA_NECK = 7,
    SHELTER_STEPS = 14,
    BOA_LENGTH = 22,
    BOA_LENGTH_EACH_FALL = 8,
};

static void push_head(struct game *game, int seat, int cell)
{
    struct snake *snake = &game->snake[seat];

    put(game, snake->length ? &game->cells[snake->head].next : &snake->tail, cell);
    put(game, &snake->head, cell);
    add(game, &snake->length, 1);
    add(game, &snake->steps, 1);
    put(game, &game->cells[cell].stamp, snake->steps);
    board_set(game, cell, CONTENT_SNAKE + seat);
    put(game, &game->cells[cell].slot, snake->heading);
}

void snake_trim(struct game *game, int seat, int length)
{
    struct snake *snake = &game->snake[seat];

    while (snake->length > length) {
        board_set(game, snake->tail, CONTENT_NONE);
        put(game, &snake->tail, game->cells[snake->tail].next);
        add(game, &snake->length, -1);
    }
}

void snake_kill(struct game *game, int seat, enum fate fate)
{
    put(game, &game->snake[seat].fate, (int32_t)fate);
    put(game, &game->snake[seat].crashed_at, game->move);
    put(game, &game->snake[seat].windup, 0);
    /* A rival that wrecks itself is nobody's doing. */
    if (seat > 0 && game_stage(game) && game_has(game, TWIST_COIL) &&
        (fate == FATE_SNAKE || fate == FATE_VENOM || fate == FATE_COILED)) {
        add(game, &game->snake[0].tally[AIM_RIVALS], 1);
        add(game, &game->snake[0].score, FELLING_SCORE);
        board_reward(game, game->snake[seat].head, FELLING_SCORE, 1);
    }
}

void snake_reel(struct game *game, int seat, int segments)
{
    segments = clamp(segments, 0, game->snake[seat].length - 1);
    add(game, &game->snake[seat].growth, segments);
    snake_trim(game, seat, game->snake[seat].length - segments);
}

void snake_cut(struct game *game, int cell)
{
    int seat = game_owner(game, cell);

    snake_trim(game, seat, game_depth(game, cell));
    put(game, &game->snake[seat].growth,
        max(game->snake[seat].growth, game->snake[seat].length < 2));
    put(game, &game->snake[seat].reeling, 0);
    put(game, &game->snake[seat].cut_at, game->move);
    add(game, &game->snake[seat].tally[AIM_WHOLE], 1);
    board_event(game, cell);
}

uint8_t snake_steer(struct game *game, struct snake *snake, uint8_t order)
{
    const struct tile_type *ground = game_tile(game, snake->head);
    int way = order & ORDER_DIRECTION;
    uint8_t taken = game_has(game, TWIST_VENOM) && snake->cooldown == 0 ? order & ORDER_FIRE : 0;

    if (order & ORDER_TURN && is_turn(snake->heading, way) && snake->wish != 1 + way) {
        put(game, &snake->wish, 1 + way);
        taken |= order & (ORDER_TURN | ORDER_DIRECTION);
    }
    if (ground->carries)
        put(game, &snake->heading, ground->carries - 1);
    else if (snake->wish && !(ground->slippery &&
                              creature_lets_pass(game, game_ahead(game, snake->head,
                                                                  (enum direction)snake->heading))))
        put(game, &snake->heading, snake->wish - 1);
    if (snake->wish && !is_turn(snake->heading, snake->wish - 1))
        put(game, &snake->wish, 0);
    return taken;
}

static bool has_room_for_tail(const struct game *game, int cell)
{
    for (int seat = 0; seat < game->rules.seats; seat++)
        if (game->start[seat].cell == cell)
            return false;
    return game_is_open(game, cell) && cell != game->ball.cell;
}

void snake_spawn(struct game *game, int seat)
{
    struct snake *snake = &game->snake[seat];
    struct start start = game->start[seat];
    int behind = start.cell - game->offset[start.heading];
    bool whole = has_room_for_tail(game, behind);
    bool boa = game_is_boa(game, seat);

    put(game, &snake->heading, start.heading);
    /* A start with its back to a wall gains its second segment on the first move. */
    if (whole)
        push_head(game, seat, behind);
    push_head(game, seat, start.cell);
    put(game, &snake->neck, boa ? BOA_NECK : game->edition->venom.spit.neck);
    put(game, &snake->sheltered_to,
        boa || game->mode->time_limit_ms ? snake->steps + SHELTER_STEPS : 0);
    put(game, &snake->natural,
        boa ? BOA_LENGTH + BOA_LENGTH_EACH_FALL * min(game->snake[0].tally[AIM_RIVALS], 2)
            : game->start_length);
    put(game, &snake->growth,
        snake->natural ? max(snake->natural - snake->length, 0)
                       : game->mode->start_growth + !whole);
    put(game, &snake->wish, 0);
    put(game, &snake->chain, 0);
    put(game, &snake->reeling, 0);
    put(game, &snake->fate, FATE_ALIVE);
    bool empty = game_has(game, TWIST_VENOM) && game->edition->venom.spit.starts_empty &&
                 (game->present > 1 || !game_has(game, TWIST_COIL));
    put(game, &snake->cooldown, empty ? game->edition->venom.cooldown : 0);
    put(game, &snake->windup, 0);
    put(game, &snake->shot, NO_CELL);
}

void snake_respawn(struct game *game, int seat, int delay)
{
    int start = game->start[seat].cell;

    if (game->snake[seat].fate == FATE_ALIVE)
        return;
    snake_trim(game, seat, 0);
    if (game->move - game->snake[seat].crashed_at < delay || !game_is_open(game, start) ||
        start == game->ball.cell)
        return;
    for (int other = 0; other < game->rules.seats; other++) {
        const struct snake *snake = &game->snake[other];
        if (snake->fate == FATE_ALIVE && snake->crashed_at + delay != game->move &&
            game_distance(game, snake->head, start) < ELBOW_ROOM)
            return;
    }
    snake_spawn(game, seat);
}

static bool keeps_tail(const struct game *game, int seat, int target)
{
    return game->snake[seat].growth > 0 || thing_growth(game, target) > 0;
}

/* Judged on the board as it was before the move, so that the order of seats cannot matter. */
static enum fate fate_of(const struct game *game, int seat, const int target[])
{
    int cell = target[seat];
    int owner = game_owner(game, cell);

    if (owner == NO_SEAT && !creature_lets_pass(game, cell))
        return creature_on(game, cell) ? FATE_CREATURE : FATE_WALL;
    if (game_tile(game, cell)->carries ==
        1 + (int)opposite((enum direction)game->snake[seat].heading))
        return FATE_WALL;
    for (int other = 0; other < game->rules.seats; other++) {
        bool swap = cell == game->snake[other].head && target[other] == game->snake[seat].head;
        if (other != seat && (target[other] == cell || swap))
            return FATE_HEAD_ON;
    }
    if (owner == NO_SEAT ||
        (cell == game->snake[owner].tail && !keeps_tail(game, owner, target[owner])))
        return FATE_ALIVE;
    return owner == seat ? FATE_SELF : FATE_SNAKE;
}

static void add_to_chain(struct game *game, struct snake *snake)
{
    add(game, &snake->chain, 1);
    put(game, &snake->chain_until,
        game->beat + (game->mode->chain_gap ? game->mode->chain_gap : CHAIN_GAP));
    put(game, &snake->tally[AIM_CHAIN], max(snake->tally[AIM_CHAIN], snake->chain));
}

void snake_feed(struct game *game, int seat, int cell)
{
    struct snake *snake = &game->snake[seat];
    const struct thing_type *item = thing_lying(game, cell);

    if (item->chains)
        add_to_chain(game, snake);
    put(game, &snake->fed_at, game->move);
    put(game, &snake->fed_cell, cell);
    put(game, &snake->fed_heading, snake->heading);
    put(game, &snake->fed_score,
        thing_score(game, cell) * (item->chains ? snake_multiplier(snake) : 1));
    add(game, &snake->score, snake->fed_score);
    add(game, &snake->tally[item->aim], item->aim == AIM_EAT ? item->meals : 1);
    add(game, &game->meals_for_bonus, item->meals);
    add(game, &snake->growth, thing_growth(game, cell));
}

/* Growth that was not foreseen when the move was judged is added after the tail has moved. The head
 * has yet to, so the snake is one short. */
static void mature(struct game *game, struct snake *snake, const struct thing_type *item)
{
    if ((item && item->chains && snake->chain % BERRIES_A_SEGMENT == 0) ||
        (snake->length + snake->growth + 1 < snake->natural && game->beat % REGROWTH_MOVES == 0))
        add(game, &snake->growth, 1);
    if (snake->chain && game->beat >= snake->chain_until)
        put(game, &snake->chain, 0);
}

static void move_tail(struct game *game, int seat, int target)
{
    struct snake *snake = &game->snake[seat];

    put(game, &snake->moved_at, game->move);
    if (thing_lying(game, target))
        snake_feed(game, seat, target);
    if (snake->growth > 0) {
        add(game, &snake->growth, -1);
    } else {
        snake_trim(game, seat, snake->length - 1);
        put(game, &snake->slid_at, game->move);
    }
    mature(game, snake, thing_lying(game, target));
}

static void meet(struct game *game, int seat, struct creature *creature)
{
    if (creature_types[creature->kind].met)
        creature_types[creature->kind].met(game, creature, seat);
    else
        creature_hurt(game, creature, HARM_BITE, seat);
}

/* Where the coil is played, a snake stops for one move before it crashes, since loops are run close
 * to things and a turn a moment late should not end the game. On ice it stops for longer, as it
 * had no say in where the slide would end. So does one that has just arrived, and had none in where
 * it starts. */
static bool braces(struct game *game, struct snake *snake, enum fate fate)
{
    bool skids = game_tile(game, snake->head)->slippery || snake_is_sheltered(snake);
    bool stops = fate != FATE_ALIVE && fate != FATE_HEAD_ON && game_has(game, TWIST_COIL) &&
                 snake->braced < (skids ? SKID_MOVES : 1);

    if (stops || snake->braced)
        put(game, &snake->braced, stops ? snake->braced + 1 : 0);
    return stops;
}

static void digest(struct game *game, int seat, const struct thing_type *item)
{
    if (item->trims)
        snake_trim(game, seat, max(2, game->snake[seat].length * item->trims / 3));
    if (item->spell_moves) {
        put(game, &game->spell, (int32_t)(item - thing_types));
        put(game, &game->spell_until, game->move + item->spell_moves);
    }
    if (item->eaten)
        item->eaten(game, seat);
}

void snakes_move(struct game *game)
{
    const int seats = game->rules.seats;
    int target[SEATS_MAX];
    enum fate fate[SEATS_MAX];
    const struct thing_type *eaten[SEATS_MAX] = {NULL};
    struct creature *met[SEATS_MAX] = {NULL};

    for (int seat = 0; seat < seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        target[seat] = snake->fate == FATE_ALIVE
                           ? game_ahead(game, snake->head, (enum direction)snake->heading)
                           : NO_CELL;
    }
    for (int seat = 0; seat < seats; seat++)
        fate[seat] = target[seat] == NO_CELL ? FATE_ALIVE : fate_of(game, seat, target);
    for (int seat = 0; seat < seats; seat++) {
        if (braces(game, &game->snake[seat], fate[seat])) {
            target[seat] = NO_CELL;
        } else if (fate[seat] != FATE_ALIVE) {
            snake_kill(game, seat, fate[seat]);
            target[seat] = NO_CELL;
        } else if (target[seat] != NO_CELL) {
            eaten[seat] = thing_lying(game, target[seat]);
            move_tail(game, seat, target[seat]);
        }
    }
    for (int seat = 0; seat < seats; seat++) {
        if (target[seat] == NO_CELL)
            continue;
        /* A snake that has just crashed still gives way to one that was following its tail. */
        int owner = game_owner(game, target[seat]);
        if (owner != NO_SEAT)
            snake_trim(game, owner, game->snake[owner].length - 1);
        if (creature_on(game, target[seat]))
            creature_lift(game, met[seat] = &game->creatures[game->cells[target[seat]].next]);
        push_head(game, seat, target[seat]);
    }
    for (int seat = 0; seat < seats; seat++) {
        struct snake *snake = &game->snake[seat];
        if (eaten[seat])
            digest(game, seat, eaten[seat]);
        else if (met[seat])
            meet(game, seat, met[seat]);
        if (snake->reeling && target[seat] != NO_CELL) {
            snake_reel(game, seat, min(min(snake->reeling, REEL_SPEED), snake->length - 2));
            put(game, &snake->reeling, max(snake->reeling - REEL_SPEED, 0));
        }
    }
}
