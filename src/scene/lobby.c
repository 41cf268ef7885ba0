/* Waiting for a hosted match to start. The host can change the rules meanwhile. */
#include <stdlib.h>
#include <string.h>

#include "app/dialog.h"
#include "app/hints.h"
#include "app/launch.h"
#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/unicode.h"
#include "game/mode.h"
#include "pane/choices.h"
#include "pane/showcase.h"
#include "view/hud.h"

enum { WIDTH = 40, RULES_WIDTH = 23, SEATS_WIDTH = 12, ROOMY_WIDTH = 26, GUTTER = 2 };
enum { PREVIEW_WIDTH = 39 }; /* what the usual board takes at a pixel to a cell */
enum { HEAD_ROWS = 3, BODY_ROWS = HEAD_ROWS + SEATS_MAX + 2, WIDEST = 150, TALLEST = 50 };

static const struct command commands[] = {
    {ACTION_SELECT, N_("start"), NULL},  ARROW_COMMANDS(N_("set")),
    {ACTION_REMOVE, N_("remove"), NULL}, {ACTION_BACK, N_("leave"), NULL},
    {ACTION_HELP, NULL, NULL},           {0},
};

static struct list list; /* down the rules, then down the guests */
static int unwanted;     /* the id of the member whose removal is in question */
static struct showcase showcase;
static struct message previewed; /* the rules and the number of snakes */

static bool offers(const struct app *app, enum action action)
{
    if (action == ACTION_REMOVE && app->client->lobby.count < 2)
        return false;
    return app->client->hosting || action == ACTION_BACK || action == ACTION_HELP;
}

/* 0 or less while a rule is chosen. */
static int chosen_seat(void)
{
    return 1 + list.chosen - RULE_CHOICES;
}

static const struct scene *remove_unwanted(struct app *app)
{
    client_say(app->client, "remove %d", unwanted);
    return STAY;
}

static const struct scene *ask_to_remove(struct app *app)
{
    static struct message text;
    static const struct dialog dialog = {text.text, N_("Keep"), N_("Remove"), STAY,
                                         remove_unwanted};

    list.chosen = max(list.chosen, RULE_CHOICES);
    const struct member *member = &app->client->lobby.member[chosen_seat()];
    unwanted = member->id;
    message_set(&text, _("Remove %s?"), unicode_for_terminal(member->name).text);
    return dialog_open(app, &dialog);
}

/* Values that a match cannot have are passed over. */
static void change_rule(struct app *app, enum choice_id id, int step)
{
    const struct setting *setting = setting_named(choice_describe(id, &app->settings).setting);
    struct settings wanted = app->settings;
    struct buffer value = {0};
    struct message error;
    struct setup setup;
    int tries = 0;

    do {
        if (++tries > MODES)
            return;
        choice_step(id, &wanted, step);
    } while (!setup_hosted(&wanted, launch_window(), &setup, &error));
    if (id == CHOICE_SIZE && wanted.rules.fit)
        buffer_printf(&value, "%dx%d", setup.rules.width, setup.rules.height);
    else
        setting_write(setting, &wanted, &value);
    if (value.bytes)
        client_say(app->client, "set %s %s", setting->name, value.bytes);
    app->settings = wanted;
    buffer_free(&value);
    setup_free(&setup);
}

static const struct scene *act(struct app *app, enum action action)
{
    const struct lobby *lobby = &app->client->lobby;
    int step = (action == ACTION_RIGHT) - (action == ACTION_LEFT);

    list_act(&list, action);
    if (action == ACTION_SELECT)
        client_say(app->client, "start");
    else if (step && list.chosen == CHOICE_RIVALS)
        client_say(app->client, "rivals %d", max(0, lobby->rivals + step));
    else if (step && list.chosen < RULE_CHOICES)
        change_rule(app, (enum choice_id)list.chosen, step);
    else if (action == ACTION_REMOVE)
        return ask_to_remove(app);
    return action == ACTION_BACK ? dialog_leave_match(app, &scene_menu) : STAY;
}

