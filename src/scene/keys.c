/* The keys as they are bound now. Each can be changed by pressing another. */
#include <string.h>

#include "app/dialog.h"
#include "app/hints.h"
#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"
#include "store/preferences.h"

enum { COLUMN = 35, KEYS_SHOWN = 5, TALL = ACTIONS - ACTION_PAUSE };

static const struct command commands[] = {
    {ACTION_SELECT, N_("change"), NULL},
    ARROW_COMMANDS(N_("choose")),
    {ACTION_REMOVE, N_("reset all"), NULL},
    {ACTION_BACK, N_("back"), NULL},
    {ACTION_HELP, NULL, NULL},
    {ACTION_RAW_KEY, NULL, NULL},
    {ACTION_INTERRUPT, NULL, NULL},
    {0},
};

/* The first column. Directions come in the order of the fingers, as in w a s d. The other actions
 * follow from row TALL. */
static const struct row {
    enum action action;
    const char *heading;
} steering[TALL] = {
    {.heading = N_("Steering")}, {ACTION_UP, NULL},
    {ACTION_LEFT, NULL},         {ACTION_DOWN, NULL},
    {ACTION_RIGHT, NULL},        {ACTION_FIRE, NULL},
    {ACTION_HELLO, NULL},        {ACTION_PRAISE, NULL},
    {ACTION_OOPS, NULL},         [10] = {.heading = N_("A second player")},
    {ACTION_UP2, NULL},          {ACTION_LEFT2, NULL},
    {ACTION_DOWN2, NULL},        {ACTION_RIGHT2, NULL},
    {ACTION_FIRE2, NULL},
};

static int chosen;
static bool listening;

static enum action action_at(int row)
{
    return row < TALL ? steering[row].action : (enum action)(ACTION_PAUSE + row - TALL);
}

static bool offers(const struct app *app, enum action action)
{
    (void)app;
    return action == ACTION_BACK || action == ACTION_INTERRUPT ||
           listening == (action == ACTION_RAW_KEY);
}

static void enter(struct app *app)
{
    (void)app;
    chosen = 1;
    listening = false;
}

static void remember(const struct app *app)
{
    struct buffer text = {0};

    bindings_write(&app->bindings, &text);
    preferences_remember_keys(text);
}

static const struct scene *reset(struct app *app)
{
    memset(app->bindings.chosen, 0, sizeof app->bindings.chosen);
    remember(app);
    return STAY;
}

static bool is_direction(int row)
{
    enum action action = row < TALL ? action_at(row) : ACTION_NONE;

    return action && action != ACTION_FIRE && action != ACTION_FIRE2;
}

/* A direction leads on to the next, since a layout that moves one moves all four. */
static const struct scene *capture(struct app *app, int key)
{
    struct message error;

    app->dirty = true;
    app_clear_notice(app);
    if (!bindings_choose(&app->bindings, action_at(chosen), key, &error))
        return app_notify(app, &error);
    remember(app);
    listening = is_direction(chosen) && is_direction(chosen + 1);
    chosen += listening;
    return STAY;
}

static void move_to(int row, int step)
{
    for (chosen = row; !action_at(chosen);)
        chosen = cycle(chosen, step, 2 * TALL);
}

static const struct scene *act(struct app *app, enum action action)
{
    static const struct dialog resetting = {N_("Forget all the keys that were chosen here?"),
                                            N_("Keep them"), N_("Reset"), STAY, reset};
    int step = action == ACTION_DOWN ? 1 : -1;

    app_clear_notice(app);
    if (action == ACTION_REMOVE)
        return dialog_open(app, &resetting);
    if (action == ACTION_BACK && !listening)
        return BACK;
    if (action == ACTION_UP || action == ACTION_DOWN)
        move_to(cycle(chosen, step, 2 * TALL), step);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        move_to(chosen == TALL ? 1 : (chosen + TALL) % (2 * TALL), step);
    listening = action == ACTION_SELECT;
    return STAY;
}

static int label_columns(void)
{
    int widest = 0;

    for (enum action action = ACTION_UP; action < ACTIONS; action++)
        widest = max(widest, columns_of(action_summary(action)));
    return widest + 1;
}

static void write_row(struct line *line, int row, int columns, const void *app)
{
    enum action action = action_at(row);

    (void)columns;
    if (!action) {
        line_add(line, STYLE_DIM, " %s", steering[row].heading ? _(steering[row].heading) : "");
        return;
    }
    line_add(line, STYLE_PLAIN, " ");
    line_left(line, STYLE_PLAIN, label_columns(), action_summary(action));
    if (row == chosen && listening)
        line_add(line, STYLE_ACCENT, _("press a key"));
    else
        hints_add_keys(line, app, action, false, KEYS_SHOWN);
    if (line_width(line) == 1 + label_columns())
        line_add(line, STYLE_DIM, "%s",
                 action == ACTION_QUIT ? C_("key", "Ctrl-C") : C_("key", "none"));
}

static int row_columns(const struct app *app)
{
    int widest = COLUMN;

    for (int row = 0; row < 2 * TALL; row++) {
        struct line line = {0};
        write_row(&line, row, 0, app);
        widest = max(widest, line_width(&line) + 1);
    }
    return widest;
}

static void draw(struct app *app)
{
    int columns = row_columns(app);
    bool halved = canvas_columns() >= 2 * columns;
    struct message heading;
    struct area body;

    message_set(&heading, listening ? _("Which key for '%s'?") : _("Keys"),
                action_summary(action_at(chosen)));
    if (!hints_page(app,
                    (struct page){heading.text, halved ? 2 * columns : columns,
                                  halved ? TALL : 2 * TALL, COLUMN, 5},
                    &body))
        return;
    body.x += halved;
    list_draw(&(struct list){write_row, 2 * TALL, chosen, label_columns(), halved}, body, app);
}

const struct scene scene_keys = {
    .commands = commands,
    .offers = offers,
    .enter = enter,
    .act = act,
    .capture = capture,
    .draw = draw,
};
