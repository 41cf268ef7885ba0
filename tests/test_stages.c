/* What must hold of every built-in stage. After changing one, make its record again with
 * `bench-stages -g tests/golden/stages FILE`. */
#include <glob.h>
#include <stdlib.h>

#include "ai/scheme/atlas.h"
#include "game/things.h"
#include "players.h"
#include "store/catalog.h"
#include "suites.h"

enum { STAGES = 35, CHASES = 100, ALL_STARS = STAR_CLEARED | STAR_FEAT | STAR_UNDER_PAR };

static struct level level;
static struct message error;

static void load(int index)
{
    glob_t files;

    ck_assert_int_eq(glob(source_path("src/levels/[js]*/*.txt").text, 0, NULL, &files), 0);
    ck_assert_int_eq(files.gl_pathc, STAGES);
    ck_assert_msg(catalog_load(files.gl_pathv[index], &level, &error), "%s", error.text);
    globfree(&files);
}

START_TEST(its_golden_record_earns_three_stars)
{
    struct record_reader reader = {0};
    struct message name;

    load(_i);
    struct rules rules = player_rules(&level, 0);
    message_set(&name, "tests/golden/stages/%s.snake", level.name);
    ck_assert_msg(record_read_path(&reader, source_path(name.text).text, &error), "%s", error.text);
    ck_assert_msg(rules_key(&reader.rules) == rules_key(&rules), "%s has changed", level.name);
    ck_assert(reader.game->outcome == OUTCOME_WON && reader.game->journey.stars[0] == ALL_STARS);
    ck_assert(level.width <= 24 && level.height <= 13 && level.goal.par >= 20 &&
              level.goal.par <= 75);
    record_reader_free(&reader);
    level_free(&level);
}
END_TEST

START_TEST(chasing_the_goal_never_earns_three_stars)
{
    load(_i);
    for (uint64_t seed = 1; seed <= CHASES; seed++) {
        struct rules rules = player_rules(&level, seed);
        if (player_attempt(PLAYER_CHASER, &rules, NULL).stars == ALL_STARS)
            ck_abort_msg("%s, seed %d", level.name, (int)seed);
    }
    level_free(&level);
}
END_TEST

/* Ice and belts could make a circuit with no way off. A dead end is fair, as it can be seen. */
START_TEST(the_ground_leads_to_every_item_and_back)
{
    static struct atlas atlas;

    load(_i);
    struct game *game = sample_game(player_rules(&level, 1));
    int start = atlas_place(game->snake[0].head, game->snake[0].heading);
    for (int slot = 0; slot < game->items.count; slot++)
        if (atlas_chart(&atlas, game, game->items.cells[slot])[start] == UNREACHABLE)
            ck_abort_msg("%s: no way to (%d,%d)", level.name, game_x(game, game->items.cells[slot]),
                         game_y(game, game->items.cells[slot]));
    for (int cell = 0; cell < game->cell_count; cell++) {
        bool reached = atlas_chart(&atlas, game, cell)[start] < UNREACHABLE;
        const int16_t *home =
            atlas_chart(&atlas, game, game->snake[0].head) + atlas_place(cell, UP);
        if (reached && game_tile(game, cell)->slippery &&
            min(min(home[UP], home[DOWN]), min(home[LEFT], home[RIGHT])) == UNREACHABLE)
            ck_abort_msg("%s: no way back from (%d,%d)", level.name, game_x(game, cell),
                         game_y(game, cell));
    }
    game_free(game);
    level_free(&level);
}
END_TEST

Suite *stages_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("stages", &tests);

    tcase_add_loop_test(tests, its_golden_record_earns_three_stars, 0, STAGES);
    tcase_add_loop_test(tests, chasing_the_goal_never_earns_three_stars, 1, STAGES);
    tcase_add_loop_test(tests, the_ground_leads_to_every_item_and_back, 0, STAGES);
    return suite;
}
