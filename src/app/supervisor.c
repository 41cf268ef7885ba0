#include "app/supervisor.h"

#include <unistd.h>

#include "app/display.h"
#include "app/launch.h"
#include "app/turn.h"
#include "sys/writer.h"

#define NOTICE_TIME (6 * SECONDS)
#define DISK_WAIT (5 * SECONDS)
#define COPY_WAIT (2 * SECONDS)

static void take_news(struct app *app, const struct waiting *ready)
{
    struct message news;

    if (app->notice_shown_at && app->now - app->notice_shown_at > NOTICE_TIME)
        app_clear_notice(app);
    audience_poll(&app->audience, ready, app->now);
    if (app->run)
        crew_poll(&app->run->crew, &app->run->timeline, ready);
    if (app->run && crew_take_fault(&app->run->crew) != NO_SEAT)
        app_notify(app, &app->run->crew.fault);
    if (writer_news(&news))
        app_notify(app, &news);
}

static void await(struct app *app, struct waiting *waiting)
{
    *waiting = loop_begin(app->terminal.gone ? 0 : app->next_tick);
    loop_read(waiting, STDIN_FILENO);
    if (app->terminal.outbox.length > 0)
        loop_write(waiting, STDOUT_FILENO);
    else
        loop_until(waiting, app->next_frame);
    loop_until(waiting, app->held_until ? app->held_until : NEVER);
    loop_until(waiting, decoder_deadline(&app->terminal.decoder));
    loop_until(waiting, app_link(app).deadline);
    audience_watch(&app->audience, waiting);
    if (app->run)
        crew_watch(&app->run->crew, waiting);
    if (app->client)
        channel_watch(&app->client->channel, waiting);
    loop_wait(waiting);
    app->now = loop_now();
}

bool supervisor_open(struct app *app, struct message *error)
{
    loop_start(); /* before curses, which would otherwise put in handlers that exit */
    if (!terminal_open(&app->terminal, app->settings.lag_ms, error))
        return false;
    theme_use(&app->look);
    return true;
}

void supervisor_run(struct app *app, const struct scene *first)
{
    struct waiting waiting;

    app->now = loop_now();
    dispatch_note_key(app);
    display_take(app);
    terminal_probe(&app->terminal, theme.unicode, app->now);
    stack_go(app, first);
    while (app->scene) {
        display_show(app);
        await(app, &waiting);
        take_news(app, &waiting);
        follow_host(app, &waiting);
        /* Input goes before the timers, so that an answer which has arrived is not called overdue,
         * and a key which has arrived counts for the move that is due. */
        terminal_receive(&app->terminal, loop_can_read(&waiting, STDIN_FILENO), app->now);
        dispatch_keys(app);
        signals_take(app, loop_signals() | (app->terminal.gone ? SIGNAL_END : 0));
        follow_call(app);
        app->next_tick = NEVER;
        if (app->scene && app->scene->tick)
            stack_go(app, app->scene->tick(app));
    }
    if (app->run)
        run_finish(app->run);
    client_free(app->client);
    app->client = NULL;
    if (app->terminal.taken)
        hand_back(app);
}

bool supervisor_close(struct app *app)
{
    const struct run *run = app->run;

    writer_wait(LANE_HOME, DISK_WAIT);
    const char *verdict = run && run->resumable ? save_verdict(run->save) : NULL;
    bool saved =
        verdict && !*verdict && run->game->move > 0 && run->game->outcome == OUTCOME_UNFINISHED;
    launch_nothing(app);
    writer_catch_up();
    writer_wait(LANE_COPY, COPY_WAIT);
    terminal_close(&app->terminal);
    return saved;
}
