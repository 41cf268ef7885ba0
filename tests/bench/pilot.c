/* Measures the autopilot and the rivals. Fails if the autopilot loses or a match does not end. */
#include "ai/pilot.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "chaser.h"
#include "game/mode.h"
#include "human.h"

enum {
    FIRST_SEED = 1, /* tune on seeds from 1000 up, to keep the results fair */
    RECORD_GAMES = 200,
    SMALL_GAMES = 100000,
    SMALL_SIDES = 7, /* from SIDE_MIN up */
    MATCHES = 500,
    HUMAN_MATCHES = 500,
    EQUAL_MATCHES = 300,
    CROWD_MOVES = 10000,
};

static double cpu_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static struct rules lone_rules(int width, int height, int seed)
{
    struct rules rules = {.width = width, .height = height, .seed = (uint64_t)seed, .seats = 1};

    rules.seat[0].driver = DRIVER_AUTOPILOT;
    rules_set_speed(&rules, SPEED_DEFAULT);
    return rules;
}

struct run {
    int moves, length;
    bool won;
    double advice_ms, worst_ms; /* only if timed, since reading the clock costs more than a move */
};

static struct run run_game(struct rules rules, int move_limit, bool timed)
{
    const char *problem = NULL;
    struct game *game = game_new(&rules, &problem);
    struct pilot *pilot = pilot_new(game);
    struct run run = {0};

    while (game->outcome == OUTCOME_UNFINISHED && game->move < move_limit) {
        struct input input = {0};
        double began = timed ? cpu_ms() : 0;
        pilot_advise(pilot, game, &input);
        double spent = timed ? cpu_ms() - began : 0;
        run.advice_ms += spent;
        run.worst_ms = fmax(run.worst_ms, spent);
        game_step(game, &input);
    }
    run.moves = game->move;
    run.length = game->snake[0].length;
    run.won = game->outcome == OUTCOME_WON;
    game_free(game);
    return run;
}

static int measure_record(bool wrap)
{
    double began = cpu_ms();
    double sum = 0;
    double squares = 0;
    int won = 0;

    for (int game = 0; game < RECORD_GAMES; game++) {
        struct rules rules = lone_rules(30, 30, FIRST_SEED + game);
        rules.wrap = wrap;
        struct run run = run_game(rules, MOVES_MAX, false);
        won += run.won;
        sum += run.moves;
        squares += (double)run.moves * run.moves;
    }
    double mean = sum / RECORD_GAMES;
    printf("30x30%s: won %d of %d, mean moves %.0f, standard error %.0f, %.0f ms of CPU a game\n",
           wrap ? " with wrap" : "", won, RECORD_GAMES, mean,
           sqrt((squares / RECORD_GAMES - mean * mean) / (RECORD_GAMES - 1)),
           (cpu_ms() - began) / RECORD_GAMES);
    return RECORD_GAMES - won;
}

static int measure_small_boards(void)
{
    int won = 0;
    int odd_by_odd = 0;

    for (int game = 0; game < SMALL_GAMES; game++) {
        int width = SIDE_MIN + game % SMALL_SIDES;
        int height = SIDE_MIN + game / SMALL_SIDES % SMALL_SIDES;
        struct rules rules = lone_rules(width, height, FIRST_SEED + game);
        rules.wrap = game % 2;
        won += run_game(rules, 2 * width * height * width * height, false).won;
        odd_by_odd += width * height % 2;
    }
    printf("%dx%d to %dx%d, half with wrap: won %d of %d, of which %d odd by odd\n", SIDE_MIN,
           SIDE_MIN, SIDE_MIN + SMALL_SIDES - 1, SIDE_MIN + SMALL_SIDES - 1, won, SMALL_GAMES,
           odd_by_odd);
    return SMALL_GAMES - won;
}

static void measure_large_board(int width, int height, int move_limit)
{
    struct run run = run_game(lone_rules(width, height, FIRST_SEED), move_limit, true);

    printf("%dx%d: worst call %.1f ms in %d moves, to length %d of %d\n", width, height,
           run.worst_ms, run.moves, run.length, width * height);
}

static void measure_crowd(int width, int height)
{
    struct rules rules = lone_rules(width, height, FIRST_SEED);

    rules.mode = MODE_DUEL;
    for (; rules.seats < SEATS_MAX; rules.seats++)
        rules.seat[rules.seats].driver = DRIVER_HARD;
    struct run run = run_game(rules, CROWD_MOVES, true);
    printf("%dx%d, duel of %d hard snakes: %.0f us a move for all, worst call %.2f ms\n", width,
           height, SEATS_MAX, 1e3 * run.advice_ms / run.moves, run.worst_ms);
}

