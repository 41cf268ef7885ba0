/* The player's matches and best under each set of rules, and the way to those tables. */
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "pane/showcase.h"
#include "scene/scenes.h"
#include "sys/writer.h"

static const struct command commands[] = {
    {ACTION_UP, NULL, NULL},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_SELECT, N_("table"), NULL},
    {ACTION_RIGHT, N_("stats"), NC_("key", "Right")},
    {ACTION_SHARE, N_("sharing"), NULL},
    {ACTION_BACK, N_("menu"), NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static struct tables tables;
static struct best {
    uint64_t key;
    struct title title;
    int score; /* 0 where only others have played; for the matches, how many there are */
} * bests;
static int pages_read;
static bool sharing;
static struct showcase showcase;

static void write_best(struct line *line, int index, int columns, const void *context)
{
    const struct best *best = &bests[index];

    (void)columns;
    (void)context;
    if (best->score)
        line_add(line, best->key == MATCHES_PAGE ? STYLE_PLAIN : STYLE_ACCENT, "%6d  ",
                 best->score);
    else
        /* TRANSLATORS: In place of a score, where only other users have one. At most 7 columns. */
        line_left(line, STYLE_DIM, 8, _("others"));
    line_add(line, STYLE_PLAIN, "%s", best->title.text);
}

static struct list list = {.write = write_best};

/* A page, with only the best of the host's table, and that only if the player has none. */
static bool read_page(uint64_t key, struct table *table)
{
    if (key == MATCHES_PAGE)
        return tables_read(&tables, key, table);
    *table = (struct table){.own = scores_table(key)};
    if (scores_title(&table->own, &table->title))
        return true;
    table->host = tables_host(&tables, key, 1, &table->title);
    return table->host.count > 0;
}

static void add_page(uint64_t key)
{
    struct table table;

    if (read_page(key, &table))
        bests[list.count++] = (struct best){
            key, table.title,
            key == MATCHES_PAGE || !table.own.count ? table.own.count : table.own.entries[0].score};
    table_free(&table);
}

/* Pages are read only as they come into view. */
static void read_ahead(void)
{
    while (list.count < list.chosen + canvas_rows() && pages_read < tables.pages.count)
        add_page(tables.pages.entries[pages_read++].key);
    list_resize(&list, list.count);
}

static void show_chosen(struct app *app)
{
    struct table table = {0};

    read_ahead();
    if (list.count == 0)
        message_set(&showcase.caption, _("No scores yet."));
    else if (read_page(bests[list.chosen].key, &table))
        showcase_row(&showcase, &table, 0, app->now);
    table_free(&table);
    app->repaint = true;
}

static void enter(struct app *app)
{
    writer_catch_up();
    tables_open(&tables, path_shared(app->settings.shared_dir.text));
    bests = memory_new((size_t)tables.pages.count + 1, sizeof *bests);
    list.count = pages_read = 0;
    sharing = shared_scores_allowed();
    add_page(MATCHES_PAGE);
    show_chosen(app);
}

static void leave(struct app *app)
{
    (void)app;
    free(bests);
    showcase_clear(&showcase);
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
    if (action == ACTION_BACK || action == ACTION_RIGHT)
        return action == ACTION_BACK ? &scene_menu : &scene_stats;
    /* The end of the list may not have been read, so there is no going round to it. */
    list.chosen += (action == ACTION_DOWN) - (action == ACTION_UP);
    show_chosen(app);
    return STAY;
}

static void draw(struct app *app)
{
    read_ahead(); /* in case the window has grown */
    showcase_page(&showcase, app, _("Personal bests"), &list,
                  sharing ? _("Sharing is on: this host's users see your name and best games.")
                          : _("Sharing is off: your scores are private."));
}

const struct scene scene_bests = {
    .commands = commands,
    .enter = enter,
    .act = act,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
