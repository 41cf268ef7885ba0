/* Decides who steers each of the computer's snakes. */
#include "ai/pilot.h"

#include "ai/cycle/autopilot.h"
#include "ai/foresee.h"
#include "ai/rival/rival.h"
#include "ai/scheme/scheme.h"
#include "base/number.h"

enum {
    LONE_SIGHT = 32768, /* with no rivals to share the frame, a search can be long */
    PATIENCE = 8,       /* moves without a meal for each cell of foresight given up */
};

struct pilot {
    struct autopilot *autopilot; /* NULL where the streets do not apply */
    struct search search;        /* empty until it is needed */
    struct scheme *scheme;       /* the first seat's; NULL until it is needed */
};

struct pilot *pilot_new(const struct game *game)
{
    struct pilot *pilot = region_array(game->region, 1, sizeof *pilot);

    pilot->autopilot = game_has(game, TWIST_COIL) ? NULL : autopilot_new(game);
    return pilot;
}

/* A careful snake can circle for ever. When hungry it wanders every other lap, to change its
 * shape, and slowly loses its foresight, so that in the end it takes even food in a blind alley. */
static struct skill lone_skill(const struct game *game)
{
    struct skill skill = rival_skill(DRIVER_AUTOPILOT);
    int hunger = game->move - max(game->snake[0].fed_at, game->round_began);

    skill.tires = false;
    skill.sight = LONE_SIGHT;
    skill.foresight = clamp(game->area - hunger / PATIENCE, 0, LONE_SIGHT);
    if (hunger > game->area && hunger / game->snake[0].length % 2)
        skill.attention = 0;
    return skill;
}

static bool can_steer(const struct game *game, int seat)
{
    return game->outcome == OUTCOME_UNFINISHED && game->phase == PHASE_PLAYING &&
           game->snake[seat].fate == FATE_ALIVE;
}

static uint8_t order_with(struct pilot *pilot, struct game *game, int seat, struct skill skill)
{
    skill.doomed = game_has(game, TWIST_COIL) ? foresee_doom(game, seat) : 0;
    return rival_order(&pilot->search, game, seat, skill);
}

uint8_t pilot_stand_in(struct pilot *pilot, struct game *game, int seat)
{
    static const int attention[] = {20, 5, 35, 60};
    struct skill skill = {.sight = 128,
                          .foresight = 40,
                          .attention = attention[seat % COUNT(attention)],
                          .caution = 100};

    return can_steer(game, seat) ? order_with(pilot, game, seat, skill) : 0;
}

static uint8_t order_of(struct pilot *pilot, struct game *game, int seat, enum driver driver)
{
    static const struct temper temper = {.tries = 8, .horizon = 48};

    if (!can_steer(game, seat))
        return 0;
    if (seat == 0 && game_has(game, TWIST_COIL) && scheme_can_play(game)) {
        pilot->scheme =
            pilot->scheme ? pilot->scheme : region_array(game->region, 1, sizeof *pilot->scheme);
        return scheme_order(pilot->scheme, game, seat, temper);
    }
    if (pilot->autopilot && autopilot_in_step(pilot->autopilot, game)) {
        enum direction way = autopilot_steer(pilot->autopilot, game);
        return (int)way == game->snake[seat].heading ? 0 : order_turn(way);
    }
    /* Out of step, its trail is wrong for good, even if the head should come back to it. */
    pilot->autopilot = NULL;
    return order_with(pilot, game, seat,
                      game->present == 1 ? lone_skill(game) : rival_skill(driver));
}

void pilot_advise(void *pilot, struct game *game, struct input *input)
{
    for (int seat = 0; seat < game->rules.seats; seat++) {
        enum driver driver = game->rules.seat[seat].driver;
        if (driver == DRIVER_AUTOPILOT || driver_is_rival(driver))
            input->order[seat] = order_of(pilot, game, seat, driver);
    }
}
