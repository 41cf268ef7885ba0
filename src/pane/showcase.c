#include "pane/showcase.h"

#include "app/hints.h"
#include "base/i18n.h"
#include "base/number.h"
#include "format/lines.h"
#include "run/playback.h"
#include "view/paint/vista.h"
#include "view/redraw.h"

#define LIVE_TIME (8 * SECONDS)
#define ENDING_TIME (20 * SECONDS)

enum { QUICKEST_TICK_US = 40000 };
enum { LIST_MIN = 36, LIST_MAX = 56, WIDEST = 180, TALLEST = 50, CAPTION_ROWS = 2 };

static int tick_of(const struct game *game)
{
    return max(game_tick_us(game), QUICKEST_TICK_US);
}

void showcase_clear(struct showcase *showcase)
{
    game_free(showcase->game);
    record_reader_free(&showcase->record);
    *showcase = (struct showcase){0};
}

void showcase_rules(struct showcase *showcase, const struct settings *settings,
                    struct window_size window, instant now)
{
    const char *problem = NULL;
    struct setup setup;

    showcase_clear(showcase);
    if (!setup_new(settings, DRIVER_PERSON, window, &setup, &showcase->caption))
        return;
    struct rules *rules = &setup.rules;
    showcase->key = rules_key(rules);
    struct record_dir table = scores_table(showcase->key);
    showcase->best = table.count ? table.entries[0].score : 0;
    showcase->title = describe_rules(rules);
    record_dir_free(&table);

    for (int seat = rules_count(rules, DRIVER_PERSON); seat-- > 0;)
        rules->seat[seat].driver = DRIVER_AUTOPILOT;
    rules->seed = rules->daily ? rules->seed : 1; /* so that the picture holds still between keys */
    showcase->game = game_new(rules, &problem);
    showcase->rests_at = now + LIVE_TIME;
    const struct level *level =
        rules->first_stage ? &setup.stages[rules->first_stage - 1] : &setup.level;
    message_set(&showcase->caption, "%s", _(problem ? problem : level->comment));
    setup_free(&setup);
}

void showcase_saved(struct showcase *showcase, const struct path *path)
{
    struct record_reader reader = {0};

    showcase_clear(showcase);
    FILE *file = lines_open(path->text, &showcase->caption);
    if (file && record_read(&reader, file, _("This saved game"), &showcase->caption)) {
        showcase->game = reader.game;
        reader.game = NULL;
        const struct game *game = showcase->game;
        struct phrase date = describe_date(reader.time);
        struct title title = describe_rules(&game->rules);
        if (game->rules.first_stage)
            message_set(
                &showcase->caption, /* TRANSLATORS: A saved game's date and rules come first. */
                _("%s: %s, at stage %d, score %d"), date.text, title.text,
                game->rules.first_stage + game->journey.stage, game->snake[0].score);
        else
            message_set(&showcase->caption, _("%s: %s, score %d"), date.text, title.text,
                        game->snake[0].score);
    }
    if (file)
        fclose(file);
    record_reader_free(&reader);
}

/* It starts within a journey's last stage, since the board must keep its shape. */
void showcase_row(struct showcase *showcase, const struct table *table, int row, instant now)
{
    struct record_reader *record = &showcase->record;
    const char *problem = NULL;

    showcase_clear(showcase);
    record->keep_orders = true;
    if (!table_load(table, row, record, &showcase->caption))
        return;
    const struct game *end = record->game;
    struct game *game = showcase->game = game_new(&record->rules, &problem);
    int32_t from = end->move - (int32_t)(ENDING_TIME / tick_of(end));
    while (game->move < from || game->journey.stage < end->journey.stage)
        playback_step(record, &showcase->next_order, game);
    showcase->rests_at = now + 2 * ENDING_TIME;
    message_set(&showcase->caption, "%s: %s", describe_date(record->time).text,
                describe_rules(&record->rules).text);
}

