/* One set of rules' top ten: the player's own beside the host's. */
#include <errno.h>
#include <string.h>

#include "app/dialog.h"
#include "app/hints.h"
#include "app/send.h"
#include "scene/scenes.h"
#include "store/tables.h"
#include "view/hud.h"

enum { COLUMN = 36, GUTTER = 4, BODY_ROWS = TABLE_ROWS + 3 };

static const struct command commands[] = {
    {ACTION_UP, "choose", "Up/Down"}, {ACTION_DOWN, NULL, NULL},   {ACTION_SELECT, "watch", NULL},
    {ACTION_WATCH, NULL, NULL},       {ACTION_CODE, "code", NULL}, {ACTION_REMOVE, "delete", NULL},
    {ACTION_BACK, "back", NULL},      {ACTION_HELP, NULL, NULL},   {0},
};

static uint64_t key;
static struct tables tables;
static struct table table;
static struct list list; /* down the player's table, then down the host's */

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return (action != ACTION_REMOVE && action != ACTION_CODE) || list.chosen < table.own.count;
}

static void enter(struct app *app)
{
    tables_open(&tables, path_shared(app->settings.shared_dir.text));
    list_resize(&list, tables_read(&tables, key, &table) ? table.own.count + table.host.count : 0);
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

    if (!scores_delete(&table.own, list.chosen, &error) ||
        !(shared_scores_renew(&table.host.directory, key) ||
          fail(&error, "Your next best was not shared: %s", strerror(errno))))
        app_notify(app, &error);
    return app->scene;
}

static const struct scene *watch(struct app *app)
{
    struct record_reader *reader = replay_reader();
    int host_row = list.chosen - table.own.count;
    struct message error;
    bool good =
        host_row >= 0
            ? shared_scores_load(&table.host.directory, &table.host.entries[host_row], reader,
                                 &error)
            : record_read_path(
                  reader, entry_path(&table.own.directory, &table.own.entries[list.chosen]).text,
                  &error);

    return good ? replay_open() : app_notify(app, &error);
}

static const struct scene *act(struct app *app, enum action action)
{
    static const struct dialog deleting = {"Delete this game for good?", "Keep it", "Delete", STAY,
                                           delete_row};

    if (action == ACTION_BACK)
        return BACK;
    if (list_act(&list, action) || list.count == 0)
        return STAY;
    if (action == ACTION_CODE)
        return send_file(app, entry_path(&table.own.directory, &table.own.entries[list.chosen]));
    if (action == ACTION_REMOVE)
        return dialog_open(app, &deleting);
    return action == ACTION_SELECT || action == ACTION_WATCH ? watch(app) : STAY;
}

static void write_entry(struct line *line, int index, int columns, const void *dir)
{
    const struct entry *entry = &((const struct record_dir *)dir)->entries[index];

    line_add(line, STYLE_DIM, "%3d", index + 1);
    line_add(line, STYLE_STRONG, "%7d  ", entry->score);
    if (dir == &table.host) {
        struct phrase name = describe_user(entry->owner, entry->player);
        line_left(line, STYLE_PLAIN, columns - 22, hud_short_name(name.text, columns - 23).text);
    }
    line_add(line, STYLE_PLAIN, dir == &table.host ? "%.10s" : "%s",
             describe_date(entry->time).text);
}

static void draw_table(const struct record_dir *dir, const char *heading, int chosen, int x, int y)
{
    struct line line = {0};

    line_add(&line, STYLE_DIM, " %s", heading);
    line_draw(&line, x, y);
    list_draw(&(struct list){write_entry, dir->count, .chosen = chosen},
              (struct area){x, y + 1, COLUMN, TABLE_ROWS}, dir);
}

static void draw(struct app *app)
{
    bool both = canvas_columns() >= 2 * COLUMN + GUTTER;
    int beside = both ? COLUMN + GUTTER : 0;
    struct area body;

    if (!hints_page(app, (struct page){"Scores", COLUMN + beside, .rows = BODY_ROWS}, &body))
        return;
    if (list.count == 0) {
        widget_paragraph("No scores yet.", STYLE_PLAIN, body.y);
        return;
    }
    widget_paragraph(table.title.text, STYLE_STRONG, body.y);
    if (both || list.chosen < table.own.count)
        draw_table(&table.own, table.own.count ? "You" : "You: nothing yet", list.chosen, body.x,
                   body.y + 2);
    if (both || list.chosen >= table.own.count)
        draw_table(&table.host, table.host.count ? "This host" : "This host: nothing yet",
                   list.chosen - table.own.count, body.x + beside, body.y + 2);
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
    list.chosen = 0;
    return &scene_scores;
}
