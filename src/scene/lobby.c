/* Waiting for a hosted match to start. The host can change the rules meanwhile. */
#include <stdlib.h>
#include <string.h>

#include "app/dialog.h"
#include "app/hints.h"
#include "app/launch.h"
#include "base/number.h"
#include "game/mode.h"
#include "pane/choices.h"
#include "view/hud.h"

enum {
    WIDTH = 40,
    RULES_WIDTH = 23,
    SEATS_WIDTH = 17,
    ROOMY_SEATS_WIDTH = 28,
    BODY_ROWS = SEATS_MAX + 5,
    LEAST_ROWS = BODY_ROWS + 3 /* in which the command for guests covers the last rows */
};

static const struct command commands[] = {
    {ACTION_SELECT, "start", NULL}, ARROW_COMMANDS("set"),     {ACTION_REMOVE, "remove", NULL},
    {ACTION_BACK, "leave", NULL},   {ACTION_HELP, NULL, NULL}, {0},
};

static struct list list; /* down the rules, then down the guests */
static int unwanted;     /* the id of the member whose removal is in question */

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
    static const struct dialog dialog = {text.text, "Keep", "Remove", STAY, remove_unwanted};

    list.chosen = max(list.chosen, RULE_CHOICES);
    const struct member *member = &app->client->lobby.member[chosen_seat()];
    unwanted = member->id;
    message_set(&text, "Remove %s?", member->name);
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

static const struct scene *tick(struct app *app)
{
    list_resize(&list, RULE_CHOICES + max(app->client->lobby.count - 1, 0));
    if (app->client->hosting)
        app->settings.rules.rivals = app->client->lobby.rivals;
    client_set_away(app->client, false);
    return STAY;
}

static void write_seat(struct line *line, int seat, int columns, const void *context)
{
    const struct lobby *lobby = context;

    if (seat < lobby->count)
        line_add(line, STYLE_STRONG, " %s ",
                 hud_short_name(lobby->member[seat].name, columns - (seat ? 2 : 6)).text);
    else if (seat < lobby->count + lobby->rivals)
        line_add(line, STYLE_PLAIN, " computer rival");
    else
        line_add(line, STYLE_DIM, " free seat");
    line_add(line, STYLE_DIM, "%s", seat ? "" : "host");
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
static struct message invitation(const struct path *shared)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    char *full = *shared->text ? realpath(shared->text, NULL) : NULL;
    const char *quote = full && full[strspn(full, plain)] ? "'" : "";
    struct buffer command = {0};
    struct message text;

    buffer_printf(&command, "snake --join%s%s", full ? " --shared-dir " : "", quote);
    for (const char *at = full; at && *at; at++)
        buffer_printf(&command, *at == '\'' ? "'\\'%c" : "%c", *at);
    message_set(&text, "%s%s", command.bytes, quote);
    buffer_free(&command);
    free(full);
    return text;
}

static void draw(struct app *app)
{
    const struct lobby *lobby = &app->client->lobby;
    const struct mode *mode = modes[lobby->rules.mode];
    bool hosting = app->client->hosting;
    bool roomy = canvas_columns() > WIDTH + ROOMY_SEATS_WIDTH;
    int seats_width = roomy ? ROOMY_SEATS_WIDTH : SEATS_WIDTH;
    struct message command = hosting ? invitation(&app->settings.shared_dir) : (struct message){""};
    int command_rows = widget_paragraph(command.text, 0, -1);
    int extra_rows = clamp(canvas_rows() - LEAST_ROWS, 0, command_rows);
    struct line rules = {0};
    struct line watchers = {0};
    struct area body;

    if (!hints_page(app,
                    (struct page){"Lobby", hosting ? RULES_WIDTH + seats_width : SEATS_WIDTH,
                                  BODY_ROWS + extra_rows, .least_columns = WIDTH},
                    &body))
        return;
    if (!lobby->known) {
        widget_paragraph("Waiting for the host to answer.", STYLE_DIM, body.y);
        return;
    }
    line_add(&rules, STYLE_STRONG, "%s", describe_rules(&lobby->rules).text);
    line_centre(&rules, body.y);
    widget_paragraph(mode->min_seats == 1 && !mode->time_limit_ms && lobby->count > 1
                         ? "With guests, the last alive wins."
                         : mode->summary,
                     STYLE_DIM, body.y + 1);
    if (hosting) {
        list_draw(&(struct list){write_rule, RULE_CHOICES, .chosen = list.chosen},
                  (struct area){body.x, body.y + 3, RULES_WIDTH, SEATS_MAX}, app);
        body.x += RULES_WIDTH + 3 * roomy;
    }
    list_draw(&(struct list){write_seat, SEATS_MAX,
                             .chosen = hosting && chosen_seat() > 0 ? chosen_seat() : -1},
              (struct area){body.x, body.y + 3, seats_width, SEATS_MAX}, lobby);
    if (lobby->watchers)
        line_add(&watchers, STYLE_DIM, "%d watching", lobby->watchers);
    line_centre(&watchers, body.y + BODY_ROWS - 2);
    widget_paragraph(hosting ? "Others here join with:" : "Waiting for the host to start.",
                     STYLE_PLAIN, body.y + BODY_ROWS - 1);
    widget_paragraph(command.text, STYLE_STRONG, body.y + BODY_ROWS + extra_rows - command_rows);
}

const struct scene scene_lobby = {
    .commands = commands,
    .offers = offers,
    .act = act,
    .tick = tick,
    .draw = draw,
};
