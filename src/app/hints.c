#include "app/hints.h"

#include <string.h>

#include "base/number.h"

void hints_add_keys(struct line *line, const struct app *app, enum action action, bool shared,
                    int most)
{
    int keys[KEYS_EACH_ACTION];
    int count = min(bindings_keys(&app->bindings, action, shared, keys), most);
    for (int i = 0; i < count; i++)
        line_add(line, STYLE_STRONG, "%s%s", i ? " " : "", key_spell(keys[i]).text);
}

struct line hints_key(const struct app *app, enum action action)
{
    struct line name = {0};

    hints_add_keys(&name, app, action, false, 1);
    return name;
}

void hints_add_steering(struct line *line, const struct app *app, enum action up, bool shared)
{
    static const unsigned as_laid_out[] = {UP, LEFT, DOWN, RIGHT};

    if (!app->bindings.chosen[up] && bindings_match(&app->bindings, up, shared, CODE_UP)) {
        line_add(line, STYLE_STRONG, "arrows");
        return;
    }
    for (int i = 0; i < DIRECTIONS; i++)
        hints_add_keys(line, app, up + as_laid_out[i], shared, 1);
}

static void add_hint_keys(struct line *line, const struct app *app, const struct command *command)
{
    bool shared = app_offers(app, ACTION_UP2);

    if (command->action == ACTION_UP && !command->keys) {
        hints_add_steering(line, app, ACTION_UP, shared);
        if (shared) {
            line_add(line, STYLE_DIM, ", ");
            hints_add_steering(line, app, ACTION_UP2, true);
        }
    } else if (command->keys && *command->keys) {
        line_add(line, STYLE_STRONG, "%s", command->keys);
    } else {
        hints_add_keys(line, app, command->action, shared, 1);
    }
    if ((command->keys && !*command->keys) || (shared && command->action == ACTION_FIRE)) {
        line_add(line, STYLE_PLAIN, " ");
        hints_add_keys(line, app, command->keys ? command[1].action : ACTION_FIRE2, shared, 1);
    }
}

static void add_hint(struct line *hints, const struct app *app, const struct command *command,
                     int room)
{
    struct line longer = *hints;

    line_add(&longer, STYLE_PLAIN, "%s", hints->length ? "   " : "");
    int before = longer.length;
    add_hint_keys(&longer, app, command);
    if (longer.length == before && command->action == ACTION_QUIT)
        line_add(&longer, STYLE_STRONG, "Ctrl-C"); /* its key has been taken for something else */
    if (longer.length == before)
        return;
    line_add(&longer, STYLE_DIM, " %s", command->label);
    if (line_width(&longer) <= room)
        *hints = longer;
}

/* In a narrow window, room is kept for the way back. */
struct line hints_line(const struct app *app)
{
    static const struct command quit = {ACTION_QUIT, "quit", NULL};
    struct line hints = {0};
    int room = canvas_columns() - 1;
    int kept = 0;

    for (const struct command *command = app->scene->commands; command->action; command++)
        if (command->label && command->action == ACTION_BACK)
            kept = (int)strlen("   Esc ") + canvas_width(command->label, strlen(command->label));
    for (const struct command *command = app->scene->commands; command->action; command++) {
        kept = command->action == ACTION_BACK ? 0 : kept;
        if (command->label && app_offers(app, command->action))
            add_hint(&hints, app, command, room - kept);
    }
    if (!app_offers(app, ACTION_RAW_KEY))
        add_hint(&hints, app, &quit, room);
    return hints;
}

bool hints_page(struct app *app, struct page page, struct area *body)
{
    struct line hints = hints_line(app);

    app->cramped = !page_draw(page, &hints, body);
    return !app->cramped;
}
