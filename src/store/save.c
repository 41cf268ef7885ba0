#include "store/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "store/filing.h"
#include "store/record_copy.h"
#include "store/scores.h"
#include "store/unfinished.h"
#include "sys/entropy.h"
#include "sys/loop.h"
#include "sys/writer.h"

enum keeping {
    KEEP_NOTHING, /* no person plays here, so only a --record file is written */
    KEEP_RECENT,  /* cannot be resumed, since bots or other users play in it */
    KEEP_RESUMABLE,
};

struct save {
    enum keeping keeping;
    bool is_try;
    struct path shared;

    /* Used only by the main thread. */
    struct record_copy copy;
    size_t sent; /* bytes of the text handed to the writer */
    bool released;

    /* Set by the main thread before it has the file closed. */
    bool over;
    struct filing filing;

    /* Used only by the writer's thread. */
    struct entry entry;
    struct path path;
    struct buffer text;
    size_t written; /* bytes of the text that are in the file */
    off_t size;     /* of the file, as this process left it */
    FILE *file;     /* the only descriptor, since closing any other would drop the lock */
    bool let_go;    /* the lock has been released */
    bool misdated;  /* the file may be dated before its neighbours; see path_make_newest() */
    bool complained;

    /* Set by the writer's thread, for the main one to read. */
    atomic_bool elsewhere, closed;
    struct message verdict;
};

/* Work for the writer's thread, which first adds `text` to the save's. */
struct job {
    void (*work)(struct save *);
    struct save *save;
    struct buffer text;
};

static void run_job(void *data)
{
    struct job *job = data;

    if (job->text.bytes)
        buffer_add(&job->save->text, job->text.bytes, job->text.length);
    buffer_free(&job->text);
    job->work(job->save);
}

static void post(void (*work)(struct save *), struct save *save)
{
    writer_post(LANE_HOME, run_job, &(struct job){work, save, {0}}, sizeof(struct job));
}

static void name_file(struct save *save)
{
    struct path directory =
        save->keeping == KEEP_RESUMABLE ? unfinished_directory() : path_data("recent");

    save->path = entry_path(&directory, &save->entry);
}

static struct save *blank_save(const struct entry *entry, enum keeping keeping,
                               const struct outlets *outlets)
{
    struct save *save = memory_new(1, sizeof *save);

    save->keeping = keeping;
    save->shared = outlets->shared;
    save->copy = (struct record_copy){.path = outlets->copy, .first_move = outlets->first_move};
    save->entry = *entry;
    name_file(save);
    return save;
}

/* A host who plays alone, to be watched, has played an ordinary game. */
static enum keeping keeping_of(const struct rules *rules, const struct outlets *outlets)
{
    bool hosted = *rules->seat[0].name != '\0';

    if (outlets->onlooker || rules_count(rules, DRIVER_PERSON) == 0)
        return KEEP_NOTHING;
    return rules_count(rules, DRIVER_BOT) > 0 || (hosted && !scores_count(rules)) ? KEEP_RECENT
                                                                                  : KEEP_RESUMABLE;
}

struct save *save_new(const struct rules *rules, int64_t time, const struct outlets *outlets)
{
    struct save *save = blank_save(&(struct entry){.key = rules_key(rules), .time = time},
                                   keeping_of(rules, outlets), outlets);

    save->is_try = rules_is_try(rules);
    return save;
}

bool save_is_resumable(const struct save *save)
{
    return save->keeping == KEEP_RESUMABLE;
}

static void close_file(struct save *save)
{
    if (save->file)
        fclose(save->file);
    save->file = NULL;
}

static bool open_locked(struct save *save, int flags)
{
    save->file = unfinished_lock(&save->path, flags);
    return save->file != NULL;
}

static bool is_as_left(const struct save *save)
{
    struct stat status;

    return stat(save->path.text, &status) == 0 && status.st_size == save->size;
}

static void destroy(struct save *save)
{
    close_file(save);
    buffer_free(&save->text);
    free(save);
}

/* A line torn by a crash must go before anything can follow it. */
static bool mend_end(struct save *save, const struct record_reader *reader)
{
    int fd = fileno(save->file);

    save->size = reader->sound_bytes + reader->unterminated;
    return (lseek(fd, 0, SEEK_END) == reader->sound_bytes ||
            ftruncate(fd, reader->sound_bytes) == 0) &&
           (!reader->unterminated || write(fd, "\n", 1) == 1);
}

struct save *save_take(const struct entry *entry, const struct outlets *outlets,
                       struct record_reader *reader, struct message *error)
{
    struct save *save = blank_save(entry, KEEP_RESUMABLE, outlets);

