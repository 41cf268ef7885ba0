/* The engine: a game's state is a pure function of its rules and the input of each move.
 *
 * Code outside src/game reads these structures and never writes them. A move costs the same on
 * any board and at any length, apart from the segments that it removes. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include <stddef.h>

#include "base/memory.h"
#include "game/edition.h"
#include "game/tiles.h"

enum {
    NO_CELL = -1,
    NO_SEAT = -1,
    MOVES_MAX = 2000000000,
    CHANGES_KEPT = 512,
    EVENTS_KEPT = 16,
    CREATURES_MAX = 256,
    GATE_PAIRS = 2,
    WARNING_MOVES = 5, /* A danger shows for this long before it can hurt. */
    CHAIN_STEP = 5,    /* berries that raise the multiplier by one */
    MULTIPLIER_MAX = 9,
};

/* What is on the board besides snakes and scenery. game/things.h says what each kind does. */
enum thing_kind {
    THING_FOOD,
    THING_SHOT,
    THING_BALL,
    THING_GOLD,
    THING_SHEARS,
    THING_ICE,
    THING_EXIT,
    THING_BERRY,
    THING_GEM,
    THING_KINDS
};

/* What moves over the cells by itself. game/creatures.h says what each kind does. */
enum creature_kind {
    CREATURE_MOUSE,
    CREATURE_HEDGEHOG,
    CREATURE_BEETLE,
    CREATURE_CRATE,
    CREATURE_TOAD,
    CREATURE_SCARAB,
    CREATURE_OWL,
    CREATURE_CENTIPEDE,
    CREATURE_SEGMENT, /* of a centipede */
    CREATURE_KINDS
};

/* A cell can be lit for a few moves, whatever is on it. */
enum light { LIGHT_NONE, LIGHT_COILED, LIGHT_EMPTY, LIGHT_WARNED, LIGHT_STRUCK, LIGHTS };

/* What is on a cell's tile. */
enum content {
    CONTENT_NONE,
    CONTENT_ITEM,   /* a thing that lies there to be eaten */
    CONTENT_BARRED, /* the tile is solid, or no snake can reach it */
    CONTENT_CREATURE,
    CONTENT_SNAKE, /* plus the seat */
};

enum outcome {
    OUTCOME_UNFINISHED,
    OUTCOME_CRASHED,
    OUTCOME_WON,     /* the board is full, or the journey is at its end */
    OUTCOME_DECIDED, /* a match has its winner, or the time is up */
    OUTCOMES
};

/* Between rounds or stages the moves go on being counted, but nobody steers. */
enum phase { PHASE_PLAYING, PHASE_ROUND_OVER, PHASE_READY, PHASE_LEAVING };

/* Why the last round ended, or the last point was won. */
enum cause { CAUSE_CRASH, CAUSE_PLAYERS_OUT, CAUSE_LENGTH, CAUSE_FULL, CAUSE_MISS, CAUSE_CLEARED };

enum star { STAR_CLEARED = 1, STAR_FEAT = 2, STAR_UNDER_PAR = 4 };
enum { STARS_A_LIFE = 6 };

enum fate {
    FATE_ALIVE,
    FATE_WALL,
    FATE_SELF,
    FATE_SNAKE,
    FATE_HEAD_ON,
    FATE_VENOM,
    FATE_CREATURE,
    FATE_STRUCK,
    FATE_FIRE,
    FATE_COILED,
    FATE_OUTRACED,
    FATE_ABSENT
};

/* What each seat asks for in one move: a set of ORDER_ bits, 0 for straight on. */
struct input {
    uint8_t order[SEATS_MAX];
};
enum { ORDER_DIRECTION = 3, ORDER_TURN = 4, ORDER_FIRE = 8 };

/* Every field that changes in play is an int32_t, so that one journal can undo them all. */
struct cell {
    int32_t tile, content;
    int32_t pair;  /* which of its tile's marks it was drawn with, such as a portal's digit */
    int32_t next;  /* snake: the segment nearer the head. portal: its partner. item: its kind.
                      creature: its index */
    int32_t stamp; /* snake: its `steps` when the head came here. item: the move at which it came.
                      hole: the beat */
    int32_t slot;  /* none or item: the index in its pool. snake: the heading it came by */
    int32_t light, light_until; /* the beat at which it goes out */
};

/* An unordered set of cells. */
struct pool {
    int32_t *cells;
    int32_t count;
};

