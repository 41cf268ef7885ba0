/* Watching a record. */
#include "app/display.h"
#include "app/launch.h"
#include "base/i18n.h"
#include "base/number.h"
#include "pane/pace.h"
#include "scene/scenes.h"
#include "view/verdict.h"

enum { BAR_COLUMNS = 30, SEEKS_END_TO_END = 20, SEEK_MIN = 10, ENDING_US = 4000000 };

static const struct command commands[] = {
    {ACTION_PAUSE, N_("pause"), NULL},
    {ACTION_LEFT, N_("seek"), NC_("key", "Left/Right")},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_STEP_BACK, N_("step"), WITH_NEXT},
    {ACTION_STEP, NULL, NULL},
    {ACTION_SLOWER, N_("speed"), WITH_NEXT},
    {ACTION_FASTER, NULL, NULL},
    {ACTION_UP, NULL, NULL},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_TAKE_BACK, N_("take back"), NULL},
    {ACTION_BACK, N_("back"), NULL},
    {ACTION_HELP, NULL, NULL},
    {0},
};

static struct playback playback;
static struct pace pace;
static instant ran_out_at;

static void seek_by(struct app *app, int moves)
{
    playback_seek(&playback, playback.game->move + min(moves, MOVES_MAX - playback.game->move));
    app->dirty = true;
    app->repaint |= moves < 0;
}

static bool at_end(void)
{
    return playback.game->move == playback_length(&playback);
}

/* If the app has a current game, this is its replay. */
static bool offers(const struct app *app, enum action action)
{
    return action != ACTION_TAKE_BACK || run_can_take_back(app->run);
}

static void enter(struct app *app)
{
    pace.due = app->now + game_tick_us(playback.game);
}

static const struct scene *act(struct app *app, enum action action)
{
    int stride = max(playback_length(&playback) / SEEKS_END_TO_END, SEEK_MIN);

    if (action == ACTION_BACK)
        return BACK;
    if (action == ACTION_TAKE_BACK)
        return launch_take_back(app, playback.game->move);
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        seek_by(app, action == ACTION_LEFT ? -stride : stride);
    } else if (action == ACTION_STEP || action == ACTION_STEP_BACK) {
        pace.paused = true;
        seek_by(app, action == ACTION_STEP ? 1 : -1);
    } else if (action == ACTION_PAUSE && at_end() && app->now > ran_out_at + LATE_KEY_TIME) {
        pace.paused = false;
        seek_by(app, -playback_length(&playback));
    } else {
        pace_act(&pace, action, app->now);
    }
    return STAY;
}

static const struct scene *tick(struct app *app)
{
    int moves = at_end() ? 0 : pace_moves(&pace, app->now, game_tick_us(playback.game));

    if (moves > 0)
        seek_by(app, moves);
    if (moves > 0 && at_end())
        ran_out_at = app->now;
    app->next_tick = at_end() ? NEVER : pace_deadline(&pace);
    return STAY;
}

static void draw(struct app *app)
{
    struct game_view *view = display_view(app, NULL);
    const struct game *game = playback.game;
    int length = playback_length(&playback);
    int filled = length ? (int)((int64_t)game->move * BAR_COLUMNS / length) : BAR_COLUMNS;

    view->game = game;
    pace_show(&pace, C_("watching", "replay"), view);
    for (int column = 0; column < BAR_COLUMNS; column++)
        line_add(&view->footer, column < filled ? INK_SNAKE : STYLE_DIM, "%s",
                 column < filled ? theme_rare_glyph("━", "=") : theme_glyph("─", "-"));
    line_add(&view->footer, STYLE_DIM, " %*d/%d", snprintf(NULL, 0, "%d", length), game->move,
             length);
    if (game->outcome != OUTCOME_UNFINISHED)
        verdict_ending(&view->panel, view);
    display_game(app, view);
}

static const struct scene scene_replay = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .incremental = true,
};

struct record_reader *replay_reader(void)
{
    playback_free(&playback);
    playback.source.keep_orders = true;
    return &playback.source;
}

const struct scene *replay_open(void)
{
    playback_seek(&playback, 0);
    pace = (struct pace){0};
    return &scene_replay;
}

const struct scene *replay_open_ending(struct app *app, const struct record *record)
{
    struct message error;

    if (!record_read_text(replay_reader(), &record->text, _("this game"), &error))
        return app_notify(app, &error);
    replay_open();
    playback_seek(&playback,
                  playback_length(&playback) - ENDING_US / game_tick_us(playback.source.game));
    return &scene_replay;
}
