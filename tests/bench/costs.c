/* How long each thing takes, on usual inputs and on far larger ones. */
#include <string.h>

#include "base/number.h"
#include "bench.h"
#include "game/mode.h"
#include "run/playback.h"
#include "store/shared_scores.h"
#include "sys/entropy.h"

enum { REPEATS = 15 };

/* A circuit of a board with even sides: up and down the columns, and home along the bottom. */
static uint8_t circuit_order(const struct game *game)
{
    int x = game_x(game, game->snake[0].head);
    int y = game_y(game, game->snake[0].head);
    bool upward = x % 2 == game->width / 2 % 2;
    int home = game->width / 2 % 2 ? game->width - 1 : 0;
    enum direction across = home ? LEFT : RIGHT;

    if (y == 0)
        return order_turn(x == home ? UP : opposite(across));
    if (upward)
        return order_turn(y == game->height - 1 ? across : UP);
    return order_turn(y == 1 && x != game->width - 1 - home ? across : DOWN);
}

static void advance(struct timeline *timeline, int open_moves)
{
    struct move move;

    timeline_place(timeline, timeline->present + 1, 0, circuit_order(timeline->game));
    timeline_advance(timeline);
    timeline_settle(timeline, timeline->present - open_moves, &move);
}

/* Nanoseconds for a move, and for a key that is three moves late. */
static void time_engine(int side, int percent)
{
    enum { MOVES = 1000, GAMES = 40 };
    static struct timeline timeline;
    double move_ns[GAMES];
    double key_ns[GAMES];

    for (int i = 0; i < GAMES; i++) {
        struct game *game = sample_game(sample_rules(MODE_CLASSIC, side, side, 1, (uint64_t)i));
        timeline_start(&timeline, game, NULL, NULL);
        game->snake[0].growth = 1;
        while (game->snake[0].length < game->area * percent / 100) {
            game->snake[0].growth = 1;
            advance(&timeline, 3);
        }
        instant began = loop_now();
        for (int move = 0; move < MOVES; move++)
            advance(&timeline, 3);
        instant between = loop_now();
        for (int key = 0; key < MOVES; key++)
            timeline_order(&timeline, 0, timeline.final, ORDER_FIRE);
        key_ns[i] = (double)(loop_now() - between) * 1000 / MOVES;
        move_ns[i] = (double)(between - began) * 1000 / MOVES;
        REQUIRE(game->outcome == OUTCOME_UNFINISHED);
        game_free(game);
    }
    printf("%3dx%-3d %2d%% full: %4.0f ns a move, %4.0f ns a late key\n", side, side, percent,
           median(move_ns, GAMES), median(key_ns, GAMES));
}

/* An empty 512x512 board with one snake, and creatures of three kinds along its top. */
static struct game *menagerie(int creatures)
{
    enum { STRIDE = SIDE_MAX + 2 };
    static char drawing[STRIDE * STRIDE + 1];
    struct rules rules = sample_rules(MODE_CLASSIC, SIDE_MAX, SIDE_MAX, 1, 1);

    memset(drawing, '.', sizeof drawing - 1);
    for (int i = 0; i < creatures; i++)
        drawing[2 * STRIDE + 2 + 2 * i] = "mhi"[i % 3];
    drawing[(STRIDE - 3) * STRIDE + 2] = '>';
    rules.drawing = drawing;
    rules.twists = TWIST_COIL;
    return sample_game(rules);
}

static void time_creatures(int creatures)
{
    enum { MOVES = 20000 };
    static struct timeline timeline;
    struct game *game = menagerie(creatures);
    struct move move;

    timeline_start(&timeline, game, NULL, NULL);
    instant began = loop_now();
    for (int i = 0; i < MOVES; i++) {
        timeline_advance(&timeline);
        timeline_settle(&timeline, timeline.present - 3, &move);
    }
    REQUIRE(game->move == MOVES);
    printf("512x512 with %3d creatures: %.1f us a move\n", creatures,
           (double)(loop_now() - began) / MOVES);
    game_free(game);
}

