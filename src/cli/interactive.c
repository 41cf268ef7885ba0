#include "cli/tasks.h"

#include <string.h>

#include "app/launch.h"
#include "app/supervisor.h"
#include "base/i18n.h"
#include "base/unicode.h"
#include "format/code.h"
#include "net/ssh.h"
#include "scene/scenes.h"
#include "store/preferences.h"
#include "store/progress.h"
#include "store/unfinished.h"
#include "sys/writer.h"

/* The newest game may be held by a copy whose connection has died. */
static void wait_for_newest(void)
{
    struct record_dir games = unfinished_all();
    instant end = loop_now() + NUDGE_WAIT;

    if (games.count > 0 && !unfinished_is_free(&games, 0) && unfinished_nudge()) {
        while (!unfinished_is_free(&games, 0) && loop_now() < end)
            loop_sleep(NUDGE_POLL);
    }
    record_dir_free(&games);
}

/* A game that cannot be read is passed over, and the player is told. */
static const struct scene *resume_newest(struct app *app)
{
    wait_for_newest();
    struct record_dir unfinished = unfinished_list();
    const struct scene *first = STAY;

    if (unfinished.count == 0)
        unfinished_explain_none(&app->notice);
    for (int i = 0; i < unfinished.count && first == STAY; i++) {
        if (i > 0 && !unfinished_is_free(&unfinished, i - 1))
            app->notice.text[0] = '\0';
        first = launch_resume(app, &unfinished.entries[i]);
    }
    record_dir_free(&unfinished);
    return first;
}

static const struct scene *join(struct app *app, const char *user, bool to_watch)
{
    struct path shared = path_shared(app->settings.shared_dir.text);
    struct offer offers[OFFERS_MAX];
    int matching = discovery_list(shared.text, user, offers);

    if (matching > 1)
        return join_open(user, to_watch);
    if (matching == 1)
        return launch_join(app, &offers[0], !to_watch);
    if (user)
        message_set(&app->notice, _("%s is not hosting a game here; --host starts one"),
                    text_excerpt(user).text);
    else
        message_set(&app->notice, _("nobody is hosting a game here; --host starts one"));
    return STAY;
}

/* Does nothing unless the request is for a match on another machine. */
static bool dial(struct app *app, const struct request *request, struct message *error)
{
    enum wish wish = request->task == TASK_JOIN    ? WISH_PLAY
                     : request->task == TASK_WATCH ? WISH_WATCH
                     : request->task == TASK_ARENA ? WISH_ARENA
                                                   : WISHES;
    struct channel channel;

    if (wish == WISHES || !ssh_is_address(request->subject))
        return true;
    if (!ssh_dial(request->subject, wish, app->program, &channel, error))
        return false;
    app->client = client_remote(channel, wish != WISH_WATCH, &app->settings);
    app->client->lobby.arena = wish == WISH_ARENA;
    return true;
}

/* STAY on failure, with the reason in app->notice. */
static const struct scene *first_scene(struct app *app, const struct request *request,
                                       const struct rules *rules, struct record_reader *record)
{

    if (app->client)
        return app->client->lobby.arena ? &scene_match : &scene_lobby;
    switch (request->task) {
    case TASK_PLAY:
        /* The rules were worked out before the window's size was known, which --size fit needs. */
        return request->settings.rules.fit && !rules->drawing ? launch_game(app)
                                                              : launch_rules(app, rules);
    case TASK_RESUME:
        return resume_newest(app);
    case TASK_REPLAY:
        return replay_open();
    case TASK_RACE:
        return launch_race(app, record);
    case TASK_DEMO:
        return launch_demo(app);
    case TASK_ARENA:
        return launch_arena(app);
    case TASK_HOST:
        return launch_host(app);
    case TASK_JOIN:
    case TASK_WATCH:
        return join(app, request->subject, request->task == TASK_WATCH);
    default:
        return &scene_menu;
    }
}

static void tell_losses(const char *program, const char *copy)
{
    struct message loss;

    if (!writer_wait(LANE_HOME, 0))
        fprintf(stderr, "%s: %s\n", program,
                _("The disk is not answering, so the game may not be saved."));
    if (!writer_wait(LANE_COPY, 0))
        writer_tell(TELL_LOSS, _("The record was not written in time: %s"), copy);
    while (writer_loss(&loss))
        fprintf(stderr, "%s: %s\n", program, loss.text);
}

/* As a word of its own, a name that starts with a hyphen would be taken for an option. */
static void tell_how_to_resume(const char *program, const char *player)
{
    const char *option = *player == '-' ? " --player=" : *player ? " --player " : "";
    struct phrase name = unicode_for_terminal(player);

    /* With no name, the option asks for one. */
    if (strchr(name.text, '?'))
        name.text[0] = '\0';
    /* TRANSLATORS: %s is a command. */
    printf(_("The game is saved. Continue it with: %s\n"),
           phrase_of("%s --resume%s%s", program, option, name.text).text);
}

bool interactive_run(const struct request *request, const struct rules *rules, const char *program,
                     struct message *error)
{
    static struct app app;
    app.program = program;
    app.settings = request->settings;
    app.choices = request->choices;
    app.look = request->look;
    app.bindings = request->bindings;
    if (app.look.skin && !progress_has_skin(history_load(), app.look.skin, error)) {
        app.look.skin = 0;
        app_notify(&app, error);
    }
    if (!preferences_recall_keys(
            &(struct config){.bind = bindings_recall, .bindings = &app.bindings}, error))
        app_notify(&app, error);
    struct record_reader *record = replay_reader();
    if ((request->task == TASK_REPLAY || request->task == TASK_RACE) &&
        !code_open(record, request->subject, error))
        return false;
    if (!dial(&app, request, error) || !supervisor_open(&app, error))
        return false;
    const struct scene *first = first_scene(&app, request, rules, record);
    if (first == STAY)
        *error = app.notice;
    else
        supervisor_run(&app, first);
    bool saved = supervisor_close(&app);
    if (app.handed_back)
        tell_losses(program, request->settings.record);
    if (app.handed_back && saved)
        tell_how_to_resume(program, path_player());
    if (app.handed_back && *app.brag.text)
        printf("%s\n%s\n", app.brag.text, app.picture.text);
    if (app.handed_back && app.parting.bytes)
        fputs(app.parting.bytes, stdout);
    return first != STAY;
}
