/* Where a game goes once it will not be played on. `shared` is where a score is posted, if the
 * player allows that. */
#ifndef STORE_FILING_H
#define STORE_FILING_H

#include "game/game.h"
#include "store/record_dir.h"

enum { UNFINISHED_MAX = 50 }; /* games kept besides the newest */

struct filing {
    enum { FILE_RECENT, FILE_TABLE, FILE_GHOST, FILE_NOWHERE } place;
    int score;
};

struct filing filing_of(const struct game *game);

/* Moves a record to its place. On failure, returns false and sets errno. */
bool filing_carry_out(struct filing filing, const struct path *path, struct entry entry,
                      const struct path *shared);

/* Scores an unfinished game as it stands, and says what came of that. One that cannot be read goes
 * among the recent games. Returns the score, or -1 if it was not scored. */
int filing_give_up(const struct entry *entry, const struct path *shared, struct message *news);

/* Before a new game is stored: gives up the one with least in it, if there are too many. */
void filing_make_room(const struct path *shared);

/* Before a new try at a stage is stored: gives up any that was left unfinished. */
void filing_drop_tries(const struct path *shared);

#endif
