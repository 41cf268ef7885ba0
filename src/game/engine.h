/* What the parts of the engine share. Only src/game and its tests include this. */
#ifndef GAME_ENGINE_H
#define GAME_ENGINE_H

#include "game/creatures.h"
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
    if (!game->imagining)
        game->changed[game->changes++ % CHANGES_KEPT] = cell;
}

/* layout.c */

/* Builds the walls, the starts and the pool of floor, once the board is clear. False if some snake
 * has no room. */
bool layout_build(struct game *game);

/* Sets out the items and creatures that the maze draws: all of them for an `aim` of -1, and
 * otherwise those that count towards it, apart from any creature too near a head. */
void layout_populate(struct game *game, int aim);

/* board.c */

/* Changes what is on a cell, and keeps the pools in step. */
void board_set(struct game *game, int cell, int content);

/* Brings a cell into play if it is barred but not solid. */
void board_unseal(struct game *game, int cell);

/* The same for all that can be reached from the floor's pool, from slot `first` on. */
void board_flood(struct game *game, int first);

/* Changes the ground in play. A solid tile destroys an item on it, and must have no snake. */
void board_retile(struct game *game, int cell, enum tile tile);

void board_light(struct game *game, int cell, enum light light, int moves);

/* Hurts what is on a cell: a head dies, a body is cut there, and a creature takes the harm. */
void board_strike(struct game *game, int cell, enum harm harm);

/* Notes that something happened on a cell, for the view to mark. */
void board_event(struct game *game, int cell);

/* The same, with a number: the score or, in a try, which is not played for points, the count. */
void board_reward(struct game *game, int cell, int score, int count);

/* Takes away the items of a kind. */
void board_sweep(struct game *game, enum thing_kind kind);

/* Puts an item on a cell of floor. */
void board_lay(struct game *game, int cell, enum thing_kind kind);

/* A number from 0 to `bound` - 1. */
int board_random(struct game *game, int bound);

/* A random empty cell, which is plain floor if a few tries find that; or NO_CELL. */
int board_random_floor(struct game *game);

/* A random empty cell that is far from every head and, if a few tries find one, has no barred cell
 * within `clearance`; or NO_CELL. */
int board_random_clearing(struct game *game, int clearance);

/* The living snake whose head is nearest to the cell, or NULL. */
const struct snake *board_nearest_snake(const struct game *game, int cell);

/* Puts an item on a random cell of floor. False if there is none. */
bool board_scatter(struct game *game, enum thing_kind kind);

/* snakes.c */

/* Puts a snake that is off the board on its start, which must be open. */
void snake_spawn(struct game *game, int seat);

/* Brings a crashed snake back after `delay` moves, once its start is clear. */
void snake_respawn(struct game *game, int seat, int delay);

void snake_trim(struct game *game, int seat, int length);
void snake_kill(struct game *game, int seat, enum fate fate);

/* Takes so many segments off the tail, to be grown again. */
void snake_reel(struct game *game, int seat, int segments);

/* Takes off the segment on this cell, which is no head, and all behind it. */
void snake_cut(struct game *game, int cell);

/* Credits a snake with the item on a cell, and leaves the item there. */
void snake_feed(struct game *game, int seat, int cell);

/* Turns a living snake as its order and the ground say, and returns the part that counted. */
uint8_t snake_steer(struct game *game, struct snake *snake, uint8_t order);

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

/* coil.c */

/* If the snake's last move closed a loop, lights the ground inside and takes what is there. */
void coil_close(struct game *game, int seat);

/* creatures.c */

/* Returns NULL if there is no slot. The cell must be empty. */
struct creature *creature_spawn(struct game *game, enum creature_kind kind, int cell,
                                enum direction heading);
void creatures_clear(struct game *game);
void creatures_act(struct game *game);

/* Takes it off its cell, or puts it on another, which must be empty unless it stays aloft. */
void creature_lift(struct game *game, struct creature *creature);
void creature_move(struct game *game, struct creature *creature, int cell, int stride, bool aloft);

/* True if the cell holds a segment that is far enough from its head to be bitten off. */
bool creature_can_bite(const struct game *game, int cell);

/* Takes a step if the way is clear, or bites it clear. No step is taken just in front of a head. */
bool creature_walk(struct game *game, struct creature *creature, enum direction way, int stride);

void creature_enter(struct game *game, struct creature *creature, int state, int moves);

/* If this kind of harm can hurt it now, does so, credits the seat, and returns true. */
bool creature_hurt(struct game *game, struct creature *creature, enum harm harm, int seat);

/* creatures/ */

creature_act mouse_act, hedgehog_act, beetle_act, crate_act, toad_act, scarab_act, owl_act,
    centipede_act, segment_act;
creature_act toad_hurt, scarab_hurt, owl_hurt;
void crate_met(struct game *game, struct creature *crate, int seat);

/* Flies to a cell, and later comes down on whatever is there. The second call goes on with the
 * flight, and returns true on landing. */
void leap_begin(struct game *game, struct creature *creature, int cell, int moves);
bool leap_lands(struct game *game, struct creature *creature);

/* twists.c */

/* Lays the twists' ground as a round begins, and keeps up their creatures and berries. */
void twists_begin(struct game *game);
void twists_supply(struct game *game);

/* Sets out up to three creatures round a cell, corner to corner so that each can be made out. */
void twists_set_herd(struct game *game, enum creature_kind kind, int cell, int count);

/* Lays a winding trail of berries that ends a little short of this cell. */
void twists_lay_trail(struct game *game, int cell);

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
