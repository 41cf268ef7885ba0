/* A hosted match, played or watched. The server keeps the time, so nothing here can pause it. */
#include "scene/launch.h"
#include "scene/steering.h"
#include "scene/words.h"

static const struct command commands[] = {
    STEERING_COMMANDS("steer"),           {ACTION_AGAIN, "rematch", NULL},
    {ACTION_WATCH, "watch replay", NULL}, {ACTION_BACK, "leave", NULL},
    {ACTION_HELP, "help", NULL},          {0},
};

#define CONFIRM_WAIT (3 * SECONDS)

static bool was_over;
static instant leaving_until; /* while a second Esc will leave the match; else 0 */

static bool is_over(const struct guest *guest)
{
    return !guest->game || timeline_over(&guest->timeline);
}

static bool is_playing(const struct guest *guest)
{
    return guest->seat != NO_SEAT && !is_over(guest);
}

static bool offers(const struct app *app, enum action action)
{
    const struct guest *guest = app->guest;

    if (action == ACTION_AGAIN || action == ACTION_WATCH)
        return guest->game && is_over(guest) && (guest->server || action == ACTION_WATCH);
    return steering_applies(action, guest->game, is_playing(guest));
}

static void enter(struct app *app)
{
    leaving_until = 0;
    was_over = is_over(app->guest);
    if (is_playing(app->guest))
        link_begin(&app->terminal.link, app->guest->timeline.present, app->now);
}

/* One stray Esc must not cost a player the match, or everyone if it is the host's. */
static enum scene_id go_back(struct app *app)
{
    if (is_over(app->guest))
        return SCENE_LOBBY;
    if (leaving_until || !is_playing(app->guest) || app->cramped)
        return SCENE_MENU;
    leaving_until = app->now + CONFIRM_WAIT;
    app->repaint = true;
    return SCENE_SAME;
}

static enum scene_id act(struct app *app, enum action action)
{
    struct link *link = &app->terminal.link;
    int player = 0;
    uint8_t order = steering_order(action, &player);

    if (order && !link_held_back(link, app->now))
        guest_order(app->guest, link_seen(link, app->now), order);
    if (action == ACTION_AGAIN)
        guest_say(app->guest, "start");
    if (action == ACTION_WATCH)
        return launch_replay_of(app, &app->guest->reader.record);
    return action == ACTION_BACK ? go_back(app) : SCENE_SAME;
}

/* The server's updates wake this often enough. */
static enum scene_id tick(struct app *app)
{
    struct guest *guest = app->guest;
    struct link *link = &app->terminal.link;

    if (was_over != is_over(guest) || (leaving_until && app->now >= leaving_until)) {
        leaving_until = 0;
        app->repaint = true;
    }
    was_over = is_over(guest);
    link_seen(link, app->now);
    guest_set_away(guest, is_playing(guest) && app->now >= link_deadline(link));
    return SCENE_SAME;
}

static void fill_panel(struct stage *stage, const struct guest *guest)
{
    if (is_over(guest)) {
        words_ending(&stage->panel, stage);
        if (!guest->server)
            line_add(&stage->footer, STYLE_DIM, "The host can start a rematch.");
    } else if (guest->countdown > 0) {
        line_add(panel_line(&stage->panel), STYLE_ACCENT, "Starting in %d", guest->countdown);
    }
    if (is_playing(guest) && (guest->countdown > 0 || guest->game->phase == PHASE_READY)) {
        line_add(&stage->footer, STYLE_PLAIN, "You are ");
        words_player(&stage->footer, stage, guest->seat);
    } else if (guest->seat == NO_SEAT && !is_over(guest)) {
        line_add(&stage->footer, STYLE_DIM, "%s",
                 guest->plays ? "Watching until the next match." : "Watching.");
    }
}

static void draw(struct app *app)
{
    static struct stage stage;
    const struct guest *guest = app->guest;

    /* In mid-update the game stands at an earlier move. */
    if (!guest->game || (guest->stage != UPDATE_DONE && !app->repaint))
        return;
    stage = (struct stage){
        .game = guest->game,
        .timeline = &guest->timeline,
        .you = guest->seat,
        .away = guest->away,
    };
    if (leaving_until)
        line_add(&stage.footer, STYLE_ACCENT, "Press it again to %s the match.",
                 guest->server ? "end" : "leave");
    else
        fill_panel(&stage, guest);
    if (stage_draw(app, &stage) && is_playing(guest))
        link_frame(&app->terminal.link, guest->timeline.present, app->now);
}

const struct scene scene_match = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
    .incremental = true,
};