/* The move that closes a square loop. */
static void time_coil(int side)
{
    struct game *game = menagerie(0);
    double took[REPEATS];

    game->snake[0].growth = 5 * side;
    for (int i = 0; i < 4 * side - 2; i++)
        game_step(game, &(struct input){
                            {order_turn((enum direction)cycle(RIGHT, -(i / side), DIRECTIONS))}});
    for (int i = 0; i < REPEATS; i++) {
        struct bookmark bookmark = game_imagine(game);
        instant began = loop_now();
        game_step(game, &(struct input){0});
        took[i] = (double)(loop_now() - began);
        REQUIRE(game_light(game, game_cell(game, side / 2, side / 2)) == LIGHT_EMPTY);
        game_forget(game, bookmark);
    }
    printf("512x512, a coil round %6d cells: %.0f us\n", (side - 1) * (side - 1),
           median(took, REPEATS));
    game_free(game);
}

static void time_on_screen(int side, int length)
{
    struct pty_options window = {0};
    struct wire_cost cost = play_on_from(sample_rules(MODE_CLASSIC, side, side, 1, 4), length, 100,
                                         window, "--motion step");

    printf("%3dx%-3d length %3d, on screen: %4.0f us and %.0f bytes a move\n", side, side, length,
           cost.cpu_us, cost.bytes);
}

/* From starting the command, or pressing the keys, until the text has been written. */
static double until_shown_ms(const char *command, const char *keys, const char *part)
{
    double times[REPEATS];

    for (int i = 0; i < REPEATS; i++) {
        instant began = loop_now();
        struct pty *pty = pty_start((struct pty_options){0}, "%s", command);
        if (*keys) {
            run_until_shown(pty, "Daily");
            began = loop_now();
            pty_press(pty, keys);
        }
        run_until_shown(pty, part);
        times[i] = (double)(pty->down.packets[pty->down.count - 1].sent - began) / MILLISECONDS;
        pty_free(pty);
    }
    return median(times, REPEATS);
}

static double command_ms(const char *options)
{
    double times[REPEATS];

    for (int i = 0; i < REPEATS; i++) {
        instant began = loop_now();
        REQUIRE(shell(RUN "%s >/dev/null", options) == 0);
        times[i] = (double)(loop_now() - began) / MILLISECONDS;
    }
    return median(times, REPEATS);
}

/* The slowest of a hundred steps back, and of as many jumps, once the end has been visited. */
static double worst_seek_ms(struct playback *playback)
{
    uint64_t dice = entropy();
    instant worst = 0;

    playback_seek(playback, playback_length(playback));
    for (int i = 0; i < 200; i++) {
        instant began = loop_now();
        playback_seek(playback,
                      i % 2 ? playback->game->move - 1 : roll(&dice, playback_length(playback)));
        worst = latest(worst, loop_now() - began);
    }
    return (double)worst / MILLISECONDS;
}

static void time_long_game(struct rules rules, int score)
{
    struct playback playback = {.source.keep_orders = true};
    struct message error;

    sandbox_enter();
    sample_stored(rules, score, false, 0);
    shell("cp .local/share/snake/unfinished/* game");
    REQUIRE(record_read_path(&playback.source, "game", &error));
    printf("%-7s %7d moves: --verify %5.1f ms, --resume %5.1f ms, the worst seek %5.2f ms\n",
           modes[rules.mode]->name, playback_length(&playback), command_ms("--verify game"),
           until_shown_ms(RUN "--resume", "", "Press"), worst_seek_ms(&playback));
    playback_free(&playback);
}

static struct rules long_journey(int side, int quota)
{
    struct rules rules = sample_rules(MODE_JOURNEY, side, side, 1, 8);

    for (rules.stage_count = 0; rules.stage_count < 20; rules.stage_count++)
        rules.stages[rules.stage_count] =
            (struct stage){"open", side, side, {quota, 1, .pace = 100, 0}, .drawing = NULL};
    return rules;
}

/* Each player has a game of their own, so that none is passed over as a copy. */
static void time_shared_table(int players, int side, int score)
{
    struct message error;

    sandbox_enter();
    for (int i = 0; i < players; i++) {
        char name[PLAYER_SIZE];
        snprintf(name, sizeof name, "p%d", i);
        path_set_player(name);
        sample_stored(sample_rules(MODE_CLASSIC, side, side, 1, (uint64_t)i), score, true, i);
        REQUIRE(shared_scores_allow(&(struct path){"shared"}, true, &error));
    }
    path_set_player("");
    shell("\"$SNAKE\" --verify $(ls shared/* | head -n 1) | sed -n 's/^moves: //p' | tr -d '\\n'");
    printf("%3d shared games of %6s moves: ", players, shell_output());
    printf("personal bests %.1f ms, top ten %.1f ms\n", until_shown_ms(RUN, "k\r", "others"),
           until_shown_ms(RUN, "k\r\r", "This host"));
}

