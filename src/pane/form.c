#include "pane/form.h"

#include "base/i18n.h"
#include "base/number.h"
#include "game/twists.h"
#include "store/preferences.h"
#include "store/progress.h"

struct shown {
    const struct form *form;
    const struct app *app;
};

static bool has_looks(const struct form *form)
{
    return form->first == CHOICE_THEME;
}

static enum choice_id choice_at(const struct form *form, int index)
{
    return (enum choice_id)((int)form->first + index);
}

static struct choice describe(const struct form *form, const struct app *app, int index)
{
    struct settings settings = app->choices;

    settings.look = app->look;
    return choice_describe(choice_at(form, index), &settings);
}

bool form_is_on(const struct form *form, enum choice_id choice)
{
    return form->rows.count && choice_at(form, form->rows.chosen) == choice;
}

static void write_choice(struct line *line, int index, int columns, const void *context)
{
    const struct shown *shown = context;
    struct choice choice = describe(shown->form, shown->app, index);

    choice_write(line, &choice, index == shown->form->rows.chosen, columns);
}

static void write_twist(struct line *line, int index, int columns, const void *context)
{
    (void)columns;
    choice_write_twist(line, index, &((const struct shown *)context)->app->choices);
}

void form_open(struct form *form, const struct app *app, enum choice_id first, enum choice_id end)
{
    form->first = first;
    form->rows = (struct list){write_choice, .count = (int)(end - first)};
    form->twists = (struct list){.write = write_twist};
    form->owned_skin = app->look.skin;
}

static void take_off_locked_skin(const struct form *form, struct app *app)
{
    if (!form->rows.count || app->look.skin == form->owned_skin)
        return;
    app->look.skin = app->choices.look.skin = form->owned_skin;
    theme_use(&app->look);
}

/* A look from the command line is not remembered, unless the player changes a look here. */
static void step_choice(struct form *form, struct app *app, int step)
{
    if (has_looks(form))
        app->choices.look = app->look;
    choice_step(choice_at(form, form->rows.chosen), &app->choices, step);
    if (has_looks(form)) {
        app->look = app->choices.look;
        theme_use(&app->look);
        if (progress_has_skin(history_load(), app->look.skin, IGNORE_ERROR))
            form->owned_skin = app->look.skin;
    }
    form->changed = true;
}

/* Enter and the side arrows open the twists, and then switch the chosen one. */
static bool act_on_twists(struct form *form, struct app *app, enum action action)
{
    bool switches = action == ACTION_SELECT || action == ACTION_LEFT || action == ACTION_RIGHT;
    struct list *twists = &form->twists;

    if (!form_is_on(form, CHOICE_TWISTS) || !settings_take_twists(&app->choices) ||
        (!twists->count && !switches))
        return false;
    if (!twists->count || action == ACTION_BACK)
        twists->count = twists->count ? 0 : TWIST_CHOICES;
    else if (switches)
        app->choices.rules.twists ^= 1 << choice_twist(twists->chosen);
    else
        list_act(twists, action);
    form->changed |= switches;
    return true;
}

bool form_act(struct form *form, struct app *app, enum action action)
{
    int step = (action == ACTION_RIGHT) - (action == ACTION_LEFT);

    if (act_on_twists(form, app, action))
        return true;
    if (step) {
        step_choice(form, app, step);
        return true;
    }
    take_off_locked_skin(form, app);
    if (action == ACTION_SELECT && !has_looks(form))
        return false;
    if (!list_act(&form->rows, action))
        form->rows.count = 0;
    return true;
}

const char *form_about(const struct form *form, const struct app *app)
{
    return form->twists.count ? _(twist_types[choice_twist(form->twists.chosen)].summary)
                              : describe(form, app, form->rows.chosen).about;
}

int form_columns(const struct form *form, const struct app *app)
{
    int widest = 0;

    for (int index = 0; index < form->rows.count; index++) {
        struct choice choice = describe(form, app, index);
        widest = max(widest, choice_columns(&choice));
    }
    return widest;
}

void form_draw(const struct form *form, const struct app *app, struct area area)
{
    list_draw_centred(form->twists.count ? &form->twists : &form->rows, area,
                      &(struct shown){form, app});
}

void form_store(struct form *form, struct app *app)
{
    take_off_locked_skin(form, app);
    if (form->changed)
        preferences_remember(&app->choices);
    form->changed = false;
}
