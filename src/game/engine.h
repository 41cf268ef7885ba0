/* What the parts of the engine share. Only src/game and its tests include this. */
#ifndef GAME_ENGINE_H
#define GAME_ENGINE_H

#include "game/things.h"

/* journal.c */

void journal_note(struct game *game, int32_t *field);

/* Undoes every change made since the journal had this length. */
void journal_undo(struct game *game, size_t length);

/* Makes the oldest changes permanent. */
void journal_forget(struct game *game, size_t count);

/* The only way to change a field in play. */
static inline void put(struct game *game, int32_t *field, int32_t value)
{
    if (game->journalled)
        journal_note(game, field);
    *field = value;
}

static inline void add(struct game *game, int32_t *field, int32_t amount)
{
    put(game, field, *field + amount);
}

static inline void note_change(struct game *game, int cell)
{
    game->changed[game->changes++ % CHANGES_KEPT] = cell;
}

/* layout.c */

/* Builds the walls, the starts and the pool of floor, once the board is clear. False if some snake
 * has no room. */
bool layout_build(struct game *game);

/* Puts down the food that the maze draws. */
void layout_first_food(struct game *game);

/* board.c */

/* Changes what is on a cell, and keeps the pools in step. */
void board_set(struct game *game, int cell, int content);

/* Brings a cell into play if it is barred but not solid. */
void board_unseal(struct game *game, int cell);

/* The same for all that can be reached from the floor's pool, from slot `first` on. */
void board_flood(struct game *game, int first);

/* Changes the ground in play. A solid tile destroys an item on it, and must have no snake. */
void board_retile(struct game *game, int cell, enum tile tile);

/* Takes away the items of a kind. */
void board_sweep(struct game *game, enum thing_kind kind);

/* Puts an item on a cell of floor. */
void board_lay(struct game *game, int cell, enum thing_kind kind);

/* A number from 0 to `bound` - 1. */
int board_random(struct game *game, int bound);

/* A uniformly chosen cell of floor, or NO_CELL. */
int board_random_floor(struct game *game);

/* Puts an item on a random cell of floor. False if there is none. */
bool board_scatter(struct game *game, enum thing_kind kind);

/* snakes.c */

/* Puts a snake that is off the board on its start, which must be open. */
void snake_spawn(struct game *game, int seat);

/* Brings a crashed snake back after `delay` moves, once its start is clear. */
void snake_respawn(struct game *game, int seat, int delay);

void snake_trim(struct game *game, int seat, int length);
void snake_kill(struct game *game, int seat, enum fate fate);

/* Moves every living snake along its heading, all at once. A snake that crashes stays put. */
void snakes_move(struct game *game);

/* referee.c */

/* Takes every snake and item away. */
void referee_clear(struct game *game);

/* Clears the board and sets out snakes and food. */
void referee_new_round(struct game *game);

/* Ends the game or the round if the move just made did. */
void referee_judge(struct game *game);

/* `moves` is how long it lasts. */
void referee_enter(struct game *game, enum phase phase, int moves);

/* Brings crashed rivals back, in time. */
void referee_revive_rivals(struct game *game);

/* Spends one move between rounds. */
void referee_wait(struct game *game);

/* tiles.c */

void tiles_tick(struct game *game);

/* things.c */

void things_supply(struct game *game);

/* bonus.c */

void bonus_supply(struct game *game);
void bonus_taken(struct game *game, int seat);

/* modes/journey.c */

void journey_exit_taken(struct game *game, int seat);

#endif
