/* The player's best under each set of rules, and the way to those tables. */
#include <stdlib.h>

#include "app/hints.h"
#include "base/memory.h"
#include "scene/scenes.h"
#include "store/tables.h"
#include "sys/writer.h"

enum { WIDTH = 36, WIDEST = 76, LIST_ROWS = 13 };

static const struct command commands[] = {
    {ACTION_UP, NULL, NULL},          {ACTION_DOWN, NULL, NULL},
    {ACTION_SELECT, "top ten", NULL}, {ACTION_RIGHT, "lifetime figures", "Right"},
    {ACTION_SHARE, "sharing", NULL},  {ACTION_BACK, "menu", NULL},
    {ACTION_HELP, NULL, NULL},        {0},
};

static struct tables tables;
static struct best {
    uint64_t key;
    struct title title;
    struct entry entry; /* with a score of 0 where only others have played */
} * bests;
static int pages_read;
static bool sharing;

static void write_best(struct line *line, int index, int columns, const void *context)
{
    const struct best *best = &bests[index];

    (void)context;
    if (best->entry.score)
        line_add(line, STYLE_ACCENT, "%6d  ", best->entry.score);
    else
        line_left(line, STYLE_DIM, 8, "others");
    line_left(line, STYLE_PLAIN, columns - 20, best->title.text);
    if (best->entry.score)
        line_add(line, STYLE_DIM, " %.10s", describe_date(best->entry.time).text);
}

static struct list list = {.write = write_best};

/* Pages are read only as they come into view. */
static void read_ahead(void)
{
    for (; list.count < list.chosen + LIST_ROWS && pages_read < tables.pages.count; pages_read++) {
        uint64_t key = tables.pages.entries[pages_read].key;
        struct table table = {.own = scores_table(key)};
        bool own = scores_title(&table.own, &table.title);
        if (!own)
            table.host = tables_host(&tables, key, 1, &table.title);
        if (own || table.host.count > 0)
            bests[list.count++] = (struct best){
                key, table.title, table.own.count ? table.own.entries[0] : (struct entry){0}};
        table_free(&table);
    }
    list_resize(&list, list.count);
}

static void enter(struct app *app)
{
    writer_catch_up();
    tables_open(&tables, path_shared(app->settings.shared_dir.text));
    bests = memory_new((size_t)tables.pages.count, sizeof *bests);
    list.count = pages_read = 0;
    sharing = shared_scores_allowed();
    read_ahead();
}

static void leave(struct app *app)
{
    (void)app;
    free(bests);
    tables_close(&tables);
}

static const struct scene *act(struct app *app, enum action action)
{
    struct message error;

    if (action == ACTION_SHARE) {
        if (!shared_scores_allow(&tables.claims.directory, !sharing, &error))
            app_notify(app, &error);
        return &scene_bests;
    }
    if (action == ACTION_SELECT && list.count > 0)
        return scores_open(bests[list.chosen].key);
    /* The end of the list may not have been read, so there is no going round to it. */
    list.chosen += (action == ACTION_DOWN) - (action == ACTION_UP);
    read_ahead();
    return action == ACTION_BACK ? &scene_menu : action == ACTION_RIGHT ? &scene_stats : STAY;
}

static void draw(struct app *app)
{
    struct area body;

    if (!hints_page(app, (struct page){"Personal bests", WIDEST, LIST_ROWS + 2, WIDTH, 7}, &body))
        return;
    body.rows -= 2;
    list_draw(&list, body, NULL);
    if (list.count == 0)
        widget_paragraph("No scores yet.", STYLE_PLAIN, body.y);
    widget_paragraph(sharing ? "Sharing is on: this host's users see your name and best games."
                             : "Sharing is off: your scores are private.",
                     STYLE_DIM, body.y + body.rows + 1);
}

const struct scene scene_bests = {
    .commands = commands, .enter = enter, .act = act, .draw = draw, .leave = leave};