struct snake {
    int32_t head, tail; /* meaningless at length 0, when the snake is off the board */
    int32_t length;
    int32_t heading;      /* of the last move */
    int32_t growth;       /* moves for which the tail will stay put */
    int32_t wish;         /* 1 plus the direction of a turn that waits for grip; or 0 */
    int32_t braced;       /* moves in a row for which it has stopped short of a crash */
    int32_t neck;         /* segments behind the head in which a shot also kills */
    int32_t sheltered_to; /* the step up to which snake_is_sheltered() */
    int32_t natural;      /* the length to which it grows back */
    int32_t steps;
    int32_t fate;
    int32_t crashed_at;                /* the move of its last crash */
    int32_t moved_at, slid_at, fed_at; /* the last moves of its head, its tail, and a meal; or 0 */
    int32_t fed_cell, fed_heading, fed_score; /* of that meal */
    int32_t score;                            /* for all that it has eaten */
    int32_t tally[AIMS];                      /* in this round */
    int32_t chain, chain_until; /* berries in a row, and the beat at which the row lapses */
    int32_t looped_at;          /* the last move in which it closed a coil */
    int32_t caught_at;          /* the last in which that caught anything */
    int32_t cut_at;             /* the last move in which it was cut, or 0 */
    int32_t reeling;            /* segments that its tail has yet to pull in after a coil */
    int32_t points;             /* towards the match */
    int32_t cooldown;           /* moves until it may spit */
    int32_t windup;             /* moves until the shot that it has begun flies, or 0 */
    int32_t shot, shot_heading; /* its venom in flight, or NO_CELL */
};

/* Its times are values of the game's `beat`. */
struct creature {
    int32_t kind;
    int32_t health; /* 0 for an unused slot */
    int32_t cell, heading;
    int32_t aloft;                  /* It is above its cell, which it leaves free. */
    int32_t from, moved_at, stride; /* its last step, and the moves over which that is shown */
    int32_t home;
    int32_t state, until; /* Each kind gives these its own meaning. */
    int32_t safe_until;
};

/* A catch, a cut or a blow, for the view to mark. */
struct event {
    int32_t move, cell;
    int32_t gain; /* to show there, or 0 */
};

struct ball {
    int32_t cell; /* NO_CELL outside pong */
    int32_t dx, dy;
    int32_t wait;  /* moves until the serve */
    int32_t rally; /* returns since the serve */
    int32_t from;  /* its cell before the last move */
};

struct start {
    int32_t cell, heading;
};

struct journey {
    int32_t stage; /* an index into the rules' */
    int32_t lives;
    int32_t lives_before;      /* as they were before the last stage was cleared */
    int32_t crashes;           /* in this stage */
    int32_t clock_ms;          /* of this try, as at the default speed */
    int32_t door;              /* the cell at which the stage's exit is drawn, or NO_CELL */
    int32_t banked;            /* the score when the stage began */
    int32_t stars[STAGES_MAX]; /* sets of enum star */
};

struct undo {
    int32_t *field;
    int32_t old;
};

struct game {
    struct rules rules;    /* owns its drawings */
    struct region *region; /* freed with the game; the computer players allocate from it too */
    const struct mode *mode;
    const struct edition *edition;
    bool match;
    int winning_length; /* A snake this long wins the round; 0 if length never does. */
    int cell_capacity;  /* for the largest stage */

    /* These change only from one stage to the next. */
    int32_t width, height; /* playable cells */
    int32_t stride;        /* cells a row, border included */
    int32_t cell_count;
    int32_t offset[DIRECTIONS];
    int32_t twists;
    int32_t pace; /* percent of the rules' tick */
    int32_t world;
    int32_t meal_growth;
    int32_t start_length; /* of the first snake or, outside a journey, of each; 0 for the mode's */
    int32_t helpings;     /* of food that are kept on the board */
    int32_t present;      /* how many seats, from the first, have a snake on this board */
    struct start start[SEATS_MAX];

    struct cell *cells;
    struct pool floor, items;   /* the cells with no content, and those with an item */
    struct pool fixtures;       /* the cells whose tiles act */
    int32_t area;               /* cells that a snake can reach */
    int32_t terrain;            /* a hash of the tiles; whoever caches them compares this */
    int32_t lying[THING_KINDS]; /* how many of the items are of each kind */
    struct snake snake[SEATS_MAX];
    struct ball ball;
    struct creature creatures[CREATURES_MAX];
    int32_t creature_count; /* of slots that have been used in this round */
    int32_t alive[CREATURE_KINDS];
    int32_t gates_until[GATE_PAIRS];
    struct event events[EVENTS_KEPT]; /* event n is at n % EVENTS_KEPT */
    int32_t event_count;
    int32_t move; /* moves made */
    int32_t beat; /* moves played in this round, without the breaks */
    int32_t outcome;
    int32_t phase, phase_left; /* moves left of a phase between rounds */
    int32_t round;
    int32_t round_began, round_ended; /* moves */
    int32_t winner;                   /* of the last round, point or match, or NO_SEAT */
    int32_t cause;
    int32_t longest[SEATS_MAX]; /* that each snake has been */
    struct journey journey;
    int32_t played_ms;          /* without the breaks */
    int32_t spell, spell_until; /* the kind of item whose effect lasts, and the move that ends it */
    int32_t meals_for_bonus;
    int32_t food_clock_us;
    int32_t rolls; /* how many random numbers have been used */
    int32_t check; /* a hash of every move so far */

    int32_t *scratch; /* room for a list of cells, which means nothing between moves */

