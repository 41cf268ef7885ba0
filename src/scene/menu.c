/* Every kind of play, and pages for the rules and the looks, beside a preview. */
#include "app/dialog.h"
#include "app/hints.h"
#include "app/launch.h"
#include "base/number.h"
#include "format/code.h"
#include "game/mode.h"
#include "game/twists.h"
#include "pane/banner.h"
#include "pane/choices.h"
#include "pane/showcase.h"
#include "run/daily.h"
#include "scene/scenes.h"
#include "store/preferences.h"
#include "store/progress.h"
#include "store/unfinished.h"
#include "sys/date.h"
#include "sys/writer.h"

enum row {
    ROW_CONTINUE,
    ROW_SAVED,
    ROW_JOURNEY,
    ROW_MAP,
    ROW_DAILY,
    ROW_RUSH,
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
    [ROW_SAVED] = {"Saved games", "All your unfinished games, to continue or to give up."},
    [ROW_JOURNEY] = {"Journey", "Thirty stages in five worlds, from where you left off."},
    [ROW_MAP] = {"Stage map", "Your stars and best times, the secret stages, and other packs."},
    [ROW_DAILY] = {"Daily game", NULL},
    [ROW_RUSH] = {"Rush", "Three minutes. Chain berries, then coil mice to cash in."},
    [ROW_PLAY] = {"Free play", NULL},
    [ROW_RULES] = {"Modes and rules",
                   "Duel, venom, pong, mazes, rivals and twists, for free play and hosting."},
    [ROW_HOST] = {"Host a match", "Invite this machine's other users."},
    [ROW_JOIN] = {"Join or watch", "Matches that others on this machine are hosting."},
    [ROW_SCORES] = {"Scores", "Your bests, top tens and lifetime figures, and this host's scores."},
    [ROW_DEMO] = {"Demo", "Watch the autopilot."},
    [ROW_LOOKS] = {"Looks and sound", "The theme, your snake's skin, gliding and the bell."},
    [ROW_KEYS] = {"Keys", "See the keys, and choose others to suit your keyboard."},
};

static const struct command commands[] = {
    {ACTION_SELECT, "go", NULL}, ARROW_COMMANDS("choose"),    {ACTION_REMOVE, "give up", NULL},
    {ACTION_BACK, "back", NULL}, {ACTION_HELP, "keys", NULL}, {0},
};

static enum row row = ROW_JOURNEY;
static enum row shown[ROWS]; /* the first two only when there is something to continue */
static struct list list;     /* of those */
static struct list page;     /* of settings; empty unless the row has opened one */
static struct list twists;   /* empty unless the page has opened it */
static bool changed;         /* since the choices were last stored */
static struct record_dir unfinished;
static struct showcase showcase;
static struct message about, aside; /* the two lines under the list */
static instant look_again;          /* for games that other processes hold, or NEVER */
static instant previewed_at;
static int owned_skin; /* the last chosen that is not locked; the others are only tried on */

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_REMOVE ? row == ROW_CONTINUE : action != ACTION_BACK || page.count > 0;
}

/* The journey and rush take only the pace from the choices, and the daily game nothing. */
static struct settings row_settings(const struct app *app)
{
    struct settings settings = app->choices;

    if (row == ROW_DAILY)
        setup_daily(&settings);
    if (row == ROW_RUSH)
        setup_mode(&settings, MODE_RUSH);
    if (row == ROW_JOURNEY || row == ROW_MAP)
        setup_mode(&settings, MODE_JOURNEY);
    if (modes[settings.rules.mode]->no_mazes)
        settings.rules.level.text[0] = '\0';
    return settings;
}

static enum choice_id choice_at(int index)
{
    return (enum choice_id)(row == ROW_LOOKS ? CHOICE_THEME + index : index);
}

static struct choice describe_choice(const struct app *app, int index)
{
    struct settings settings = app->choices;

    settings.look = app->look;
    return choice_describe(choice_at(index), &settings);
}

static void explain_journey(void)
{
    const struct rules *rules = &showcase.game->rules;

    message_set(&aside, "Stage %d: %s   Stars: %d of %d", rules->first_stage, rules->stages[0].name,
                progress_total(history_load()), progress_most());
}

static void explain_daily(void)
{
    const struct history *history = history_load();

    message_set(&about, "Everyone has the same game. %s", daily_deadline(date_today()).text);
    if (history_best_streak(history))
        message_set(&aside, "Your best today: %d   Streak: %d   Best streak: %d", showcase.best,
                    history_streak(history), history_best_streak(history));
}

