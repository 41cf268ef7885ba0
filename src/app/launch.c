#include "app/launch.h"

#include "run/race.h"
#include "store/pack.h"
#include "sys/date.h"
#include "term/canvas.h"

void launch_nothing(struct app *app)
{
    run_free(app->run);
    client_free(app->client);
    app->run = NULL;
    app->client = NULL;
}

struct window_size launch_window(void)
{
    return (struct window_size){canvas_columns(), canvas_rows()};
}

/* The old game is kept until there is a new one, since a scene may still be showing it. */
static const struct scene *adopt(struct app *app, struct run *run, const struct message *error)
{
    if (!run)
        return app_notify(app, error);
    launch_nothing(app);
    app->run = run;
    return &scene_play;
}

const struct scene *launch_rules(struct app *app, const struct rules *rules)
{
    struct outlets outlets = setup_outlets(&app->settings);
    bool is_demo = rules->seat[0].driver == DRIVER_AUTOPILOT;
    struct message error;

    if (!adopt(app, run_new(rules, &error), &error))
        return STAY;
    if (!is_demo || outlets.copy)
        run_record(app->run, &outlets);
    crew_start(&app->run->crew, app->run->game, app->settings.bots);
    return &scene_play;
}

/* The record may belong to the current game, which the new one ends. */
const struct scene *launch_race(struct app *app, struct record_reader *theirs)
{
    struct record_reader taken = *theirs;
    struct message error;
    struct rules rules;

    if (!race_rules(taken.game, &rules, &error))
        return app_notify(app, &error);
    *theirs = (struct record_reader){0};
    if (!launch_rules(app, &rules)) {
        *theirs = taken;
        return STAY;
    }
    run_race(app->run, &taken);
    return &scene_play;
}

static const struct scene *launch_driven_by(struct app *app, enum driver driver)
{
    struct message error;
    struct setup setup;

    if (!setup_new(&app->settings, driver, launch_window(), &setup, &error))
        return app_notify(app, &error);
    const struct scene *next = launch_rules(app, &setup.rules);
    setup_free(&setup);
    return next;
}

const struct scene *launch_game(struct app *app)
{
    return launch_driven_by(app, DRIVER_PERSON);
}

const struct scene *launch_demo(struct app *app)
{
    return launch_driven_by(app, DRIVER_AUTOPILOT) ? &scene_demo : STAY;
}

struct path launch_source(const struct app *app)
{
    struct path source = app->settings.rules.level;

    if (!*source.text && text_same(app->run->game->rules.pack, "journey"))
        return (struct path){"journey"};
    pack_pin(&source);
    return source;
}

const struct scene *launch_again(struct app *app)
{
    struct rules rules = setup_again(&app->settings, &app->run->game->rules);
    bool outdated = rules.daily && (int)rules.seed != date_today();

    if (app->run->races)
        return launch_race(app, &app->run->ghost.source);
    /* An earlier day's game gives way to today's. A resumed one has no daily settings. */
    if (outdated && !app->settings.rules.daily)
        setup_daily(&app->settings);
    app->settings.rules.stage = rules.first_stage;
    if (!(outdated || *launch_source(app).text ? launch_game(app) : launch_rules(app, &rules)))
        return STAY;
    app->run->repeated = !outdated;
    return &scene_play;
}

const struct scene *launch_host(struct app *app)
{
    struct message error;
    struct setup setup;

    if (!setup_hosted(&app->settings, launch_window(), &setup, &error))
        return app_notify(app, &error);
    launch_nothing(app);
    pack_pin(&app->settings.rules.level);
    app->client = client_host(&setup.rules, &app->settings, &error);
    setup_free(&setup);
    return app->client ? &scene_lobby : app_notify(app, &error);
}

const struct scene *launch_arena(struct app *app)
{
    struct message error;

    launch_nothing(app);
    app->client = client_arena(&app->settings, &error);
    return app->client ? &scene_match : app_notify(app, &error);
}

const struct scene *launch_join(struct app *app, const struct offer *offer, bool plays)
{
    struct message error;

    launch_nothing(app);
    app->client = client_join(offer, plays, &app->settings, &error);
    return app->client ? &scene_lobby : app_notify(app, &error);
}

const struct scene *launch_resume(struct app *app, const struct entry *entry)
{
    struct outlets outlets = setup_outlets(&app->settings);
    struct message error;

    if (!adopt(app, run_resume(entry, &outlets, &error), &error))
        return STAY;
    setup_recall(&app->settings, &app->run->game->rules);
    return &scene_play;
}

const struct scene *launch_take_back(struct app *app, int32_t from)
{
    struct message error;

    return adopt(app, run_take_back(app->run, from, setup_outlets(&app->settings), &error), &error);
}
