#include "app/dialog.h"
#include "app/display.h"
#include "app/hints.h"
#include "app/turn.h"
#include "base/i18n.h"
#include "base/unicode.h"

/* Some terminals send one notch of the mouse wheel as several presses of an arrow, with no more
 * than this between them. A finger is slower. */
#define WHEEL_GAP (40 * MILLISECONDS)

static int last_key;

static void release_held(struct app *app)
{
    app->held_until = 0;
    if (app->held_action)
        stack_act(app, app->held_action);
}

static bool is_arrow(int key)
{
    return key == CODE_UP || key == CODE_DOWN || key == CODE_LEFT || key == CODE_RIGHT;
}

/* A player who presses these has not noticed that a key is wanted, or has pressed one twice. */
static bool cancels_capture(int key)
{
    return key == CODE_ESCAPE || key == CODE_ENTER || is_arrow(key) || key == last_key;
}

static bool is_late_pause(const struct app *app, int key)
{
    return app->now < app->play_ended_at + LATE_KEY_TIME &&
           (bindings_match(&app->bindings, ACTION_PAUSE, false, key) ||
            bindings_match(&app->bindings, ACTION_BACK, false, key));
}

static enum action translate(const struct app *app, int key)
{
    bool shared = app_offers(app, ACTION_UP2);

    if (key == CODE_FOCUS_LOST || is_late_pause(app, key))
        return ACTION_NONE;
    if (app_offers(app, ACTION_RAW_KEY))
        return cancels_capture(key) ? ACTION_BACK : ACTION_RAW_KEY;
    if (bindings_match(&app->bindings, ACTION_QUIT, shared, key))
        return ACTION_QUIT;
    if (bindings_match(&app->bindings, ACTION_REDRAW, shared, key))
        return ACTION_REDRAW;
    for (const struct command *command = app->scene->commands; command->action; command++)
        if (app_offers(app, command->action) &&
            bindings_match(&app->bindings, command->action, shared, key))
            return command->action;
    return key > 0 && unicode_is_visible(key) && app_offers(app, ACTION_UNBOUND) ? ACTION_UNBOUND
                                                                                 : ACTION_NONE;
}

static const struct scene *do_without_answers(struct app *app)
{
    link_waive(&app->terminal.link);
    return STAY;
}

/* The player may be tapping at a frozen screen, or the terminal may really have stopped
 * answering. The way on takes a key that only the notice names, so blind tapping cannot find it. */
static void offer_way_on(struct app *app, int key)
{
    static const struct dialog dialog = {N_("Play on, with no guard against stalls?"), N_("Wait"),
                                         N_("Play on"), STAY, do_without_answers};
    struct message advice;

    link_check(&app->terminal.link, app->now);
    message_set(&advice, _("The terminal is not answering. If it never will, press %s."),
                hints_key(app, ACTION_REMOVE).text);
    app_notify(app, &advice);
    if (bindings_match(&app->bindings, ACTION_REMOVE, false, key))
        dialog_open(app, &dialog);
    app->dirty = true;
}

void dispatch_note_key(struct app *app)
{
    audience_key(&app->audience, app_link(app).seen, app->now);
}

static void take_key(struct app *app, int key)
{
    enum action action = translate(app, key);
    /* Keys that a stall held back were meant for a game that has moved on or stopped. */
    bool fresh = app_link(app).flow < FLOW_CALMING;
    bool usable = fresh && (!app->cramped || action == ACTION_BACK);

    if (key == CODE_FOCUS_LOST && fresh) {
        stack_act(app, ACTION_INTERRUPT);
    } else if (action == ACTION_REDRAW) {
        display_take(app);
    } else if (action == ACTION_RAW_KEY && usable) {
        stack_go(app, app->scene->capture(app, key));
    } else if (action && usable && is_arrow(key) && app_offers(app, ACTION_RESUME)) {
        app->held_action = action;
        app->held_until = app->now + WHEEL_GAP;
    } else if (action == ACTION_QUIT || (action && usable)) {
        app->play_ended_at = 0; /* this key shows that the player has seen the ending */
        stack_act(app, action);
    }
    if (app->scene && action != ACTION_QUIT && app_link(app).flow == FLOW_SILENT)
        offer_way_on(app, key);
}

void dispatch_keys(struct app *app)
{
    bool was_silent = app_link(app).flow == FLOW_SILENT;

    for (int key; app->scene && (key = terminal_key(&app->terminal, app->now));) {
        const struct scene *next = STAY;
        if (key == CODE_PASTED) {
            if (app->scene->paste && !app->dialog)
                stack_go(app, app->scene->paste(app, &app->terminal.pasted));
            continue;
        }
        if (key != CODE_FOCUS_LOST)
            dispatch_note_key(app);
        if (app->held_until && key == last_key) {
            app->held_action = ACTION_NONE;
            app->held_until = app->now + WHEEL_GAP;
            continue;
        }
        release_held(app);
        if (app->dialog && dialog_answer(app, key, &next))
            stack_go(app, next);
        else
            take_key(app, key);
        last_key = key;
    }
    if (app->now >= app->held_until)
        release_held(app);
    if (was_silent && app_link(app).flow != FLOW_SILENT) {
        dialog_close(app);
        app_clear_notice(app);
    }
}
