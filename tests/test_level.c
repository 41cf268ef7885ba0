/* Level files, and play in mazes. */
#include <glob.h>
#include <unistd.h>

#include "boards.h"
#include "store/catalog.h"
#include "suites.h"

#define NSNAKE_LEVELS "/usr/share/games/nsnake/levels"

static struct level level;
static struct message error;

static bool load(const char *text)
{
    level_free(&level);
    file_write("maze.txt", text);
    return catalog_load("maze.txt", &level, &error);
}

static struct game *level_game(int seats, bool wrap)
{
    struct rules rules = sample_rules(MODE_CLASSIC, level.width, level.height, seats, 1);

    rules.drawing = level.drawing;
    rules.wrap = wrap;
    return sample_game(rules);
}

static const char *const spellings[] = {
    "######\n#v  *#\n\n#    #\n#     \n######\n",
    "\xef\xbb\xbf######\r\n#V  *#\r\n      \r\n#    #  \r\n#\r\n######",
    "\n; note\n# A comment, too.\nNAME = x\n\nSTART\n######\n#v..*#\n\n#    #\n#\n######\nEnd\n?",
    "    ######\n    #v  *#\n\n    #    #\n    #\n    ######\n",
    "\t######\n        #v  *#\n\n\t#    #\n\t#\n\t######\n",
    "#\n# 2027\n## Level 1\n#v1.0\n#\n4 4\n######\n#v  *#\n\n#    #\n#\n######\n",
    "######\r#v  *#\r\r#    #\r#\r######\r\r\r",
    "########\nname = x\nstart\n######\n#v  *#\n\n#    #\n#\n######\nend\n",
};

START_TEST(a_level_reads_the_same_however_it_is_saved)
{
    ck_assert_msg(load(spellings[_i]), "%s", error.text);
    ck_assert_str_eq(level.drawing, "#######v..*#......#....##.....######");
}
END_TEST

static const char *const faults[][2] = {
    {"######\n######\n######\n######\n######\n######\n", "maze.txt:1:1: the drawing has no place"},
    {"  ######\n  #>   #\n  #  7 #\n  #    #\n  #    #\n  ######\n", "maze.txt:3:6: this portal"},
    {"## 1 #\n#>   #\n#  1 #\n#    #\n#    #\n######\n", "maze.txt:1:4: the border"},
    {"\n######\n#>   #\n#  7 #\n#    #\n#    #\n######\n", "maze.txt:4:4: this portal has no"},
    {"######\n#>111#\n#    #\n#    #\n#    #\n######\n", "maze.txt:2:5: a portal's digit"},
    {"######\n#> \033 #\n#    #\n#    #\n#    #\n######\n", "maze.txt:2:4: a drawing holds only"},
    {"######\n>    #\n#    #\n#    #\n#    #\n######\n", "maze.txt:2:1: the border"},
    {"####\n#> #\n####\n", "maze.txt:1:1: the drawing is smaller"},
    {"name = x\n", "there is no drawing"},
    {"name = x\nqouta = 5\n######\n#>   #\n#    #\n#    #\n#    #\n######\n",
     "maze.txt:2: 'qouta' is not one of quota"},
};

START_TEST(a_fault_is_named_with_line_and_column)
{
    ck_assert(!load(faults[_i][0]));
    ASSERT_HAS(error.text, faults[_i][1]);
}
END_TEST

START_TEST(an_oversized_map_is_refused)
{
    struct buffer text = {0};

    for (int i = 0; i < 600; i++)
        buffer_printf(&text, "%s", _i ? "##\n" : "#");
    ck_assert(!load(text.bytes));
    ASSERT_HAS(error.text, _i ? ":515:1: the drawing is taller" : ":1:515: the drawing is wider");
    buffer_free(&text);
}
END_TEST

static const char features[] = "########\n"
                               "#>1 #  #\n"
                               "#   ####\n"
                               "#  1  * \n"
                               "#      #\n"
                               "########\n";

START_TEST(portals_and_gaps_lead_on_and_the_tail_may_start_in_a_wall)
{
    ck_assert(load(features));
    struct game *game = level_game(1, false);
    ASSERT_AT(game, game->items.cells[0], 5, 1);
    play_moves(game, ".", "");
    ASSERT_AT(game, game->snake[0].head, 3, 1);
    ck_assert_int_eq(game->snake[0].length, 2);
    play_moves(game, "...", "");
    ASSERT_AT(game, game->snake[0].head, 0, 1);
    game_free(game);
}
END_TEST

START_TEST(food_goes_only_where_the_snake_can)
{
    ck_assert(load(features));
    struct game *game = level_game(1, _i);
    while (board_scatter(game, THING_FOOD))
        continue;
    ck_assert_int_eq(game->cells[game_cell(game, 5, 3)].content,
                     _i ? CONTENT_ITEM : CONTENT_BARRED);
    ck_assert_int_eq(game->area, _i ? 18 : 16);
    game_free(game);
}
END_TEST