/* A guest does not have the host's own mazes, and is shown nothing for one. */
static void update_preview(struct app *app)
{
    const struct lobby *lobby = &app->client->lobby;
    int snakes = min(lobby->count + lobby->rivals, SEATS_MAX);
    struct settings settings = app->settings;
    struct message wanted;

    message_set(&wanted, "%s %d", describe_rules(&lobby->rules).text, snakes);
    if (text_same(wanted.text, previewed.text))
        return;
    previewed = wanted;
    lobby_recall(lobby, &settings);
    settings.rules.rivals = snakes - 1;
    settings.bot_count = 0;
    if (app->client->hosting && *lobby->rules.level)
        settings.rules.level = app->settings.rules.level;
    showcase_clear(&showcase);
    if (*settings.rules.level.text || !*lobby->rules.level)
        showcase_rules(&showcase, &settings, launch_window(), app->now);
    app->repaint = true;
}

static void leave(struct app *app)
{
    (void)app;
    showcase_clear(&showcase);
    previewed.text[0] = '\0';
}

static const struct scene *tick(struct app *app)
{
    list_resize(&list, RULE_CHOICES + max(app->client->lobby.count - 1, 0));
    if (app->client->hosting)
        app->settings.rules.rivals = app->client->lobby.rivals;
    client_set_away(app->client, false);
    if (app->client->lobby.known)
        update_preview(app);
    app->repaint |= app->dirty;
    return STAY;
}

static void write_seat(struct line *line, int seat, int columns, const void *context)
{
    const struct lobby *lobby = context;
    /* TRANSLATORS: Follows the name of the player who opened the match. At most 6 columns. */
    const char *role = seat ? "" : _("host");

    if (seat < lobby->count)
        line_add(line, STYLE_STRONG, " %s ",
                 hud_short_name(unicode_for_terminal(lobby->member[seat].name).text,
                                columns - 2 - columns_of(role))
                     .text);
    else if (seat < lobby->count + lobby->rivals)
        /* TRANSLATORS: This and "free seat" have at most 13 columns. */
        line_add(line, STYLE_PLAIN, " %s", _("computer rival"));
    else
        line_add(line, STYLE_DIM, " %s", _("free seat"));
    line_add(line, STYLE_DIM, "%s", role);
}

static void write_rule(struct line *line, int index, int columns, const void *context)
{
    const struct app *app = context;
    struct choice choice = choice_describe((enum choice_id)index, &app->settings);

    if (index == CHOICE_RIVALS)
        snprintf(choice.value, sizeof choice.value, "%d", app->client->lobby.rivals);
    choice_write(line, &choice, index == list.chosen, columns);
}

/* The directory is given in full, and quoted for a shell if it needs to be. */
static struct message invitation(const struct app *app)
{
    const struct path *shared = &app->settings.shared_dir;
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    char *full = *shared->text ? realpath(shared->text, NULL) : NULL;
    const char *quote = full && full[strspn(full, plain)] ? "'" : "";
    struct buffer command = {0};
    struct message text;

    buffer_printf(&command, "%s --join%s%s", app->program, full ? " --shared-dir " : "", quote);
    for (const char *at = full; at && *at; at++)
        buffer_printf(&command, *at == '\'' ? "'\\'%c" : "%c", *at);
    message_set(&text, "%s%s", command.bytes, quote);
    buffer_free(&command);
    free(full);
    return text;
}

static int rules_columns(const struct app *app)
{
    int widest = RULES_WIDTH;

    for (enum choice_id id = 0; id < RULE_CHOICES; id++) {
        struct choice choice = choice_describe(id, &app->settings);
        widest = max(widest, choice_columns(&choice));
    }
    return widest;
}

/* The host's rules, the seats and the preview stand side by side. If there is room, the seats go
 * under the rules instead. */
