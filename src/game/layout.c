/* Turns the rules into a board: the ground, the starts, and what is drawn on it. */
#include "game/engine.h"

#include <limits.h>
#include <string.h>

#include "base/number.h"
#include "game/maze.h"
#include "game/start.h"

enum { COILING_LENGTH = 18, COILING_AREA = 150 }; /* A board of that many cells has room for it. */

static const char *drawing_of(const struct game *game)
{
    return game_stage(game) ? game_stage(game)->drawing : game->rules.drawing;
}

/* Drawings run from the top row and cells from the bottom. */
static int drawn_cell(const struct game *game, int index)
{
    return (game->height + 1 - index / game->stride) * game->stride + index % game->stride;
}

static void set_cell(struct game *game, int index, int tile, int pair)
{
    put(game, &game->cells[index].tile, tile);
    put(game, &game->cells[index].pair, pair);
    put(game, &game->cells[index].content, CONTENT_BARRED);
    put(game, &game->cells[index].light_until, 0);
    if (tile_types[tile].tick) {
        put(game, &game->fixtures.cells[game->fixtures.count], index);
        add(game, &game->fixtures.count, 1);
    }
}

static void set_start(struct game *game, int seat, int cell, int heading)
{
    put(game, &game->start[seat].cell, cell);
    put(game, &game->start[seat].heading, heading);
}

/* A crowd starts shorter, so that there is room to steer, and to go straight across an arena. */
static int usual_length(const struct game *game)
{
    enum { CELLS_A_SEGMENT = 6, SHORTEST = 8 };
    int share = game->rules.width * game->rules.height / (CELLS_A_SEGMENT * game->rules.seats);

    return min(game->mode->start_length, max(share, SHORTEST));
}

static void measure(struct game *game)
{
    const struct rules *rules = &game->rules;
    const struct stage *stage = game_stage(game);
    const struct goal goal =
        stage ? stage->goal
              : (struct goal){.pace = 100, .twists = game->mode->twists | TWIST_BONUS};
    const char *drawing = drawing_of(game);
    int twists = (goal.twists & ~(rules->bonus ? 0 : TWIST_BONUS)) | rules->twists |
                 (rules->wrap ? TWIST_WRAP : 0);
    bool lively =
        twists >= TWIST_MICE || (drawing && drawing[strspn(drawing, "#.*^>v<0123456789")]);

    put(game, &game->twists, twists | (lively ? TWIST_COIL : 0));
    put(game, &game->world, stage ? stage->world : (int32_t)game->mode->world);
    put(game, &game->meal_growth, goal.growth ? goal.growth : game->mode->meal_growth);
    put(game, &game->start_length, goal.length ? goal.length : usual_length(game));
    put(game, &game->pace, goal.pace);
    put(game, &game->present, stage && !game_has(game, TWIST_RIVAL) ? 1 : rules->seats);
    put(game, &game->helpings, (rules->seats + 1) / 2);
    put(game, &game->terrain, game->journey.stage);
    put(game, &game->width, stage ? stage->width : rules->width);
    put(game, &game->height, stage ? stage->height : rules->height);
    put(game, &game->stride, game->width + 2);
    put(game, &game->cell_count, game->stride * (game->height + 2));
    put(game, &game->offset[UP], game->stride);
    put(game, &game->offset[RIGHT], 1);
    put(game, &game->offset[DOWN], -game->stride);
    put(game, &game->offset[LEFT], -1);
    put(game, &game->floor.count, 0);
    put(game, &game->fixtures.count, 0);
    put(game, &game->area, 0);
    if (twists & (TWIST_MICE | TWIST_HEDGEHOGS) && !game->start_length &&
        game->width * game->height >= COILING_AREA * game->present)
        put(game, &game->start_length, COILING_LENGTH);
}

static void build_walls(struct game *game)
{
    const char *drawing = drawing_of(game);

    for (int y = -1; y <= game->height; y++) {
        for (int x = -1; x <= game->width; x++) {
            bool border = x < 0 || x == game->width || y < 0 || y == game->height;
            int index = (game->height - y) * game->stride + x + 1;
            struct meaning ground =
                maze_meaning((char)(drawing  ? maze_ground(drawing, game->stride, index)
                                    : border ? '#'
                                             : '.'));
            if (border && (game_has(game, TWIST_WRAP) || ground.tile != TILE_WALL))
                ground.tile = TILE_GAP;
            set_cell(game, game_cell(game, x, y), ground.tile, ground.variant);
        }
    }
}

