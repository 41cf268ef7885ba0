/* Snakes as paddles. Even seats defend the left edge and odd seats the right; team-mates hold the
 * same points. */
#include "base/i18n.h"
#include "game/engine.h"

enum {
    POINTS = 7,
    RETURN_MOVES = 4, /* after a crash, where play does not pause */
    PAUSE_MOVES = 6,  /* to read how a point ended */
};

static const char *problem(const struct rules *rules)
{
    if (rules->width < 3 * rules->seats + 6 || rules->height < 6)
        return N_(
            "the court is too small: pong needs 12x6, and 3 more columns for each extra snake");
    return NULL;
}

static int side_of(const struct game *game, int cell)
{
    return game_x(game, cell) * 2 >= game->width;
}

static void serve(struct game *game, int to_side)
{
    const struct rules *rules = &game->rules;
    int x = to_side ? rules->width / 2 : (rules->width - 1) / 2;

    put(game, &game->ball.cell, game_cell(game, x, rules->height / 2));
    put(game, &game->ball.dx, to_side ? 1 : -1);
    put(game, &game->ball.dy, board_random(game, 2) ? 1 : -1);
    put(game, &game->ball.wait, game->edition->pong.serve_moves);
    put(game, &game->ball.rally, 0);
    put(game, &game->ball.from, game->ball.cell);
}

static void lay_out(struct game *game)
{
    int width = game->width;

    for (int y = 0; y < game->height; y++) {
        game->cells[game_cell(game, width / 2, y)].tile = TILE_NET;
        game->cells[game_cell(game, (width - 1) / 2, y)].tile = TILE_NET;
        /* The goals. Wrapping through them would lead a snake into the other half. */
        game->cells[game_cell(game, -1, y)].tile = TILE_NET;
        game->cells[game_cell(game, width, y)].tile = TILE_NET;
    }
    serve(game, board_random(game, 2));
}

static bool stops_ball(const void *court, int cell)
{
    const struct game *game = court;
    int y = game_y(game, cell);
    return y < 0 || y == game->height || game_owner(game, cell) != NO_SEAT;
}

static void roll(struct game *game)
{
    struct ball rolled = game->ball;

    if (ball_roll(&rolled, game->stride, stops_ball, game)) {
        put(game, &game->ball.cell, rolled.cell);
        put(game, &game->ball.dx, rolled.dx);
        put(game, &game->ball.dy, rolled.dy);
        put(game, &game->ball.rally, rolled.rally);
    } else {
        serve(game, rolled.dx > 0);
    }
}

/* Returns the side that the ball has scored for, or NO_SEAT. */
static int move_ball(struct game *game)
{
    struct ball *ball = &game->ball;

    put(game, &ball->from, ball->cell);
    if (ball->wait > 0) {
        add(game, &ball->wait, -1);
        return NO_SEAT;
    }
    int steps = edition_ball_steps(game->edition, ball->rally, game->move);
    for (int step = 0; step < steps && ball->wait == 0; step++) {
        roll(game);
        int x = game_x(game, ball->cell);
        if (x < 0 || x == game->width)
            return x < 0;
    }
    return NO_SEAT;
}

/* `side` is NO_SEAT if the point is nobody's. */
static void award(struct game *game, int side, enum cause cause)
{
    for (int seat = 0; seat < game->rules.seats; seat++)
        if (seat % 2 == side)
            add(game, &game->snake[seat].points, 1);
    put(game, &game->winner, side);
    put(game, &game->cause, (int32_t)cause);
    put(game, &game->round_ended, game->move);
}

static bool has_just_crashed(const struct game *game, int seat)
{
    return game->snake[seat].fate != FATE_ALIVE && game->snake[seat].crashed_at == game->move;
}

/* A crash comes before a miss, and crashes on both sides cancel out. */
static void judge_point(struct game *game)
{
    bool crashed[2] = {false, false};
    int scorer = move_ball(game);

    for (int seat = 0; seat < game->rules.seats; seat++)
        crashed[seat % 2] |= has_just_crashed(game, seat);
    if (crashed[0] || crashed[1])
        award(game, crashed[0] == crashed[1] ? NO_SEAT : crashed[0], CAUSE_CRASH);
    else if (scorer != NO_SEAT)
        award(game, scorer, CAUSE_MISS);
    else
        return;
    if (game->winner != NO_SEAT && game->snake[game->winner].points == POINTS)
        put(game, &game->outcome, OUTCOME_DECIDED);
    else
        referee_enter(game, PHASE_ROUND_OVER, PAUSE_MOVES);
}

/* Every crash and miss is a point, and play goes on. */
static void judge_running_play(struct game *game)
{
    const struct snake *snake = game->snake;

    for (int seat = 0; seat < game->rules.seats; seat++)
        if (has_just_crashed(game, seat))
            award(game, !(seat % 2), CAUSE_CRASH);
    int scorer = move_ball(game);
    if (scorer != NO_SEAT) {
        award(game, scorer, CAUSE_MISS);
        serve(game, !scorer);
    }

    /* Both sides can reach seven in one move; then the next point decides. */
    int leader = snake[1].points > snake[0].points;
    if (snake[leader].points >= POINTS && snake[0].points != snake[1].points) {
        put(game, &game->winner, leader);
        put(game, &game->outcome, OUTCOME_DECIDED);
        return;
    }
    for (int seat = 0; seat < game->rules.seats; seat++)
        snake_respawn(game, seat, RETURN_MOVES);
}

static void referee(struct game *game)
{
    if (game->edition->pong.pauses)
        judge_point(game);
    else
        judge_running_play(game);
}

/* The ball lies where the point ended until the snakes are set out, and then goes to the loser. */
static void wait(struct game *game)
{
    put(game, &game->ball.from, game->ball.cell);
    if (game->phase == PHASE_ROUND_OVER && game->phase_left == 1)
        serve(game, game->winner == NO_SEAT ? game->ball.dx > 0 : !game->winner);
    referee_wait(game);
}

/* Each half has its own food, so neither side can starve the other. */
static void feed(struct game *game)
{
    bool fed[2] = {false, false};

    for (int slot = 0; slot < game->items.count; slot++)
        fed[side_of(game, game->items.cells[slot])] |=
            thing_lying(game, game->items.cells[slot]) == &thing_types[THING_FOOD];
    for (int side = 0; side < 2; side++) {
        int cell = fed[side] ? NO_CELL : board_random_floor(game);
        if (cell == NO_CELL)
            continue;
        if (side_of(game, cell) != side)
            cell = game_cell(game, game->width - 1 - game_x(game, cell), game_y(game, cell));
        if (game->cells[cell].content == CONTENT_NONE)
            board_lay(game, cell, THING_FOOD);
    }
}

const struct mode mode_pong = {
    .name = NC_("mode", "pong"),
    .summary = N_("Your snake is the paddle. First to seven."),
    .min_seats = 2,
    .pace_percent = 80,
    .start_growth = 5,
    .meal_growth = 2,
    .match_points = POINTS,
    .teams = true,
    .has_ball = true,
    .no_mazes = true,
    .problem = problem,
    .lay_out = lay_out,
    .referee = referee,
    .feed = feed,
    .wait = wait,
};
