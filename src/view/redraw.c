#include "view/redraw.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "view/paint/painter.h"

/* Shapes spill over, and seams and stalks depend on the next cell, so the neighbours come too. */
static void add_around(struct cell_list *list, const struct game *game, int column, int row)
{
    list->cells = memory_grow(list->cells, &list->capacity, list->count + 9, sizeof *list->cells);
    for (int i = 0; i < 9; i++) {
        int cell = pose_cell(game, column + i % 3 - 1, row + i / 3 - 1);
        if (cell != NO_CELL)
            list->cells[list->count++] = cell;
    }
}

static void add_near(struct cell_list *list, const struct game *game, int cell)
{
    if (cell != NO_CELL)
        add_around(list, game, pose_column(game, cell), pose_row(game, cell));
}

static void add_cell(struct cell_list *list, int cell)
{
    list->cells = memory_grow(list->cells, &list->capacity, list->count + 1, sizeof *list->cells);
    list->cells[list->count++] = cell;
}

static void add_figure(struct cell_list *list, const struct game *game, const struct snake *snake,
                       const struct figure *figure)
{
    add_near(list, game, figure->head_cell);
    add_near(list, game, figure->neck_cell);
    add_near(list, game, figure->swallow_cell);
    for (int cell = snake->head; cell != figure->head_cell; cell = pose_behind(game, cell))
        add_cell(list, cell);
    for (int i = 0, cell = snake->tail; i < min(snake->length, TAPER_CELLS + 1);
         i++, cell = game->cells[cell].next)
        add_cell(list, cell);
    for (int i = 0, cell = snake->head;
         snake->neck > game->edition->venom.spit.neck && i < min(snake->length, snake->neck + 3);
         i++, cell = pose_behind(game, cell))
        add_cell(list, cell);
    for (int i = 0; i < figure->remains_count; i++)
        add_cell(list, figure->remains[i].cell);
}

static void add_mover(struct cell_list *list, const struct game *game, const struct mover *mover)
{
    int wide = mover->art->size > 1;

    for (int i = 0; !mover->still && i <= 3 * wide; i++)
        add_around(list, game, (int)(mover->at.x + 0.5F) + (i % 2 ? wide : -wide),
                   (int)(mover->at.y + 0.5F) + (i / 2 ? wide : -wide));
}

static void add_busy(struct cell_list *list, const struct pose *pose)
{
    const struct game *game = pose->game;

    for (int seat = 0; seat < game->rules.seats; seat++)
        if (pose->figures[seat].shown)
            add_figure(list, game, &game->snake[seat], &pose->figures[seat]);
    for (int i = 0; i < pose->mover_count; i++)
        add_mover(list, game, &pose->movers[i]);
    for (const struct label *label = pose->labels; label < pose->labels + pose->label_count;
         label++)
        for (int reach = 0; reach <= (label->text[2] != '\0'); reach++)
            add_around(list, game, pose_column(game, label->cell) + reach,
                       pose_row(game, label->cell));
    if (pose->ghost && pose->ghost->snake[0].length > 0) {
        add_cell(list, pose->ghost->snake[0].head);
        add_cell(list, pose->ghost->snake[0].tail);
    }
}

static void draw_busy(struct redraw *redraw, const struct pose *pose,
                      const struct viewport *viewport)
{
    const struct cell_list *busy = &redraw->busy;

    for (size_t i = 0; i < busy->count; i++) {
        int cell = busy->cells[i];
        if (!redraw->drawn[cell])
            viewport->painter->cell(pose, viewport, pose_column(pose->game, cell),
                                    pose_row(pose->game, cell));
        redraw->drawn[cell] = true;
    }
    for (size_t i = 0; i < busy->count; i++)
        redraw->drawn[busy->cells[i]] = false;
}

/* A light goes out with no change to its cell, so the lit cells are watched until it has. */
static void watch_lights(struct redraw *redraw, const struct game *game, bool whole)
{
    struct cell_list *lit = &redraw->lit;
    size_t kept = 0;

    for (size_t i = 0; i < lit->count; i++) {
        if (lit->cells[i] >= game->cell_count || redraw->drawn[lit->cells[i]])
            continue;
        if (game_light(game, lit->cells[i]))
            redraw->drawn[lit->cells[kept++] = lit->cells[i]] = true;
        else
            add_near(&redraw->busy, game, lit->cells[i]);
    }
    lit->count = kept;
    for (uint32_t i = 0; i < (whole ? (uint32_t)game->cell_count : game->changes - redraw->changes);
         i++) {
        int cell = whole ? (int)i : game->changed[(redraw->changes + i) % CHANGES_KEPT];
        if (game_light(game, cell) && !redraw->drawn[cell])
            add_cell(lit, cell);
    }
    for (size_t i = 0; i < kept; i++)
        redraw->drawn[lit->cells[i]] = false;
}

void redraw_board(struct redraw *redraw, const struct pose *pose, const struct viewport *viewport,
                  bool whole)
{
    const struct game *game = pose->game;
    struct cell_list *busy = &redraw->busy;
    int gilded = 0;

    if (redraw->drawn_count < game->cell_count) {
        free(redraw->drawn);
        redraw->drawn_count = game->cell_count;
        redraw->drawn = memory_new((size_t)game->cell_count, sizeof *redraw->drawn);
    }
    for (int seat = 0; seat < game->rules.seats; seat++)
        gilded += pose->figures[seat].gilded;
    /* A ghost that has done more than make one step may have changed anywhere. */
    int ghost_move = pose->ghost ? pose->ghost->move : -1;
    int ghost_length = pose->ghost ? pose->ghost->snake[0].length : 0;
    whole |= (unsigned)(ghost_move - redraw->ghost_move) > 1 || ghost_length < redraw->ghost_length;
    redraw->ghost_move = ghost_move;
    redraw->ghost_length = ghost_length;
    whole |= gilded != redraw->gilded || game->changes - redraw->changes > CHANGES_KEPT ||
             (game_has(game, TWIST_COIL) && game->beat < redraw->beat);
    if (game_has(game, TWIST_COIL))
        watch_lights(redraw, game, whole);
    if (viewport->painter->begin)
        viewport->painter->begin(pose, viewport, whole);
    if (whole) {
        viewport_paint(viewport, pose);
    } else {
        add_busy(busy, pose);
        for (uint32_t change = redraw->changes; change != game->changes; change++)
            add_near(busy, game, game->changed[change % CHANGES_KEPT]);
        draw_busy(redraw, pose, viewport);
    }
    if (viewport->painter->finish)
        viewport->painter->finish(pose, viewport);
    redraw->changes = game->changes;
    redraw->gilded = gilded;
    redraw->beat = game->beat;
    busy->count = 0;
    add_busy(busy, pose);
}
