/* Every kind of play, a row to a kind, and pages for the rules and the looks, beside a preview. */
#include <stdlib.h>

#include "app/dialog.h"
#include "app/hints.h"
#include "app/launch.h"
#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "format/code.h"
#include "game/mode.h"
#include "pane/banner.h"
#include "pane/form.h"
#include "pane/showcase.h"
#include "run/daily.h"
#include "scene/scenes.h"
#include "store/progress.h"
#include "store/unfinished.h"
#include "sys/date.h"
#include "sys/writer.h"
#include "view/hud.h"

#define CENSUS_GAP (2 * SECONDS)
#define CENSUS_WAIT (50 * MILLISECONDS)

/* In reading order. */
enum item {
    ITEM_CONTINUE,
    ITEM_SAVED,
    ITEM_JOURNEY,
    ITEM_MAP,
    ITEM_DAILY,
    ITEM_RUSH,
    ITEM_ARENA,
    ITEM_PLAY,
    ITEM_RULES,
    ITEM_DEMO,
    ITEM_PAIR,
    ITEM_HOST,
    ITEM_JOIN,
    ITEM_SCORES,
    ITEM_LOOKS,
    ITEM_KEYS,
    ITEMS
};
enum { ROWS_MAX = 7, LIST_WIDTH = 26, CENSUS_NAME = 8, ARENA_PREVIEW_RIVALS = 3 };
enum { GUTTER = 2, PREVIEW_MIN = 26, FOOT_ROWS = 3, ROOMY_ROWS = 20, TALLEST_BODY = 30 };

/* clang-format off */
static const struct {
    bool leads; /* It starts a row, and those after it stand beside it. */
    const char *label, *about;
} items[ITEMS] = {
    /* TRANSLATORS: The menu has up to three labels in a row, as in "Free play  Rules  Demo". The first
     * of a row has at most 14 columns, and the others 10, apart from "Saved games". A sentence that
     * explains a choice, here or elsewhere, should have at most 78. */
    [ITEM_CONTINUE] = {true, N_("Continue"), NULL},
    [ITEM_SAVED] = {false, N_("Saved games"), N_("All your unfinished games, to continue or to give up.")},
    [ITEM_JOURNEY] = {true, N_("Journey"), N_("Thirty stages in five worlds, from where you left off.")},
    [ITEM_MAP] = {false, N_("Map"), N_("Your stars and best times, the secret stages, and other packs.")},
    [ITEM_DAILY] = {true, N_("Daily game"), NULL},
    [ITEM_RUSH] = {false, N_("Rush"), N_("Three minutes. Berries in a row multiply your next coil of mice.")},
    [ITEM_ARENA] = {true, N_("Arena"), N_("Drop into rush for eight, with whoever is on this machine.")},
    [ITEM_PLAY] = {true, N_("Free play"), NULL},
    [ITEM_RULES] = {false, N_("Rules"), N_("Duel, venom, pong, mazes, rivals and twists, for free play and hosting.")},
    [ITEM_DEMO] = {false, N_("Demo"), N_("Watch the autopilot.")},
    [ITEM_PAIR] = {true, N_("Two players"), N_("A duel, venom or pong, for two people on one keyboard.")},
    [ITEM_HOST] = {false, N_("Host"), N_("Open a match for this machine's other users.")},
    [ITEM_JOIN] = {false, N_("Join"), N_("Play or watch a match that someone else is hosting.")},
    [ITEM_SCORES] = {true, N_("Scores"), N_("Your bests, matches and lifetime figures, and this host's scores.")},
    [ITEM_LOOKS] = {false, N_("Looks"), N_("The theme, your snake's skin, gliding and the bell.")},
    [ITEM_KEYS] = {false, N_("Keys"), N_("See the keys, and choose others to suit your keyboard.")},
};
/* clang-format on */

static const enum mode_id pair_modes[] = {MODE_DUEL, MODE_VENOM, MODE_PONG};

static const struct command commands[] = {
    {ACTION_SELECT, N_("go"), NULL},      ARROW_COMMANDS(N_("choose")),
    {ACTION_REMOVE, N_("give up"), NULL}, {ACTION_BACK, N_("back"), NULL},
    {ACTION_HELP, N_("keys"), NULL},      {0},
};

