#include "base/i18n.h"
#include "game/engine.h"

enum { SECOND_US = 1000000 };

void feast_pile_up(struct game *game)
{
    if (game->move == game->round_began) {
        put(game, &game->food_clock_us, 0);
        if (game->lying[THING_FOOD] == 0)
            board_scatter(game, THING_FOOD);
        return;
    }
    add(game, &game->food_clock_us, game_tick_us(game));
    while (game->food_clock_us >= SECOND_US) {
        add(game, &game->food_clock_us, -SECOND_US);
        for (int left = edition_helpings(&game->rules); left > 0; left--)
            board_scatter(game, THING_FOOD);
    }
}

const struct mode mode_feast = {
    .name = NC_("mode", "feast"),
    .summary = N_("New food every second, and it piles up."),
    .min_seats = 1,
    .pace_percent = 100,
    .meal_growth = 1,
    .match_points = 3,
    .twists = TWIST_PILES,
    .takes_bonus = true,
};
