/* How games and rounds begin and end. */
#include "game/engine.h"

enum {
    BREAK_MOVES = 6, /* of each phase between rounds */
    RIVAL_RETURN_MOVES = 20,
};

void referee_clear(struct game *game)
{
    for (int seat = 0; seat < game->rules.seats; seat++)
        snake_trim(game, seat, 0);
    creatures_clear(game);
    while (game->items.count)
        board_set(game, game->items.cells[0], CONTENT_NONE);
}

void referee_new_round(struct game *game)
{

    referee_clear(game);
    if (game->round > 0 && game_has(game, TWIST_COIL))
        layout_build(game); /* The ground may have changed. */
    if (game->mode->begin)
        game->mode->begin(game);
    put(game, &game->beat, 0);
    for (int pair = 0; pair < GATE_PAIRS; pair++)
        put(game, &game->gates_until[pair], 0);
    for (int seat = 0; seat < game->rules.seats; seat++) {
        for (int aim = 0; aim < AIMS; aim++)
            put(game, &game->snake[seat].tally[aim], 0);
        if (seat < game->present)
            snake_spawn(game, seat);
        else
            put(game, &game->snake[seat].fate, FATE_ABSENT);
        put(game, &game->snake[seat].shot, NO_CELL);
    }
    put(game, &game->spell_until, 0);
    put(game, &game->meals_for_bonus, 0);
    add(game, &game->round, 1);
    put(game, &game->round_began, game->move);
    layout_populate(game, -1);
    twists_begin(game);
    tiles_tick(game);
    twists_supply(game);
    things_supply(game);
}

void referee_enter(struct game *game, enum phase phase, int moves)
{
    put(game, &game->phase, (int32_t)phase);
    put(game, &game->phase_left, moves);
}

void referee_wait(struct game *game)
{
    add(game, &game->phase_left, -1);
    if (game->phase_left > 0)
        return;
    if (game->phase == PHASE_ROUND_OVER)
        referee_new_round(game);
    referee_enter(game, game->phase == PHASE_ROUND_OVER ? PHASE_READY : PHASE_PLAYING, BREAK_MOVES);
}

static bool board_is_full(const struct game *game)
{
    return game->floor.count + game->items.count == 0;
}

void referee_revive_rivals(struct game *game)
{
    for (int seat = 1; seat < game->rules.seats; seat++)
        if (game->snake[seat].fate != FATE_ABSENT)
            snake_respawn(game, seat, RIVAL_RETURN_MOVES);
}

static void judge_solo(struct game *game)
{
    if (game->snake[0].fate != FATE_ALIVE)
        put(game, &game->outcome, OUTCOME_CRASHED);
    else if (board_is_full(game))
        put(game, &game->outcome, OUTCOME_WON);
    else
        referee_revive_rivals(game);
}

/* The longest living snake takes the round; a tie is a draw. */
static void end_round(struct game *game, int longest, enum cause cause)
{
    int winner = NO_SEAT;
    int tied = 0;

    for (int seat = 0; seat < game->rules.seats; seat++) {
        if (game->snake[seat].fate == FATE_ALIVE && game->snake[seat].length == longest) {
            winner = seat;
            tied++;
        }
    }
    if (cause == CAUSE_PLAYERS_OUT && game->edition->rivals_take_ties)
        tied = 1;
    put(game, &game->cause, (int32_t)cause);
    put(game, &game->round_ended, game->move);
    put(game, &game->winner, tied == 1 ? winner : NO_SEAT);
    if (tied == 1)
        add(game, &game->snake[winner].points, 1);
    if (tied == 1 && game->snake[winner].points == game->mode->match_points)
        put(game, &game->outcome, OUTCOME_DECIDED);
    else
        referee_enter(game, PHASE_ROUND_OVER, BREAK_MOVES);
}

static void judge_round(struct game *game)
{
    int alive = 0;
    int longest = 0;
    bool only_rivals = true; /* A round ends then, so that nobody has to sit and watch it. */

    for (int seat = 0; seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        if (snake->fate != FATE_ALIVE)
            continue;
        alive++;
        only_rivals &= driver_is_rival(game->rules.seat[seat].driver);
        if (snake->length > longest)
            longest = snake->length;
    }
    if (alive < 2 || only_rivals || board_is_full(game) ||
        (game->winning_length && longest >= game->winning_length)) {
        end_round(game, longest,
                  alive < 2             ? CAUSE_CRASH
                  : only_rivals         ? CAUSE_PLAYERS_OUT
                  : board_is_full(game) ? CAUSE_FULL
                                        : CAUSE_LENGTH);
        return;
    }
    for (int seat = 0; seat < game->rules.seats; seat++)
        if (game->snake[seat].fate != FATE_ALIVE)
            snake_trim(game, seat, 0);
}

void referee_judge(struct game *game)
{
    if (game->mode->referee)
        game->mode->referee(game);
    else if (game->match)
        judge_round(game);
    else
        judge_solo(game);
}
