/* A hosted match, played or watched. The server keeps the time, so nothing here can pause it. */
#include "scene/steering.h"
#include "scene/words.h"

static const struct command commands[] = {
    STEERING_COMMANDS("steer"),
    {ACTION_AGAIN, "rematch", NULL},
    {ACTION_BACK, "leave", NULL},
    {ACTION_HELP, "help", NULL},
    {0},
};

static unsigned match_number; /* that the link is counting the frames of */
static bool was_over, said_away;
static bool leaving; /* Esc was the last key */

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

    if (action == ACTION_AGAIN)
        return guest->server && is_over(guest);
    return steering_applies(action, guest->game, is_playing(guest));
}

static void start_counting(struct app *app)
{
    match_number = app->guest->match_number;
    if (is_playing(app->guest))
        link_begin(&app->terminal.link, app->guest->timeline.present, app->now);
    app->repaint = true;
}

static void enter(struct app *app)
{
    leaving = said_away = false;
    start_counting(app);
}

static enum scene_id act(struct app *app, enum action action)
{
    struct guest *guest = app->guest;
    int player = 0;
    uint8_t order = steering_order(action, &player);
    bool confirmed = leaving;

    /* One stray Esc must not cost a player the match, or everyone if it is the host's. */
    leaving = action == ACTION_BACK;
    app->repaint |= leaving != confirmed;
    if (order)
        guest_order(guest, link_seen(&app->terminal.link, app->now), order);
    else if (action == ACTION_AGAIN)
        guest_say(guest, "start");
    else if (leaving && is_over(guest))
        return SCENE_LOBBY;
    return leaving && (confirmed || !is_playing(guest)) ? SCENE_MENU : SCENE_SAME;
}

static instant deadline(const struct app *app)
{
    return is_playing(app->guest) && app->terminal.link.automatic
               ? link_deadline(&app->terminal.link)
               : NEVER;
}

static enum scene_id tick(struct app *app)
{
    struct guest *guest = app->guest;
    struct link *link = &app->terminal.link;

    if (guest->ended)
        return SCENE_MENU;
    if (guest->game && (guest->match_number != match_number || was_over != is_over(guest)))
        start_counting(app);
    was_over = is_over(guest);
    link_seen(link, app->now);
    bool away =
        (is_playing(guest) && link_stalls(link, app->now)) || !link_recovers(link, false, app->now);
    if (away != said_away) {
        guest_say(guest, away ? "away" : "here");
        if (!away)
            start_counting(app);
    }
    said_away = away;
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
    if (leaving)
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
    .deadline = deadline,
    .draw = draw,
    .incremental = true,
};