static enum item item = ITEM_JOURNEY;
static struct row {
    enum item first, last;
} rows[ROWS_MAX];
static struct list list;  /* of those rows */
static struct form form;  /* which the items for the rules and the looks open */
static struct list pairs; /* of modes; empty unless the item for two players has opened it */
static struct record_dir unfinished;
static struct showcase showcase;
static struct message about, aside; /* the two lines under the list */
static instant look_again;          /* for games that other processes hold, or NEVER */
static instant previewed_at;
static struct census census;
static instant census_due; /* or NEVER */
static bool shows_page(void)
{
    return form.rows.count || pairs.count;
}

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_REMOVE ? item == ITEM_CONTINUE : action != ACTION_BACK || shows_page();
}

/* The journey and rush take only the pace from the choices, and the daily game nothing. */
static struct settings item_settings(const struct app *app)
{
    struct settings settings = app->choices;

    if (item == ITEM_DAILY)
        setup_daily(&settings);
    if (item == ITEM_RUSH || item == ITEM_ARENA)
        setup_mode(&settings, MODE_RUSH);
    if (item == ITEM_JOURNEY || item == ITEM_MAP)
        setup_mode(&settings, MODE_JOURNEY);
    if (item == ITEM_PAIR) {
        settings.rules.mode = (int)pair_modes[pairs.chosen];
        settings.rules.rivals = settings.bot_count = 0;
    }
    if (modes[settings.rules.mode]->no_mazes)
        settings.rules.level.text[0] = '\0';
    return settings;
}

static void explain_journey(void)
{
    const struct rules *rules = &showcase.game->rules;

    message_set(&aside, _("Stage %d: %s   Stars: %d of %d"), rules->first_stage,
                C_("level", rules->stages[0].name), progress_total(history_load()),
                progress_most());
}

static void explain_daily(void)
{
    const struct history *history = history_load();

    message_set(&about, _("Everyone has the same game. %s"), daily_deadline(date_today()).text);
    if (history_best_streak(history))
        message_set(&aside, _("Your best today: %d   Streak: %d   Best streak: %d"), showcase.best,
                    history_streak(history), history_best_streak(history));
}

/* NULL if the preview's own caption says it best. */
static const char *about_chosen(const struct app *app)
{
    if (form.rows.count)
        return form_about(&form, app);
    if (pairs.count)
        return _(modes[pair_modes[pairs.chosen]]->summary);
    return item == ITEM_PLAY   ? showcase.title.text
           : items[item].about ? _(items[item].about)
                               : NULL;
}

static void update_preview(struct app *app)
{
    struct settings settings = item_settings(app);

    if (form_is_on(&form, CHOICE_SKIN))
        setup_mode(&settings, MODE_RUSH); /* whose snake is long enough to show one */
    if (item == ITEM_ARENA)
        settings.rules.rivals = ARENA_PREVIEW_RIVALS;
    if (item <= ITEM_SAVED && unfinished.count) {
        struct path path = entry_path(&unfinished.directory, &unfinished.entries[0]);
        showcase_saved(&showcase, &path);
    } else {
        showcase_rules(&showcase, &settings, launch_window(), app->now);
    }
    const char *text = about_chosen(app);
    message_set(&about, "%s", showcase.game && text ? text : showcase.caption.text);
    aside.text[0] = '\0';
    if (showcase.best)
        message_set(&aside, _("Your best: %d"), showcase.best);
    if (item == ITEM_JOURNEY && showcase.game)
        explain_journey();
    if (item == ITEM_DAILY)
        explain_daily();
    if (item == ITEM_JOIN || item == ITEM_SCORES)
        message_set(&aside, _("To race a friend's game, paste its code into this menu."));
    if (item == ITEM_ARENA)
        message_set(&aside,
                    census.people > 1 ? _("%s and others are playing.")
                    : census.people   ? _("%s is playing.")
                                      : _("Nobody is in it yet, so rivals fill the seats."),
                    census.someone);
    previewed_at = app->now;
    app->repaint = true;
}

static void go_to(enum item wanted)
{
    for (list.chosen = 0; rows[list.chosen].last < wanted;)
        list.chosen++;
    item = wanted < rows[list.chosen].first ? rows[list.chosen].first : wanted;
}

/* Left and right go in reading order. Up and down keep to the column as far as they can. */
static void move(enum action action, int step)
{
    int column = (int)(item - rows[list.chosen].first);

    if (list_act(&list, action))
        go_to((enum item)min((int)rows[list.chosen].first + column, (int)rows[list.chosen].last));
    else if (step < 0 && column == 0)
        go_to(rows[cycle(list.chosen, -1, list.count)].last);
    else
        go_to((enum item)cycle((int)item, step, ITEMS));
}

