/* One set of rules' top ten: the player's own beside the host's. */
#include <errno.h>
#include <string.h>

#include "app/dialog.h"
#include "app/hints.h"
#include "base/number.h"
#include "scene/scenes.h"
#include "store/tables.h"
#include "view/hud.h"

enum { COLUMN = 36, GUTTER = 4, BODY_ROWS = TABLE_ROWS + 3 };

static const struct command commands[] = {
    {ACTION_UP, "choose", "Up/Down"}, {ACTION_DOWN, NULL, NULL},
    {ACTION_SELECT, "watch", NULL},   {ACTION_WATCH, NULL, NULL},
    {ACTION_REMOVE, "delete", NULL},  {ACTION_BACK, "back", NULL},
    {ACTION_HELP, NULL, NULL},        {0},
};

static uint64_t key;
static struct tables tables;
static struct table table;
static int row; /* down the player's table, then down the host's */
static bool found;

static int row_count(void)
{
    return found ? table.own.count + table.host.count : 0;
}

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return action != ACTION_REMOVE || row < table.own.count;
}

static void enter(struct app *app)
{
    struct path shared = path_shared(app->settings.shared_dir.text);

    tables_open(&tables, &shared);
    found = tables_read(&tables, key, &table);
    row = max(0, min(row, row_count() - 1));
}

static void leave(struct app *app)
{
    (void)app;
    table_free(&table);
    tables_close(&tables);
}

static const struct scene *delete_row(struct app *app)
{
    struct message error;

    if (!scores_delete(&table.own, row, &error) ||
        !(shared_scores_renew(&table.host.directory, key) ||
          fail(&error, "Your next best was not shared: %s", strerror(errno))))
        app_notify(app, &error);
    return app->scene;
}

static const struct scene *watch(struct app *app)
{
    struct record_reader *reader = replay_reader();
    struct message error;

    if (row >= table.own.count) {
        if (shared_scores_load(&table.host.directory, &table.host.entries[row - table.own.count],
                               reader, &error))
            return replay_open();
    } else {
        struct path path = entry_path(&table.own.directory, &table.own.entries[row]);
        if (record_read_path(reader, path.text, &error))
            return replay_open();
    }
    return app_notify(app, &error);
}

static const struct scene *act(struct app *app, enum action action)
{
    static const struct dialog deleting = {"Delete this game for good?", "Keep it", "Delete", STAY,
                                           delete_row};

    if (action == ACTION_BACK)
        return BACK;
    if (!found)
        return STAY;
    if (action == ACTION_REMOVE)
        return dialog_open(app, &deleting);
    if (action == ACTION_UP || action == ACTION_DOWN)
        row = cycle(row, action == ACTION_UP ? -1 : 1, row_count());
    return action == ACTION_SELECT || action == ACTION_WATCH ? watch(app) : STAY;
}

static void draw_table(const struct record_dir *dir, bool named, int chosen, int x, int y)
{
    struct line heading = {0};

    line_add(&heading, STYLE_DIM, " %s", named ? "This host" : "You");
    line_add(&heading, STYLE_DIM, "%s", dir->count ? "" : ": nothing yet");
    line_draw(&heading, x, y);
    for (int i = 0; i < dir->count; i++) {
        const struct entry *entry = &dir->entries[i];
        struct line line = {0};
        line_add(&line, i == chosen ? STYLE_CHOSEN : STYLE_DIM, "%3d", i + 1);
        line_add(&line, i == chosen ? STYLE_CHOSEN : STYLE_STRONG, "%7d  ", entry->score);
        int style = i == chosen ? STYLE_CHOSEN : STYLE_PLAIN;
        if (named) {
            line_add(&line, style, "%-13s %.10s",
                     hud_short_name(describe_user(entry->owner, entry->player).text, 13).text,
                     describe_date(entry->time).text);
        } else {
            line_add(&line, style, "%s", describe_date(entry->time).text);
        }
        line_pad(&line, style, COLUMN);
        line_draw(&line, x, y + 1 + i);
    }
}

static void draw(struct app *app)
{
    struct line title = {0};

    if (!app_fits(app, COLUMN, BODY_ROWS + 3))
        return;
    int top = hints_page(app, "Scores", BODY_ROWS);
    if (found)
        line_add(&title, STYLE_STRONG, "%s", table.title.text);
    else
        line_add(&title, STYLE_PLAIN, "No scores yet.");
    line_centre(&title, top);

    bool both = canvas_columns() >= 2 * COLUMN + GUTTER;
    int left = (canvas_columns() - (both ? 2 * COLUMN + GUTTER : COLUMN)) / 2;
    if (found && (both || row < table.own.count))
        draw_table(&table.own, false, row, left, top + 2);
    if (found && (both || row >= table.own.count))
        draw_table(&table.host, true, row - table.own.count, left + both * (COLUMN + GUTTER),
                   top + 2);
}

static const struct scene scene_scores = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .draw = draw,
    .leave = leave,
};

const struct scene *scores_open(uint64_t table_key)
{
    key = table_key;
    row = 0;
    return &scene_scores;
}
