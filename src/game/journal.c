/* The undo log. Taking a move back costs what making it did, whatever the board's size. */
#include "game/engine.h"

#include <string.h>

#include "base/memory.h"

void journal_note(struct game *game, int32_t *field)
{
    if (game->journal_length == game->journal_capacity)
        game->journal = memory_grow(game->journal, &game->journal_capacity,
                                    game->journal_length + 1, sizeof *game->journal);
    struct undo *undo = &game->journal[game->journal_length++];
    undo->field = field;
    undo->old = *field;
}

void journal_undo(struct game *game, size_t length)
{
    while (game->journal_length > length) {
        const struct undo *undo = &game->journal[--game->journal_length];
        uintptr_t cell = ((uintptr_t)undo->field - (uintptr_t)game->cells) / sizeof *game->cells;
        if (cell < (uintptr_t)game->cell_count && undo->field != &game->cells[cell].slot)
            note_change(game, (int)cell);
        *undo->field = undo->old;
    }
}

void journal_forget(struct game *game, size_t count)
{
    game->journal_length -= count;
    memmove(game->journal, game->journal + count, game->journal_length * sizeof *game->journal);
}

struct bookmark game_imagine(struct game *game)
{
    struct bookmark bookmark = {game->journal_length, game->journalled, game->imagining};

    game->journalled = game->imagining = true;
    return bookmark;
}

void game_forget(struct game *game, struct bookmark bookmark)
{
    while (game->journal_length > bookmark.journal_length) {
        const struct undo *undo = &game->journal[--game->journal_length];
        *undo->field = undo->old;
    }
    game->journalled = bookmark.journalled;
    game->imagining = bookmark.imagining;
}
