/* All the unfinished games, beside a preview of the chosen one. */
#include <stdlib.h>

#include "app/dialog.h"
#include "app/launch.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "pane/showcase.h"
#include "scene/scenes.h"
#include "store/filing.h"
#include "store/unfinished.h"
#include "sys/writer.h"

static const struct command commands[] = {
    {ACTION_SELECT, N_("continue"), NULL},
    {ACTION_UP, N_("choose"), NC_("key", "Up/Down")},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_REMOVE, N_("give up"), NULL},
    {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static struct record_dir games;
static struct summary {
    bool read; /* which is put off until its row is in view */
    int score;
    struct title title;
} * summaries;
static struct showcase showcase;
static instant look_again; /* whether games are still in use, or NEVER */
static struct entry unwanted;

static void summarise(int index)
{
    struct path path = entry_path(&games.directory, &games.entries[index]);
    struct record_reader reader = {0};

    summaries[index].read = true;
    if (record_read_path(&reader, path.text, IGNORE_ERROR))
        summaries[index] =
            (struct summary){true, reader.game->snake[0].score, describe_rules(&reader.rules)};
    else
        text_copy(summaries[index].title.text, sizeof summaries->title.text,
                  _("This game cannot be read."));
    record_reader_free(&reader);
}

static void write_game(struct line *line, int index, int columns, const void *context)
{
    (void)columns;
    (void)context;
    if (!summaries[index].read)
        summarise(index);
    if (unfinished_is_free(&games, index))
        line_add(line, STYLE_ACCENT, "%6d  ", summaries[index].score);
    else
        /* TRANSLATORS: In place of a score, for a game that is open elsewhere. At most 7 columns.
         */
        line_left(line, STYLE_DIM, 8, _("in use"));
    line_add(line, STYLE_PLAIN, "%s", summaries[index].title.text);
}

static struct list list = {.write = write_game};

static void update_preview(struct app *app)
{
    if (list.count > 0) {
        struct path path = entry_path(&games.directory, &games.entries[list.chosen]);
        showcase_saved(&showcase, &path);
    } else {
        message_set(&showcase.caption, _("No game is saved."));
    }
    app->repaint = true;
}

static void enter(struct app *app)
{
    launch_nothing(app);
    writer_catch_up();
    games = unfinished_all();
    summaries = memory_new((size_t)games.count, sizeof *summaries);
    list_resize(&list, games.count);
    update_preview(app);
    look_again = unfinished_nudge() ? app->now + NUDGE_POLL : NEVER;
}

static void leave(struct app *app)
{
    (void)app;
    free(summaries);
    record_dir_free(&games);
    showcase_clear(&showcase);
}

static const struct scene *tick(struct app *app)
{
    if (app->now >= look_again) {
        look_again = app->now + NUDGE_POLL;
        app->repaint = true;
    }
    app->next_tick = look_again;
    return STAY;
}

static const struct scene *give_up(struct app *app)
{
    struct path shared = path_shared(app->choices.shared_dir.text);
    struct message news;

    filing_give_up(&unwanted, &shared, &news);
    app_notify(app, &news);
    return app->scene;
}

const struct scene *saved_ask_to_give_up(struct app *app, const struct entry *game)
{
    static const struct dialog dialog = {N_("Give up this game, and score it as it stands?"),
                                         N_("Keep it"), N_("Give up"), STAY, give_up};

    unwanted = *game;
    return dialog_open(app, &dialog);
}

static const struct scene *act(struct app *app, enum action action)
{
    if (action == ACTION_BACK)
        return BACK;
    if (list_act(&list, action) || list.count == 0) {
        update_preview(app);
        return STAY;
    }
    if (!unfinished_is_free(&games, list.chosen)) {
        unfinished_nudge();
        return app_tell(app, _("That game is open in another terminal. Quit it there."));
    }
    if (action == ACTION_REMOVE)
        return saved_ask_to_give_up(app, &games.entries[list.chosen]);
    return launch_resume(app, &games.entries[list.chosen]);
}

static void draw(struct app *app)
{
    showcase_page(&showcase, app, _("Saved games"), &list, "");
}

static const struct scene scene_saved = {
    .commands = commands,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};

const struct scene *saved_open(void)
{
    list.chosen = 0;
    return &scene_saved;
}
