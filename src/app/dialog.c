#include "app/dialog.h"

#include "base/i18n.h"
#include "base/number.h"

#define STEERED_YES_TIME (1 * SECONDS)

static bool agreeing; /* the yes is chosen */
static instant agreed_at;

const struct scene *dialog_open(struct app *app, const struct dialog *dialog)
{
    app->repaint |= app->dialog != dialog;
    app->dialog = dialog;
    agreeing = false;
    return STAY;
}

void dialog_close(struct app *app)
{
    dialog_open(app, NULL);
}

void dialog_review(struct app *app)
{
    if (app->dialog && agreeing && app->now - agreed_at > STEERED_YES_TIME)
        dialog_close(app);
}

bool dialog_answer(struct app *app, int key, const struct scene **next)
{
    const struct dialog *dialog = app->dialog;
    bool agreed = key == CODE_ENTER && agreeing;

    if (key == CODE_RIGHT || (key == CODE_LEFT && agreeing)) {
        agreeing = key == CODE_RIGHT;
        agreed_at = app->now;
        app->dirty = true;
        return app->scene != &scene_match; /* a match goes on, so the arrow must still steer */
    }
    dialog_close(app);
    if (agreed)
        *next = dialog->agreed ? dialog->agreed(app) : dialog->next;
    return key == CODE_ENTER || key == CODE_ESCAPE;
}

void dialog_draw(const struct app *app)
{
    const struct dialog *dialog = app->dialog;
    struct line line = {0};

    line_add(&line, agreeing ? STYLE_PLAIN : STYLE_CHOSEN, " %s ", _(dialog->no));
    line_add(&line, STYLE_PLAIN, "  ");
    int focus = agreeing ? line_width(&line) : 0;
    line_add(&line, agreeing ? INK_FOOD | STYLE_REVERSE : STYLE_PLAIN, " %s ", _(dialog->yes));
    /* TRANSLATORS: The keys that work a question's two buttons. Each button has at most 16 columns.
     */
    line_offer(&line, canvas_columns(), STYLE_DIM, "  %s", _("arrows, Enter"));
    widget_notice(_(dialog->text), 1);
    widget_clear_row(canvas_rows() - 1);
    line_centre(&line, canvas_rows() - 1);
    canvas_focus(max(canvas_columns() - line_width(&line), 0) / 2 + focus, canvas_rows() - 1);
}

/* Quitting is questioned only if it would end the match, as anyone can come back to one that goes
 * on. An arena has nothing to lose. */
const struct scene *dialog_leave_match(struct app *app, const struct scene *next)
{
    static const struct dialog leave = {N_("Leave the match?"), N_("Play on"), N_("Leave"),
                                        &scene_menu, NULL};
    static struct dialog end = {N_("End the match for everyone?"), N_("Stay"), N_("End it"), NULL,
                                NULL};
    const struct client *client = app->client;

    if (!client || client->lobby.arena)
        return next;
    bool playing = client_is_playing(client);
    bool last = client->lobby.count < 2;
    end.next = next;
    if (client->hosting &&
        (playing ? last || client_is_solo(client) : last && client->lobby.watchers))
        return dialog_open(app, &end);
    return playing && next != QUIT ? dialog_open(app, &leave) : next;
}
