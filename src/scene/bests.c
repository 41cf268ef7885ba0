/* The player's best under each set of rules, and the way to those tables. */
#include <stdlib.h>

#include "app/hints.h"
#include "base/memory.h"
#include "base/number.h"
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
static int count, pages_read, chosen;
static bool sharing;

/* Pages are read only as they come into view. */
static void read_up_to(int wanted)
{
    for (; count < wanted && pages_read < tables.count; pages_read++) {
        uint64_t key = tables.keys[pages_read];
        struct table table = {.own = scores_table(key)};
        bool own = scores_title(&table.own, &table.title);
        if (!own)
            table.host = shared_scores_table(&tables.shared, key, 1, &table.title);
        if (own || table.host.count > 0)
            bests[count++] = (struct best){
                key, table.title, table.own.count ? table.own.entries[0] : (struct entry){0}};
        table_free(&table);
    }
}

static void enter(struct app *app)
{
    struct path shared = path_shared(app->settings.shared_dir.text);

    writer_catch_up();
    tables_open(&tables, &shared);
    bests = memory_new((size_t)tables.count, sizeof *bests);
    count = pages_read = 0;
    sharing = shared_scores_allowed();
    read_up_to(chosen + LIST_ROWS);
    chosen = max(0, min(chosen, count - 1));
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
        if (!shared_scores_allow(&tables.shared.claims.directory, !sharing, &error))
            app_notify(app, &error);
        return &scene_bests;
    }
    if (action == ACTION_SELECT && count > 0)
        return scores_open(bests[chosen].key);
    chosen = max(0, min(chosen + (action == ACTION_DOWN) - (action == ACTION_UP), count - 1));
    read_up_to(chosen + LIST_ROWS);
    return action == ACTION_BACK ? &scene_menu : action == ACTION_RIGHT ? &scene_stats : STAY;
}

static void draw_best(int index, int width, int y)
{
    const struct best *best = &bests[index];
    bool here = index == chosen;
    struct line line = {0};

    if (best->entry.score)
        line_add(&line, here ? STYLE_CHOSEN : STYLE_ACCENT, "%6d  ", best->entry.score);
    else
        line_add(&line, here ? STYLE_CHOSEN : STYLE_DIM, "others  ");
    line_add(&line, here ? STYLE_CHOSEN : STYLE_PLAIN, "%-*.*s", width - 20, width - 20,
             best->title.text);
    line_add(&line, here ? STYLE_CHOSEN : STYLE_DIM, " %-10.10s ",
             best->entry.score ? describe_date(best->entry.time).text : "");
    line_centre(&line, y);
}

static void draw(struct app *app)
{
    int rows = min(LIST_ROWS, canvas_rows() - 6);

    if (!app_fits(app, WIDTH, 10))
        return;
    int top = hints_page(app, "Personal bests", rows + 2);
    int first = clamp(chosen - rows / 2, 0, max(0, count - rows));
    for (int i = first; i < min(count, first + rows); i++)
        draw_best(i, min(canvas_columns(), WIDEST), top + i - first);
    if (count == 0)
        widget_paragraph("No scores yet.", STYLE_PLAIN, top);
    widget_paragraph(sharing ? "Sharing is on: this host's users see your name and best games."
                             : "Sharing is off: your scores are private.",
                     STYLE_DIM, top + rows + 1);
}

const struct scene scene_bests = {
    .commands = commands, .enter = enter, .act = act, .draw = draw, .leave = leave};
