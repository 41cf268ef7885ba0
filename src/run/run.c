#include "run/run.h"

#include <stdlib.h>
#include <time.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/mode.h"
#include "store/ghosts.h"
#include "store/progress.h"
#include "store/scores.h"
#include "sys/writer.h"

static void store(struct run *run)
{
    if (run->save && !run->finished)
        save_sync(run->save, &run->record);
}

static struct run *begin(struct game *game)
{
    struct run *run = memory_new(1, sizeof *run);

    run->game = game;
    run->people = rules_count(&game->rules, DRIVER_PERSON);
    run->pilot = pilot_new(game);
    timeline_start(&run->timeline, game, pilot_advise, run->pilot);
    return run;
}

static void raise_ghost(struct run *run, struct path path)
{
    struct record_reader *source = &run->ghost.source;
    struct message error;

    source->keep_orders = true;
    bool readable = record_read_path(source, path.text, &error);
    if (!readable)
        writer_tell(TELL_ONCE, "%s", error.text);
    if (!readable || rules_key(&source->rules) != rules_key(&run->game->rules))
        playback_free(&run->ghost);
}

const struct game *run_ghost(struct run *run)
{
    if (!run->ghost.source.game || run->game->move > playback_length(&run->ghost))
        return NULL;
    playback_seek(&run->ghost, run->game->move);
    return run->ghost.game->journey.stage == run->game->journey.stage ? run->ghost.game : NULL;
}

static void keep(struct run *run, struct save *save)
{
    run->save = save;
    run->resumable = save_is_resumable(save);
    store(run);
    if (run->game->rules.first_stage && run->resumable) {
        const struct history *history = history_load();
        run->stars_before = progress_total(history);
        run->world_before = progress_world(history, pack_world(run->game->rules.first_stage));
    }
    if (!scores_count(&run->game->rules) && !rules_is_try(&run->game->rules))
        return;
    writer_catch_up(); /* the last game may be on its way into the table */
    if (rules_is_try(&run->game->rules)) {
        struct ghost ghost = ghosts_find(&run->game->rules);
        run->best_ms = ghost.ms;
        if (ghost.ms)
            raise_ghost(run, ghost.path);
        return;
    }
    struct record_dir table = scores_table(rules_key(&run->game->rules));
    for (int row = 0; row < table.count; row++)
        run->top[row] = table.entries[row].score;
    if (run->game->rules.daily && table.count > 0)
        raise_ghost(run, entry_path(&table.directory, &table.entries[0]));
    record_dir_free(&table);
}

struct run *run_new(const struct rules *rules, struct message *error)
{
    const char *problem = NULL;
    struct game *game = game_new(rules, &problem);

    if (!game)
        message_set(error, "%s", _(problem));
    return game ? begin(game) : NULL;
}

void run_record(struct run *run, const struct outlets *outlets)
{
    run->began = time(NULL);
    record_begin(&run->record, run->game, run->began);
    if (outlets)
        keep(run, save_new(&run->game->rules, run->began, outlets));
}

static void race(struct run *run, struct record_reader *theirs)
{
    playback_free(&run->ghost);
    run->ghost.source = *theirs;
    run->races = true;
    *theirs = (struct record_reader){0};
}

void run_race(struct run *run, struct record_reader *theirs)
{
    ghosts_keep_raced(&run->game->rules, run->began, theirs);
    race(run, theirs);
}

struct run *run_take_up(struct record_reader *reader)
{
    struct run *run = begin(reader->game);

    run->record = reader->record;
    reader->game = NULL;
    reader->record = (struct record){0};
    return run;
}

struct run *run_resume(const struct entry *entry, const struct outlets *outlets,
                       struct message *error)
{
    struct record_reader reader = {0};
    struct record_reader theirs = {0};
    struct save *save = save_take(entry, outlets, &reader, error);
    struct run *run = save ? run_take_up(&reader) : NULL;

    if (run) {
        run->resumed = true;
        record_seal(&run->record);
        keep(run, save);
        if (ghosts_read_raced(&run->game->rules, reader.time, &theirs))
            race(run, &theirs);
    }
    record_reader_free(&theirs);
    record_reader_free(&reader);
    return run;
}

bool run_can_take_back(const struct run *run)
{
    return run && run->resumable && run->people == 1;
}

