/* Waiting for a hosted match to start. The host can change the rules meanwhile. */
#include "app/dialog.h"
#include "app/follow.h"
#include "app/hints.h"
#include "app/launch.h"
#include "base/number.h"
#include "game/mode.h"
#include "pane/rows.h"
#include "view/hud.h"

enum {
    WIDTH = 40,
    RULES_WIDTH = 23,
    SEATS_WIDTH = 17,
    ROOMY_SEATS_WIDTH = 28,
    BODY_ROWS = SEATS_MAX + 5
};

static const struct command commands[] = {
    {ACTION_SELECT, "start", NULL}, ARROW_COMMANDS("set"),     {ACTION_REMOVE, "remove", NULL},
    {ACTION_BACK, "leave", NULL},   {ACTION_HELP, NULL, NULL}, {0},
};

static const struct setting *settings[ROW_SETTINGS_MAX];
static int rule_count;
static int chosen;   /* down the rules, then down the guests */
static int unwanted; /* the id of the member whose removal is in question */

static bool offers(const struct app *app, enum action action)
{
    if (action == ACTION_REMOVE && app->client->lobby.count < 2)
        return false;
    return app->client->server || action == ACTION_BACK || action == ACTION_HELP;
}

static void enter(struct app *app)
{
    (void)app;
    rule_count = rows_list(SETTING_RULE, settings);
}

static const struct scene *remove_unwanted(struct app *app)
{
    client_say(app->client, "remove %d", unwanted);
    return STAY;
}

static const struct scene *ask_to_remove(struct app *app)
{
    static struct message text;
    static const struct dialog dialog = {text.text, "Keep", "Remove", STAY, remove_unwanted};

    chosen = max(chosen, rule_count);
    const struct member *member = &app->client->lobby.member[1 + chosen - rule_count];
    unwanted = member->id;
    message_set(&text, "Remove %s?", member->name);
    return dialog_open(app, &dialog);
}

/* Values that a match cannot have are passed over. */
static void change_rule(struct app *app, const struct setting *setting, int step)
{
    struct settings wanted = app->settings;
    struct buffer value = {0};
    struct message error;
    struct setup setup;
    int tries = 0;

    do {
        if (++tries > MODES)
            return;
        rows_step(setting, &wanted, step);
    } while (!setup_hosted(&wanted, launch_window(), &setup, &error));
    if (setting == setting_named("size") && wanted.rules.fit)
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
    int step = action == ACTION_UP || action == ACTION_LEFT ? -1 : 1;
    bool sideways = (action == ACTION_LEFT || action == ACTION_RIGHT) && chosen < rule_count;

    if (action == ACTION_SELECT)
        client_say(app->client, "start");
    else if (sideways && settings[chosen] == setting_named("rivals"))
        client_say(app->client, "rivals %d", max(0, lobby->rivals + step));
    else if (sideways)
        change_rule(app, settings[chosen], step);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        chosen = cycle(chosen, step, rule_count + max(lobby->count - 1, 0));
    else if (action == ACTION_REMOVE)
        return ask_to_remove(app);
    return action == ACTION_BACK ? follow_leave(app, &scene_menu) : STAY;
}

static const struct scene *tick(struct app *app)
{
    chosen = min(chosen, rule_count - 1 + max(app->client->lobby.count - 1, 0));
    if (app->client->server)
        app->settings.rules.rivals = app->client->lobby.rivals;
    client_set_away(app->client, false);
    return STAY;
}

static void draw_seat(const struct client *client, int seat, int x, int y, int width)
{
    const struct lobby *lobby = &client->lobby;
    bool here = client->server && seat > 0 && seat == 1 + chosen - rule_count;
    struct line line = {0};

    if (seat < lobby->count)
        line_add(&line, here ? STYLE_CHOSEN : STYLE_STRONG, " %s ",
                 hud_short_name(lobby->member[seat].name, width - (seat ? 2 : 6)).text);
    else if (seat < lobby->count + lobby->rivals)
        line_add(&line, STYLE_PLAIN, " computer rival");
    else
        line_add(&line, STYLE_DIM, " free seat");
    line_add(&line, STYLE_DIM, "%s", seat ? "" : "host");
    line_draw(&line, x, y);
}

static void draw_rules(const struct app *app, int x, int y)
{
    for (int i = 0; i < rule_count; i++) {
        struct choice choice = setting_describe(settings[i], &app->settings);
        if (settings[i] == setting_named("rivals"))
            snprintf(choice.value, sizeof choice.value, "%d", app->client->lobby.rivals);
        rows_draw(settings[i]->label, &choice, i == chosen, x, y + i, RULES_WIDTH);
    }
}

static void draw(struct app *app)
{
    const struct client *client = app->client;
    const struct lobby *lobby = &client->lobby;
    const struct mode *mode = modes[lobby->rules.mode];
    int seats_width =
        canvas_columns() > WIDTH + ROOMY_SEATS_WIDTH ? ROOMY_SEATS_WIDTH : SEATS_WIDTH;
    int left = (canvas_columns() - (client->server ? RULES_WIDTH + seats_width : SEATS_WIDTH)) / 2;
    struct line rules = {0};
    struct line watchers = {0};

    if (!app_fits(app, WIDTH, BODY_ROWS + 3))
        return;
    int top = hints_page(app, "Lobby", BODY_ROWS);
    if (!lobby->known) {
        widget_paragraph("Waiting for the host to answer.", STYLE_DIM, top);
        return;
    }
    line_add(&rules, STYLE_STRONG, "%s", describe_rules(&lobby->rules).text);
    line_centre(&rules, top);
    widget_paragraph(mode->min_seats == 1 && lobby->count > 1 ? "With guests, the last alive wins."
                                                              : mode->summary,
                     STYLE_DIM, top + 1);
    if (client->server)
        draw_rules(app, left, top + 3);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        draw_seat(client, seat,
                  left + (client->server ? RULES_WIDTH + (seats_width - SEATS_WIDTH) / 3 : 0),
                  top + 3 + seat, seats_width);
    if (lobby->watchers)
        line_add(&watchers, STYLE_DIM, "%d watching", lobby->watchers);
    line_centre(&watchers, top + BODY_ROWS - 2);
    widget_paragraph(client->server ? "Others here join with: snake --join"
                                    : "Waiting for the host to start.",
                     STYLE_PLAIN, top + BODY_ROWS - 1);
}

const struct scene scene_lobby = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .tick = tick,
    .draw = draw,
};
