#include <assert.h>

#include "app/dialog.h"
#include "app/follow.h"
#include "app/turn.h"

enum { SCENES_MAX = 32 };

const struct scene scene_exits[3];

static const struct scene *stack[SCENES_MAX] = {&scene_menu};
static int top;

/* Where the scene is on the stack, or would be pushed. */
static int place_of(const struct scene *scene)
{
    int place = 0;

    while (place <= top && stack[place] != scene)
        place++;
    assert(place < SCENES_MAX);
    return place;
}

void stack_go(struct app *app, const struct scene *next)
{
    if (next == STAY)
        return;
    if (app->scene && app->scene->leave)
        app->scene->leave(app);
    if (next == BACK || next == PASS_BACK)
        next = stack[top - 1];
    top = place_of(next);
    stack[top] = next;
    app->scene = next == QUIT ? NULL : next;
    app->repaint = true;
    app->next_tick = 0;
    app_clear_notice(app);
    dialog_close(app);
    if (next->enter)
        next->enter(app);
}

void stack_act(struct app *app, enum action action)
{
    const struct scene *next = STAY;

    app->dirty = true;
    app->held_action = ACTION_NONE;
    if (!app->scene)
        return;
    if (action == ACTION_QUIT)
        next = follow_leave(app, QUIT);
    else if (action == ACTION_HELP)
        next = app->scene == &scene_keys ? BACK : &scene_keys;
    else if (app_offers(app, action))
        next = app->scene->act(app, action);
    stack_go(app, next);
    if (next == PASS_BACK)
        stack_act(app, action);
}
