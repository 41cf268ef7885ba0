#include "ai/foresee.h"

#include "base/number.h"
#include "game/creatures.h"

enum { DOOM_MOVES = WARNING_MOVES + 1 };

static enum direction veer(const struct snake *snake, int attempt)
{
    return (enum direction)cycle(snake->heading, attempt == 2 ? -1 : attempt, DIRECTIONS);
}

void foresee_step(struct game *game, int seat, uint8_t order)
{
    struct input input = {0};

    for (int other = 0; other < game->present; other++) {
        const struct snake *snake = &game->snake[other];
        for (int attempt = 0; other != seat && snake->fate == FATE_ALIVE && attempt < 3;
             attempt++) {
            input.order[other] = order_turn(veer(snake, attempt));
            if (creature_lets_pass(game, game_ahead(game, snake->head, veer(snake, attempt))))
                break;
        }
    }
    input.order[seat] = order;
    game_step(game, &input);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DOOM_MOVES */
static bool survives(struct game *game, int seat, enum direction way, int moves)
{
    struct bookmark bookmark = game_imagine(game);
    const struct snake *snake = &game->snake[seat];

    foresee_step(game, seat, order_turn(way));
    bool lives = moves == 1 || game->phase != PHASE_PLAYING || game->outcome != OUTCOME_UNFINISHED;
    for (int attempt = 0; snake->fate == FATE_ALIVE && !lives && attempt < 3; attempt++)
        lives = survives(game, seat, veer(snake, attempt), moves - 1);
    lives &= snake->fate == FATE_ALIVE;
    game_forget(game, bookmark);
    return lives;
}

unsigned foresee_doom(struct game *game, int seat)
{
    unsigned doomed = 0;

    for (int attempt = 0; attempt < 3; attempt++) {
        enum direction way = veer(&game->snake[seat], attempt);
        doomed |= survives(game, seat, way, DOOM_MOVES) ? 0 : 1U << way;
    }
    return doomed;
}
