/* The ball's course is a guess, made afresh each move. */
#include "ai/rival/tactics.h"

#include <limits.h>

#include "ai/rival/search.h"
#include "base/number.h"
#include "game/things.h"

enum {
    MARGIN = 4,     /* moves in hand with which a snake feels free to look for food */
    FAST_RALLY = 4, /* returns after which it pays to wait in the middle */
    LEEWAY = 3,     /* steps from there, to circle in */
};

/* The court after the snake's head has moved to `head`, when the ball has taken `step` steps. */
struct guess {
    const struct game *game;
    int seat, head;
    int step;
    struct ball ball;
};

static int homeward(int seat)
{
    return seat % 2 ? 1 : -1;
}

/* The move from now in which the ball takes the step. */
static int move_of(const struct guess *guess)
{
    int pace = edition_ball_pace(guess->game->edition, guess->ball.rally);
    return guess->ball.wait + (2 * guess->step + pace - 1) / pace;
}

static bool stops_ball(const void *court, int cell)
{
    const struct guess *guess = court;
    const struct game *game = guess->game;
    const struct snake *snake = &game->snake[guess->seat];
    int y = game_y(game, cell);
    int move = move_of(guess);

    if (y < 0 || y == game->height)
        return true;
    if (cell == guess->head)
        return move <= snake->length;
    return game_owner(game, cell) != NO_SEAT && move < search_vacant_move(game, guess->seat, cell);
}

int paddle_urgency(const struct game *game, int seat, int cell, int steps)
{
    struct guess guess = {game, seat, cell, 0, game->ball};
    int in_hand = INT_MIN; /* moves to spare at the best place to meet the ball */

    while (guess.step++ < steps && ball_roll(&guess.ball, game->stride, stops_ball, &guess)) {
        int x = game_x(game, guess.ball.cell);
        int depth = seat % 2 ? game->width - 1 - x : x; /* columns from its own edge */
        if (depth < 0)
            return in_hand == INT_MIN ? steps : max(MARGIN - in_hand, 0);
        if (depth >= game->width / 2 && guess.ball.dx != homeward(seat))
            return 0;
        if (depth < (game->width - 1) / 2 && guess.ball.dx == homeward(seat)) {
            int arrival = move_of(&guess);
            in_hand = max(in_hand, arrival - game_distance(game, cell, guess.ball.cell));
        }
    }
    return 0;
}

int paddle_straying(const struct game *game, int seat, int cell)
{
    int depth = game->width / 4 - 1;
    int middle = game_cell(game, seat % 2 ? game->width - 1 - depth : depth, game->height / 2);

    return game->ball.rally < FAST_RALLY ? 0 : max(game_distance(game, cell, middle) - LEEWAY, 0);
}

/* The court after the snake has taken the first `moves` cells of a path. */
struct stroke {
    const struct game *game;
    int seat;
    int path[FOOTWORK_MAX];
    int moves, limit;
};

static bool is_taken(const void *court, int cell)
{
    const struct stroke *stroke = court;

    for (int move = 0; move < stroke->moves; move++)
        if (stroke->path[move] == cell)
            return true;
    int y = game_y(stroke->game, cell);
    return y < 0 || y == stroke->game->height ||
           (game_owner(stroke->game, cell) != NO_SEAT &&
            stroke->moves < search_vacant_move(stroke->game, stroke->seat, cell));
}

/* False if the ball is past a head on `cell`, or too many columns away to be touched in time. */
static bool can_meet(const struct game *game, struct ball ball, int cell, int moves)
{
    int lead = (game_x(game, cell) - game_x(game, ball.cell)) * ball.dx;
    return lead >= 0 &&
           lead <= moves + (edition_ball_pace(game->edition, ball.rally) * moves + 1) / 2;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than FOOTWORK_MAX */
static bool returns_ball(struct stroke stroke, struct ball ball, int cell)
{
    const struct game *game = stroke.game;

    if (is_taken(&stroke, cell) || search_vacant_move(game, stroke.seat, cell) > stroke.moves + 1)
        return false;
    stroke.path[stroke.moves++] = cell;
    for (int steps = edition_ball_steps(game->edition, ball.rally, game->move + stroke.moves);
         steps > 0; steps--) {
        ball_roll(&ball, game->stride, is_taken, &stroke);
        if (game_x(game, ball.cell) < 0 || game_x(game, ball.cell) == game->width)
            return false;
    }
    if (ball.dx != homeward(stroke.seat))
        return true;
    if (stroke.moves == stroke.limit || !can_meet(game, ball, cell, stroke.limit - stroke.moves))
        return false;
    for (enum direction way = UP; way < DIRECTIONS; way++)
        if (returns_ball(stroke, ball, game_ahead(game, cell, way)))
            return true;
    return false;
}

bool paddle_can_return(const struct game *game, int seat, int cell, int moves)
{
    struct stroke stroke = {.game = game, .seat = seat, .limit = moves};

    return moves > 0 && game->ball.wait == 0 && game->ball.dx == homeward(seat) &&
           returns_ball(stroke, game->ball, cell);
}