/* From a change of size to the last byte of the new picture. */
static void time_resize(int columns, int rows)
{
    struct pty *pty =
        pty_start((struct pty_options){.columns = columns, .rows = rows}, RUN "--no-wrap");
    double times[REPEATS];

    run_until_shown(pty, "Press");
    run_until(loop_now() + 200 * MILLISECONDS);
    double cpu = cpu_us(pty->process);
    for (int i = 0; i < REPEATS; i++) {
        pty_resize(pty, columns + !(i % 2), rows);
        instant began = loop_now();
        run_until(began + 200 * MILLISECONDS);
        times[i] = (double)(pty->down.packets[pty->down.count - 1].sent - began) / MILLISECONDS;
    }
    printf("a resize at %3dx%d: %.1f ms, of which %.1f ms is the game's CPU\n", columns, rows,
           median(times, REPEATS), (cpu_us(pty->process) - cpu) / REPEATS / MILLISECONDS);
    pty_free(pty);
}

/* The standard board, in the window that gives it this scale. */
static void time_scale(int scale)
{
    struct pty_options window = {.columns = max(80, 26 * scale), .rows = 10 * scale + 4};
    struct wire_cost cost =
        play_on_from(sample_rules(MODE_CLASSIC, 24, 18, 1, 11), 40, 60, window, "--motion smooth");

    printf("scale %d, in %3dx%d, gliding: %4.0f us and %.0f bytes a move\n", scale, window.columns,
           window.rows, cost.cpu_us, cost.bytes);
}

static void time_stored(int records, int levels)
{
    sandbox_enter();
    for (int i = 0; i < records; i++) {
        struct rules rules = sample_rules(MODE_CLASSIC, 24, 18, 1, (uint64_t)i);
        rules.tick_empty_ms += i / 10;
        sample_stored(rules, 20 + i % 50, true, i);
    }
    REQUIRE(shell("mkdir .local/share/snake/levels; for i in $(seq %d); do cp "
                  "\"$SOURCE_DIR/src/levels/keep.txt\" .local/share/snake/levels/$i; done",
                  levels) == 0);
    printf("%4d records, %3d levels: menu %.1f ms, board %.1f ms, nsnake's menu %.1f ms,\n",
           records, levels, until_shown_ms(RUN, "", "Daily"),
           until_shown_ms(RUN "--no-wrap", "", "Press"),
           until_shown_ms("exec /usr/games/nsnake", "", "Arcade"));
    printf("    score screen %.1f ms, --scores %.1f ms, --levels %.1f ms\n",
           until_shown_ms(RUN, "k\r", "Sharing"), command_ms("--scores"), command_ms("--levels"));
}

static void time_history(int games)
{
    sandbox_enter();
    REQUIRE(shell("mkdir -p .local/share/snake; yes 'game 1798891200 duel won easy 12 30 900 81000 "
                  "0 0' | head -n %d >.local/share/snake/history",
                  games) == 0);
    printf("%6d games in the history: menu %.1f ms, journey %.1f ms, stage map %.1f ms, --stats "
           "%.1f ms\n",
           games, until_shown_ms(RUN, "", "Daily"),
           until_shown_ms(RUN "--mode journey", "", "Press"), until_shown_ms(RUN, "l\r", "of 105"),
           command_ms("--stats"));
}

int main(void)
{
    bench_open();
    time_engine(30, 0);
    time_engine(30, 90);
    time_engine(512, 0);
    time_engine(512, 90);
    time_creatures(200);
    for (int side = 4; side <= 400; side *= 10)
        time_coil(side);
    time_on_screen(30, 3);
    time_on_screen(30, 800);
    time_on_screen(512, 3);
    time_on_screen(512, 800);
    for (int scale = 2; scale <= 8; scale++)
        time_scale(scale);
    time_resize(80, 24);
    time_resize(300, 80);
    time_long_game(sample_rules(MODE_CLASSIC, 24, 24, 1, 8), 300);
    time_long_game(sample_rules(MODE_CLASSIC, 100, 100, 1, 8), 7000);
    time_long_game(long_journey(24, 20), 19 * 30);
    time_long_game(long_journey(100, 100), 19 * 110);
    time_shared_table(10, 24, 100);
    time_shared_table(20, 60, 2000);
    time_stored(10, 10);
    time_stored(1000, 100);
    time_history(100);
    time_history(100000);
    sandbox_close();
    return 0;
}
