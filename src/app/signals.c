#include "app/display.h"
#include "app/turn.h"
#include "link/multiplexer.h"
#include "sys/writer.h"

#define STEERING_GAP (2 * SECONDS)
#define IDLE_TIME (60 * SECONDS)

/* Pauses the game and unlocks its file, as the player may be about to take it up elsewhere. */
static void let_game_go(struct app *app)
{
    stack_act(app, ACTION_INTERRUPT);
    if (app->run)
        run_release(app->run);
}

/* Another copy of the program wants the game. If this one's terminal answers for itself and was
 * used lately, it is queried afresh, as the answers on their way may be its last. A dead link will
 * then stall and let the game go. A multiplexer or mosh answers for a player who is long gone, so
 * there the game is kept only in active play. */
static void take_nudge(struct app *app)
{
    struct link_status link = app_link(app);
    instant idle = app->now - app->audience.key_at;
    bool answers =
        !multiplexers_named() && (link.source == SOURCE_TERMINAL || link.patience > app->now);
    bool playing = link.source == SOURCE_TCP ? link.in_play : idle < STEERING_GAP;

    if (answers && idle < IDLE_TIME)
        link_probe(&app->terminal.link, app->now);
    else if (!playing || app->scene != &scene_play)
        let_game_go(app);
    app->dirty = true;
}

/* A host is asked about Ctrl-C as about q, and a second one says yes. */
void signals_take(struct app *app, int signals)
{
    if (signals & (SIGNAL_QUIT | SIGNAL_SUSPEND))
        dispatch_note_key(app);
    if (signals & SIGNAL_NUDGE && app->run)
        take_nudge(app);
    signals &= ~SIGNAL_NUDGE;
    if (signals & (SIGNAL_RESIZE | SIGNAL_SUSPEND | SIGNAL_CONTINUE))
        stack_act(app, ACTION_INTERRUPT);
    if (signals == SIGNAL_SUSPEND || signals == (SIGNAL_SUSPEND | SIGNAL_RESIZE)) {
        if (app->client)
            client_set_away(app->client, true);
        let_game_go(app);
        signals |= hand_back(app);
        writer_catch_up();
        if (!(signals & (SIGNAL_QUIT | SIGNAL_END)))
            loop_suspend();
        signals |= loop_signals();
        app->now = loop_now();
    }
    app->told_to_end |= (signals & SIGNAL_END) != 0;
    if (app->told_to_end || (signals & SIGNAL_QUIT && app->dialog))
        stack_go(app, QUIT);
    else if (signals & SIGNAL_QUIT)
        stack_act(app, ACTION_QUIT);
    if (signals & ~SIGNAL_QUIT && app->scene)
        display_take(app);
    if (app->scene && app->run && link_guard(&app->terminal.link, app->now))
        let_game_go(app);
}
