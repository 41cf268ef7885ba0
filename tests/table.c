#include "table.h"

#include <check.h>

struct rules rules_for(enum mode_id mode, int width, int height, int seats, int seed)
{
    struct rules rules = {
        .mode = mode, .width = width, .height = height, .seats = seats, .seed = (uint64_t)seed};

    rules_set_speed(&rules, SPEED_DEFAULT);
    for (int seat = 0; seat < seats; seat++)
        rules.seat[seat].driver =
            seat ? (enum driver)(DRIVER_HARD - (seat - 1) % 3) : DRIVER_AUTOPILOT;
    return rules;
}

struct rules maze_rules(const char *drawing, int width, int seed)
{
    int height = (int)strlen(drawing) / (width + 2) - 2;
    struct rules rules = rules_for(MODE_CLASSIC, width, height, 1, seed);

    rules.drawing = drawing;
    return rules;
}

struct table sit_down(struct rules rules)
{
    const char *problem = NULL;
    struct game *game = game_new(&rules, &problem);

    ck_assert_pstr_eq(problem, NULL);
    return (struct table){game, pilot_new(game)};
}

void leave(struct table table)
{
    game_free(table.game);
}

struct input advice(struct table table)
{
    struct input input = {0};

    pilot_advise(table.pilot, table.game, &input);
    return input;
}

void play_until(struct table table, int move)
{
    while (table.game->outcome == OUTCOME_UNFINISHED && table.game->move < move) {
        struct input input = advice(table);
        game_step(table.game, &input);
    }
}
