/* A centipede is a head and the segments in the slots after it. It hunts tails, and a segment that
 * loses the one before it becomes a head, once no snake is about to run into it. */
#include "game/engine.h"

enum { STRIDE = 3 };

/* Straight on for a few steps at a time, so that its path can be foreseen. */
void centipede_act(struct game *game, struct creature *head)
{
    const struct snake *snake = board_nearest_snake(game, head->cell);
    enum direction way = (enum direction)head->heading;

    if (game->beat % STRIDE || !snake ||
        (game->beat < head->until && creature_walk(game, head, way, STRIDE)))
        return;
    enum direction aside = (enum direction)cycle(head->heading, 1, DIRECTIONS);
    if (game_distance(game, head->cell - game->offset[aside], snake->tail) <
        game_distance(game, head->cell + game->offset[aside], snake->tail))
        aside = opposite(aside);
    creature_enter(game, head, 0, STRIDE * (3 + board_random(game, 4)));
    const enum direction ways[] = {aside, way, opposite(aside), opposite(way)};
    for (int i = 0; i < DIRECTIONS && !creature_walk(game, head, ways[i], STRIDE);)
        i++;
}

void segment_act(struct game *game, struct creature *segment)
{
    const struct creature *leader = segment > game->creatures ? segment - 1 : segment;
    bool led = leader != segment && leader->health;
    bool moved = leader->moved_at == game->beat && leader->stride;

    for (enum direction way = UP; led && way < DIRECTIONS; way++)
        if (game_ahead(game, segment->cell, way) == (moved ? leader->from : leader->cell) &&
            (!moved || creature_walk(game, segment, way, STRIDE)))
            return;
    const struct snake *snake = board_nearest_snake(game, segment->cell);
    if (snake && game_distance(game, snake->head, segment->cell) < WARNING_MOVES)
        return;
    add(game, &game->alive[CREATURE_SEGMENT], -1);
    add(game, &game->alive[CREATURE_CENTIPEDE], 1);
    put(game, &segment->kind, CREATURE_CENTIPEDE);
    note_change(game, segment->cell);
}
