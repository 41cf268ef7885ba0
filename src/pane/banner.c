/* The logo is eight snakes that have eaten their way into the letters of the game's name. It is the
 * end of an ordinary game: a maze, and a list of turns. */
#include "pane/banner.h"

#include <string.h>

#include "base/i18n.h"
#include "ui/line.h"
#include "view/redraw.h"

/* In cells. The letters start on TOP_ROW. */
enum { WIDTH = 31, HEIGHT = 28, TOP_ROW = 2, SHOWN_COLUMNS = 27, LOGO_ROWS = 7 };
enum { MOVES = 19 };

/* Each snake comes up a column from below. From the letters' foot it makes these moves, and lies
 * on the cells of the last `length`. */
static const struct stroke {
    int column, length;
    const char *moves;
} strokes[SEATS_MAX] = {
    {2, 14, "urrruullluurrr"}, {7, 17, "uuuuurdrddrdruuuu"},
    {13, 12, "uuuuurrrdddd"},  {14, 2, "uuur"},
    {18, 5, "uuuuu"},          {21, 9, "ululuurur"},
    {26, 11, "ullluuuurrr"},   {28, 3, "uuullll"},
};

static struct game *game; /* NULL until the logo is first drawn */
static int first_seat;    /* of the snake that is the S, which wears the player's skin */

static enum direction way_at(const struct stroke *stroke, int move)
{
    int index = move - (MOVES - (int)strlen(stroke->moves));

    return index < 0 ? UP : (enum direction)strcspn("urdl", (char[]){stroke->moves[index], 0});
}

static void draw_stroke(char drawing[], const struct stroke *stroke)
{
    struct point at = {(float)stroke->column,
                       (float)(TOP_ROW + 5 + MOVES - (int)strlen(stroke->moves))};

    drawing[(int)at.y * (WIDTH + 2) + (int)at.x] = '^';
    for (int move = 0; move < MOVES; move++) {
        at = pose_toward(at, way_at(stroke, move), 1);
        if (move >= MOVES - (stroke->length - 2))
            drawing[(int)at.y * (WIDTH + 2) + (int)at.x] = '*';
    }
}

static void play_logo(void)
{
    const struct stroke *stroke_of[SEATS_MAX] = {0};
    char drawing[(WIDTH + 2) * (HEIGHT + 2) + 1] = "";
    struct rules rules = {.width = WIDTH, .height = HEIGHT, .seats = SEATS_MAX, .drawing = drawing};
    const char *problem = NULL;

    memset(drawing, '.', sizeof drawing - 1);
    /* Out of sight, enough food that no more is ever laid. */
    memset(drawing + HEIGHT * (WIDTH + 2) + 1, '*', SEATS_MAX);
    for (int i = 0; i < SEATS_MAX; i++)
        draw_stroke(drawing, &strokes[i]);
    game = game_new(&rules, &problem);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        stroke_of[seat] = strokes;
        while (stroke_of[seat]->column != pose_column(game, game->start[seat].cell))
            stroke_of[seat]++;
        if (stroke_of[seat] == strokes)
            first_seat = seat;
    }
    while (game->move < MOVES) {
        struct input input = {0};
        for (int seat = 0; seat < SEATS_MAX; seat++)
            input.order[seat] = order_turn(way_at(stroke_of[seat], game->move));
        game_step(game, &input);
    }
}

static void draw_logo(int top, int rows)
{
    static struct redraw redraw;
    static struct pose pose;
    struct frame_clock clock = {0};
    int favoured = theme.favoured;
    struct viewport viewport = viewport_for_part(SHOWN_COLUMNS, LOGO_ROWS, canvas_columns(), rows);

    if (!game)
        play_logo();
    viewport.x = (canvas_columns() - viewport.columns) / 2;
    viewport.y = top;
    theme.favoured = first_seat;
    frame_clock_read(&clock, game, 0, viewport.steps);
    pose_strike(&pose, game, NULL, &clock);
    redraw_board(&redraw, &pose, &viewport, true);
    theme.favoured = favoured;
}

int banner_rows(int most)
{
    return viewport_for_part(SHOWN_COLUMNS, LOGO_ROWS, canvas_columns(), most - 1).rows + 1;
}

void banner_draw(int top, int rows)
{
    struct line line = {0};

    if (rows == 1)
        line_add(&line, INK_SNAKE | STYLE_BOLD, "S N A K E   ");
    /* TRANSLATORS: The game's motto. At most 28 columns. */
    line_add(&line, STYLE_DIM, _("Just one more bite."));
    line_centre(&line, top + rows - 1);
    if (rows > 1)
        draw_logo(top, rows - 1);
}
