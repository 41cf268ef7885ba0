/* Every kind of play, and pages for the rules and the looks, beside a preview. */
#include "app/dialog.h"
#include "app/hints.h"
#include "app/launch.h"
#include "base/number.h"
#include "game/mode.h"
#include "pane/banner.h"
#include "pane/choices.h"
#include "pane/showcase.h"
#include "scene/scenes.h"
#include "store/preferences.h"
#include "store/unfinished.h"
#include "sys/writer.h"

enum row {
    ROW_CONTINUE,
    ROW_JOURNEY,
    ROW_MAP,
    ROW_DAILY,
    ROW_PLAY,
    ROW_RULES,
    ROW_HOST,
    ROW_JOIN,
    ROW_SCORES,
    ROW_DEMO,
    ROW_LOOKS,
    ROW_KEYS,
    ROWS
};
enum { LIST_WIDTH = 26, GUTTER = 2, PREVIEW_MIN = 26, FOOT_ROWS = 3, TALLEST_BODY = 30 };

static const struct {
    const char *label, *about;
} entries[ROWS] = {
    [ROW_CONTINUE] = {"Continue", NULL},
    [ROW_JOURNEY] = {"Journey", "Twenty stages, three lives, and sixty stars to earn."},
    [ROW_MAP] = {"Stage map", "Your stars, and a start from any stage that you have reached."},
    [ROW_DAILY] = {"Daily game", "Today's maze and twist are the same for everyone."},
    [ROW_PLAY] = {"Free play", NULL},
    [ROW_RULES] = {"Modes and rules",
                   "Duel, venom, pong, mazes and rivals, for free play and hosting."},
    [ROW_HOST] = {"Host a match", "Invite this machine's other users."},
    [ROW_JOIN] = {"Join or watch", "Matches that others on this machine are hosting."},
    [ROW_SCORES] = {"Scores", "Your bests, top tens and lifetime figures, and this host's scores."},
    [ROW_DEMO] = {"Demo", "Watch the autopilot."},
    [ROW_LOOKS] = {"Looks and sound", "The theme, gliding and the bell."},
    [ROW_KEYS] = {"Keys", "See the keys, and choose others to suit your keyboard."},
};

static const struct command commands[] = {
    {ACTION_SELECT, "go", NULL}, ARROW_COMMANDS("choose"),    {ACTION_REMOVE, "give up", NULL},
    {ACTION_BACK, "back", NULL}, {ACTION_HELP, "keys", NULL}, {0},
};

static int row = ROW_JOURNEY;
static struct list page; /* of settings; empty unless the row has opened one */
static bool changed;     /* since the choices were last stored */
static struct record_dir unfinished;
static int saved; /* which of those */
static struct showcase showcase;
static instant look_again; /* for a game that another process may let go of */

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_REMOVE ? row == ROW_CONTINUE : action != ACTION_BACK || page.count > 0;
}

static int first_row(void)
{
    return unfinished.count ? ROW_CONTINUE : ROW_JOURNEY;
}

/* The journey takes only the pace from the choices, and the daily game nothing. */
static struct settings row_settings(const struct app *app)
{
    const struct wanted_rules *set = &app->choices.rules;
    struct settings settings = app->choices;

    if (row == ROW_DAILY)
        setup_daily(&settings);
    if (row == ROW_JOURNEY || row == ROW_MAP)
        settings.rules =
            (struct wanted_rules){MODE_JOURNEY,      .speed = set->speed, set->tick_empty_ms,
                                  set->tick_full_ms, set->seeded,         set->seed};
    if (modes[settings.rules.mode]->no_mazes)
        settings.rules.level.text[0] = '\0';
    return settings;
}

static void update_preview(struct app *app)
{
    struct settings settings = row_settings(app);

    if (row == ROW_CONTINUE) {
        struct path path = entry_path(&unfinished.directory, &unfinished.entries[saved]);
        showcase_saved(&showcase, &path);
    } else {
        showcase_rules(&showcase, &settings, launch_window(), app->now);
    }
    app->repaint = true;
}

static void list_unfinished(struct app *app, bool go_to_first)
{
    int before = unfinished.count;

    record_dir_free(&unfinished);
    unfinished = unfinished_list();
    saved = 0;
    go_to_first |= before == 0 && row == ROW_JOURNEY;
    if (go_to_first && unfinished.count)
        page.count = 0;
    row = go_to_first && unfinished.count ? ROW_CONTINUE : max(row, first_row());
    update_preview(app);
}

static void enter(struct app *app)
{
    bool left_unfinished = app->run && app->run->resumable && app->run->game->move > 0 &&
                           !timeline_over(&app->run->timeline);

    launch_nothing(app);
    writer_catch_up();
    banner_enter(app);
    list_unfinished(app, left_unfinished);
    look_again = unfinished_nudge() ? app->now + NUDGE_WAIT : NEVER;
}

static instant deadline(const struct app *app)
{
    (void)app;
    return look_again;
}

static const struct scene *tick(struct app *app)
{
    banner_tick(app);
    if (app->now >= look_again) {
        look_again = NEVER;
        dialog_close(app); /* it was about the list as it was */
        list_unfinished(app, false);
    }
    return STAY;
}

static void leave(struct app *app)
{
    if (changed)
        preferences_remember(&app->choices);
    changed = false;
    record_dir_free(&unfinished);
    showcase_clear(&showcase);
}