static void update_preview(struct app *app)
{
    struct settings settings = row_settings(app);

    if (row <= ROW_SAVED && unfinished.count) {
        struct path path = entry_path(&unfinished.directory, &unfinished.entries[0]);
        showcase_saved(&showcase, &path);
    } else {
        showcase_rules(&showcase, &settings, launch_window(), app->now);
    }
    const char *text = twists.count      ? twist_types[choice_twist(twists.chosen)].summary
                       : page.count      ? describe_choice(app, page.chosen).about
                       : row == ROW_PLAY ? showcase.title.text
                                         : entries[row].about;
    message_set(&about, "%s", showcase.game && text ? text : showcase.caption.text);
    aside.text[0] = '\0';
    if (showcase.best)
        message_set(&aside, "Your best: %d", showcase.best);
    if (row == ROW_JOURNEY && showcase.game)
        explain_journey();
    if (row == ROW_DAILY)
        explain_daily();
    previewed_at = app->now;
    app->repaint = true;
}

static void list_unfinished(struct app *app, bool go_to_first)
{
    struct record_dir all = unfinished_all();

    go_to_first |= unfinished.count == 0 && row == ROW_JOURNEY;
    record_dir_free(&unfinished);
    unfinished = unfinished_list();
    if (go_to_first && unfinished.count) {
        page.count = twists.count = 0;
        row = ROW_CONTINUE;
    }
    list.count = 0;
    for (enum row each = 0; each < ROWS; each++)
        if (each == ROW_CONTINUE ? unfinished.count > 0
                                 : each != ROW_SAVED || all.count > min(unfinished.count, 1))
            shown[list.count++] = each;
    for (list.chosen = 0; shown[list.chosen] < row;)
        list.chosen++;
    row = shown[list.chosen];
    look_again = all.count > unfinished.count ? app->now + NUDGE_POLL : NEVER;
    record_dir_free(&all);
    update_preview(app);
}

static void enter(struct app *app)
{
    bool left_unfinished = app->run && app->run->resumable && app->run->game->move > 0 &&
                           !timeline_over(&app->run->timeline);

    owned_skin = app->look.skin;
    launch_nothing(app);
    writer_catch_up();
    banner_enter(app);
    list_unfinished(app, left_unfinished);
    unfinished_nudge();
}

/* The daily game's time left is kept up to date. */
static instant preview_expires(void)
{
    return row == ROW_DAILY ? previewed_at + 60 * SECONDS : NEVER;
}

static const struct scene *tick(struct app *app)
{
    banner_tick(app);
    if (app->now >= preview_expires())
        update_preview(app);
    if (app->now >= look_again) {
        struct record_dir now_free = unfinished_list();
        look_again = app->now + NUDGE_POLL;
        if (now_free.count != unfinished.count) {
            dialog_close(app); /* it was about the list as it was */
            list_unfinished(app, false);
        }
        record_dir_free(&now_free);
    }
    app->next_tick = earliest(look_again, preview_expires());
    return STAY;
}

static void take_off_locked_skin(struct app *app)
{
    if (app->look.skin == owned_skin)
        return;
    app->look.skin = app->choices.look.skin = owned_skin;
    theme_use(&app->look);
}

static void leave(struct app *app)
{
    take_off_locked_skin(app);
    if (changed)
        preferences_remember(&app->choices);
    changed = false;
    record_dir_free(&unfinished);
    showcase_clear(&showcase);
}

