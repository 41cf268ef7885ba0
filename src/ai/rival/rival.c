/* Each of the three moves is given a merit, and the best is taken. The strengths differ only in
 * how far they look, how soon, and how often they fail to. */
#include "ai/rival/rival.h"

#include <limits.h>
#include <stdlib.h>

#include "ai/rival/tactics.h"
#include "base/number.h"
#include "game/mode.h"
#include "game/random.h"

/* Merits, from the gravest matter down. */
enum {
    UNNOTICED = 1000000, /* it sees no reason to turn */
    CRASH = -1000000,
    DOOMED = -100000,
    SHOT = -20000,
    TRAP = -2000,
    TRAP_PER_PERCENT = -100,
    HEAD_ON = -3000,
    EXPOSED = -1500,
    SQUEEZE_PER_PERCENT = -20,
    LATE_FOR_BALL = -100, /* a move */
    STRAYING = -25,       /* a step */
    RETURN = 1000,
    DAMAGE = 15, /* a segment */
    FOOD = 40,
    ORBIT = 60,
    STRAIGHT = 6,
    WHIM = 8, /* at most */
};

enum {
    SPELL_MOVES = 8,     /* for which attention is paid or lost */
    FIGHT_DISTANCE = 16, /* between heads */
    DAMAGE_WORTH_A_SHOT = 2,
    ORBIT_RADIUS = 3,
    TIRED_MOVES = 100,
    FRESH_SPELLS = 20, /* of that length, before the first that may be a tired one */
    TIRED_ONE_IN = 8,
};

enum { CHANCE_ATTENTION, CHANCE_CAUTION, CHANCE_REFLEX, CHANCE_FATIGUE, CHANCE_ROUTE, CHANCE_WHIM };

/* What a snake has in mind for one move. */
struct mind {
    struct search *search;
    const struct game *game;
    int seat;
    struct skill skill;
    bool attentive, cautious, dodging, fighting, armed;
    int food_way;
};

struct skill rival_skill(enum driver driver)
{
    static const struct skill easy = {.sight = 128,
                                      .foresight = 6,
                                      .ball_sight = 16,
                                      .attention = 65,
                                      .caution = 75,
                                      .reflex = 40};
    static const struct skill normal = {.sight = 1024,
                                        .foresight = 40,
                                        .ball_sight = 20,
                                        .attention = 85,
                                        .caution = 95,
                                        .reflex = 70};
    static const struct skill hard = {.sight = 2048,
                                      .foresight = 1024,
                                      .ambition = 600,
                                      .ball_sight = 64,
                                      .attention = 100,
                                      .caution = 100,
                                      .reflex = 96,
                                      .footwork = FOOTWORK_MAX,
                                      .poised = true};

    struct skill skill = driver == DRIVER_EASY ? easy : driver == DRIVER_NORMAL ? normal : hard;
    skill.tires = true;
    skill.driver = driver;
    return skill;
}

/* Where a rival is the whole opposition, it is tuned against the model of a person in
 * tests/human.c, which should win 70%, 40% and 10% of its matches. Without a row here it keeps its
 * usual skill. */
static struct skill for_mode(const struct game *game, struct skill skill)
{
    /* clang-format off */
    static const struct skill tuned[MODES][DRIVERS] = {
        [MODE_DUEL][DRIVER_EASY] =
            {.sight = 128, .foresight = 40, .attention = 65, .caution = 72, .reaction = 3},
        [MODE_DUEL][DRIVER_NORMAL] =
            {.sight = 1024, .foresight = 50, .attention = 85, .caution = 94, .reaction = 2},
        [MODE_DUEL][DRIVER_HARD] =
            {.sight = 2048, .foresight = 200, .ambition = 40, .attention = 100, .caution = 100},
        [MODE_VENOM][DRIVER_EASY] =
            {.sight = 128, .foresight = 40, .attention = 64, .caution = 80, .reflex = 32,
             .reaction = 3},
        [MODE_VENOM][DRIVER_NORMAL] =
            {.sight = 1024, .foresight = 40, .attention = 78, .caution = 93, .reflex = 53,
             .reaction = 2},
        [MODE_VENOM][DRIVER_HARD] =
            {.sight = 2048, .foresight = 200, .attention = 88, .caution = 98, .reflex = 70,
             .reaction = 1},
        [MODE_PONG][DRIVER_EASY] =
            {.sight = 128, .foresight = 40, .ball_sight = 19, .attention = 100, .caution = 100},
        [MODE_PONG][DRIVER_NORMAL] =
            {.sight = 1024, .foresight = 40, .ball_sight = 25, .attention = 100, .caution = 100},
    };
    /* clang-format on */
    struct skill row = tuned[game->rules.mode][skill.driver];