/* Links the portals and returns how many starts the drawing gave. */
static int read_marks(struct game *game)
{
    int first_end[10] = {0};
    int starts = 0;

    for (int index = 0; drawing_of(game)[index]; index++) {
        char mark = drawing_of(game)[index];
        if (mark == '.' || mark == '#')
            continue;
        int cell = drawn_cell(game, index);
        if (game->cells[cell].tile == TILE_PORTAL) {
            int digit = game->cells[cell].pair;
            put(game, &game->cells[cell].next, first_end[digit]);
            if (first_end[digit])
                put(game, &game->cells[first_end[digit]].next, cell);
            first_end[digit] = cell;
        } else if (maze_heading(mark) >= 0 && starts < game->rules.seats) {
            set_start(game, starts++, cell, maze_heading(mark));
        }
    }
    return starts;
}

/* One snake starts mid-board. More line up in mirrored pairs, odd seats on the right. */
static int line_up(struct game *game)
{
    const struct rules *rules = &game->rules;
    int columns = (rules->seats + 1) / 2 * 2;

    if (rules->seats > 1 && game->width < columns)
        return 0;
    for (int seat = 0; seat < rules->seats; seat++) {
        int x = (seat / 2 * 2 + 1) * game->width / (2 * columns);
        int cell = game_cell(game, seat % 2 ? game->width - 1 - x : x, max(1, game->height / 5));
        if (rules->seats == 1)
            cell = game_cell(game, game->width / 2, game->height / 2);
        set_start(game, seat, cell, UP);
    }
    return rules->seats;
}

struct newcomer {
    const struct game *game;
    int seat;
};

static int open_ahead(const void *board, int cell, enum direction way)
{
    const struct game *game = ((const struct newcomer *)board)->game;
    int ahead = game_ahead(game, cell, way);
    return game_is_open(game, ahead) ? ahead : NO_CELL;
}

static int distance_from_others(const void *board, int cell)
{
    const struct newcomer *newcomer = board;
    int distance = INT_MAX;

    for (int other = 0; other < newcomer->seat; other++)
        distance =
            min(distance, game_distance(newcomer->game, cell, newcomer->game->start[other].cell));
    return distance > 2 ? distance : 0;
}

bool layout_build(struct game *game)
{
    measure(game);
    build_walls(game);
    if (game->mode->lay_out)
        game->mode->lay_out(game);
    int starts = drawing_of(game) ? read_marks(game) : line_up(game);
    for (int seat = 0; seat < starts; seat++)
        board_unseal(game, game->start[seat].cell);
    board_flood(game, 0);
    for (int seat = starts; seat < game->rules.seats; seat++) {
        struct site site = {&(struct newcomer){game, seat}, open_ahead, distance_from_others};
        struct start start = start_choose(site, game->floor);
        if (start.cell == NO_CELL)
            return false;
        set_start(game, seat, start.cell, start.heading);
    }
    return true;
}

void layout_populate(struct game *game, int aim)
{
    const char *drawing = drawing_of(game);

    for (int index = 0; drawing && drawing[index]; index++) {
        struct meaning meaning = maze_meaning(drawing[index]);
        if (meaning.tile >= 0 || game->cells[drawn_cell(game, index)].content != CONTENT_NONE)
            continue;
        int cell = drawn_cell(game, index);
        if (meaning.item >= 0 && (aim < 0 || (int)thing_types[meaning.item].aim == aim))
            board_lay(game, cell, (enum thing_kind)meaning.item);
        else if (meaning.creature >= 0 &&
                 (aim < 0 || ((int)creature_types[meaning.creature].aim == aim &&
                              game_distance(game, cell, game->snake[0].head) > WARNING_MOVES)))
            creature_spawn(game, (enum creature_kind)meaning.creature, cell,
                           meaning.variant ? UP : RIGHT);
    }
}