/* Practice changes every check, so the record is made afresh. The rivals' orders are copied too,
 * since another version's rivals may have given them. */
struct run *run_take_back(struct run *ended, int32_t from, struct outlets outlets,
                          struct message *error)
{
    struct playback playback = {.source.keep_orders = true};
    struct run *run = NULL;

    if (record_read_text(&playback.source, &ended->record.text, _("this game"), error)) {
        struct rules rules = playback.source.rules;
        rules.practice = true;
        run = run_new(&rules, error);
    }
    if (run) {
        run->began = time(NULL);
        run->repeated = run->taken_back = true;
        outlets.first_move = take_back_point(&playback, from);
        record_begin(&run->record, run->game, run->began);
        for (size_t next_order = 0; run->game->move < outlets.first_move;) {
            struct move move = playback_step(&playback.source, &next_order, run->game);
            record_add(&run->record, &move);
        }
        record_seal(&run->record);
        timeline_start(&run->timeline, run->game, pilot_advise, run->pilot);
        keep(run, save_new(&run->game->rules, run->began, &outlets));
        if (ended->races)
            run_race(run, &ended->ghost.source);
    }
    playback_free(&playback);
    return run;
}

void run_finish(struct run *run)
{
    crew_stop(&run->crew);
    run_halt(run);
    if (run->save && !run->finished && run->people > 0 && !run->taken_back &&
        timeline_over(&run->timeline))
        history_note_game(run->game, 0);
    if (run->save && !run->finished)
        save_close(run->save, run->game);
    run->finished = true;
}

void run_free(struct run *run)
{
    if (!run)
        return;
    run_finish(run);
    save_free(run->save);
    playback_free(&run->ghost);
    game_free(run->game);
    buffer_free(&run->record.text);
    free(run);
}

/* A number that changes whenever the game gets nearer to its end. */
static int progress_of(const struct game *game)
{
    int progress = game->match ? 0 : game->snake[0].score + game->round;

    /* A snake that is often cut could score for ever, so only a new greatest length counts. */
    if (game_has(game, TWIST_COIL) && !game->match && !game_stage(game) &&
        !game->mode->time_limit_ms)
        return game->longest[0];
    for (int seat = 0; seat < game->rules.seats; seat++)
        progress += game->snake[seat].points;
    return progress;
}

bool run_advance(struct run *run)
{
    crew_blame(&run->crew);
    if (!timeline_advance(&run->timeline))
        return false;
    crew_ask(&run->crew, run->game);

    int progress = progress_of(run->game);
    if (progress != run->progress)
        run->progressed_at = run->game->move;
    run->progress = progress;
    return true;
}

/* A stage counts as soon as its clearing is final, whatever becomes of the run. */
static void note_stages(struct run *run)
{
    if (run->resumable && run->timeline.final == run->game->move)
        run->stages_noted = history_note_stages(run->game, run->stages_noted);
}

void run_settle(struct run *run, int32_t seen)
{
    struct move move;

    while (timeline_settle(&run->timeline, seen, &move))
        if (run->record.text.length > 0 && record_add(&run->record, &move))
            store(run);
    note_stages(run);
}

void run_halt(struct run *run)
{
    timeline_retreat(&run->timeline);
    record_seal(&run->record);
    store(run);
    note_stages(run);
    crew_ask(&run->crew, run->game);
}

void run_release(struct run *run)
{
    run_halt(run);
    if (run->resumable && !timeline_over(&run->timeline) && !run->finished)
        save_release(run->save);
}

instant run_held_until(const struct run *run)
{
    return run->timeline.present == 0 && crew_owes_answers(&run->crew)
               ? run->crew.started + BOT_WAIT
               : 0;
}

bool run_is_stuck(const struct run *run)
{
    const struct game *game = run->game;

    return game->move - run->progressed_at > 10 * game->area + (game->match ? 20000 : 0) ||
           run->record.text.length > RECORD_BYTES_MAX - CHANNEL_LINE_MAX;
}

int run_rank(const struct run *run)
{
    for (int row = 0; scores_earned(run->game) && row < TABLE_ROWS; row++)
        if (run->game->snake[0].score > run->top[row])
            return row + 1;
    return 0;
}
