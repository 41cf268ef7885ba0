/* What sprites cost, at the default speed and with characters of 10 by 20 pixels. */
#include "bench.h"

#define KITTY "kitty(0.26.5)"
#define MOVES_A_SECOND (1000.0 / 149)

static void measure_first_board(const char *label, const char *options)
{
    sandbox_enter();
    struct pty *pty = pty_start((struct pty_options){200, 55, .name = KITTY}, RUN "%s", options);
    instant began = loop_now();

    run_until(began + 1 * SECONDS);
    REQUIRE(pty->kitty->count > 0);
    printf("the first board at 200x55, %-8s %5.1f kB %5.1f ms, of which CPU %5.1f\n", label,
           (double)pty->down.bytes.length / 1000,
           (double)(pty->down.packets[pty->down.count - 1].sent - began) / MILLISECONDS,
           cpu_us(pty->process) / MILLISECONDS);
    pty_free(pty);
}

/* These are a game's first moves, in which many sprites are drawn and sent for the first time. */
static void measure_gliding(void)
{
    static const struct {
        int width, height, length, columns, rows, moves;
    } cases[] = {{24, 18, 3, 80, 24, 80},      {24, 18, 300, 80, 24, 80},
                 {24, 18, 3, 200, 55, 80},     {24, 18, 300, 200, 55, 80},
                 {148, 75, 3000, 300, 80, 80}, {24, 18, 300, 80, 24, 400},
                 {24, 18, 300, 200, 55, 400},  {120, 90, 3, 80, 24, 80}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct rules rules = sample_rules(MODE_CLASSIC, cases[i].width, cases[i].height, 1, 4);
        struct pty_options window = {cases[i].columns, cases[i].rows, .name = KITTY};
        rules.tick_empty_ms = rules.tick_full_ms = 149;
        struct wire_cost cost =
            play_on_from(rules, cases[i].length, cases[i].moves, window, "--motion smooth");
        printf("gliding on %3dx%d at %3dx%d, length %-4d, %3d moves %5.1f kB/s and %5.1f for new "
               "sprites, "
               "%4.2f%% of a "
               "core\n",
               rules.width, rules.height, window.columns, window.rows, cases[i].length,
               cases[i].moves, (cost.bytes - cost.image_bytes) * MOVES_A_SECOND / 1000,
               cost.image_bytes * MOVES_A_SECOND / 1000,
               cost.cpu_us * MOVES_A_SECOND * 100 / SECONDS);
    }
}

int main(void)
{
    bench_open();
    printf("sprites; the targets are 100 kB and 50 ms, then 10 kB/s and 1.5%%\n");
    measure_first_board("classic", "--seed 1");
    measure_first_board("a stage", "--mode journey");
    measure_gliding();
    sandbox_close();
    return 0;
}
