#include "ai/cycle/streets.h"

/* The part of the board that whole blocks cover. */
struct grid {
    int width, height;
    int spin; /* 1 if the streets circle a block anticlockwise, else -1 */
    bool wraps;
};

static int node_number(struct grid grid, enum kind kind, int column, int row)
{
    return TOP_RIM + 1 + (row * (grid.width / 2) + column) * KINDS + (int)kind;
}

static int corner_at(struct grid grid, int x, int y)
{
    int column = (x + 1) / 2 % (grid.width / 2);

    if (y >= grid.height - 1)
        return grid.wraps ? TOP_RIM : RIM;
    if (y == 0 || (column == 0 && !grid.wraps))
        return RIM;
    return node_number(grid, CORNER, column, (y + 1) / 2);
}

static struct square new_square(struct grid grid, int x, int y)
{
    int block = node_number(grid, BLOCK, min(x, grid.width - 1) / 2, min(y, grid.height - 1) / 2);

    return (struct square){
        .node = {block, corner_at(grid, x, y)},
        .exit = {NO_CELL, NO_CELL},
        .entry = {NO_CELL, NO_CELL},
        .partner = NO_CELL,
        .x = (int16_t)x,
        .y = (int16_t)y,
    };
}

static void join(struct streets *streets, int from, enum kind kind, int to)
{
    streets->square[from].exit[kind] = to;
    streets->square[to].entry[kind] = from;
}

static int row_step(struct grid grid, int y)
{
    return y % 2 ? -grid.spin : grid.spin;
}

static void add_exits(struct streets *streets, const struct game *game, struct grid grid, int cell)
{
    int x = game_x(game, cell);
    int y = game_y(game, cell);
    int dx = row_step(grid, y);
    int dy = x % 2 ? grid.spin : -grid.spin;
    int along_row = game_cell(game, x + dx, y);
    int along_column = game_cell(game, x, y + dy);
    bool row_keeps_block = x + dx == (x ^ 1);
    int inside = row_keeps_block ? along_row : along_column;
    int outside = row_keeps_block ? along_column : along_row;
    int outside_x = game_x(game, outside);
    int outside_y = game_y(game, outside);

    if (y == grid.height) {
        join(streets, cell, CORNER, dy > 0 ? game_cell(game, x ^ 1, y) : along_column);
    } else if (x == grid.width) {
        join(streets, cell, CORNER, dx > 0 ? game_cell(game, x, y ^ 1) : along_row);
    } else if (min(outside_x, outside_y) < 0 || outside_x == game->width ||
               outside_y == game->height) {
        join(streets, cell, CORNER, inside);
    } else if (outside_x == grid.width || outside_y == grid.height) {
        join(streets, cell, CORNER, outside); /* the detour */
    } else {
        join(streets, cell, CORNER, inside);
        join(streets, cell, BLOCK, outside);
        streets->square[cell].partner = game_cell(game, x + dx, y + dy);
    }
}

/* Lets a row go on over the edge, where it would otherwise have to turn along the border. */
static void wrap_row(struct streets *streets, const struct game *game, struct grid grid, int y)
{
    enum direction way = row_step(grid, y) > 0 ? RIGHT : LEFT;
    int end = game_cell(game, way == RIGHT ? game->width - 1 : 0, y);

    join(streets, end, BLOCK, game_ahead(game, end, way));
    streets->square[end].partner = game_ahead(game, streets->square[end].exit[CORNER], way);
}

void streets_init(struct streets *streets, const struct game *game)
{
    const int width = game->width;
    const int height = game->height;
    struct grid grid = {width / 2 * 2, height / 2 * 2, width / 2 % 2 ? 1 : -1,
                        game_has(game, TWIST_WRAP)};
    bool twins = width % 2 && height % 2;

    *streets = (struct streets){
        .region = game->region,
        .square = region_array(game->region, game->cell_count, sizeof *streets->square),
        .cell_count = game->cell_count,
        .node_count = node_number(grid, BLOCK, 0, grid.height / 2),
        .square_count = width * height - twins,
        .lap = grid.wraps ? width : 2 * width,
        .twin = twins ? game_cell(game, width - 2, height - 2) : NO_CELL,
        .spare_twin = twins ? game_cell(game, width - 1, height - 1) : NO_CELL,
    };
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            streets->square[game_cell(game, x, y)] = new_square(grid, x, y);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (game_cell(game, x, y) != streets->spare_twin)
                add_exits(streets, game, grid, game_cell(game, x, y));
    for (int y = 0; grid.wraps && y < grid.height; y++)
        wrap_row(streets, game, grid, y);
}
