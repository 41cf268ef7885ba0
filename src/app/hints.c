#include "app/hints.h"

#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"

void hints_add_keys(struct line *line, const struct app *app, enum action action, bool shared,
                    int most)
{
    int keys[KEYS_EACH_ACTION];
    int count = min(bindings_keys(&app->bindings, action, shared, keys), most);
    for (int i = 0; i < count; i++)
        line_add(line, STYLE_STRONG, "%s%s", i ? " " : "", key_label(keys[i]).text);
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
        /* TRANSLATORS: The four arrow keys, as a key's name in the hints. */
        line_add(line, STYLE_STRONG, "%s", C_("key", "arrows"));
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
        line_add(line, STYLE_STRONG, "%s", C_("key", command->keys));
    } else {
        hints_add_keys(line, app, command->action, shared, 1);
    }
    if ((command->keys && !*command->keys) || (shared && command->action == ACTION_FIRE)) {
        line_add(line, STYLE_PLAIN, " ");
        hints_add_keys(line, app, command->keys ? command[1].action : ACTION_FIRE2, shared, 1);
    }
}

/* Empty if the command has no key. */
static struct line hint_of(const struct app *app, const struct command *command)
{
    struct line hint = {0};

    add_hint_keys(&hint, app, command);
    if (hint.length == 0 && command->action == ACTION_QUIT) /* Its key has another use now. */
        line_add(&hint, STYLE_STRONG, "%s", C_("key", "Ctrl-C"));
    if (hint.length > 0)
        line_add(&hint, STYLE_DIM, " %s", _(command->label));
    return hint;
}

/* False if it does not fit. */
static bool add_hint(struct line *hints, struct line hint, int gap, int room)
{
    int start = hints->length ? line_width(hints) + gap : 0;

    if (hint.length > 0 && start + line_width(&hint) <= room) {
        line_pad(hints, STYLE_PLAIN, start);
        line_append(hints, &hint);
        return true;
    }
    return hint.length == 0;
}

/* In a narrow window, room is kept for the way back. Returns how many hints were left out. */
static int add_hints(struct line *hints, const struct app *app, int gap)
{
    /* TRANSLATORS: This and the other words for what a key does follow the key's name at the foot
     * of a screen, as in "q quit". Up to seven share 80 columns, so each must be short. */
    static const struct command quit = {ACTION_QUIT, N_("quit"), NULL};
    int room = canvas_columns() - 1;
    int kept = 0;
    int left_out = 0;

    for (const struct command *command = app->scene->commands; command->action; command++)
        if (command->label && command->action == ACTION_BACK)
            kept = gap + columns_of(hint_of(app, command).text);
    for (const struct command *command = app->scene->commands; command->action; command++) {
        kept = command->action == ACTION_BACK ? 0 : kept;
        if (command->label && app_offers(app, command->action))
            left_out += !add_hint(hints, hint_of(app, command), gap, room - kept);
    }
    if (!app_offers(app, ACTION_RAW_KEY))
        left_out += !add_hint(hints, hint_of(app, &quit), gap, room);
    return left_out;
}

struct line hints_after(const struct app *app, struct line start)
{
    struct line roomy = start;
    struct line tight = start;
    int left_out = add_hints(&roomy, app, 3);

    return left_out > 0 && add_hints(&tight, app, 2) < left_out ? tight : roomy;
}

struct line hints_line(const struct app *app)
{
    return hints_after(app, (struct line){0});
}

bool hints_page(struct app *app, struct page page, struct area *body)
{
    struct line hints = hints_line(app);

    app->cramped = !page_draw(page, &hints, body);
    return !app->cramped;
}
