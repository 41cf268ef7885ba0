#include "app/display.h"

#include "app/dialog.h"
#include "app/hints.h"
#include "base/number.h"
#include "view/paint/medium.h"

void display_take(struct app *app)
{
    terminal_enter(&app->terminal, app->now);
    app->repaint = true;
}

struct game_view *display_view(struct app *app, struct run *run)
{
    static struct game_view view;

    view = (struct game_view){.you = NO_SEAT,
                              .lag_ms = (int)(app_link(app).lag / MILLISECONDS),
                              .now = app->now,
                              .smooth = app_is_smooth(app)};
    if (run) {
        view.game = run->game;
        view.timeline = &run->timeline;
        view.you = run->people == 1 ? 0 : NO_SEAT;
        view.best = run->top[0];
        view.ghost = run_ghost(run);
    }
    return &view;
}

bool display_game(struct app *app, struct game_view *view)
{
    if (view->hints.length == 0)
        view->hints = hints_line(app);
    app->on_screen = view;
    app->cramped = !game_view_draw(view, app->repaint);
    app->next_frame = view->next_frame;
    return !app->cramped;
}

static void draw_scene(struct app *app)
{
    theme.favoured = app->client && app->scene == &scene_match ? max(app->client->seat, 0) : 0;
    app->repaint |= !app->scene->incremental || app->cramped;
    if (app->repaint)
        theme_erase();
    app->cramped = false;
    app->on_screen = NULL;
    app->scene->draw(app);
    if (app->on_screen && app->on_screen->rings && app->look.sound)
        terminal_ring(&app->terminal);
}

/* Between moves nothing but the board can have changed. */
static void draw_glide(struct app *app)
{
    app->on_screen->now = app->now;
    app->on_screen->smooth = app_is_smooth(app);
    game_view_glide(app->on_screen);
    app->next_frame = app->on_screen->next_frame;
}

static struct means means_of(const struct app *app)
{
    const struct link_status link = app_link(app);

    return (struct means){.timing = link.carries == CARRIES_UNKNOWN,
                          .timed = link.carries != CARRIES_UNKNOWN && link.source != SOURCE_UNHEARD,
                          .thin = link.carries == CARRIES_LITTLE,
                          .narrow = link.narrow,
                          .shows_images = app->terminal.shows_images,
                          .character = app->terminal.character};
}

void display_show(struct app *app)
{
    struct terminal *terminal = &app->terminal;
    bool frame_due = app->now >= app->next_frame;

    if (terminal->wide && !app->look.ascii) {
        app->look.ascii = true;
        theme_use(&app->look);
        display_take(app);
    }
    app->repaint |= medium_choose(&app->look, means_of(app));
    if (!terminal_send(terminal, app->now) || (!app->dirty && !app->repaint && !frame_due))
        return;
    app->next_frame = NEVER;
    bool in_mid_update = app->client && app->client->update != UPDATE_DONE;
    if (app->on_screen && !app->dirty && !app->repaint && !in_mid_update)
        draw_glide(app);
    else
        draw_scene(app);
    if (app->dialog) {
        dialog_draw(app);
    } else if (*app->notice.text && !app->cramped) {
        widget_notice(app->notice.text, 0);
        if (!app->notice_shown_at)
            app->notice_shown_at = app->now;
    }
    app->dirty = app->repaint = false;
    terminal_show(terminal, app->now);
}