/* The computer stops short of a journey's next stage, whose board has another shape. */
static bool is_live(const struct showcase *showcase, struct app *app)
{
    const struct game *game = showcase->game;

    return showcase->can_play && app->now < showcase->rests_at &&
           game->outcome == OUTCOME_UNFINISHED &&
           (showcase->record.game || game->phase == PHASE_PLAYING) &&
           app_link(app).carries == CARRIES_GLIDING;
}

static void step(struct showcase *showcase)
{
    struct game *game = showcase->game;
    struct input input = {0};

    if (showcase->record.game) {
        playback_step(&showcase->record, &showcase->next_order, game);
        if (game->move >= showcase->record.game->move)
            showcase->rests_at = 0;
        return;
    }
    showcase->pilot = showcase->pilot ? showcase->pilot : pilot_new(game);
    pilot_advise(showcase->pilot, game, &input);
    game_step(game, &input);
}

/* As large as fits, centred in the room. False if it had to be reduced too far to show play. */
static bool draw_board(const struct game *game, struct area room, struct frame_clock *clock,
                       int tick_us, bool blank)
{
    static struct pose pose;
    static struct redraw redraw;
    struct viewport viewport = viewport_fit(game, room.columns, room.rows);

    viewport.x = room.x + (room.columns - viewport.columns) / 2;
    viewport.y = room.y + (room.rows - viewport.rows) / 2;
    frame_clock_read(clock, game, tick_us, viewport.steps);
    pose_strike(&pose, game, NULL, clock);
    redraw_board(&redraw, &pose, &viewport, blank);
    return viewport_shows_play(&viewport);
}

instant showcase_draw(struct showcase *showcase, struct app *app, struct area room)
{
    struct game *game = showcase->game;
    int tick_us = tick_of(game);

    if (app->now >= showcase->due) {
        if (is_live(showcase, app))
            step(showcase);
        showcase->due = loop_next_tick(showcase->due, app->now, tick_us);
    }
    showcase->clock.now = app->now;
    showcase->clock.smooth = app_is_smooth(app);
    showcase->can_play = draw_board(game, room, &showcase->clock,
                                    app->now < showcase->rests_at ? tick_us : 0, app->repaint);
    return showcase->can_play && app->now < showcase->rests_at
               ? earliest(showcase->due, showcase->clock.due)
               : NEVER;
}

void showcase_page(struct showcase *showcase, struct app *app, const char *heading,
                   const struct list *list, const char *note)
{
    struct page page = {heading, clamp(canvas_columns() - 4, LIST_MIN + 2, WIDEST), TALLEST,
                        LIST_MIN, 7};
    struct area body;

    if (!hints_page(app, page, &body))
        return;
    bool beside = body.columns / 2 >= LIST_MIN;
    int columns = beside ? min(body.columns / 2, LIST_MAX) : body.columns;
    int foot = body.y + body.rows - widget_paragraph(note, 0, -1);
    int caption_rows = min(widget_paragraph(showcase->caption.text, 0, -1), (foot - body.y) / 2);
    int rows = foot - max(caption_rows, CAPTION_ROWS) - body.y;
    if (beside && showcase->game)
        app->next_frame = showcase_draw(
            showcase, app,
            (struct area){body.x + columns + 2, body.y, body.columns - columns - 2, rows});
    if (!app->repaint)
        return;
    int spare = max(rows - list->count, 0);
    list_draw(list, (struct area){body.x, body.y + spare / 2, columns, rows - spare}, NULL);
    if (list->count == 0 && rows / 2 > SKYLINE_ROWS)
        vista_draw_afar(WORLD_ORCHARD, (struct area){body.x, body.y + rows / 2 - SKYLINE_ROWS - 1,
                                                     body.columns, SKYLINE_ROWS});
    widget_passage(showcase->caption.text, STYLE_PLAIN,
                   list->count ? foot - caption_rows : body.y + rows / 2, caption_rows);
    widget_paragraph(note, STYLE_DIM, foot);
}
