/* One running game, alone or on a match's server: its timeline, its computer players and its
 * record. It keeps no time; whoever runs it says when to move and what has been seen. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "ai/pilot.h"
#include "bot/crew.h"
#include "run/playback.h"
#include "store/save.h"
#include "store/scores.h"

struct run {
    struct game *game;
    struct timeline timeline;
    struct pilot *pilot;
    struct crew crew;
    int people;

    struct record record; /* empty unless run_record() was called */
    int64_t began;
    struct save *save; /* NULL if it goes to no file */
    bool resumable, resumed, finished;
    int top[TABLE_ROWS]; /* the scores to beat, best first, then zeros */

    struct playback ghost; /* the best so far, in a daily game or a try at a stage */
    bool races;            /* The ghost is a game that someone sent, instead. */
    int best_ms;           /* the time to beat in a try, or 0 */
    int stars_before; /* that the journey had when this game was taken up, if it is of a pack */
    int world_before; /* and of those, how many its world had */
    bool repeated;    /* it follows a game like it, so it needs no introduction */
    bool taken_back;  /* the game that it goes on from is already in the lifetime figures */
    int stages_noted; /* how many of its stages are in the history */

    int progress;          /* changes whenever the game gets nearer to its end */
    int32_t progressed_at; /* the move at which that last changed */
};

/* NULL on failure. A game with bots needs crew_start() as well. */
struct run *run_new(const struct rules *rules, struct message *error);

/* Before the first move: starts the record, and stores it unless `outlets` is NULL. */
void run_record(struct run *run, const struct outlets *outlets);

/* After that: makes the run a race against this game, and takes the reader over. */
void run_race(struct run *run, struct record_reader *theirs);

/* Takes the game and the text that a reader has kept, to play on. Nothing is stored. */
struct run *run_take_up(struct record_reader *reader);

/* Takes up an unfinished game. */
struct run *run_resume(const struct entry *entry, const struct outlets *outlets,
                       struct message *error);

/* True for one person's own game, with no bots. `run` may be NULL. */
bool run_can_take_back(const struct run *run);

/* A new practice game with the moves of `ended` up to take_back_point(), or NULL. A race's ghost
 * moves to it. */
struct run *run_take_back(struct run *ended, int32_t from, struct outlets outlets,
                          struct message *error);

/* Stores everything final, and ends the bots. The run can still be looked at. */
void run_finish(struct run *run);
void run_free(struct run *run);

/* Makes the next move, in which a bot that has not answered goes straight on. False if it cannot
 * be made until earlier ones are settled. */
bool run_advance(struct run *run);

/* Makes the moves up to `seen` final, and records them. */
void run_settle(struct run *run, int32_t seen);

/* Goes back to the last final move, and stores the record up to it. */
void run_halt(struct run *run);

/* Halts, and lets another copy of the program take the game; see save_release(). */
void run_release(struct run *run);

/* The ghost as it was at this move, or NULL. */
const struct game *run_ghost(struct run *run);

/* Until when the first move waits for the bots, which may be slow to start; 0 if it need not. */
instant run_held_until(const struct run *run);

/* True when the game has gone so long without progress that computers will not finish it. */
bool run_is_stuck(const struct run *run);

/* The place in its table that the game's score takes, from 1; or 0. */
int run_rank(const struct run *run);

#endif
