#include "tour.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#include "app/dialog.h"
#include "app/launch.h"
#include "app/turn.h"
#include "base/i18n.h"
#include "game/mode.h"
#include "pane/choices.h"
#include "run/daily.h"
#include "scene/scenes.h"
#include "store/progress.h"
#include "support.h"
#include "sys/writer.h"
#include "view/finale.h"

enum { FIRST_DAY = 20270101, DAYS = 28, MENU_ITEMS = 16, MOST_VALUES = 13, SEEKS = 21 };

static struct app app;
static tour_inspector *inspector;

static void add_row(struct buffer *text, int x, int y)
{
    while (x < COLS) {
        wchar_t letter[CCHARW_MAX + 1];
        cchar_t cell;
        mvin_wch(y, x, &cell);
        getcchar(&cell, letter, &(attr_t){0}, &(short){0}, NULL);
        buffer_printf(text, "%ls", letter);
        x += wcwidth(*letter) == 2 ? 2 : 1;
    }
    buffer_printf(text, "\n");
}

static void look(void)
{
    struct buffer screen = {0};

    theme_erase();
    app.repaint = true;
    app.on_screen = NULL;
    app.scene->draw(&app);
    if (app.dialog)
        dialog_draw(&app);
    else if (*app.notice.text)
        widget_notice(app.notice.text, 0);
    for (int y = 0; y < LINES; y++)
        add_row(&screen, 0, y);
    inspector(&app, screen.bytes);
    buffer_free(&screen);
}

static void go(const struct scene *scene)
{
    ck_assert_msg(scene != STAY, "%s", app.notice.text);
    REQUIRE(writer_wait(LANE_HOME, 60 * SECONDS));
    stack_go(&app, scene);
    look();
}

/* A question or a notice that it brings is looked at, and then put away. */
static void press(enum action action, int times)
{
    for (; times > 0; times--) {
        stack_act(&app, action);
        look();
        dialog_close(&app);
        app.notice.text[0] = '\0';
    }
}

static bool is_chosen(const char *label)
{
    struct buffer frame = {0};
    struct buffer row = {0};

    canvas_rest_cursor(&frame);
    add_row(&row, getcurx(curscr) + 1, getcury(curscr));
    bool chosen = strncmp(row.bytes, label, strlen(label)) == 0;
    buffer_free(&frame);
    buffer_free(&row);
    return chosen;
}

static void open_from_menu(const char *label)
{
    go(&scene_menu);
    for (int presses = 0; !is_chosen(label); presses++) {
        ck_assert_msg(presses < MENU_ITEMS, "the menu lacks %s", label);
        press(ACTION_RIGHT, 1);
    }
    press(ACTION_SELECT, 1);
}

/* Each row's every value. */
static void try_choices(const struct settings *settings, int first_row, int end)
{
    const struct settings choices = app.choices;

    for (int row = first_row; row < end; row++) {
        const enum choice_id id = (enum choice_id)row;
        const struct choice first = choice_describe(id, settings);
        for (int presses = 0;
             presses < MOST_VALUES &&
             (presses == 0 || !text_same(choice_describe(id, settings).value, first.value));
             presses++)
            press(ACTION_RIGHT, 1);
        app.settings = app.choices = choices;
        app.look = choices.look;
        theme_use(&app.look);
        press(ACTION_DOWN, 1);
    }
}

static void tour_menu(void)
{
    go(&scene_menu);
    press(ACTION_RIGHT, MENU_ITEMS);
    open_from_menu(_("Rules"));
    try_choices(&app.choices, 0, RULE_CHOICES);
    press(ACTION_SELECT, 1);
    press(ACTION_DOWN, TWIST_CHOICES);
    press(ACTION_BACK, 2);
    open_from_menu(_("Looks"));
    try_choices(&app.choices, CHOICE_THEME, CHOICES);
    press(ACTION_BACK, 1);
    open_from_menu(_("Two players"));
    press(ACTION_DOWN, 2);
    press(ACTION_BACK, 1);
    open_from_menu(_("Join"));
    open_from_menu(_("Keys"));
    press(ACTION_DOWN, ACTIONS);
    press(ACTION_REMOVE, 1);
    press(ACTION_SELECT, 1);
}

