/* Stages, bonus items, the daily game and the history. */
#include <time.h>

#include "ai/pilot.h"
#include "base/time.h"
#include "boards.h"
#include "run/daily.h"
#include "run/run.h"
#include "run/setup.h"
#include "store/filing.h"
#include "store/history_file.h"
#include "store/unfinished.h"
#include "suites.h"

static struct message error;

static void step(struct game *game)
{
    game_step(game, &(struct input){0});
}

/* Puts an item in front of the first snake, and takes it. */
static void eat(struct game *game, enum thing_kind kind)
{
    int ahead = game_ahead(game, game->snake[0].head, (enum direction)game->snake[0].heading);

    board_sweep(game, THING_FOOD);
    board_sweep(game, kind);
    if (!game_is_open(game, ahead) || game->cells[ahead].content == CONTENT_ITEM)
        board_set(game, ahead, CONTENT_NONE);
    board_lay(game, ahead, kind);
    step(game);
}

static void rest(struct game *game)
{
    while (game->phase != PHASE_PLAYING && game->outcome == OUTCOME_UNFINISHED)
        step(game);
}

static void crash(struct game *game)
{
    while (game->snake[0].fate == FATE_ALIVE)
        step(game);
    rest(game);
}

static void clear_stage(struct game *game)
{
    while (game->snake[0].tally[AIM_EAT] < game_stage(game)->goal.quota) {
        ck_assert_int_eq(game->lying[THING_EXIT], 0);
        eat(game, THING_FOOD);
    }
    ck_assert(game->lying[THING_EXIT] == 1 && game->lying[THING_FOOD] == 0);
    eat(game, THING_EXIT);
    ck_assert_int_eq(game->phase, PHASE_LEAVING);
    rest(game);
}

START_TEST(a_crash_restarts_only_the_stage_and_costs_a_star)
{
    struct game *game = sample_game(sample_rules(MODE_JOURNEY, 20, 30, 2, 1));

    ck_assert_int_eq(game->snake[1].length, 0);
    clear_stage(game);
    ck_assert(game->journey.stars[0] == 7 && game->width == 23 && game->snake[1].length > 0);
    int banked = game->snake[0].score;
    ck_assert_int_eq(banked, 3 + 3 * 5 + 9);
    eat(game, THING_FOOD);
    crash(game);
    ck_assert(game->journey.stage == 1 && game->journey.lives == 2 &&
              game->snake[0].score == banked);
    clear_stage(game);
    ck_assert_int_eq(game->journey.stars[1], STAR_CLEARED | STAR_UNDER_PAR);
    ck_assert_int_eq(game->outcome, OUTCOME_WON);
    game_free(game);
}
END_TEST

START_TEST(six_stars_earn_a_life_and_the_last_life_ends_the_run)
{
    struct rules rules = sample_rules(MODE_JOURNEY, 20, 30, 1, 1);

    rules.stages[rules.stage_count++] = rules.stages[0];
    struct game *game = sample_game(rules);
    clear_stage(game);
    clear_stage(game);
    for (int lives = 4; lives > 0; lives--) {
        ck_assert(game->journey.lives == lives && game->outcome == OUTCOME_UNFINISHED);
        crash(game);
    }
    ck_assert_int_eq(game->outcome, OUTCOME_CRASHED);
    game_free(game);
}
END_TEST

static struct game *with_gold(void)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 30, 60, 1, 1);

    rules.bonus = rules.wrap = true;
    struct game *game = sample_game(rules);
    for (int meal = 0; meal < 4; meal++) {
        ck_assert_int_eq(game->lying[THING_GOLD], 0);
        eat(game, THING_FOOD);
    }
    ck_assert_int_eq(game->lying[THING_GOLD], 1);
    return game;
}

