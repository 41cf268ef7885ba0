#include "app/app.h"

#include <string.h>

#include "view/paint/medium.h"

bool app_offers(const struct app *app, enum action action)
{
    for (const struct command *command = app->scene->commands; command->action; command++)
        if (command->action == action)
            return !app->scene->offers || app->scene->offers(app, action);
    return false;
}

const struct scene *app_notify(struct app *app, const struct message *message)
{
    app->repaint |= strcmp(app->notice.text, message->text) != 0;
    app->notice = *message;
    app->notice_shown_at = 0;
    return STAY;
}

const struct scene *app_tell(struct app *app, const char *sentence)
{
    struct message message;

    message_set(&message, "%s", sentence);
    return app_notify(app, &message);
}

void app_clear_notice(struct app *app)
{
    if (app->notice_shown_at)
        app_tell(app, "");
}

struct link_status app_link(const struct app *app)
{
    return link_status(&app->terminal.link, app->now);
}

bool app_is_smooth(struct app *app)
{
    return medium_glides(&app->look, app_link(app).carries == CARRIES_GLIDING);
}