static void tour_map(int bands)
{
    go(&scene_menu);
    go(&scene_map);
    for (int band = 0; band < bands; band++) {
        for (int i = 0; i < WORLD_STAGES + 1; i++)
            stack_act(&app, ACTION_LEFT);
        look();
        press(ACTION_RIGHT, WORLD_STAGES + 1);
        press(ACTION_DOWN, 1);
    }
}

static void tour_tables(int pages)
{
    go(&scene_menu);
    go(saved_open());
    press(ACTION_DOWN, MODES);
    press(ACTION_REMOVE, 1);
    go(&scene_bests);
    press(ACTION_SHARE, 2);
    for (int page = 0; page < pages; page++) {
        press(ACTION_SELECT, 1);
        press(ACTION_DOWN, MODES);
        press(ACTION_REMOVE, 1);
        press(ACTION_BACK, 1);
        press(ACTION_DOWN, 1);
    }
    go(&scene_stats);
    press(ACTION_RIGHT, 2);
    press(ACTION_DOWN, pages);
}

static void start(const struct rules *rules)
{
    go(&scene_menu);
    go(launch_rules(&app, rules));
}

/* Plays on by the record's orders, or with none, looking whenever the phase changes. */
static void play_out(const struct record_reader *record)
{
    struct run *run = app.run;
    size_t next = 0;

    while (!timeline_over(&run->timeline)) {
        int32_t move = run->game->move;
        int phase = (int)run->game->phase;
        struct input input = record_read_input(record, &next, move + 1);
        if (input.order[0])
            timeline_order(&run->timeline, 0, move, input.order[0]);
        run_advance(run);
        run_settle(run, run->timeline.present);
        if (phase != (int)run->game->phase)
            look();
    }
    run_finish(run);
    go(&scene_result);
}

static void tour_modes(void)
{
    for (int mode = 0; mode < MODES; mode++)
        for (int rivals = 0; rivals < 2; rivals++) {
            app.settings = app.choices;
            app.settings.rules.mode = mode;
            app.settings.rules.rivals = rivals;
            app.settings.rules.skill = 0;
            go(launch_game(&app));
            press(ACTION_UNBOUND, 1);
            press(ACTION_SELECT, 1);
            go(pause_open(true));
            go(&scene_play);
            if (rivals || modes[mode]->min_seats == 1)
                play_out(&(struct record_reader){0});
            go(&scene_menu);
        }
    app.settings = app.choices;
    go(launch_demo(&app));
}

static void tour_cards(enum pack_kind kind)
{
    struct pack pack = pack_built_in(kind);

    app.settings = app.choices;
    app.settings.rules.mode = MODE_JOURNEY;
    text_copy(app.settings.rules.level.text, sizeof(struct path), pack.name);
    for (int stage = 1; stage <= pack.stages.count; stage++) {
        app.settings.rules.stage = stage;
        go(launch_game(&app));
    }
    pack_free(&pack);
}

/* The first stage is won, watched, and then raced. */
static void tour_victory(void)
{
    struct record_reader record = {.keep_orders = true};

    REQUIRE(record_read_path(&record, source_path("tests/golden/stages/01-lasso.snake").text,
                             IGNORE_ERROR));
    struct rules rules = record.rules;
    rules.seat[0].driver = DRIVER_PERSON;
    rules.first_stage = 1;
    text_copy(rules.pack, NAME_SIZE, "journey");
    text_copy(rules.stages[0].name, NAME_SIZE, "lasso");
    app.settings = app.choices;
    start(&rules);
    play_out(&record);
    press(ACTION_WATCH, 1);
    record_reader_free(&record);
    record.keep_orders = true;
    REQUIRE(record_read_text(&record, &app.run->record.text, "won", IGNORE_ERROR));
    go(launch_race(&app, &record));
    play_out(&(struct record_reader){0});
}

/* These end in ways that a snake going straight on does not. */
static void tour_replays(void)
{
    static const char *const names[] = {"classic", "duel-2", "pong-2", "rush-3"};

    for (int i = 0; i < COUNT(names); i++) {
        struct path path = source_path(phrase_of("tests/golden/%s.snake", names[i]).text);
        go(&scene_menu);
        REQUIRE(record_read_path(replay_reader(), path.text, IGNORE_ERROR));
        go(replay_open());
        for (int seek = 0; seek < SEEKS; seek++)
            stack_act(&app, ACTION_RIGHT);
        look();
    }
}

