#include "game/mode.h"

#include "base/i18n.h"

static const struct mode mode_classic = {
    .name = NC_("mode", "classic"),
    .summary = N_("Eat, grow and speed up. Fill the board to win."),
    .min_seats = 1,
    .pace_percent = 100,
    .quickens = true,
    .meal_growth = 1,
    .match_points = 3,
    .takes_bonus = true,
};

const struct mode *const modes[MODES] = {
    [MODE_CLASSIC] = &mode_classic, [MODE_FEAST] = &mode_feast, [MODE_DUEL] = &mode_duel,
    [MODE_VENOM] = &mode_venom,     [MODE_PONG] = &mode_pong,   [MODE_JOURNEY] = &mode_journey,
    [MODE_RUSH] = &mode_rush,
};