    /* Change n to a tile or a body was at changed[n % CHANGES_KEPT], for the view to redraw. */
    uint32_t changes;
    int32_t changed[CHANGES_KEPT];

    bool journalled, imagining;
    struct undo *journal;
    size_t journal_length, journal_capacity;
};

extern const char *const outcome_names[OUTCOMES];

/* Sets up a game. Returns NULL and sets `*problem` if the rules cannot be played. */
struct game *game_new(const struct rules *rules, const char **problem);
void game_free(struct game *game);

/* Gives `to` the state of `from`. Both must have the same rules. `to` loses its journal. */
void game_assign(struct game *to, const struct game *from);

/* Makes one move of an unfinished game. Orders that changed nothing are cleared from `input`. */
void game_step(struct game *game, struct input *input);

/* For looking ahead: the moves made after game_imagine() leave no trace once game_forget() has been
 * given its result. The pairs may nest. */
struct bookmark {
    size_t journal_length;
    bool journalled, imagining;
};
struct bookmark game_imagine(struct game *game);
void game_forget(struct game *game, struct bookmark bookmark);

/* Microseconds from the last move to the next. */
int game_tick_us(const struct game *game);

static inline bool game_has(const struct game *game, enum twist twist)
{
    return game->twists & (int)twist;
}

static inline bool game_is_boa(const struct game *game, int seat)
{
    return seat > 0 && game_has(game, TWIST_BOA);
}

static inline const struct tile_type *game_tile(const struct game *game, int cell)
{
    return &tile_types[game->cells[cell].tile];
}

static inline enum light game_light(const struct game *game, int cell)
{
    return game->beat < game->cells[cell].light_until ? (enum light)game->cells[cell].light
                                                      : LIGHT_NONE;
}

/* What a snake's berries and catches are multiplied by. */
static inline int snake_multiplier(const struct snake *snake)
{
    return snake->chain < CHAIN_STEP * MULTIPLIER_MAX ? 1 + snake->chain / CHAIN_STEP
                                                      : MULTIPLIER_MAX;
}

/* Boa, and any snake in rush, has shelter as it arrives. It then stops for longer before a crash,
 * and venom never hurts the segments that it lays. */
static inline bool snake_is_sheltered(const struct snake *snake)
{
    return snake->steps < snake->sheltered_to;
}

/* With what it has yet to grow, which a coil can already use, as the tail waits meanwhile. */
static inline int snake_full_length(const struct snake *snake)
{
    return snake->length + snake->growth;
}

/* NULL outside a journey. */
static inline const struct stage *game_stage(const struct game *game)
{
    return game->rules.stage_count ? &game->rules.stages[game->journey.stage] : NULL;
}

/* The seat after the first with the highest score. There must be one. */
int game_best_rival(const struct game *game);

/* What a match is won by: points, or the score where there is a time limit. */
int game_standing(const struct game *game, int seat);

/* By standing, from 0. Of two that are level, the earlier seat comes first. */
int game_place(const struct game *game, int seat);

/* In all the stages so far. */
int game_stars(const struct game *game);

/* True if the two seats win and lose together. */
bool game_allied(const struct game *game, int seat, int other);

/* Positions count from the bottom left playable cell, y upward. The border is at -1 and at the
 * width or height. */
static inline int game_cell(const struct game *game, int x, int y)
{
    return (y + 1) * game->stride + x + 1;
}

static inline int game_x(const struct game *game, int cell)
{
    return cell % game->stride - 1;
}

static inline int game_y(const struct game *game, int cell)
{
    return cell / game->stride - 1;
}

/* Steps between two cells on an open board without wrap. */
int game_distance(const struct game *game, int from, int to);

/* Where something that enters a gap or a portal comes out. */
int game_pass_through(const struct game *game, int cell, enum direction direction);

/* The cell that a step from a playable cell runs into, which may be a wall. */
static inline int game_ahead(const struct game *game, int cell, enum direction direction)
{
    int next = cell + game->offset[direction];
    bool passes = game->cells[next].content == CONTENT_BARRED && game_tile(game, next)->passage;
    return passes ? game_pass_through(game, next, direction) : next;
}

/* Floor, with or without an item. */
static inline bool game_is_open(const struct game *game, int cell)
{
    return game->cells[cell].content <= CONTENT_ITEM;
}

/* The seat whose snake lies on the cell, or NO_SEAT. */
static inline int game_owner(const struct game *game, int cell)
{
    int content = game->cells[cell].content;
    return content >= CONTENT_SNAKE ? content - CONTENT_SNAKE : NO_SEAT;
}

/* How far behind its snake's head a segment is. */
static inline int game_depth(const struct game *game, int cell)
{
    return game->snake[game_owner(game, cell)].steps - game->cells[cell].stamp;
}

static inline uint8_t order_turn(enum direction direction)
{
    return (uint8_t)(ORDER_TURN | direction);
}

/* False for a repeat or a reversal. */
static inline bool is_turn(int heading, int direction)
{
    return (heading ^ direction) & 1;
}

#endif
