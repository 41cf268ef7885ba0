#include "pane/chart.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "run/setup.h"
#include "store/ghosts.h"
#include "store/scores.h"

int chart_column(int number)
{
    int along = (number - 1) % WORLD_STAGES;

    return (number - 1) / WORLD_STAGES % 2 ? WORLD_STAGES - 1 - along : along;
}

static bool is_open(const struct history *history, const struct band *band, int column,
                    struct message *why_not)
{
    const struct stop *stop = &band->stops[column];

    if (column == COLUMN_RUN && band->world)
        return progress_stars(history, stop->pack, pack_run_end(stop->pack, stop->number)) ||
               fail(why_not, _("Beat this world's boss, and you can play the world in one go."));
    return progress_is_open(history, stop->pack, stop->number, why_not);
}

bool chart_is_open(const struct band *band, int column, struct message *why_not)
{
    return band->stops[column].open || is_open(history_load(), band, column, why_not);
}

static void add_stop(struct band *band, const struct history *history, int column,
                     const struct pack *pack, int number)
{
    band->stops[column] =
        (struct stop){pack, number, .stars = progress_stars(history, pack, number)};
    band->stops[column].open = is_open(history, band, column, IGNORE_ERROR);
}

static void add_band(struct chart *chart, const struct history *history, const struct pack *pack,
                     int first)
{
    struct band *band = &chart->bands[chart->count++];
    const struct pack *secrets = &chart->packs[PACK_SECRET];
    int world = pack->kind == PACK_JOURNEY ? pack_world(first) : WORLD_NONE;
    int last = pack_run_end(pack, first);

    *band = (struct band){pack,
                          (enum world)world,
                          first,
                          progress_reach(history, pack),
                          progress_count(history, pack, first, last),
                          .stars_there = 3 * (last - first + 1)};
    for (int number = first; number <= min(last, first + WORLD_STAGES - 1); number++)
        add_stop(band, history, chart_column(number), pack, number);
    if (world)
        add_stop(band, history, COLUMN_SECRET, secrets, world);
    if (world || (first == 1 && last > 1 && pack->kind != PACK_SINGLES))
        add_stop(band, history, COLUMN_RUN, pack, first);
}

static void add_pack(struct chart *chart, const struct history *history, const struct pack *pack)
{
    for (int first = 1; first <= pack->stages.count; first += WORLD_STAGES)
        add_band(chart, history, pack, first);
}

void chart_open(struct chart *chart, const struct settings *choices)
{
    const struct history *history = history_load();
    const char *level = choices->rules.level.text;

    *chart = (struct chart){*choices, .given_path = choices->rules.level,
                            .stars = progress_total(history)};
    setup_mode(&chart->settings, MODE_JOURNEY);
    chart->packs = pack_list(&chart->pack_count);
    if (*level && pack_exists(level) && !pack_is_named(level) &&
        !pack_open(&chart->given, level, IGNORE_ERROR))
        pack_free(&chart->given);
    int room = chart->given.stages.count;
    for (int i = 0; i < chart->pack_count; i++)
        room += 1 + chart->packs[i].stages.count / WORLD_STAGES;
    chart->bands = memory_new((size_t)room, sizeof *chart->bands);
    add_pack(chart, history, &chart->packs[PACK_JOURNEY]);
    add_pack(chart, history, &chart->given);
    for (int i = PACK_ORIGINAL; i < chart->pack_count; i++)
        add_pack(chart, history, &chart->packs[i]);
}

void chart_close(struct chart *chart)
{
    for (int i = 0; i < chart->pack_count; i++)
        pack_free(&chart->packs[i]);
    pack_free(&chart->given);
    free(chart->packs);
    free(chart->bands);
}

struct settings chart_settings(const struct chart *chart, const struct band *band, int column)
{
    const struct stop *stop = &band->stops[column];
    struct settings settings = chart->settings;
    struct path *level = &settings.rules.level;

    if (stop->pack == &chart->given)
        *level = chart->given_path;
    else if (stop->pack->kind == PACK_SINGLES)
        text_copy(level->text, sizeof level->text, stop->pack->stages.items[stop->number - 1].name);
    else if (stop->pack->kind != PACK_JOURNEY)
        text_copy(level->text, sizeof level->text, stop->pack->name);
    settings.rules.stage = stop->number;
    settings.rules.in_one_go = column == COLUMN_RUN;
    return settings;
}

void chart_survey(const struct chart *chart, struct band *band, int column)
{
    struct stop *stop = &band->stops[column];
    struct setup setup;

    if (stop->surveyed || !stop->open)
        return;
    stop->surveyed = true;
    struct settings settings = chart_settings(chart, band, column);
    if (!setup_new(&settings, DRIVER_PERSON, (struct window_size){0}, &setup, IGNORE_ERROR))
        return;
    if (column == COLUMN_RUN) {
        struct record_dir table = scores_table(rules_key(&setup.rules));
        stop->best_score = table.count ? table.entries[0].score : 0;
        record_dir_free(&table);
    } else {
        stop->par_ms = setup.rules.stages[0].goal.par * 1000;
        stop->best_ms = ghosts_find(&setup.rules).ms;
    }
    setup_free(&setup);
}
