#include "cli/tasks.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/number.h"
#include "format/code.h"
#include "game/mode.h"
#include "store/progress.h"
#include "store/tables.h"

static void print_game(const struct game *game, int64_t time)
{
    const struct rules *rules = &game->rules;

    i18n_stop();
    printf("outcome: %s\nmoves: %d\nscore: %d\nlength: %d\n", outcome_names[game->outcome],
           game->move, game->snake[0].score,
           game_stage(game) ? game->longest[0] : game->snake[0].length);
    if (game->outcome == OUTCOME_DECIDED)
        printf("winner: %d\n", game->winner + 1);
    if (game_stage(game))
        printf("stage: %d\nlives: %d\nstars: %d\n",
               max(rules->first_stage, 1) + game->journey.stage, game->journey.lives,
               game_stars(game));
    if (game->match) {
        printf("points:");
        for (int seat = 0; seat < rules->seats; seat++)
            printf(" %d", game->snake[seat].points);
        printf("\n");
    }
    printf("mode: %s\nrules: %s\nseed: %" PRIu64 "\ndate: %s\ncheck: %08x\n", game->mode->name,
           describe_rules(rules).text, rules->seed, describe_date(time).text,
           (unsigned)game->check);
}

bool report_code(const char *subject, struct message *error)
{
    struct record_reader reader = {.keep_orders = true};
    struct buffer code = {0};
    bool good = code_open(&reader, subject, error) && code_write(&reader, &code, error);

    if (good)
        puts(code.bytes);
    buffer_free(&code);
    record_reader_free(&reader);
    return good;
}

bool report_record(const char *subject, struct message *error)
{
    struct record_reader reader = {0};
    bool good = code_open(&reader, subject, error);

    if (good)
        print_game(reader.game, reader.time);
    record_reader_free(&reader);
    return good;
}

static void print_table(const struct record_dir *dir, bool named)
{
    if (named && dir->count > 0)
        printf("  %s\n", _("on this host:"));
    for (int row = 0; row < dir->count; row++) {
        const struct entry *entry = &dir->entries[row];
        printf("%4d. %6d  %s%s%s\n", row + 1, entry->score, describe_date(entry->time).text,
               named ? "  " : "", named ? describe_user(entry->owner, entry->player).text : "");
    }
}

void report_scores(const struct settings *settings)
{
    struct tables tables;
    int printed = 0;

    tables_open(&tables, path_shared(settings->shared_dir.text));
    for (int page = 0; page < tables.pages.count; page++) {
        struct table table;
        if (tables_read(&tables, tables.pages.entries[page].key, &table)) {
            printf("%s%s\n", printed++ ? "\n" : "", table.title.text);
            print_table(&table.own, false);
            print_table(&table.host, true);
        }
        table_free(&table);
    }
    if (printed == 0)
        puts(_("No scores yet."));
    tables_close(&tables);
}

void report_stats(void)
{
    struct statistic figures[FIGURES];

    progress_figures(history_load(), figures);
    for (int i = 0; i < FIGURES; i++)
        printf("%s: %s\n", figures[i].name, figures[i].value.text);
}

void report_levels(void)
{
    struct catalog catalog;

    catalog_list(&catalog);
    for (int i = 0; i < catalog.count; i++) {
        struct level level;
        struct message error;
        if (catalog_read(&catalog.items[i], &level, &error)) {
            printf("%-12s %3dx%-3d %s\n", level.name, level.width, level.height, _(level.comment));
            level_free(&level);
        } else {
            printf("%-12s %s\n", catalog.items[i].name, error.text);
        }
    }
    catalog_free(&catalog);
    int count = 0;
    struct pack *packs = pack_list(&count);
    for (struct pack *pack = packs; pack < packs + count; pack_free(pack++))
        if (pack->kind != PACK_SINGLES)
            printf("%-12s pack    %s\n", pack->name,
                   phrase_of(_("Stages for --mode journey: %d"), pack->stages.count).text);
    free(packs);
}
