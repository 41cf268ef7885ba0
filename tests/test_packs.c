/* Packs, what stars open, and where a try at a stage is kept. */
#include <stdlib.h>

#include "pane/chart.h"
#include "run/run.h"
#include "run/setup.h"
#include "store/ghosts.h"
#include "store/scores.h"
#include "suites.h"
#include "sys/writer.h"
#include "view/finale.h"

#define DATA ".local/share/snake/"
#define GEM_AHEAD "goal = gems\n########\n#>   $ #\n#      #\n#      #\n#      #\n########\n"

static struct message error;

static struct rules rules_for(const char *level, int stage, bool in_one_go)
{
    static struct setup setup;
    struct settings settings = default_settings;

    setup_free(&setup);
    settings.rules.mode = MODE_JOURNEY;
    settings.rules.stage = stage;
    settings.rules.in_one_go = in_one_go;
    text_copy(settings.rules.level.text, sizeof settings.rules.level.text, level);
    ck_assert_msg(setup_new(&settings, DRIVER_PERSON, (struct window_size){80, 24}, &setup, &error),
                  "%s", error.text);
    return setup.rules;
}

/* Makes a move for each letter, which is a turn. After a '+' it goes straight on to the end. */
static void play(struct rules rules, const char *moves)
{
    struct run *run = run_new(&rules, &error);

    run_record(run, &(struct outlets){.shared = {"shared"}});
    for (; *moves && !timeline_over(&run->timeline); moves += *moves != '+') {
        if (*moves != '+')
            timeline_order(&run->timeline, 0, run->game->move,
                           order_turn((enum direction)strcspn("urdl", (char[]){*moves, 0})));
        run_advance(run);
        run_settle(run, run->game->move);
    }
    run_free(run);
    writer_catch_up();
}

static void assert_records_in(const char *directories)
{
    shell("cd " DATA " && find . -name '*.snake' | cut -d / -f 2 | sort | xargs echo -n");
    ck_assert_str_eq(shell_output(), directories);
}

START_TEST(a_folder_s_stages_come_in_order_without_their_numbers)
{
    static const char *const files[] = {"2-b.txt", "10_B.txt", "11.txt", "a9",   "A10",
                                        ".hidden", "README",   "a9~",    "sub/x"};
    struct buffer names = {0};
    struct pack pack;

    for (int i = 0; i < COUNT(files); i++)
        file_write(path_join(DATA "levels/My pack", files[i]).text, GEM_AHEAD);
    ck_assert_msg(pack_open(&pack, _i ? DATA "levels/My pack/" : "my_pack", &error), "%s",
                  error.text);
    for (int i = 0; i < pack.stages.count; i++)
        buffer_printf(&names, "%s ", pack.stages.items[i].name);
    ck_assert_str_eq(names.bytes, "b b-2 11 a9 a10 ");
    ck_assert_str_eq(pack.name, "my_pack");
    buffer_free(&names);
    pack_free(&pack);
}
END_TEST

START_TEST(a_pack_has_one_to_99_stages)
{
    struct pack pack;

    file_write("stage", GEM_AHEAD);
    shell("mkdir empty big && for i in $(seq 99); do cp stage big/$i; done");
    ck_assert_int_eq(rules_for("big", 1, true).stage_count, 99);
    play(rules_for("big", 1, true), "+");
    assert_records_in("scores");
    shell("cp stage big/100");
    ck_assert(!pack_open(&pack, "big", &error));
    ck_assert_str_eq(error.text, "big: a pack has at most 99 stages");
    pack_free(&pack);
    ck_assert(!pack_open(&pack, "empty", &error));
    pack_free(&pack);
}
END_TEST

START_TEST(the_original_pack_keeps_its_table_and_its_saved_runs)
{
    struct rules rules = rules_for(ORIGINAL_PACK, 1, true);
    struct record_reader old = {0};

    ck_assert_uint_eq(rules_key(&rules), 0xd7bb227319706a03U); /* as 1.1.0 named the table */
    ck_assert(record_read_path(&old, source_path("tests/golden/journey-2.snake").text, &error));
    ck_assert_str_eq(old.rules.pack, ORIGINAL_PACK);
    old.rules.seat[0].driver = old.game->rules.seat[0].driver = DRIVER_PERSON;
    old.game->outcome = OUTCOME_CRASHED;
    ck_assert(scores_earned(old.game));
    record_reader_free(&old);
}
END_TEST

START_TEST(only_the_quickest_clearing_and_the_latest_unfinished_try_are_kept)
{
    file_write("pack/1", GEM_AHEAD);
    file_write("pack/2", GEM_AHEAD);
    struct rules rules = rules_for("pack", 1, false);

    play(rules, "u+");
    rules.practice = true;
    play(rules, "+");
    assert_records_in("");
    rules.practice = false;
    play(rules, "drur+");
    int slow = ghosts_find(&rules).ms;
    play(rules, "+");
    play(rules, "drur+");
    ck_assert(ghosts_find(&rules).ms > 0 && ghosts_find(&rules).ms < slow);
    ck_assert_uint_eq(rules_for("pack", 1, false).seed, rules.seed);
    play(rules_for("pack", 1, false), "d");
    play(rules_for("pack", 2, false), "d");
    assert_records_in("ghosts unfinished");
}
END_TEST

