/* The logo is the game's name, spelt in fruit, and eight snakes that eat their way into the
 * letters. It is an ordinary game: a maze, and a list of turns. */
#include "pane/banner.h"

#include <string.h>

#include "view/redraw.h"

#define GAUGING_WAIT (2 * SECONDS)

enum { WIDTH = 31, HEIGHT = 28, MOVES = 19, TICK_US = 90000, SCALE_MOST = 5 };
enum {
    TOP_ROW = 2,
    SHOWN_COLUMNS = 27,
    LOGO_ROWS = 7
}; /* in cells; the letters start on TOP_ROW */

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

static struct game *game; /* NULL until the menu has been shown */
static int stroke_of[SEATS_MAX];
static bool waiting;
static instant began; /* or will begin; 0 if the logo is to stand still */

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

static void start_logo(void)
{
    char drawing[(WIDTH + 2) * (HEIGHT + 2) + 1] = "";
    struct rules rules = {.width = WIDTH, .height = HEIGHT, .seats = SEATS_MAX, .drawing = drawing};
    const char *problem = NULL;

    memset(drawing, '.', sizeof drawing - 1);
    /* Out of sight, enough food that no more is ever laid. */
    memset(drawing + HEIGHT * (WIDTH + 2) + 1, '*', SEATS_MAX);
    for (int i = 0; i < SEATS_MAX; i++)
        draw_stroke(drawing, &strokes[i]);
    game = game_new(&rules, &problem);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        for (int i = 0; i < SEATS_MAX; i++)
            if (strokes[i].column == pose_column(game, game->start[seat].cell))
                stroke_of[seat] = i;
}

/* Makes the moves that are due, or all if it stands still. Returns when the next frame is due. */
static instant draw_logo(int top, int rows, instant now, bool blank)
{
    static struct frame_clock clock;
    static struct redraw redraw;
    static struct pose pose;
    int favoured = theme.favoured;
    struct viewport viewport = viewport_for_part(SHOWN_COLUMNS, LOGO_ROWS, canvas_columns(), rows);

    viewport.x = (canvas_columns() - viewport.columns) / 2;
    viewport.y = top;
    while (game->move < MOVES && (!began || now >= began + game->move * (instant)TICK_US)) {
        struct input input = {0};
        for (int seat = 0; seat < SEATS_MAX; seat++)
            input.order[seat] = order_turn(way_at(&strokes[stroke_of[seat]], game->move));
        game_step(game, &input);
    }
    bool over = !began || now >= began + MOVES * (instant)TICK_US;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (stroke_of[seat] == 0)
            theme.favoured = seat;
    clock.now = now;
    clock.smooth = true;
    frame_clock_read(&clock, game, over ? 0 : TICK_US, viewport.steps);
    pose_strike(&pose, game, NULL, &clock);
    redraw_board(&redraw, &pose, &viewport, blank);
    theme.favoured = favoured;
    return over ? NEVER : earliest(clock.due, began + game->move * (instant)TICK_US);
}

void banner_enter(struct app *app)
{
    waiting = !game && app->look.motion == MOTION_AUTO && theme.painted &&
              app_link(app).carries == CARRIES_UNKNOWN;
    began = waiting ? app->now + GAUGING_WAIT : !game && app_is_smooth(app) ? app->now : 0;
    if (!game)
        start_logo();
}

void banner_tick(struct app *app)
{
    if (waiting && (app->now >= began || app_link(app).carries != CARRIES_UNKNOWN)) {
        waiting = false;
        began = app_is_smooth(app) ? app->now : 0;
        app->dirty = true;
    }
}

int banner_rows(int most)
{
    return viewport_for_part(SHOWN_COLUMNS, LOGO_ROWS, canvas_columns(), most - 1).rows + 1;
}

instant banner_draw(struct app *app, int top, int rows)
{
    struct line line = {0};

    if (rows == 1)
        line_add(&line, INK_SNAKE | STYLE_BOLD, "S N A K E   ");
    line_add(&line, STYLE_DIM, "Just one more bite.");
    line_centre(&line, top + rows - 1);
    return rows > 1 ? draw_logo(top, rows - 1, app->now, app->repaint) : NEVER;
}
