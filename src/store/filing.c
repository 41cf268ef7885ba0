#include "store/filing.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/number.h"
#include "store/ghosts.h"
#include "store/history_file.h"
#include "store/shared_scores.h"
#include "store/unfinished.h"
#include "sys/writer.h"

/* Tries at a stage are many and short, so only the best is kept. */
struct filing filing_of(const struct game *game)
{
    if (!rules_is_try(&game->rules))
        return (struct filing){scores_earned(game) ? FILE_TABLE : FILE_RECENT,
                               game->snake[0].score};
    return (struct filing){game->journey.stars[0] && !game->rules.practice ? FILE_GHOST
                                                                           : FILE_NOWHERE,
                           game->journey.clock_ms};
}

bool filing_carry_out(struct filing filing, const struct path *path, struct entry entry,
                      const struct path *shared)
{
    bool counts = filing.place == FILE_TABLE;

    entry.score = filing.score;
    if (filing.place == FILE_NOWHERE)
        return unlink(path->text) == 0;
    if (filing.place == FILE_GHOST)
        return ghosts_file(path, &entry);
    if (!scores_file(path, &entry, counts))
        return false;
    if (counts && shared_scores_allowed() && !shared_scores_update(shared, entry.key))
        writer_tell(TELL_LOSS, _("The score was not shared: %s: %s"), strerror(errno),
                    shared->text);
    return true;
}

int filing_give_up(const struct entry *entry, const struct path *shared, struct message *news)
{
    struct path directory = unfinished_directory();
    struct path path = entry_path(&directory, entry);
    FILE *file = unfinished_lock(&path, 0);
    struct record_reader reader = {0};
    int score = -1;

    if (!file) {
        unfinished_explain_refusal(&path, news);
        return score;
    }
    bool readable = record_read(&reader, file, path.text, news);
    struct filing filing = readable ? filing_of(reader.game) : (struct filing){FILE_RECENT, 0};
    if (!filing_carry_out(filing, &path, *entry, shared)) {
        message_set(news, _("That game was not given up: %s: %s"), strerror(errno), path.text);
    } else if (!readable) {
        message_set(news, _("That game cannot be read, so it was put among the recent games."));
    } else {
        score = reader.game->snake[0].score;
        message_set(news, _("That game was scored as it stood: %d"), score);
        history_note_stages(reader.game, 0); /* its process may have been killed first */
        history_note_game(reader.game, 0);
    }
    record_reader_free(&reader);
    fclose(file);
    return score;
}

/* How much the player would miss a game: its time, and five seconds for each point. It is INT_MAX
 * for one that is too long to be read quickly, or that cannot be read. */
static int worth(const struct record_dir *games, int index)
{
    struct path path = entry_path(&games->directory, &games->entries[index]);
    struct record_reader reader = {.move_limit = 20000};
    int ms = INT_MAX;

    if (record_read_path(&reader, path.text, IGNORE_ERROR))
        ms = reader.game->played_ms + 5000 * min(reader.game->snake[0].score, 100000);
    record_reader_free(&reader);
    return ms;
}

/* The new game is not counted, since nobody knows yet whether it is worth more than the others. */
void filing_make_room(const struct path *shared)
{
    struct record_dir others = unfinished_list();
    int least = INT_MAX - 1;
    int victim = -1;

    for (int i = 0; others.count > UNFINISHED_MAX && i < others.count; i++) {
        int value = worth(&others, i);
        victim = value <= least ? i : victim;
        least = min(least, value);
    }
    int score = victim < 0 ? -1 : filing_give_up(&others.entries[victim], shared, IGNORE_ERROR);
    if (score >= 0)
        writer_tell(TELL_NOW,
                    P_("Over %d game was saved, so the shortest was scored as it stood: %d",
                       "Over %d games were saved, so the shortest was scored as it stood: %d",
                       UNFINISHED_MAX),
                    UNFINISHED_MAX, score);
    record_dir_free(&others);
}

void filing_drop_tries(const struct path *shared)
{
    struct record_dir others = unfinished_list();

    for (int i = 0; i < others.count; i++) {
        struct path path = entry_path(&others.directory, &others.entries[i]);
        struct record_reader header = {.header_only = true};
        if (record_read_path(&header, path.text, IGNORE_ERROR) && rules_is_try(&header.rules))
            filing_give_up(&others.entries[i], shared, IGNORE_ERROR);
        record_reader_free(&header);
    }
    record_dir_free(&others);
}
