#include "run/setup.h"

#include <unistd.h>

#include "base/i18n.h"
#include "base/number.h"
#include "format/describe.h"
#include "format/record_read.h"
#include "game/mode.h"
#include "run/daily.h"
#include "store/ghosts.h"
#include "store/progress.h"
#include "store/scores.h"
#include "sys/date.h"
#include "sys/entropy.h"
#include "sys/writer.h"

/* Both fit 80x24 with the border, the status line and the keys. */
enum { SOLO_WIDTH = 24, SOLO_HEIGHT = 18, CROWD_WIDTH = 37, CROWD_HEIGHT = 19 };
enum { RUSH_HEIGHT = 13 }; /* at which 80x24 has room for the larger art */
enum { LIVES = 3 };

/* A race is fair only on the board that the ghost had. */
static void follow_ghost(struct rules *rules)
{
    struct record_reader header = {.header_only = true};

    writer_catch_up();
    struct ghost ghost = ghosts_find(rules);
    if (ghost.ms && record_read_path(&header, ghost.path.text, IGNORE_ERROR))
        rules->seed = header.rules.seed;
    record_reader_free(&header);
}

/* What is settled afresh for each game. */
static void choose_seed(const struct settings *settings, struct rules *rules)
{
    if (!rules->daily)
        rules->seed = settings->rules.seeded ? settings->rules.seed : entropy() >> 16;
    rules->practice = (settings->rules.seeded && !rules->daily) || settings->lag_ms > FAIR_LAG_MS;
    rules->old_format = 0;
    text_copy(rules->owner, sizeof rules->owner, describe_owner(geteuid(), path_player()).text);
    if (rules_is_try(rules))
        follow_ghost(rules);
}

struct rules setup_again(const struct settings *settings, const struct rules *last)
{
    struct rules rules = *last;

    choose_seed(settings, &rules);
    return rules;
}

static bool fill_seats(const struct settings *settings, enum driver driver, struct rules *rules)
{
    /* A journey has a seat for the rival of some of its stages. */
    int rivals =
        driver == DRIVER_PERSON ? settings_rivals(settings) : max(settings->rules.rivals, 0);
    bool stock_rival = modes[rules->mode]->staged && rivals == 0;
    int others = settings->bot_count + rivals;
    int drivers = max(modes[rules->mode]->min_seats - others, settings->bot_count == 0);

    return rules_add_seats(rules, drivers, driver) &&
           rules_add_seats(rules, settings->bot_count, DRIVER_BOT) &&
           rules_add_seats(rules, stock_rival, DRIVER_NORMAL) &&
           rules_add_seats(rules, rivals, (enum driver)(DRIVER_EASY + settings->rules.skill));
}

static void choose_size(const struct settings *settings, struct window_size window,
                        struct rules *rules)
{
    if (settings->rules.fit) {
        rules->width = clamp(window.columns / 2 - 2, SIDE_MIN, SIDE_MAX);
        rules->height = clamp(window.rows - 5, SIDE_MIN, SIDE_MAX);
    } else if (settings->rules.width) {
        rules->width = settings->rules.width;
        rules->height = settings->rules.height;
    } else {
        rules->width = rules->seats > 1 ? CROWD_WIDTH : SOLO_WIDTH;
        rules->height = rules->seats > 1           ? CROWD_HEIGHT
                        : rules->mode == MODE_RUSH ? RUSH_HEIGHT
                                                   : SOLO_HEIGHT;
    }
}

static bool choose_level(const struct wanted_rules *wanted, struct setup *setup,
                         struct message *error)
{
    if (*wanted->level.text)
        setup->level_unread = !catalog_load(wanted->level.text, &setup->level, error);
    else if (wanted->daily && !wanted->width && !wanted->fit && !modes[wanted->mode]->no_mazes)
        daily_board((int)setup->rules.seed, modes[wanted->mode]->staged, &setup->level);
    return !setup->level_unread;
}

static void add_stage(const struct wanted_rules *wanted, struct rules *rules,
                      const struct level *level)
{
    struct stage *stage = &rules->stages[rules->stage_count++];

    *stage =
        (struct stage){"", level->width, level->height, level->goal, level->drawing, level->world};
    stage->goal.twists |= wanted->rivals > 0 ? TWIST_RIVAL : 0;
    text_copy(stage->name, sizeof stage->name, level->name);
    rules->width = rules->stages[0].width;
    rules->height = rules->stages[0].height;
}

/* A journey of one stage: a level, an open board or the daily game. */
static void plan_stage(const struct wanted_rules *wanted, struct setup *setup)
{
    struct rules *rules = &setup->rules;
    struct level *level = &setup->level;

    if (!level->drawing) {
        *level = (struct level){.width = rules->width, .height = rules->height};
        snprintf(level->name, sizeof level->name, "%dx%d", rules->width, rules->height);
        level->goal = level_usual_goal(level, 0);
    }
    if (wanted->daily)
        daily_set_goal((int)rules->seed, level);
    rules->lives = wanted->daily || rules->seat[0].driver == DRIVER_PERSON ? 1 : LIVES;
    add_stage(wanted, rules, level);
}

/* A person plays one stage, unless they ask for a run. A computer plays to the pack's end. */
static bool plan_pack(const struct wanted_rules *wanted, const struct pack *pack,
                      struct setup *setup, struct message *error)
{
    struct rules *rules = &setup->rules;
    bool person = rules->seat[0].driver == DRIVER_PERSON;
    const struct history *history = person ? history_load() : NULL;
    int first = wanted->stage ? wanted->stage : person ? progress_reach(history, pack) : 1;
    int last = !person ? pack->stages.count : wanted->in_one_go ? pack_run_end(pack, first) : first;