START_TEST(a_run_in_one_go_counts_only_if_it_is_cleared)
{
    file_write("pack/1", GEM_AHEAD);
    file_write("pack/2",
               _i ? GEM_AHEAD : "########\n#>     #\n#      #\n#      #\n#      #\n########\n");
    play(rules_for("pack", 1, true), "+");
    assert_records_in(_i ? "scores" : "recent");
}
END_TEST

START_TEST(rush_has_a_top_ten)
{
    struct settings settings = default_settings;
    struct setup setup;

    setup_mode(&settings, MODE_RUSH);
    ck_assert(setup_new(&settings, DRIVER_PERSON, (struct window_size){80, 24}, &setup, &error));
    setup.rules.seed = 1;
    play(setup.rules, "+");
    assert_records_in("scores");
    setup_free(&setup);
}
END_TEST

START_TEST(a_boss_opens_its_world_s_run_and_14_stars_its_secret)
{
    struct chart chart;

    file_write(
        DATA "history",
        "stage 1 journey 7 7\nstage 1 journey 8 7\nstage 1 journey 9 7\nstage 1 journey 10 7\n"
        "stage 1 journey 11 1\n");
    for (int beaten = 0; beaten < 2; beaten++) {
        chart_open(&chart, &default_settings);
        ck_assert_int_eq(chart.bands[1].stops[COLUMN_RUN].open, beaten);
        ck_assert_int_eq(chart.bands[1].stops[COLUMN_SECRET].open, beaten);
        ck_assert(!chart.bands[0].stops[COLUMN_SECRET].open);
        ck_assert_int_eq(chart.packs[PACK_JOURNEY].stages.count, (WORLDS - 1) * WORLD_STAGES);
        ck_assert_int_eq(chart.packs[PACK_SECRET].stages.count, WORLDS - 1);
        chart_close(&chart);
        shell("echo stage 1 journey 12 1 >>" DATA "history");
    }
    struct rules run = rules_for("", 7, true);
    ck_assert(run.stage_count == WORLD_STAGES && run.lives == 3 && scores_count(&run));
}
END_TEST

static void assert_stands_out(int ground)
{
    for (int step = 0; step < 6; step++)
        ck_assert_msg(theme_distance(theme_stripe(0, step), ground) > 90, "%d on %d",
                      theme_stripe(0, step), ground);
}

START_TEST(each_skin_stands_out_from_rivals_and_floors)
{
    struct buffer farewell = {0};

    setenv("TERM", "xterm-256color", 1);
    ck_assert(canvas_open(&farewell, &error));
    theme_use(&(struct look){.theme = _i});
    struct skin usual = theme_skin(0);
    for (int skin = 1; skin < SKINS; skin++) {
        theme_use(&(struct look){.theme = _i, .skin = skin});
        ck_assert_int_eq(theme_skin(0).body == usual.body, _i == THEME_COLORBLIND);
        for (int seat = 1; _i != THEME_COLORBLIND && seat < SEATS_MAX; seat++)
            ck_assert_msg(theme_distance(theme_skin(0).body, theme_skin(seat).body) > 60,
                          "skin %d, seat %d", skin, seat);
        for (enum world world = WORLD_NONE; world < WORLDS; world++)
            assert_stands_out(theme_ground(world).floor[0]);
    }
    canvas_close();
    buffer_free(&farewell);
}
END_TEST

START_TEST(each_act_of_the_ending_catches_all_its_creatures)
{
    struct finale finale = {0};

    finale_begin(&finale, _i);
    while (finale_step(&finale))
        ck_assert_int_eq(finale.game->snake[0].fate, FATE_ALIVE);
    const int32_t *alive = finale.game->alive;
    ck_assert(finale.game->snake[0].score > 0 && finale.game->lying[THING_BERRY] == 0);
    ck_assert_int_eq(alive[CREATURE_MOUSE] + alive[CREATURE_HEDGEHOG] + alive[CREATURE_BEETLE], 0);
    finale_free(&finale);
}
END_TEST

Suite *packs_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("packs", &tests);

    tcase_add_loop_test(tests, a_folder_s_stages_come_in_order_without_their_numbers, 0, 2);
    tcase_add_test(tests, a_pack_has_one_to_99_stages);
    tcase_add_test(tests, the_original_pack_keeps_its_table_and_its_saved_runs);
    tcase_add_test(tests, only_the_quickest_clearing_and_the_latest_unfinished_try_are_kept);
    tcase_add_loop_test(tests, a_run_in_one_go_counts_only_if_it_is_cleared, 0, 2);
    tcase_add_test(tests, rush_has_a_top_ten);
    tcase_add_test(tests, a_boss_opens_its_world_s_run_and_14_stars_its_secret);
    tcase_add_loop_test(tests, each_skin_stands_out_from_rivals_and_floors, 0, THEME_PLAIN);
    tcase_add_loop_test(tests, each_act_of_the_ending_catches_all_its_creatures, WORLD_ORCHARD,
                        ACT_HEART + 1);
    return suite;
}