static void draw_columns(struct app *app, struct area room)
{
    bool hosting = app->client->hosting;
    bool stacked = room.rows > RULE_CHOICES + SEATS_MAX;
    int least =
        max(SEATS_WIDTH, max(columns_of(_("computer rival")), columns_of(_("free seat"))) + 1);
    int rules_width = min(rules_columns(app), room.columns - (stacked ? 0 : least));
    int beside = hosting && !stacked ? rules_width : 0;
    int below = hosting && stacked ? RULE_CHOICES + 1 : 0;
    int spare = room.columns - beside;
    int seats_width = max(below ? rules_width : 0, clamp(spare - GUTTER - PREVIEW_WIDTH,
                                                         min(least + 1, spare), ROOMY_WIDTH));
    int taken = beside + seats_width + GUTTER;
    int width = min(room.columns - taken, 4 * room.rows);
    bool previews = showcase.game && width >= ROOMY_WIDTH;
    int x = room.x + (room.columns - taken - (previews ? width : -GUTTER)) / 2;
    int y = room.y + (room.rows - below - SEATS_MAX) / 2;

    if (previews)
        app->next_frame =
            showcase_draw(&showcase, app, (struct area){x + taken, room.y, width, room.rows});
    if (hosting)
        list_draw(&(struct list){write_rule, RULE_CHOICES, .chosen = list.chosen},
                  (struct area){x, y, beside ? beside : seats_width, RULE_CHOICES}, app);
    list_draw(&(struct list){write_seat, SEATS_MAX,
                             .chosen = hosting && chosen_seat() > 0 ? chosen_seat() : -1},
              (struct area){x + beside, y + below, seats_width, SEATS_MAX}, &app->client->lobby);
}

/* In the smallest window the command for guests covers the lines above it. */
static void draw(struct app *app)
{
    const struct lobby *lobby = &app->client->lobby;
    const struct mode *mode = modes[lobby->rules.mode];
    bool hosting = app->client->hosting;
    struct line watchers = {0};
    struct area body;

    if (!hints_page(app, (struct page){_("Lobby"), WIDEST, TALLEST, WIDTH, BODY_ROWS}, &body))
        return;
    if (!lobby->known) {
        widget_paragraph(_("Waiting for the host to answer."), STYLE_DIM, body.y + body.rows / 2);
        return;
    }
    struct message command = hosting ? invitation(app) : (struct message){""};
    int command_rows = widget_paragraph(command.text, 0, -1);
    int rows = max(body.rows - command_rows, BODY_ROWS);
    int head = widget_passage(describe_rules(&lobby->rules).text, STYLE_STRONG, body.y, 2);
    head += widget_passage(mode->min_seats == 1 && !mode->time_limit_ms && lobby->count > 1
                               ? _("With guests, the last alive wins.")
                               : _(mode->summary),
                           STYLE_DIM, body.y + head, HEAD_ROWS + 1 - head);
    head = max(head, HEAD_ROWS);
    draw_columns(
        app, (struct area){body.x, body.y + head, body.columns, max(rows - head - 2, SEATS_MAX)});
    if (lobby->watchers)
        line_add(&watchers, STYLE_DIM, P_("%d watching", "%d watching", lobby->watchers),
                 lobby->watchers);
    line_centre(&watchers, body.y + rows - 2);
    /* TRANSLATORS: At most 40 columns. A command follows the first. */
    widget_paragraph(hosting ? _("Others here join with:") : _("Waiting for the host to start."),
                     STYLE_PLAIN, body.y + rows - 1);
    widget_paragraph(command.text, STYLE_ACCENT, body.y + body.rows - command_rows);
}

const struct scene scene_lobby = {
    .commands = commands,
    .offers = offers,
    .act = act,
    .tick = tick,
    .draw = draw,
    .leave = leave,
    .incremental = true,
};