/* On the page of rules, Enter plays. */
static const struct scene *choose(struct app *app)
{
    take_off_locked_skin(app);
    app->settings = row_settings(app);
    app->repaint = true;
    if (row == ROW_LOOKS || (row == ROW_RULES && !page.count)) {
        int count = row == ROW_RULES ? CHOICE_THEME : CHOICES - CHOICE_THEME;
        page = (struct list){.count = page.count ? 0 : count};
        update_preview(app);
        return STAY;
    }
    switch (row) {
    case ROW_CONTINUE:
        return launch_resume(app, &unfinished.entries[0]);
    case ROW_SAVED:
        return saved_open();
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

/* A look from the command line is not remembered, unless the player changes a look here. */
static void step_setting(struct app *app, int step)
{
    if (row == ROW_LOOKS)
        app->choices.look = app->look;
    choice_step(choice_at(page.chosen), &app->choices, step);
    if (row == ROW_LOOKS) {
        app->look = app->choices.look;
        theme_use(&app->look);
        if (progress_has_skin(history_load(), app->look.skin, &aside))
            owned_skin = app->look.skin;
    }
    changed = true;
}

/* Enter and the side arrows open the page of twists, and then switch the chosen one. */
static bool act_on_twists(struct app *app, enum action action)
{
    bool switches = action == ACTION_SELECT || action == ACTION_LEFT || action == ACTION_RIGHT;

    if (!page.count || choice_at(page.chosen) != CHOICE_TWISTS ||
        !settings_take_twists(&app->choices) || (!twists.count && !switches))
        return false;
    if (!twists.count || action == ACTION_BACK)
        twists.count = twists.count ? 0 : TWIST_CHOICES;
    else if (switches)
        app->choices.rules.twists ^= 1 << choice_twist(twists.chosen);
    else
        list_act(&twists, action);
    changed |= switches;
    update_preview(app);
    return true;
}

static const struct scene *act(struct app *app, enum action action)
{
    int step = (action == ACTION_RIGHT) - (action == ACTION_LEFT);

    if (act_on_twists(app, action))
        return STAY;
    if (action == ACTION_SELECT)
        return choose(app);
    if (action == ACTION_REMOVE)
        return saved_ask_to_give_up(app, &unfinished.entries[0]);
    if (!step)
        take_off_locked_skin(app);
    if (action == ACTION_BACK)
        page.count = 0;
    else if (page.count && step)
        step_setting(app, step);
    else
        list_act(page.count ? &page : &list, action);
    row = shown[list.chosen];
    update_preview(app);
    return STAY;
}

/* A game that cannot be raced is shown. */
static const struct scene *paste(struct app *app, const struct buffer *text)
{
    struct record_reader *record = replay_reader();
    struct message error;

    if (!code_read(record, text, &error))
        return app_notify(app, &error);
    app->settings = app->choices;
    return launch_race(app, record) ? &scene_play : replay_open();
}

static void write_row(struct line *line, int index, int columns, const void *app)
{
    if (twists.count) {
        choice_write_twist(line, index, &((const struct app *)app)->choices);
    } else if (page.count) {
        struct choice choice = describe_choice(app, index);
        choice_write(line, &choice, index == page.chosen, columns);
    } else {
        line_add(line, STYLE_STRONG, " %s", entries[shown[index]].label);
    }
}

/* A list that would scroll first takes the `spare` rows above its area. */
static void draw_list(const struct app *app, struct area area, int spare)
{
    struct list drawn = twists.count ? twists : page.count ? page : list;
    int rows = min(drawn.count, area.rows + spare);
    int top = area.y + (rows > area.rows ? -spare : (area.rows - rows) / 2);

    drawn.write = write_row;
    list_draw(&drawn, (struct area){area.x, top, LIST_WIDTH, rows}, app);
}

static void draw_foot(const struct app *app, int y)
{
    struct line hints = hints_line(app);

    if (widget_paragraph(about.text, showcase.game ? STYLE_PLAIN : STYLE_ACCENT, y) < 2)
        widget_paragraph(aside.text, STYLE_ACCENT, y + 1);
    line_centre(&hints, y + FOOT_ROWS - 1);
}

/* A page of settings gives the logo's room to the preview. */
static void draw(struct app *app)
{
    app->cramped = !widget_fits(LIST_WIDTH + 2, FOOT_ROWS + 6);
    if (app->cramped)
        return;
    int room = canvas_rows() - FOOT_ROWS;
    int head = banner_rows(page.count ? 0 : min(room - ROWS + 1, max(room * 2 / 5, 8)));
    int body = min(room - head - (head > 1), TALLEST_BODY);
    int top = (room - head - (head > 1) - body) / 2;
    int width = min(canvas_columns() - LIST_WIDTH - 3 * GUTTER, max(3 * body, 42));
    bool previews = width >= PREVIEW_MIN;
    struct area left = {(canvas_columns() - LIST_WIDTH - (previews ? GUTTER + width : 0)) / 2,
                        top + head + (head > 1), LIST_WIDTH, body};

    app->next_frame = banner_draw(app, top, head);
    if (previews && showcase.game)
        app->next_frame = earliest(
            app->next_frame,
            showcase_draw(&showcase, app,
                          (struct area){left.x + LIST_WIDTH + GUTTER, left.y, width, body}));
    if (app->repaint) {
        draw_list(app, left, head > 1);
        draw_foot(app, left.y + body);
    }
}

const struct scene scene_menu = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .paste = paste,
    .tick = tick,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