static void list_unfinished(struct app *app, bool go_to_first)
{
    struct record_dir all = unfinished_all();

    go_to_first |= unfinished.count == 0 && item == ITEM_JOURNEY;
    record_dir_free(&unfinished);
    unfinished = unfinished_list();
    if (go_to_first && unfinished.count) {
        form.rows.count = pairs.count = 0;
        item = ITEM_CONTINUE;
    }
    list.count = 0;
    for (enum item each = 0; each < ITEMS; each++) {
        if (each == ITEM_CONTINUE ? unfinished.count == 0
                                  : each == ITEM_SAVED && all.count <= min(unfinished.count, 1))
            continue;
        if (items[each].leads || list.count == 0)
            rows[list.count++].first = each;
        rows[list.count - 1].last = each;
    }
    go_to(item);
    look_again = all.count > unfinished.count ? app->now + NUDGE_POLL : NEVER;
    record_dir_free(&all);
    update_preview(app);
}

/* It is kept up to date only while there is something to say, so that a menu at rest stays so. */
static void take_census(struct app *app)
{
    struct census last = census;

    census = meet_census(&app->choices, CENSUS_WAIT);
    census_due = census.people || item == ITEM_ARENA ? app->now + CENSUS_GAP : NEVER;
    if (census.people != last.people || !text_same(census.someone, last.someone))
        update_preview(app);
}

static void enter(struct app *app)
{
    bool left_unfinished = app->run && app->run->resumable && app->run->game->move > 0 &&
                           !timeline_over(&app->run->timeline);

    launch_nothing(app);
    writer_catch_up();
    list_unfinished(app, left_unfinished);
    unfinished_nudge();
    take_census(app);
}

/* The daily game's time left is kept up to date. */
static instant preview_expires(void)
{
    return item == ITEM_DAILY ? previewed_at + 60 * SECONDS : NEVER;
}

static const struct scene *tick(struct app *app)
{
    if (app->now >= preview_expires())
        update_preview(app);
    if (app->now >= census_due || (item == ITEM_ARENA && census_due == NEVER))
        take_census(app);
    if (app->now >= look_again) {
        struct record_dir now_free = unfinished_list();
        look_again = app->now + NUDGE_POLL;
        if (now_free.count != unfinished.count) {
            dialog_close(app); /* it was about the list as it was */
            list_unfinished(app, false);
        }
        record_dir_free(&now_free);
    }
    app->next_tick = earliest(earliest(look_again, census_due), preview_expires());
    return STAY;
}

static void leave(struct app *app)
{
    form_store(&form, app);
    record_dir_free(&unfinished);
    showcase_clear(&showcase);
}

static void write_pair(struct line *line, int index, int columns, const void *context)
{
    (void)columns;
    (void)context;
    line_add(line, STYLE_STRONG, " ");
    line_add(line, STYLE_STRONG, _("Two players: %s"), C_("mode", modes[pair_modes[index]]->name));
}

/* False if the item has none. */
static bool open_page(const struct app *app)
{
    if (item == ITEM_RULES)
        form_open(&form, app, CHOICE_MODE, CHOICE_THEME);
    if (item == ITEM_LOOKS)
        form_open(&form, app, CHOICE_THEME, CHOICES);
    if (item == ITEM_PAIR)
        pairs = (struct list){write_pair, .count = COUNT(pair_modes)};
    return shows_page();
}

static const struct scene *choose(struct app *app)
{
    app->settings = item_settings(app);
    app->repaint = true;
    switch (item) {
    case ITEM_CONTINUE:
        return launch_resume(app, &unfinished.entries[0]);
    case ITEM_SAVED:
        return saved_open();
    case ITEM_MAP:
        return &scene_map;
    case ITEM_ARENA:
        return launch_arena(app);
    case ITEM_HOST:
        return launch_host(app);
    case ITEM_JOIN:
        return join_open(NULL, false);
    case ITEM_SCORES:
        return &scene_bests;
    case ITEM_KEYS:
        return &scene_keys;
    case ITEM_DEMO:
        return launch_demo(app);
    default:
        return launch_game(app);
    }
}