START_TEST(gold_dwindles_from_nine_to_one_and_goes)
{
    struct game *game = with_gold();
    int gold = things_find(game, THING_GOLD);
    int worth = 9;

    ck_assert_int_eq(thing_score(game, gold), 9);
    for (; game->lying[THING_GOLD]; step(game)) {
        EXPECT(thing_score(game, gold) == worth || thing_score(game, gold) == worth - 1);
        worth = thing_score(game, gold);
    }
    ck_assert(worth == 1 && game->move == 4 + thing_lifetime(game));
    game_free(game);
}
END_TEST

START_TEST(help_is_had_at_the_price_of_the_gold)
{
    struct game *game = with_gold();

    eat(game, _i ? THING_ICE : THING_SHEARS);
    ck_assert(game->lying[THING_GOLD] == 0 && game->snake[0].score == 4);
    ck_assert_int_eq(game->snake[0].length, _i ? 6 : 4);
    ck_assert_int_eq(game_tick_us(game), _i ? 150000 : 100000);
    assert_consistent(game);
    game_free(game);
}
END_TEST

START_TEST(a_feast_grows_with_its_guests_but_not_in_format_1)
{
    struct rules rules = sample_rules(MODE_FEAST, 40, 40, 4, 1);
    uint64_t key = rules_key(&rules);

    rules.old_format = _i;
    struct game *game = sample_game(rules);
    while (game->move < 10)
        step(game);
    ck_assert_int_eq(game->items.count, _i ? 2 : 4);
    ck_assert_int_eq(rules_key(&rules) == key, !_i);
    game_free(game);
}
END_TEST

static struct setup set_up(struct settings settings, enum driver driver)
{
    struct setup setup;

    ck_assert_msg(setup_new(&settings, driver, (struct window_size){80, 24}, &setup, &error), "%s",
                  error.text);
    return setup;
}

static struct game *autopilot_game(struct rules rules, int moves)
{
    struct game *game = sample_game(rules);
    struct pilot *pilot = pilot_new(game);

    while (game->outcome == OUTCOME_UNFINISHED && game->move < moves) {
        struct input input = {0};
        pilot_advise(pilot, game, &input);
        game_step(game, &input);
    }
    return game;
}

START_TEST(the_autopilot_finishes_the_original_pack)
{
    struct settings settings = default_settings;
    int finished = 0;

    settings.rules.mode = MODE_JOURNEY;
    settings.rules.level = (struct path){ORIGINAL_PACK};
    struct setup setup = set_up(settings, DRIVER_AUTOPILOT);
    for (setup.rules.seed = 0; setup.rules.seed < 5; setup.rules.seed++) {
        struct game *game = autopilot_game(setup.rules, 20000);
        finished += game->outcome == OUTCOME_WON && game->journey.stage == 19;
        game_free(game);
    }
    ck_assert_int_ge(finished, 4);
    setup_free(&setup);
}
END_TEST

START_TEST(a_chosen_seed_or_a_long_lag_has_a_table_apart)
{
    struct settings settings = default_settings;
    struct setup ordinary = set_up(settings, DRIVER_PERSON);

    settings.rules.seeded = _i == 0;
    settings.lag_ms = _i == 1 ? 301 : 300;
    struct setup other = set_up(settings, DRIVER_PERSON);
    ck_assert_int_eq(rules_key(&other.rules) == rules_key(&ordinary.rules), _i == 2);
    other.rules.old_format = 1;
    ck_assert_int_eq(rules_key(&other.rules) == rules_key(&ordinary.rules), _i == 2);
}
END_TEST