static int measure_matches(enum mode_id mode, enum driver first, enum driver second)
{
    double began = cpu_ms();
    struct tally tally = chaser_spar(mode, first, second, MATCHES, FIRST_SEED);

    printf("%-6s %-7s %-7s %5.1f%% %11d %14ld %10.1f\n", modes[mode]->name, driver_names[first],
           second == DRIVER_CHASER ? "chaser" : driver_names[second], 100.0 * tally.won / MATCHES,
           tally.unfinished, tally.moves / MATCHES, 1e3 * (cpu_ms() - began) / (double)tally.moves);
    return tally.unfinished;
}

/* Ends a row with how the rounds went. */
static void print_rounds(enum mode_id mode, struct tally tally, int matches)
{
    double rounds = (double)tally.rounds;

    printf(" %5.1f%% %11d %8.1f  ", 100.0 * tally.won / matches, tally.unfinished,
           tally.seconds / 60 / matches);
    if (modes[mode]->has_ball)
        printf("%.0f%% lost on the serve, mean rally %.1f\n", 100 * (double)tally.aces / rounds,
               (double)tally.returns / rounds);
    else if (modes[mode]->won_by_length)
        printf("%.0f%% ended by a shot, %.0f%% by length\n", 100 * (double)tally.shot / rounds,
               100 * (double)tally.outgrown / rounds);
    else
        printf("%.0f%% ended by the second snake trapping itself\n",
               100 * (double)tally.blunders / rounds);
}

static int measure_fairness(enum mode_id mode)
{
    int unfinished = 0;

    for (enum driver rival = DRIVER_EASY; rival <= DRIVER_HARD; rival++) {
        struct tally tally = human_spar(mode, rival, HUMAN_MATCHES, FIRST_SEED);
        printf("%-6s %-7s %-7s", modes[mode]->name, "model", driver_names[rival]);
        print_rounds(mode, tally, HUMAN_MATCHES);
        unfinished += tally.unfinished;
    }
    struct tally tally = chaser_spar(mode, DRIVER_HARD, DRIVER_HARD, EQUAL_MATCHES, FIRST_SEED);
    printf("%-6s %-7s %-7s", modes[mode]->name, "hard", "hard");
    print_rounds(mode, tally, EQUAL_MATCHES);
    return unfinished + tally.unfinished;
}

static int measure_all_fairness(void)
{
    int unfinished = 0;

    printf("%d matches each for the model of a person, and %d between equals, on 37x19\n",
           HUMAN_MATCHES, EQUAL_MATCHES);
    puts("mode   player  against    won  unfinished  minutes  rounds or points");
    for (enum mode_id mode = MODE_DUEL; mode <= MODE_PONG; mode++)
        unfinished += measure_fairness(mode);
    return unfinished;
}

/* With the argument `fairness`, it prints only the last table. */
int main(int argc, char *argv[])
{
    static const enum driver pairs[][2] = {
        {DRIVER_HARD, DRIVER_EASY},
        {DRIVER_HARD, DRIVER_NORMAL},
        {DRIVER_NORMAL, DRIVER_EASY},
        {DRIVER_HARD, DRIVER_CHASER},
    };

    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc > 1 && strcmp(argv[1], "fairness") == 0)
        return measure_all_fairness() ? EXIT_FAILURE : EXIT_SUCCESS;
    int failures = measure_record(false);
    failures += measure_record(true);
    failures += measure_small_boards();
    measure_large_board(148, 76, MOVES_MAX);
    measure_large_board(298, 152, 3000000);
    measure_large_board(SIDE_MAX, SIDE_MAX, 1000000);
    measure_crowd(37, 19);
    measure_crowd(SIDE_MAX, SIDE_MAX);

    printf("\n%d matches each on 37x19; the time is for both snakes\n", MATCHES);
    puts("mode   player  against    won  unfinished  moves a match  us a move");
    for (enum mode_id mode = MODE_DUEL; mode <= MODE_PONG; mode++)
        for (int pair = 0; pair < COUNT(pairs); pair++)
            failures += measure_matches(mode, pairs[pair][0], pairs[pair][1]);
    putchar('\n');
    failures += measure_all_fairness();
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
