#include "run/playback.h"

#include "ai/pilot.h"
#include "ai/rival/rival.h"
#include "base/number.h"

enum {
    REACTION_US = 600000,
    CONTEST_MOVES = 24, /* enough for venom or the ball to arrive, or a rival's trap to close */
};

/* A scratch game, in which moves are tried. */
struct trial {
    struct game *game;
    struct pilot *pilot;
    struct search search;
};

/* Moves that a person needs before the first turn. A small board has no room for them all. */
static int reaction_moves(const struct game *game)
{
    return clamp(REACTION_US / game_tick_us(game), 1, min(game->width, game->height) / 3);
}

static bool is_in_play(const struct game *game)
{
    return game->outcome == OUTCOME_UNFINISHED && game->phase == PHASE_PLAYING &&
           game->snake[0].fate == FATE_ALIVE;
}

/* The first seat goes straight on, or is steered as a hard rival would be. */
static void play(struct trial *trial, int moves, bool steered)
{
    for (; moves > 0 && is_in_play(trial->game); moves--) {
        struct input input = {0};
        pilot_advise(trial->pilot, trial->game, &input);
        if (steered)
            input.order[0] = rival_order(&trial->search, trial->game, 0, rival_skill(DRIVER_HARD));
        game_step(trial->game, &input);
    }
}

static bool has_way_out(struct trial *trial)
{
    const struct game *game = trial->game;
    const struct snake *snake = &game->snake[0];

    for (enum direction way = UP; way < DIRECTIONS; way++) {
        int cell = game_ahead(game, snake->head, way);
        if (game_is_open(game, cell) &&
            search_safety(&trial->search, game, 0, cell, game->area) == SAFE)
            return true;
    }
    return false;
}

static bool is_safe(struct trial *trial, const struct game *start)
{
    const struct game *game = trial->game;

    game_assign(trial->game, start);
    play(trial, reaction_moves(start), false);
    if (is_in_play(game) && !has_way_out(trial))
        return false;
    play(trial, game->rules.seats > 1 ? CONTEST_MOVES : 0, true);
    for (int seat = 1; seat < game->rules.seats; seat++)
        if (!game_allied(game, 0, seat) && game->snake[seat].points > start->snake[seat].points)
            return false;
    return game->snake[0].fate == FATE_ALIVE;
}

static int32_t last_order(const struct record_reader *source, int32_t by)
{
    for (size_t i = source->order_count; i-- > 0;)
        if (source->orders[i].seat == 0 && source->orders[i].move <= by)
            return source->orders[i].move;
    return 0;
}

/* The search starts from the last key, not from the crash: in an outage the player saw none of the
 * moves between them. Its stride grows, so a long way back takes few trials. */
int32_t take_back_point(struct playback *playback, int32_t from)
{
    const char *problem = NULL;
    struct trial trial = {.game = game_new(&playback->source.rules, &problem)};

    trial.pilot = pilot_new(trial.game);
    playback_seek(playback, from);
    const int32_t earliest_move = playback->game->round_began;
    const int32_t latest_move = last_order(&playback->source, from) - 1;
    int32_t move = latest_move;
    for (; move > earliest_move; move -= 1 + (latest_move - move) / 16) {
        playback_seek(playback, move);
        if (is_safe(&trial, playback->game))
            break;
    }
    game_free(trial.game);
    return max(move, earliest_move);
}
