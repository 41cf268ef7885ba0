/* One set of rules' top ten, the player's own above the host's; or the recent matches. */
#include <errno.h>
#include <string.h>

#include "app/dialog.h"
#include "app/send.h"
#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"
#include "game/mode.h"
#include "pane/showcase.h"
#include "scene/scenes.h"
#include "view/hud.h"

enum { HOST_HEADING_LINES = 2, POINTS_COLUMNS = 7, DATE_COLUMNS = 12 };

static const struct command commands[] = {
    {ACTION_UP, N_("choose"), NC_("key", "Up/Down")},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_SELECT, N_("watch"), NULL},
    {ACTION_WATCH, NULL, NULL},
    {ACTION_CODE, N_("code"), NULL},
    {ACTION_REMOVE, N_("delete"), NULL},
    {ACTION_BACK, N_("back"), NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static uint64_t key;
static struct tables tables;
static struct table table;
static struct list list; /* of the table's rows */
static struct showcase showcase;
static struct result {
    struct phrase mode, winner, points;
} results[RECENT_MAX];

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return (action != ACTION_REMOVE && action != ACTION_CODE) || list.chosen < table.own.count;
}

/* The points are the leader's and the runner-up's. */
static struct result result_of(int row)
{
    struct record_reader reader = {0};
    struct result result = {{"?"}, {""}, {""}};

    if (table_load(&table, row, &reader, IGNORE_ERROR)) {
        const struct game *game = reader.game;
        struct game_view view = {
            .game = game, .you = rules_count(&game->rules, DRIVER_PERSON) == 1 ? 0 : NO_SEAT};
        int first = 0;
        int second = 0;
        for (int seat = 0; seat < game->rules.seats; seat++) {
            second = max(second, min(first, game_standing(game, seat)));
            first = max(first, game_standing(game, seat));
        }
        bool decided = game->outcome == OUTCOME_DECIDED && game->winner != NO_SEAT;
        result = (struct result){phrase_of("%s", C_("mode", game->mode->name)),
                                 decided ? hud_name(&view, game->winner) : phrase_of(_("nobody")),
                                 phrase_of("%d:%d", first, second)};
    }
    record_reader_free(&reader);
    return result;
}

static void show_chosen(struct app *app)
{
    if (list.count > 0)
        showcase_row(&showcase, &table, list.chosen, app->now);
    else
        message_set(&showcase.caption, _("No scores yet."));
    app->repaint = true;
}

static void enter(struct app *app)
{
    tables_open(&tables, path_shared(app->settings.shared_dir.text));
    list_resize(&list, tables_read(&tables, key, &table) ? table.own.count + table.host.count : 0);
    for (int row = 0; key == MATCHES_PAGE && row < list.count; row++)
        results[row] = result_of(row);
    show_chosen(app);
}

static void leave(struct app *app)
{
    (void)app;
    showcase_clear(&showcase);
    table_free(&table);
    tables_close(&tables);
}

static const struct scene *delete_row(struct app *app)
{
    struct message error;

    if (!scores_delete(&table.own, list.chosen, &error) ||
        !(key == MATCHES_PAGE || shared_scores_renew(&table.host.directory, key) ||
          fail(&error, _("Your next best was not shared: %s"), strerror(errno))))
        app_notify(app, &error);
    return app->scene;
}

static const struct scene *watch(struct app *app)
{
    struct message error;

    return table_load(&table, list.chosen, replay_reader(), &error) ? replay_open()
                                                                    : app_notify(app, &error);
}

static const struct scene *act(struct app *app, enum action action)
{
    static const struct dialog deleting = {N_("Delete this game for good?"), N_("Keep it"),
                                           N_("Delete"), STAY, delete_row};

    if (action == ACTION_BACK)
        return BACK;
    if (list_act(&list, action) || list.count == 0) {
        show_chosen(app);
        return STAY;
    }
    if (action == ACTION_CODE)
        return send_file(app, entry_path(&table.own.directory, &table.own.entries[list.chosen]));
    if (action == ACTION_REMOVE)
        return dialog_open(app, &deleting);
    return action == ACTION_SELECT || action == ACTION_WATCH ? watch(app) : STAY;
}

static void write_match(struct line *line, int index, int columns, const void *context)
{
    /* TRANSLATORS: Headings of a table of matches. "Points" has at most 7 columns. */
    const struct result heading = {phrase_of(_("Mode")), phrase_of(_("Winner")),
                                   phrase_of(_("Points"))};
    const struct result *result = index ? &results[index - 1] : &heading;
    int style = index ? STYLE_PLAIN : STYLE_DIM;

    int mode_columns = describe_mode_columns() + 1;
    int room = columns - 2 - mode_columns - POINTS_COLUMNS;
    bool dated = room - DATE_COLUMNS >= columns_of(heading.winner.text);

    (void)context;
    room -= dated ? DATE_COLUMNS : 0;
    line_add(line, style, " ");
    line_left(line, style, mode_columns, result->mode.text);
    line_left(line, index ? STYLE_STRONG : style, room,
              hud_short_name(result->winner.text, room).text);
    line_right(line, index ? STYLE_ACCENT : style, POINTS_COLUMNS, result->points.text);
    if (index && dated)
        line_add(line, STYLE_DIM, "  %.10s", describe_date(table.own.entries[index - 1].time).text);
}

/* The player's rows have a bar for the score where the host's have a name. */
static void write_entry(struct line *line, const struct record_dir *dir, int index, int columns)
{
    const struct entry *entry = &dir->entries[index];
    int room = columns - 24;

    line_add(line, STYLE_DIM, "%3d", index + 1);
    line_add(line, index ? STYLE_STRONG : STYLE_ACCENT, "%7d  ", entry->score);
    line_add(line, STYLE_DIM, "%.10s ", describe_date(entry->time).text);
    if (dir == &table.host) {
        line_add(line, STYLE_PLAIN, "%s",
                 hud_short_name(describe_user(entry->owner, entry->player).text, room).text);
        return;
    }
    for (int64_t i = 0; i * dir->entries[0].score < (int64_t)entry->score * room; i++)
        line_add(line, INK_SNAKE, "%s", theme_glyph("■", "="));
}

static void write_score(struct line *line, int index, int columns, const void *context)
{
    int host_row = index - 1 - table.own.count - HOST_HEADING_LINES;

    (void)context;
    if (index == 0)
        line_add(line, STYLE_STRONG, " %s", table.own.count ? _("You") : _("You: nothing yet"));
    else if (index <= table.own.count)
        write_entry(line, &table.own, index - 1, columns);
    else if (host_row == -1)
        line_add(line, STYLE_STRONG, " %s",
                 table.host.count ? _("This host") : _("This host: nothing yet"));
    else if (host_row >= 0)
        write_entry(line, &table.host, host_row, columns);
}

/* The lines are the table's rows and their headings. */
static void draw(struct app *app)
{
    bool matches = key == MATCHES_PAGE;
    struct list lines = {matches ? write_match : write_score,
                         list.count ? 1 + list.count + (matches ? 0 : HOST_HEADING_LINES) : 0,
                         .chosen = 1 + list.chosen +
                                   (list.chosen < table.own.count ? 0 : HOST_HEADING_LINES)};

    showcase_page(&showcase, app, matches ? table.title.text : _("Top ten"), &lines, "");
}

static const struct scene scene_scores = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};

const struct scene *scores_open(uint64_t table_key)
{
    key = table_key;
    list.chosen = 0;
    return &scene_scores;
}