static void assert_no_dead_end(const struct game *game, const char *name)
{
    for (int slot = 0; slot < game->floor.count; slot++) {
        int cell = game->floor.cells[slot];
        int walls = 0;
        for (enum direction way = UP; way < DIRECTIONS; way++)
            walls += game->cells[game_ahead(game, cell, way)].tile == TILE_WALL;
        if (walls > 2)
            ck_abort_msg("%s: dead end at (%d,%d)", name, game_x(game, cell), game_y(game, cell));
    }
}

START_TEST(the_built_in_mazes_are_fair_and_fit_the_screen)
{
    struct catalog catalog;

    catalog_list(&catalog);
    ck_assert_int_eq(catalog.count, 12);
    for (int i = 0; i < catalog.count; i++) {
        level_free(&level);
        ck_assert_msg(catalog_read(&catalog.items[i], &level, &error), "%s", error.text);
        ck_assert(level.width <= 38 && level.height <= 19 && *level.comment);
        struct game *game = level_game(2, false);
        ck_assert_int_eq(game->start[0].cell + game->start[1].cell, game->cell_count - 1);
        assert_no_dead_end(game, level.name);
        play_moves(game, ".....", "");
        ck_assert_msg(game->phase == PHASE_PLAYING, "%s: no room to start", level.name);
        game_free(game);
        game = level_game(SEATS_MAX, false);
        assert_consistent(game);
        game_free(game);
    }
    catalog_free(&catalog);
}
END_TEST

START_TEST(the_user_s_own_level_goes_by_name)
{
    file_write(".local/share/snake/levels/Mine.txt", features);
    file_write(".local/share/snake/levels/mine.bak", "");
    file_write(".local/share/snake/levels/mine.zzz", features);
    ck_assert_msg(catalog_load("mine-2", &level, &error), "%s", error.text);
    level_free(&level);
    ck_assert_msg(catalog_load("MINE", &level, &error), "%s", error.text);
    ck_assert_int_eq(level.width, 6);
}
END_TEST

START_TEST(nsnake_s_levels_load_as_they_are)
{
    glob_t found;

    ck_assert_int_eq(glob(NSNAKE_LEVELS "/*", 0, NULL, &found), 0);
    ck_assert_uint_ge(found.gl_pathc, 31);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        level_free(&level);
        ck_assert_msg(catalog_load(found.gl_pathv[i], &level, &error), "%s", error.text);
        ck_assert(level.height == 19 || level.height == 9);
        struct game *game = level_game(1 + (int)i % 2, false);
        assert_consistent(game);
        game_free(game);
    }
    globfree(&found);
}
END_TEST

START_TEST(an_open_left_side_is_no_indent)
{
    ck_assert(load("  ###\n\n #>  #\n\n\n  ###\n"));
    ck_assert_int_eq(level.width, 4);
}
END_TEST

START_TEST(a_missing_start_goes_in_the_largest_room_with_space_ahead)
{
    ck_assert(load("#########\n#       #\n# ##### #\n# #   # #\n# ##### #\n#########\n"));
    struct game *game = level_game(1, false);
    ck_assert_int_eq(game->area, 13);
    play_moves(game, "......", "");
    ck_assert_int_eq(game->outcome, OUTCOME_UNFINISHED);
    game_free(game);
}
END_TEST

START_TEST(nsnake_s_unknown_characters_are_floor)
{
    file_write("a.NSNAKE", "name=a\nstart\n######\n#-@v1#\n#é=*x#\n#over#\n#    #\n######\nend\n");
    ck_assert_msg(catalog_load("a.NSNAKE", &level, &error), "%s", error.text);
    ck_assert_str_eq(level.drawing, "#######.>..##....##....##....#######");
}
END_TEST

Suite *level_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("level", &tests);

    tcase_add_loop_test(tests, a_level_reads_the_same_however_it_is_saved, 0, COUNT(spellings));
    tcase_add_loop_test(tests, a_fault_is_named_with_line_and_column, 0, COUNT(faults));
    tcase_add_loop_test(tests, an_oversized_map_is_refused, 0, 2);
    tcase_add_test(tests, portals_and_gaps_lead_on_and_the_tail_may_start_in_a_wall);
    tcase_add_loop_test(tests, food_goes_only_where_the_snake_can, 0, 2);
    tcase_add_test(tests, the_built_in_mazes_are_fair_and_fit_the_screen);
    tcase_add_test(tests, the_user_s_own_level_goes_by_name);
    if (can_run(access(NSNAKE_LEVELS, R_OK) == 0, "nsnake's levels", "the nsnake package"))
        tcase_add_test(tests, nsnake_s_levels_load_as_they_are);
    tcase_add_test(tests, an_open_left_side_is_no_indent);
    tcase_add_test(tests, a_missing_start_goes_in_the_largest_room_with_space_ahead);
    tcase_add_test(tests, nsnake_s_unknown_characters_are_floor);
    return suite;
}
