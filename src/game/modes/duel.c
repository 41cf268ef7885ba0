#include "base/i18n.h"
#include "game/engine.h"

enum { GROWTH_PERIOD = 8 };

void duel_grow(struct game *game, struct input input)
{
    (void)input;
    if ((game->move - game->round_began) % GROWTH_PERIOD == 0)
        for (int seat = 0; seat < game->rules.seats; seat++)
            add(game, &game->snake[seat].growth, 1);
}

const struct mode mode_duel = {
    .name = NC_("mode", "duel"),
    .summary = N_("Be the last snake alive. First to three rounds."),
    .min_seats = 2,
    .pace_percent = 80,
    .start_growth = 4,
    .meal_growth = 4,
    .match_points = 3,
    .after_move = duel_grow,
};