    if (first > pack->stages.count)
        return fail(error, _("there is no stage %d; the last is %d"), first, pack->stages.count);
    if (person && !progress_is_open(history, pack, first, error))
        return false;
    text_copy(rules->pack, sizeof rules->pack, pack->name);
    rules->first_stage = first;
    rules->lives = person && !wanted->in_one_go ? 1 : LIVES;
    for (int i = first - 1; i < last; i++) {
        setup->level_unread = !catalog_read(&pack->stages.items[i], &setup->stages[i], error);
        if (setup->level_unread)
            return false;
        add_stage(wanted, rules, &setup->stages[i]);
    }
    return true;
}

static bool choose_pack(const struct wanted_rules *wanted, struct setup *setup,
                        struct message *error)
{
    struct pack pack;

    if (!modes[wanted->mode]->staged || wanted->daily)
        return fail(error, _("%s is a pack of stages, which only --mode journey plays"),
                    wanted->level.text);
    setup->level_unread = !pack_open(&pack, wanted->level.text, error);
    bool good = !setup->level_unread && plan_pack(wanted, &pack, setup, error);
    pack_free(&pack);
    return good;
}

static bool lay_out(const struct wanted_rules *wanted, struct setup *setup, struct message *error)
{
    struct rules *rules = &setup->rules;
    bool staged = modes[rules->mode]->staged;
    bool packed = *wanted->level.text ? pack_exists(wanted->level.text)
                                      : staged && !wanted->daily && !wanted->width && !wanted->fit;

    if (!(packed ? choose_pack : choose_level)(wanted, setup, error))
        return false;
    if (staged && !packed)
        plan_stage(wanted, setup);
    if (setup->level.drawing && !staged) {
        rules->width = setup->level.width;
        rules->height = setup->level.height;
        rules->drawing = setup->level.drawing;
        text_copy(rules->level, sizeof rules->level, setup->level.name);
    }
    const char *problem = rules_problem(rules);
    return !problem || fail(error, "%s", _(problem));
}

bool setup_new(const struct settings *settings, enum driver driver, struct window_size window,
               struct setup *setup, struct message *error)
{
    const struct wanted_rules *wanted = &settings->rules;
    struct rules *rules = &setup->rules;

    *setup = (struct setup){
        .rules = {.mode = (enum mode_id)wanted->mode,
                  .wrap = wanted->wrap,
                  .daily = wanted->daily,
                  .seed = (uint64_t)date_today(),
                  .bonus = settings_have_bonus(settings),
                  .twists = settings_take_twists(settings) ? wanted->twists : 0},
    };
    if (!fill_seats(settings, driver, rules))
        return fail(error, _("a game has at most %d snakes"), SEATS_MAX);
    choose_size(settings, window, rules);
    rules_set_speed(rules, wanted->speed);
    if (wanted->tick_empty_ms) {
        rules->tick_empty_ms = wanted->tick_empty_ms;
        rules->tick_full_ms = wanted->tick_full_ms;
    }
    bool good = lay_out(wanted, setup, error);
    if (good)
        choose_seed(settings, rules);
    else
        setup_free(setup);
    return good;
}

bool setup_hosted(const struct settings *settings, struct window_size window, struct setup *setup,
                  struct message *error)
{
    struct settings crowded = *settings;

    if (modes[settings->rules.mode]->staged && !settings->rules.daily)
        return fail(error, _("The journey is for one player. Choose another mode to host."));
    if (modes[settings->rules.mode]->staged)
        crowded.rules.mode = MODE_CLASSIC;
    if (modes[crowded.rules.mode]->no_mazes)
        crowded.rules.level.text[0] = '\0';
    crowded.rules.rivals = 1;
    return setup_new(&crowded, DRIVER_PERSON, window, setup, error);
}

void setup_free(struct setup *setup)
{
    level_free(&setup->level);
    for (int i = 0; i < STAGES_MAX; i++)
        level_free(&setup->stages[i]);
}

void setup_recall(struct settings *settings, const struct rules *rules)
{
    struct wanted_rules *wanted = &settings->rules;

    *wanted = default_settings.rules;
    wanted->mode = (int)rules->mode;
    wanted->wrap = rules->wrap;
    wanted->tick_empty_ms = rules->tick_empty_ms;
    wanted->tick_full_ms = rules->tick_full_ms;
    wanted->bonus = rules->bonus ? BONUS_YES : BONUS_NO;
    wanted->in_one_go = rules->stage_count > 1 && scores_count(rules);
    if (*rules->pack && pack_exists(rules->pack))
        text_copy(wanted->level.text, sizeof wanted->level.text, rules->pack);
}

void setup_mode(struct settings *settings, enum mode_id mode)
{
    const struct wanted_rules set = settings->rules;

    settings->rules = (struct wanted_rules){(int)mode,        .speed = set.speed, set.tick_empty_ms,
                                            set.tick_full_ms, set.seeded,         set.seed};
}

void setup_daily(struct settings *settings)
{
    settings->rules = default_settings.rules;
    settings->rules.daily = true;
    settings->rules.mode = MODE_JOURNEY;
}

struct outlets setup_outlets(const struct settings *settings)
{
    return (struct outlets){.copy = settings->record,
                            .shared = path_shared(settings->shared_dir.text)};
}
