/* Everything that is settled before a game's first move. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/i18n.h"

enum {
    SIDE_MIN = 4,
    SIDE_MAX = 512,
    SEATS_MAX = 8,
    TICK_MIN_MS = 1,
    TICK_MAX_MS = 10000,
    SPEED_DEFAULT = 5,
    SPEED_MAX = 9,
    NAME_SIZE = 33,
    PLAYER_SIZE = 49, /* A --player name goes into a socket's path, which has about 100 bytes. */
    USER_NAME_SIZE = NAME_SIZE + PLAYER_SIZE,
    STAGES_MAX = 99,
    LENGTH_MAX = 999,
    GROWTH_MAX = 9,
    QUOTA_MAX = 9999,
    PAR_MAX = 9999,
    PACE_MIN = 25,
    PACE_MAX = 400,
    LIVES_MAX = 5,
    FORMAT_NEWEST = 3,
};

/* Clockwise, so that turning is arithmetic. */
enum direction { UP, RIGHT, DOWN, LEFT, DIRECTIONS };

enum mode_id {
    MODE_CLASSIC,
    MODE_FEAST,
    MODE_DUEL,
    MODE_VENOM,
    MODE_PONG,
    MODE_JOURNEY,
    MODE_RUSH,
    MODES
};

/* Who steers a snake. The last three are the rivals, weakest first. */
enum driver {
    DRIVER_PERSON,
    DRIVER_AUTOPILOT,
    DRIVER_BOT,
    DRIVER_EASY,
    DRIVER_NORMAL,
    DRIVER_HARD,
    DRIVERS
};

extern const char *const direction_names[DIRECTIONS];
extern const char *const driver_names[DRIVERS];

struct seat {
    enum driver driver;
    char name[USER_NAME_SIZE]; /* a login name in a hosted match, else empty */
};

/* What a mode or a stage adds to plain snake, as a set of bits. */
enum twist {
    TWIST_BONUS = 1,
    TWIST_PILES = 1 << 1,
    TWIST_RIVAL = 1 << 2,
    TWIST_VENOM = 1 << 3,
    TWIST_WRAP = 1 << 4,
    TWIST_MICE = 1 << 5,
    TWIST_HEDGEHOGS = 1 << 6,
    TWIST_BEETLES = 1 << 7,
    TWIST_BERRIES = 1 << 8,
    TWIST_ICE = 1 << 9,
    TWIST_THAW = 1 << 10,
    TWIST_VENTS = 1 << 11,
    TWIST_COIL = 1 << 12, /* Comes with any from TWIST_MICE on, and with any drawn rule. */
    TWIST_BOA = 1 << 13,
};
enum { TWISTS = 14 };

/* What is counted towards a stage's goal or its feat. game/aims.h says how. */
enum aim {
    AIM_EAT,
    AIM_CATCH,
    AIM_BERRIES,
    AIM_GEMS,
    AIM_CRATES,
    AIM_BOSS,
    AIM_RIVALS,
    AIM_COIL,
    AIM_CHAIN,
    AIM_LAST,
    AIM_GROW,
    AIM_LENGTH,
    AIM_EXIT,
    AIM_WHOLE,
    AIMS
};

/* A stage's colours and scenery, which are no part of its rules. */
enum world { WORLD_NONE, WORLD_ORCHARD, WORLD_TOMB, WORLD_GLACIER, WORLD_FORGE, WORLD_DEN, WORLDS };
extern const char *const world_names[WORLDS];

/* What a stage asks for. */
struct goal {
    int quota; /* how many of `aim` clear it, or open its exit */
    int par;   /* seconds at the default speed */
    int pace;  /* percent of the game's tick */
    int twists;
    int aim;
    int feat, feat_quota; /* for the second star; with a quota of 0, that is for losing no life */
    int length; /* at which the snake starts, and to which it grows back; 0 for the mode's */
    int growth; /* from a meal; 0 for the mode's */
};

struct stage {
    char name[NAME_SIZE];
    int width, height;
    struct goal goal;
    const char *drawing; /* as maze.h describes, or NULL for an open board */
    int world;
};

/* The pack of the stages that came before there were packs. */
#define ORIGINAL_PACK NC_("pack", "original")

struct rules {
    int old_format; /* of the record, if that is older than FORMAT_NEWEST; else 0 */
    enum mode_id mode;
    int width, height; /* playable cells, without the border */
    bool wrap;
    int tick_empty_ms, tick_full_ms;
    uint64_t seed;
    bool daily; /* the seed is a UTC date, written as the number YYYYMMDD */
    int seats;
    struct seat seat[SEATS_MAX]; /* rivals come last, and never first */
    char level[NAME_SIZE];
    const char *drawing; /* borrowed; as maze.h describes, or NULL for an open board */

    bool bonus;
    int twists; /* besides the mode's; never bonus, rival or wrap, which have fields of their own */
    bool practice; /* a chosen seed or a long fixed lag gave an edge, so the score is kept apart */
    char owner[USER_NAME_SIZE]; /* who recorded it, or "" */

    /* A journey. Its size is that of its first stage, and its drawing is NULL. */
    int lives;
    char pack[NAME_SIZE]; /* that the stages come from, or "" */
    int first_stage;      /* the number of the first in that pack, from 1; or 0 */
    int stage_count;
    struct stage stages[STAGES_MAX]; /* their drawings are borrowed */
};

static inline enum direction opposite(enum direction direction)
{
    return (enum direction)((direction + 2) % DIRECTIONS);
}

static inline bool driver_is_rival(enum driver driver)
{
    return driver >= DRIVER_EASY;
}

/* One life at one stage, played for its stars and its time. The daily game is played for points. */
static inline bool rules_is_try(const struct rules *rules)
{
    return rules->stage_count == 1 && rules->lives == 1 && !rules->daily;
}

/* Sets the ticks to a named pace, 1 to SPEED_MAX, as it applies to the mode. */
void rules_set_speed(struct rules *rules, int speed);

/* Adds `count` seats with this driver. False if that would make too many. */
bool rules_add_seats(struct rules *rules, int count, enum driver driver);

/* How many seats have this driver. */
int rules_count(const struct rules *rules, enum driver driver);

int rules_rivals(const struct rules *rules);

/* True when the game is played for a match score, false when one snake plays for food. */
bool rules_match(const struct rules *rules);

/* Why the parts do not go together, or NULL. Each number must already be within its limits. */
const char *rules_problem(const struct rules *rules);

/* Equal for games whose scores compare: it leaves out names, and the seed unless daily. */
uint64_t rules_key(const struct rules *rules);

#endif