    reader->keep_text = true;
    if (!(open_locked(save, 0) || unfinished_explain_refusal(&save->path, error)) ||
        !record_read(reader, save->file, save->path.text, error) ||
        !(mend_end(save, reader) || unfinished_explain_refusal(&save->path, error))) {
        destroy(save);
        return NULL;
    }
    buffer_add(&save->text, reader->record.text.bytes, reader->record.text.length);
    save->sent = save->written = save->text.length;
    save->copy.first_move = reader->record.move;
    save->misdated = true;
    return save;
}

/* Other copies do not list an empty file, so none can lock it first. */
static bool create_file(struct save *save)
{
    close_file(save);
    if (save->is_try)
        filing_drop_tries(&save->shared);
    if (save->keeping == KEEP_RESUMABLE)
        filing_make_room(&save->shared);
    save->entry.random = entropy();
    name_file(save);
    save->written = 0;
    save->size = 0;
    save->misdated = true;
    return path_make_parents(&save->path) && open_locked(save, O_CREAT | O_EXCL);
}

/* On failure, returns false and sets errno. */
static bool flush(struct save *save)
{
    if (save->written == save->text.length)
        return true;
    if ((!save->file || !is_as_left(save)) && !create_file(save))
        return false;
    while (save->written < save->text.length) {
        ssize_t length = write(fileno(save->file), save->text.bytes + save->written,
                               save->text.length - save->written);
        if (length <= 0)
            return false;
        save->written += (size_t)length;
        save->size += length;
    }
    save->misdated = save->misdated && path_make_newest(&save->path);
    return true;
}

static void do_append(struct save *save)
{
    if (flush(save) || save->complained)
        return;
    save->complained = true;
    writer_tell(TELL_NOW, _("Cannot save: %s"), path_trouble(&save->path));
}

void save_sync(struct save *save, const struct record *record)
{
    struct job job = {do_append, save, {0}};

    if (save->keeping != KEEP_NOTHING && record->move > 0 && record->text.length > save->sent) {
        buffer_add(&job.text, record->text.bytes + save->sent, record->text.length - save->sent);
        save->sent = record->text.length;
        writer_post(LANE_HOME, run_job, &job, sizeof job);
    }
    record_copy_sync(&save->copy, record);
}

static void do_release(struct save *save)
{
    if (save->file && save->written == save->text.length) {
        save->let_go = true;
        close_file(save);
    }
}

void save_release(struct save *save)
{
    save->released = true;
    post(do_release, save);
}

static void do_reclaim(struct save *save)
{
    if (save->let_go && (!open_locked(save, 0) || !is_as_left(save))) {
        close_file(save);
        save->elsewhere = true;
    }
    save->let_go = false;
}

/* If the writer is too slow to answer, play goes on. At worst the game is then saved twice. */
bool save_reclaim(struct save *save)
{
    if (save->released) {
        post(do_reclaim, save);
        writer_catch_up();
    }
    save->released = false;
    return !save->elsewhere;
}

/* True if the whole header, which ends with the first check line, has reached the file. */
static bool has_header(const struct save *save)
{
    const char *check = strstr(save->text.bytes, "\ncheck ");

    return strchr(check + 1, '\n') < save->text.bytes + save->written;
}

/* After a failed write the file stays where it is, as an unfinished game. */
static void do_close(struct save *save)
{
    bool kept = flush(save) && (!save->file || fsync(fileno(save->file)) == 0);

    if (kept && save->file && (save->over || save->keeping == KEEP_RECENT))
        kept = filing_carry_out(save->filing, &save->path, save->entry, &save->shared);
    else if (kept && save->file)
        path_make_newest(&save->path);
    if (!kept) {
        const char *cause = path_trouble(&save->path);
        struct path home = path_data("");
        bool partly = save->file && has_header(save);
        message_set(&save->verdict,
                    save->over && save->filing.place == FILE_TABLE ? _("The score was not kept: %s")
                    : partly ? _("The game's last moves were not saved: %s")
                             : _("The game was not saved: %s"),
                    cause);
        writer_tell(TELL_LOSS, *home.text ? "%s: %s" : "%s", save->verdict.text, home.text);
        if (save->file && !partly)
            unlink(save->path.text);
    }
    close_file(save);
    save->closed = true;
    loop_wake();
}

void save_close(struct save *save, const struct game *game)
{
    save->over = game->outcome != OUTCOME_UNFINISHED;
    save->filing = filing_of(game);
    post(do_close, save);
}

const char *save_verdict(const struct save *save)
{
    return save->closed ? save->verdict.text : NULL;
}

void save_free(struct save *save)
{
    if (save)
        post(destroy, save);
}