static void tour_days(void)
{
    struct setup setup;

    app.settings = app.choices;
    setup_daily(&app.settings);
    REQUIRE(setup_new(&app.settings, DRIVER_PERSON, launch_window(), &setup, IGNORE_ERROR));
    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        struct rules rules = setup.rules;
        struct level level;
        daily_board(day, true, &level);
        daily_set_goal(day, &level);
        rules.seed = (uint64_t)day;
        rules.stages[0] =
            (struct stage){"", level.width, level.height, level.goal, level.drawing, level.world};
        text_copy(rules.stages[0].name, NAME_SIZE, level.name);
        start(&rules);
        if (day == FIRST_DAY)
            play_out(&(struct record_reader){0});
        level_free(&level);
    }
    setup_free(&setup);
}

static void tour_ending(void)
{
    go(&scene_menu);
    go(&scene_ending);
    for (app.next_tick = 0; app.next_tick != NEVER; app.now += FINALE_TICK_US) {
        app.repaint = false;
        app.scene->tick(&app);
        if (app.repaint)
            look();
    }
}

/* The client is connected to nothing, and is given what a server would have told it. */
static void tour_match(bool hosting, bool arena)
{
    static struct client client;
    struct rules rules = sample_rules(MODE_VENOM, 24, 18, 2, 1);
    struct game *game = sample_game(rules);

    go(&scene_menu);
    client = (struct client){.hosting = hosting, .plays = true, .game = game};
    app.client = &client;
    app.settings = app.choices;
    go(&scene_lobby);
    client.lobby = (struct lobby){.known = true,
                                  .arena = arena,
                                  .rules = rules,
                                  .rivals = 1,
                                  .watchers = 2,
                                  .count = 2,
                                  .member = {{.name = "ann"}, {1, .name = "bob"}}};
    app.scene->tick(&app);
    if (hosting)
        try_choices(&app.settings, 0, RULE_CHOICES);
    press(ACTION_REMOVE, 1);
    timeline_start(&client.timeline, game, NULL, NULL);
    client.standing.countdown = 3;
    go(&scene_match);
    client.standing = (struct standing){.away = 1};
    press(ACTION_BACK, arena ? 1 : 2);
    client.seat = NO_SEAT;
    look();
    app.client = NULL;
    go(&scene_menu);
    buffer_free(&client.channel.outbox);
    game_free(game);
}

static void earn_every_star(void)
{
    struct buffer history = {0};

    for (int stage = 1; stage <= (WORLDS - 1) * WORLD_STAGES; stage++)
        buffer_printf(&history, "stage 1 journey %d 7\nstage 1 original %d 7\n", stage, stage);
    file_write(path_data("history").text, history.bytes);
    buffer_free(&history);
}

void tour_take(struct window_size window, tour_inspector *inspect)
{
    struct buffer farewell = {0};

    setenv("TERM", "xterm-256color", 1);
    REQUIRE(canvas_open(&farewell, IGNORE_ERROR));
    canvas_resize(window.columns, window.rows);
    inspector = inspect;
    app.program = "snake";
    app.choices = default_settings;
    app.choices.shared_dir = (struct path){"shared"};
    app.choices.rules.seeded = true;
    app.settings = app.choices;
    theme_use(&app.look);

    tour_menu();
    tour_map(WORLDS - 1);
    tour_tables(0);
    earn_every_star();
    sample_stored(sample_rules(MODE_CLASSIC, 24, 18, 1, 1), 3, true, 1);
    sample_stored(sample_rules(MODE_CLASSIC, 24, 18, 1, 1), 3, false, 2);
    tour_map(WORLDS + 3);
    tour_modes();
    tour_tables(2);
    for (enum pack_kind kind = 0; kind < PACK_FOLDER; kind++)
        tour_cards(kind);
    tour_victory();
    tour_replays();
    tour_days();
    tour_ending();
    tour_match(true, false);
    tour_match(false, false);
    tour_match(false, true);
    launch_nothing(&app);
    canvas_close();
    buffer_free(&farewell);
}