/* On a page of rules or modes, Enter plays. */
static const struct scene *act(struct app *app, enum action action)
{
    if (form.rows.count) {
        if (!form_act(&form, app, action))
            return choose(app);
    } else if (action == ACTION_SELECT) {
        if (pairs.count || !open_page(app))
            return choose(app);
    } else if (action == ACTION_REMOVE) {
        return saved_ask_to_give_up(app, &unfinished.entries[0]);
    } else if (action == ACTION_BACK) {
        pairs = (struct list){0};
    } else if (pairs.count) {
        list_act(&pairs, action);
    } else {
        move(action, (action == ACTION_RIGHT) - (action == ACTION_LEFT));
    }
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

/* For the items at this place in their rows, leaving out those that end one. */
static int place_columns(int place)
{
    int widest = 0;

    for (int each = 0, at = 0; each < ITEMS; each++, at++) {
        at = items[each].leads ? 0 : at;
        if (at == place && (place == 0 || (each + 1 < ITEMS && !items[each + 1].leads)))
            widest = max(widest, columns_of(_(items[each].label)));
    }
    return widest + 2;
}

/* `pitch` points to the lines that each row takes. */
static void write_row(struct line *line, int index, int columns, const void *pitch)
{
    div_t at = div(index, *(const int *)pitch);
    const struct row *row = &rows[at.quot];

    (void)columns;
    for (enum item each = row->first; at.rem == 0 && each <= row->last; each++) {
        bool leads = each == row->first;
        int style = each == item ? STYLE_CHOSEN : leads ? STYLE_STRONG : STYLE_PLAIN;
        int end = line_width(line) + place_columns(min((int)(each - row->first), 1));
        if (each == item)
            line->focus = line_width(line);
        line_add(line, style, " %s ", _(items[each].label));
        line_pad(line, style, end);
        if (each == ITEM_ARENA && census.people)
            line_add(line, STYLE_ACCENT, census.people > 1 ? " %s +%d" : " %s",
                     hud_short_name(census.someone, CENSUS_NAME).text, census.people - 1);
    }
}

static int list_columns(const struct app *app)
{
    int widest = max(LIST_WIDTH, form_columns(&form, app));

    for (int index = 0; index < list.count; index++) {
        struct line line = {0};
        write_row(&line, index, 0, &(int){1});
        widest = max(widest, line_width(&line) - 1);
    }
    for (int index = 0; pairs.count && index < COUNT(pair_modes); index++) {
        struct line line = {0};
        write_pair(&line, index, 0, NULL);
        widest = max(widest, line_width(&line));
    }
    return min(widest, canvas_columns());
}

static void draw_list(const struct app *app, struct area area)
{
    int pitch = area.rows >= 2 * ROWS_MAX ? 2 : 1;
    struct list spaced = {write_row, (list.count - 1) * pitch + 1, list.chosen * pitch,
                          .bar_columns = NO_BAR};

    if (form.rows.count)
        form_draw(&form, app, area);
    else
        list_draw_centred(pairs.count ? &pairs : &spaced, area, &pitch);
}

/* With the hints. In a low window, the aside gets only what is left over. */
static int foot_rows(void)
{
    int wanted = widget_paragraph(about.text, 0, -1) + 1;

    if (canvas_rows() >= ROOMY_ROWS)
        wanted += widget_paragraph(aside.text, 0, -1);
    return clamp(wanted, FOOT_ROWS, canvas_rows() / 3);
}

static void draw_foot(const struct app *app, int y)
{
    struct line hints = hints_line(app);
    int room = foot_rows() - 1;
    int used = widget_passage(about.text, showcase.game ? STYLE_PLAIN : STYLE_ACCENT, y, room);

    if (used + widget_paragraph(aside.text, 0, -1) <= room)
        widget_paragraph(aside.text, STYLE_ACCENT, y + used);
    line_centre(&hints, y + room);
}

/* A page of settings gives the logo's room to the preview. */
static void draw(struct app *app)
{
    app->cramped = !widget_fits(LIST_WIDTH + 2, FOOT_ROWS + 6);
    if (app->cramped)
        return;
    int room = canvas_rows() - foot_rows();
    int columns = list_columns(app);
    int head = banner_rows(shows_page() ? 0 : min(room - ROWS_MAX - 1, max(room * 2 / 5, 8)));
    int body = min(room - head - (head > 1), TALLEST_BODY);
    int top = (room - head - (head > 1) - body) / 2;
    int width = min(canvas_columns() - columns - 3 * GUTTER, max(3 * body, 42));
    bool previews = width >= PREVIEW_MIN;
    struct area left = {(canvas_columns() - columns - (previews ? GUTTER + width : 0)) / 2,
                        top + head + (head > 1), columns, body};

    if (previews && showcase.game)
        app->next_frame = showcase_draw(
            &showcase, app, (struct area){left.x + columns + GUTTER, left.y, width, body});
    if (app->repaint) {
        banner_draw(top, head);
        draw_list(app, left);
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
