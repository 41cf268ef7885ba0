#include "view/finale.h"

#include <string.h>

#include "view/redraw.h"

enum { WIDTH = 15, HEIGHT = 10, PORTRAIT_WIDTH = 5, PORTRAIT_HEIGHT = 3, PORTRAIT_SHARE = 3 };

#define LAP "rrrrrrrrrrrruuuuuullllllllldddddddrrrrrrrrrr"
#define BREAK_IN "rrrrrrrrrrrrruuuuuullllldddddddrrrrr"
#define SPIRAL "rrrrrrrrrrrrruuuuuulllllllllllddddrrrrrrrruulllll"
#define TWO_LOOPS "rrrrruuuulllldddddrrrrrrrrrrrruuuuulllldddddd"
#define HEART "rurururururuuulullldldllulullldldddrdrdrdrdrdrr"

/* clang-format off */
static const struct act {
    const char *rows[HEIGHT], *moves;
    const char *portrait; /* the middle row */
} acts[ACT_HEART + 1] = {
    [WORLD_ORCHARD] = {{"#+", "", ".&", ".&....m..m", "&&.....h", "......m..m....+", "", ">"}, LAP, "..t"},
    [WORLD_TOMB] = {{"##....#", "#.....#", "......#", "..$...#...m", "......#....m", "......#...m",
                     "......g", ">.o.p.g", "......g", "......#"}, BREAK_IN, "..s"},
    [WORLD_GLACIER] = {{"&", "...~,~,~,~,~~", ".............,", "..,..$~,~,...~", ".............,",
                        "...~,~,~,~...~", ".............,", ">.~,~,~,~,~,~", "", "&&"}, SPIRAL, "..w"},
    [WORLD_FORGE] = {{"xx.....y", "x......y", ".......y", ".......y", ".......y", "..#b#..y..#b#",
                      ".......y..#b#", ">"}, TWO_LOOPS, ".nnc"},
    [WORLD_DEN] = {{"##", "#", "", "......m..m", "#......m.m....#", "......m..m....#", "", ">"}, LAP, ""},
    [ACT_HEART] = {{"", "", "...,.......,", "....m.....m", ".....m...m", ".......m", ".......,", "", "",
                    ".......>"}, HEART, NULL},
};
/* clang-format on */

static struct game *stage_game(const char *const rows[HEIGHT], enum world world, int length)
{
    char drawing[(WIDTH + 2) * (HEIGHT + 2) + 1] = "";
    struct rules rules = {.mode = MODE_JOURNEY,
                          WIDTH,
                          HEIGHT,
                          .seed = (uint64_t)world,
                          .seats = 1,
                          .lives = 1,
                          .stage_count = 1};
    const struct goal goal = {QUOTA_MAX,  PAR_MAX,  .pace = 100,
                              TWIST_COIL, AIM_LAST, .length = length};
    const char *problem = NULL;

    memset(drawing, '#', sizeof drawing - 1);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            drawing[(y + 1) * (WIDTH + 2) + x + 1] =
                (char)(rows[y] && x < (int)strlen(rows[y]) ? rows[y][x] : '.');
    rules.stages[0] = (struct stage){"", WIDTH, HEIGHT, goal, drawing, (int)world};
    return game_new(&rules, &problem);
}

static void turn(struct game *game, char letter)
{
    game_step(game,
              &(struct input){{order_turn((enum direction)strcspn("urdl", (char[]){letter, 0}))}});
}

/* A game that stands still, with its snake out of the frame. For Boa, the snake is the sitter. */
static struct game *portrait_of(enum world world)
{
    const char *rows[HEIGHT] = {"", acts[world].portrait, ">"};

    if (*acts[world].portrait) {
        rows[2] = "";
        rows[HEIGHT - 1] = ">";
    }
    struct game *game = stage_game(rows, world, 2 * PORTRAIT_WIDTH + 1);
    for (const char *move = "rrrruulll"; !*acts[world].portrait && *move; move++)
        turn(game, *move);
    return game;
}

void finale_free(struct finale *finale)
{
    game_free(finale->game);
    game_free(finale->portrait);
    *finale = (struct finale){0};
}

void finale_begin(struct finale *finale, int act)
{
    finale_free(finale);
    finale->act = act;
    finale->game = stage_game(acts[act].rows, act == ACT_HEART ? WORLD_DEN : (enum world)act,
                              (int)strlen(acts[act].moves));
    finale->portrait = acts[act].portrait ? portrait_of((enum world)act) : NULL;
}

bool finale_step(struct finale *finale)
{
    char letter = acts[finale->act].moves[finale->game->move];

    if (!letter || finale->game->outcome != OUTCOME_UNFINISHED)
        return false;
    turn(finale->game, letter);
    return true;
}

static void draw_portrait(const struct finale *finale, const struct viewport *viewport)
{
    static struct redraw redraw;
    static struct pose pose;
    struct frame_clock clock = {0};

    theme.favoured = 1; /* so that its snake has a rival's colours */
    frame_clock_read(&clock, finale->portrait, 0, 1);
    pose_strike(&pose, finale->portrait, NULL, &clock);
    redraw_board(&redraw, &pose, viewport, true);
    theme.favoured = 0;
}

void finale_draw(struct finale *finale, struct area room, bool blank)
{
    static struct redraw redraw;
    static struct pose pose;
    const struct game *game = finale->game;
    struct viewport side = viewport_for_part(PORTRAIT_WIDTH, PORTRAIT_HEIGHT,
                                             room.columns / PORTRAIT_SHARE, room.rows);
    int beside = finale->portrait && side.rows && room.columns - side.columns > 2 * (WIDTH + 4)
                     ? side.columns + 2
                     : 0;
    struct viewport viewport = viewport_fit(game, room.columns - beside, room.rows);

    viewport.x = room.x + (room.columns - beside - viewport.columns) / 2;
    viewport.y = room.y + (room.rows - viewport.rows) / 2;
    side.x = viewport.x + viewport.columns + 2;
    side.y = room.y + (room.rows - side.rows) / 2;
    if (beside && blank)
        draw_portrait(finale, &side);
    frame_clock_read(&finale->clock, game, acts[finale->act].moves[game->move] ? FINALE_TICK_US : 0,
                     viewport.steps);
    effects_notice(&finale->effects, game, game->move, 0, 0, &finale->clock);
    pose_strike(&pose, game, NULL, &finale->clock);
    effects_add(&finale->effects, &pose, NO_SEAT, &finale->clock);
    redraw_board(&redraw, &pose, &viewport, blank);
}