static int date_after(int days)
{
    time_t seconds = (time_t)(20820 + days) * 24 * 60 * 60;
    const struct tm *day = gmtime(&seconds);

    return (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
}

static struct level day_level(int date)
{
    struct level level;

    daily_board(date, true, &level);
    daily_set_goal(date, &level);
    return level;
}

/* Any two differ in their twists and in their board or goal, and neighbours in everything. */
START_TEST(no_two_days_of_a_month_are_alike)
{
    enum { DAYS = 231 + 31 }; /* The days repeat after 231. */
    static struct level levels[DAYS];
    int twists = TWIST_COIL;

    for (int day = 0; day < DAYS; day++) {
        const struct level *level = &levels[day];
        levels[day] = day_level(date_after(day));
        twists |= day < 33 ? level->goal.twists : 0;
        for (const struct level *other = levels + max(day - 30, 0); other < level; other++) {
            int differences =
                (strcmp(level->name, other->name) != 0) + (level->goal.aim != other->goal.aim) +
                (level->goal.twists != other->goal.twists) + (level->world != other->world);
            ck_assert_msg(differences >= (other + 1 == level ? 4 : 2), "days %d and %td", day,
                          other - levels);
        }
    }
    ck_assert_int_eq(twists, (1 << TWISTS) - 1);
    for (int day = 0; day < DAYS; day++)
        level_free(&levels[day]);
}
END_TEST

/* Each kind of day, with each of its extra twists. The autopilot can lose to a rival, so it
 * has a try against each skill, on the day's own seed. */
START_TEST(the_autopilot_wins_each_day_of_a_month)
{
    struct settings settings = default_settings;
    struct level level = day_level(date_after(_i));
    bool won = false;

    setup_daily(&settings);
    struct setup setup = set_up(settings, DRIVER_AUTOPILOT);
    setup.rules.stages[0] =
        (struct stage){"day", level.width, level.height, level.goal, level.drawing, level.world};
    setup.rules.seed = (uint64_t)date_after(_i);
    for (int skill = 0; !won && skill < SKILLS; skill++) {
        setup.rules.seat[1].driver = (enum driver)(DRIVER_EASY + (skill + 1) % SKILLS);
        struct game *game = autopilot_game(setup.rules, 3000);
        won = game->outcome == OUTCOME_WON;
        game_free(game);
    }
    ck_assert(won);
    level_free(&level);
    setup_free(&setup);
}
END_TEST

START_TEST(the_line_for_friends_fits_a_terminal)
{
    struct settings settings = default_settings;
    struct message line;
    struct setup setup;
    const char *problem = NULL;

    setup_daily(&settings);
    ck_assert(setup_new(&settings, DRIVER_PERSON, (struct window_size){80, 24}, &setup, &line));
    text_copy(setup.rules.stages[0].name, sizeof setup.rules.stages[0].name, "wormholes");
    struct game *game = game_new(&setup.rules, &problem);
    game->snake[0].score = game->snake[0].tally[AIM_EAT] = 100;
    game->outcome = _i ? OUTCOME_WON : OUTCOME_CRASHED;
    daily_brag(&line, game, 365);
    ck_assert_msg(strlen(line.text) < 80, "%s", line.text);
    game_free(game);
    setup_free(&setup);
}
END_TEST

START_TEST(the_history_adds_up_however_it_was_saved)
{
    static struct history history = {.today = 20270302};
    char lines[][80] = {
        "game 1 journey won person 900 60 7000 900000 1 0",
        "GAME 2 DUEL WON HARD 3 20 500 60000 0 20270228",
        "game 3 pong lost hard 0 9 300 30000 0 20270301",
        "game 4 classic ended person 5 7 99 15000 0 20270226",
        "game 5 duel lost easy 3 2",
        "stage 6 4 3",
        "stage 7 4 5",
        "stage 8 100 7",
        "stage 9 Journey Lasso 2",
    };

    for (int i = 0; i < COUNT(lines); i++)
        history_add_line(&history, lines[i]);
    ck_assert(history.games == 4 && history.journeys == 1 && history.longest == 60 &&
              history.score == 908);
    ck_assert(history.wins[2] == 1 && history.losses[2] == 1 && history.losses[0] == 0);
    ck_assert(history_stars(&history, ORIGINAL_PACK, "4") == 7 && history.clear_count == 2 &&
              history_stars(&history, "journey", "lasso") == 2);
    ck_assert_int_eq(history_streak(&history), 2);
    for (int day = 1; day <= 3; day++) {
        snprintf(lines[0], sizeof lines[0], "game 9 journey ended person 1 1 1 1 0 2027010%d", day);
        ck_assert(history_add_line(&history, lines[0]));
    }
    ck_assert(history_streak(&history) == 2 && history_best_streak(&history) == 3);
}
END_TEST

START_TEST(a_torn_history_loses_only_its_last_line)
{
    file_write(".local/share/snake/history", "\xef\xbb\xbfstage 1 1 7\r\nstage 2");
    history_note_stages(&(struct game){.rules = {.stage_count = 1, .stages = {{.name = "mine"}}},
                                       .journey.stars = {STAR_CLEARED}},
                        0);
    ck_assert_int_eq(history_stars(history_load(), ORIGINAL_PACK, "1"), 7);
    ck_assert_int_eq(history_stars(history_load(), "", "mine"), STAR_CLEARED);
}
END_TEST

/* The store has only the record, as after a kill. */
START_TEST(stars_outlive_a_game_that_is_killed_and_then_given_up)
{
    struct rules rules = sample_rules(MODE_JOURNEY, 12, 12, 2, 1);

    sample_stored(rules, rules.stages[0].goal.quota + 3, false, 0);
    struct record_dir saved = unfinished_list();
    ck_assert(!history_stars(history_load(), "", rules.stages[0].name));
    ck_assert_int_gt(filing_give_up(&saved.entries[0], &(struct path){"shared"}, &error), 0);
    ck_assert(history_stars(history_load(), "", rules.stages[0].name));
    record_dir_free(&saved);
}
END_TEST

START_TEST(a_stage_counts_once_its_clearing_is_final)
{
    struct rules rules = sample_rules(MODE_JOURNEY, 12, 12, 2, 1);

    rules.seat[0].driver = DRIVER_AUTOPILOT;
    struct run *run = run_new(&rules, &error);
    run->resumable = true;
    while (!run->game->journey.stars[0]) {
        run_settle(run, run->game->move);
        run_advance(run);
    }
    run_settle(run, run->game->move - 1);
    ck_assert(!history_stars(history_load(), "", rules.stages[0].name));
    run_settle(run, run->game->move);
    ck_assert(history_stars(history_load(), "", rules.stages[0].name));
    run_free(run);
}
END_TEST

Suite *journey_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("journey", &tests);

    tcase_add_test(tests, a_crash_restarts_only_the_stage_and_costs_a_star);
    tcase_add_test(tests, six_stars_earn_a_life_and_the_last_life_ends_the_run);
    tcase_add_test(tests, gold_dwindles_from_nine_to_one_and_goes);
    tcase_add_loop_test(tests, help_is_had_at_the_price_of_the_gold, 0, 2);
    tcase_add_loop_test(tests, a_feast_grows_with_its_guests_but_not_in_format_1, 0, 2);
    tcase_add_test(tests, the_autopilot_finishes_the_original_pack);
    tcase_add_loop_test(tests, a_chosen_seed_or_a_long_lag_has_a_table_apart, 0, 3);
    tcase_add_test(tests, no_two_days_of_a_month_are_alike);
    tcase_add_loop_test(tests, the_autopilot_wins_each_day_of_a_month, 0, 33);
    tcase_add_test(tests, the_history_adds_up_however_it_was_saved);
    tcase_add_test(tests, a_torn_history_loses_only_its_last_line);
    tcase_add_loop_test(tests, the_line_for_friends_fits_a_terminal, 0, 2);
    tcase_add_test(tests, stars_outlive_a_game_that_is_killed_and_then_given_up);
    tcase_add_test(tests, a_stage_counts_once_its_clearing_is_final);
    return suite;
}