/* On the page of rules, Enter plays. */
static const struct scene *choose(struct app *app)
{
    app->settings = row_settings(app);
    app->repaint = true;
    if (row == ROW_LOOKS || (row == ROW_RULES && !page.count)) {
        int count = row == ROW_RULES ? RULE_CHOICES : CHOICES - RULE_CHOICES;
        page = (struct list){.count = page.count ? 0 : count};
        return STAY;
    }
    switch (row) {
    case ROW_CONTINUE:
        return launch_resume(app, &unfinished.entries[saved]);
    case ROW_MAP:
        return &scene_map;
    case ROW_HOST:
        return launch_host(app);
    case ROW_JOIN:
        return join_open(NULL, false);
    case ROW_SCORES:
        return &scene_bests;
    case ROW_KEYS:
        return &scene_keys;
    case ROW_DEMO:
        return launch_demo(app);
    default:
        return launch_game(app);
    }
}

static const struct scene *give_up(struct app *app)
{
    struct path shared = path_shared(app->choices.shared_dir.text);
    struct message news;

    save_give_up(&unfinished.entries[saved], &shared, &news);
    list_unfinished(app, true);
    return app_notify(app, &news);
}

static enum choice_id choice_at(int index)
{
    return (enum choice_id)(row == ROW_LOOKS ? RULE_CHOICES + index : index);
}

/* A look from the command line is not remembered, unless the player changes a look here. */
static void step_setting(struct app *app, int step)
{
    if (row == ROW_LOOKS)
        app->choices.look = app->look;
    choice_step(choice_at(page.chosen), &app->choices, step);
    if (row == ROW_LOOKS) {
        app->look = app->choices.look;
        theme_use(&app->look);
    }
    changed = true;
}

static const struct scene *act(struct app *app, enum action action)
{
    static const struct dialog giving_up = {"Give up this game, and score it as it stands?",
                                            "Keep it", "Give up", STAY, give_up};
    int step = action == ACTION_UP || action == ACTION_LEFT ? -1 : 1;
    bool upright = action == ACTION_UP || action == ACTION_DOWN;

    if (action == ACTION_SELECT)
        return choose(app);
    if (action == ACTION_REMOVE)
        return dialog_open(app, &giving_up);
    if (action == ACTION_BACK)
        page.count = 0;
    else if (page.count && upright)
        list_act(&page, action);
    else if (page.count)
        step_setting(app, step);
    else if (upright)
        row = first_row() + cycle(row - first_row(), step, ROWS - first_row());
    else if (row == ROW_CONTINUE)
        saved = cycle(saved, step, unfinished.count);
    update_preview(app);
    return STAY;
}

static struct choice describe_choice(const struct app *app, int index)
{
    struct settings settings = app->choices;

    settings.look = app->look;
    return choice_describe(choice_at(index), &settings);
}

static void write_row(struct line *line, int index, int columns, const void *app)
{
    if (page.count) {
        struct choice choice = describe_choice(app, index);
        choice_write(line, &choice, index == page.chosen, columns);
        return;
    }
    line_add(line, STYLE_STRONG, " %s", entries[first_row() + index].label);
    if (first_row() + index == ROW_CONTINUE && unfinished.count > 1)
        line_add(line, STYLE_PLAIN, "   %d of %d", saved + 1, unfinished.count);
}

static void draw_list(const struct app *app, struct area area)
{
    struct list list =
        page.count ? page : (struct list){.count = ROWS - first_row(), row - first_row()};
    int rows = min(list.count, area.rows);

    list.write = write_row;
    list_draw(&list, (struct box){area.x, area.y + (area.rows - rows) / 2, LIST_WIDTH, rows}, app);
}

static void draw_foot(const struct app *app, int y)
{
    const char *about = page.count        ? describe_choice(app, page.chosen).about
                        : row == ROW_PLAY ? showcase.title.text
                                          : entries[row].about;
    struct line hints = hints_line(app);
    struct line best = {0};
    int rows = widget_paragraph(showcase.game && about ? about : showcase.caption.text,
                                showcase.game ? STYLE_PLAIN : STYLE_ACCENT, y);

    if (showcase.best && rows < 2)
        line_add(&best, STYLE_ACCENT, "Your best: %d", showcase.best);
    line_centre(&best, y + 1);
    line_centre(&hints, y + FOOT_ROWS - 1);
}

/* A page of settings gives the logo's room to the preview. */
static void draw(struct app *app)
{
    if (!app_fits(app, LIST_WIDTH + 2, FOOT_ROWS + 6))
        return;
    int room = canvas_rows() - FOOT_ROWS;
    int head = banner_rows(page.count ? 0 : min(room - ROWS - 1, max(room * 2 / 5, 8)));
    int body = min(room - head - (head > 1), TALLEST_BODY);
    int top = (room - head - (head > 1) - body) / 2;
    int width = min(canvas_columns() - LIST_WIDTH - 3 * GUTTER, max(3 * body, 42));
    bool previews = width >= PREVIEW_MIN;
    struct area list = {(canvas_columns() - LIST_WIDTH - (previews ? GUTTER + width : 0)) / 2,
                        top + head + (head > 1), LIST_WIDTH, body};

    app->next_frame = banner_draw(app, top, head);
    if (previews && showcase.game)
        app->next_frame = earliest(
            app->next_frame,
            showcase_draw(&showcase, app,
                          (struct area){list.x + LIST_WIDTH + GUTTER, list.y, width, body}));
    if (app->repaint) {
        draw_list(app, list);
        draw_foot(app, list.y + body);
    }
}

const struct scene scene_menu = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .tick = tick,
    .deadline = deadline,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
