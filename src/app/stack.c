#include "app/dialog.h"
#include "app/turn.h"

enum { SCENES_MAX = 64 }; /* more than there are, and none is on the stack twice */

const struct scene scene_exits[3];

static const struct scene *stack[SCENES_MAX] = {&scene_menu};
static int top;

void stack_go(struct app *app, const struct scene *next)
{
    if (next == STAY)
        return;
    if (app->scene && app->scene->leave)
        app->scene->leave(app);
    if (next == BACK || next == PASS_BACK)
        next = stack[top - 1];
    stack[top + 1] = next;
    for (top = 0; stack[top] != next;)
        top++;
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
        next = dialog_leave_match(app, QUIT);
    else if (action == ACTION_HELP)
        next = app->scene == &scene_keys ? BACK : &scene_keys;
    else if (app_offers(app, action))
        next = app->scene->act(app, action);
    stack_go(app, next);
    if (next == PASS_BACK)
        stack_go(app, app->scene->act(app, action));
}