    if (row.sight == 0)
        return skill;
    row.tires = skill.tires;
    row.doomed = skill.doomed;
    return row;
}

/* Everyone is ready for a serve, so that there is a rally. */
static struct skill for_serve(const struct game *game, struct skill skill)
{
    if (game->mode->has_ball && game->ball.rally == 0)
        skill.ball_sight = max(skill.ball_sight, game->width);
    return skill;
}

/* A number below `bound`. Each seat and purpose has its own sequence, apart from the game's. */
static int chance(const struct game *game, int seat, int purpose, int index, int bound)
{
    uint64_t seed = random_at(~game->rules.seed, (uint64_t)purpose * SEATS_MAX + (uint64_t)seat);
    return (int)(random_at(seed, (uint64_t)index) % (uint64_t)bound);
}

static bool is_near_a_head(const struct game *game, int seat)
{
    for (int other = 0; other < game->rules.seats; other++)
        if (other != seat && game->snake[other].fate == FATE_ALIVE &&
            game_distance(game, game->snake[seat].head, game->snake[other].head) <= FIGHT_DISTANCE)
            return true;
    return false;
}

/* Counts each other head that could take the cell, and twice one that is heading for it. */
static int head_on_risk(const struct game *game, int seat, int cell)
{
    int risk = 0;

    for (int other = 0; other < game->rules.seats; other++) {
        const struct snake *snake = &game->snake[other];
        if (other == seat || snake->fate != FATE_ALIVE)
            continue;
        for (enum direction way = UP; way < DIRECTIONS; way++)
            if (game_ahead(game, snake->head, way) == cell)
                risk += (int)way == snake->heading ? 2 : 1;
    }
    return risk;
}

static int space_merit(const struct mind *mind, int cell)
{
    int safety = search_safety(mind->search, mind->game, mind->seat, cell, mind->skill.foresight);
    int merit = safety < SAFE ? TRAP + TRAP_PER_PERCENT * (SAFE - safety) : 0;

    if (mind->fighting) {
        struct survey survey =
            search_contest(mind->search, mind->game, mind->seat, cell, mind->skill.ambition);
        merit += SQUEEZE_PER_PERCENT * (SAFE - survey.safety) + survey.lead;
    }
    return merit;
}

static int danger_merit(const struct mind *mind, int cell)
{
    const struct game *game = mind->game;
    int merit = mind->cautious ? HEAD_ON * head_on_risk(game, mind->seat, cell) : 0;

    if (mind->dodging) {
        merit += aim_is_under_fire(game, mind->seat, cell) ? SHOT : 0;
        merit += aim_is_exposed(game, mind->seat, cell) ? EXPOSED : 0;
    }
    return merit;
}

static int ball_merit(const struct mind *mind, int cell)
{
    const struct game *game = mind->game;
    int merit = LATE_FOR_BALL * paddle_urgency(game, mind->seat, cell, mind->skill.ball_sight);

    merit += paddle_can_return(game, mind->seat, cell, mind->skill.footwork) ? RETURN : 0;
    return merit + (mind->skill.poised ? STRAYING * paddle_straying(game, mind->seat, cell) : 0);
}

/* Boa circles the middle of the board until it first falls, and the player from then on. */
static int orbit_merit(const struct game *game, int cell, enum direction way)
{
    const struct snake *prey = &game->snake[0];
    int middle =
        prey->tally[AIM_RIVALS] ? prey->head : game_cell(game, game->width / 2, game->height / 2);
    int x = game_x(game, cell) - game_x(game, middle);
    int y = game_y(game, cell) - game_y(game, middle);
    const int onward[DIRECTIONS] = {x, -y, -x, y};

    return ORBIT * (COMPARE(onward[way], 0) - 2 * abs(max(abs(x), abs(y)) - ORBIT_RADIUS));
}

/* Whether another snake has come to the cell too lately to be noticed. */
static bool is_unnoticed(const struct mind *mind, int cell)
{
    const struct game *game = mind->game;
    int owner = game_owner(game, cell);

    return owner != NO_SEAT && owner != mind->seat && game_depth(game, cell) < mind->skill.reaction;
}

static int merit_of(const struct mind *mind, enum direction way)
{
    const struct game *game = mind->game;
    const struct snake *snake = &game->snake[mind->seat];
    int cell = game_ahead(game, snake->head, way);
    int vacant = search_vacant_move(game, mind->seat, cell);

    if ((int)way == snake->heading && is_unnoticed(mind, cell))
        return UNNOTICED;
    if (vacant > 1)
        return CRASH - vacant; /* another snake's tail may yet move away */
    int merit = space_merit(mind, cell);
    merit += chance(game, mind->seat, CHANCE_WHIM + (int)way, game->move, WHIM + 1);
    merit += (int)way == snake->heading ? STRAIGHT : 0;
    merit += (int)way == mind->food_way ? FOOD : 0;
    merit += danger_merit(mind, cell) + (mind->skill.doomed & 1U << way ? DOOMED : 0);
    if (game_is_boa(game, mind->seat))
        merit += orbit_merit(game, cell, way);
    if (mind->armed)
        merit += DAMAGE * aim_damage(game, mind->seat, way);
    if (mind->attentive && game->mode->has_ball)
        merit += ball_merit(mind, cell);
    return merit;
}

/* Mostly straight on, which looks calm. The exceptions break it out of going round in circles. */
static enum direction preferred_way(const struct game *game, int seat)
{
    int way = chance(game, seat, CHANCE_ROUTE, game->move, 8 * DIRECTIONS);
    return (enum direction)(way < DIRECTIONS ? way : game->snake[seat].heading);
}

static struct mind make_up_mind(struct search *search, const struct game *game, int seat,
                                struct skill skill)
{
    struct mind mind = {
        .search = search,
        .game = game,
        .seat = seat,
        .skill = skill,
        .attentive =
            chance(game, seat, CHANCE_ATTENTION, game->move / SPELL_MOVES, 100) < skill.attention,
        .cautious = chance(game, seat, CHANCE_CAUTION, game->move, 100) < skill.caution,
        .dodging = game_has(game, TWIST_VENOM) &&
                   chance(game, seat, CHANCE_REFLEX, game->move, 100) < skill.reflex,
        .fighting = skill.ambition > 0 && !game->mode->has_ball && is_near_a_head(game, seat),
        .food_way = NO_WAY,
    };

    if (mind.attentive) {
        mind.armed = game_has(game, TWIST_VENOM) &&
                     (game->snake[seat].cooldown == 0 || game->snake[seat].windup > 0);
        mind.food_way = search_food(search, game, seat, preferred_way(game, seat), skill.sight);
    }
    return mind;
}

/* Boa never blunders. It spits once it has fallen twice, and dodges only then. */
static struct skill for_boa(const struct game *game, int seat, struct skill skill)
{
    if (!game_is_boa(game, seat))
        return skill;
    int last = game->snake[0].tally[AIM_RIVALS] >= 2;
    return (struct skill){.foresight = 400,
                          .attention = 50 * last,
                          .caution = 100,
                          .reflex = 30 * last,
                          .doomed = skill.doomed};
}

/* Careful snakes could circle or rally for ever, so a long round has spells in which one sees
 * nothing but food. */
static struct skill with_fatigue(const struct game *game, int seat, struct skill skill)
{
    int spell = (game->move - game->round_began) / TIRED_MOVES;

    if (skill.tires && spell >= FRESH_SPELLS &&
        chance(game, seat, CHANCE_FATIGUE, spell, TIRED_ONE_IN) == 0)
        skill.foresight = skill.ambition = skill.ball_sight = skill.footwork = 0;
    return skill;
}

uint8_t rival_order(struct search *search, const struct game *game, int seat, struct skill skill)
{
    struct skill now =
        with_fatigue(game, seat, for_serve(game, for_boa(game, seat, for_mode(game, skill))));
    struct mind mind = make_up_mind(search, game, seat, now);
    int heading = game->snake[seat].heading;
    enum direction best = UP;
    int best_merit = INT_MIN;

    for (int turn = -1; turn <= 1; turn++) {
        enum direction way = (enum direction)cycle(heading, turn, DIRECTIONS);
        int merit = merit_of(&mind, way);
        if (merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    uint8_t order = (int)best == heading ? 0 : order_turn(best);
    if (mind.armed && !game->snake[seat].windup &&
        aim_damage(game, seat, best) >= DAMAGE_WORTH_A_SHOT)
        order |= ORDER_FIRE;
    return order;
}
