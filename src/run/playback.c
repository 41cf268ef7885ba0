#include "run/playback.h"

#include <string.h>

#include "base/number.h"

int32_t playback_length(const struct playback *playback)
{
    return playback->source.game->move;
}

/* Moves between landmarks. With at least as many as there are cells, copying the board costs less
 * than playing them. */
static int32_t spacing(const struct playback *playback)
{
    return max(playback->source.game->cell_capacity, playback_length(playback) / LANDMARKS_MAX + 1);
}

static struct game *new_game(const struct playback *playback)
{
    const char *problem = NULL;
    return game_new(&playback->source.rules, &problem);
}

static void leave_landmark(struct playback *playback)
{
    struct landmark *landmark = &playback->landmarks[playback->landmark_count++];

    *landmark = (struct landmark){new_game(playback), playback->next_order};
    game_assign(landmark->game, playback->game);
}

struct move playback_step(const struct record_reader *source, size_t *next_order, struct game *game)
{
    struct move move = {.number = game->move + 1, .tick_us = game_tick_us(game)};

    move.input = record_read_input(source, next_order, move.number);
    game_step(game, &move.input);
    move.check = game->check;
    return move;
}

static void name_seats(const struct record_reader *source, struct game *game)
{
    memcpy(game->rules.seat, source->rules.seat, sizeof game->rules.seat);
    for (size_t i = 0; i < source->naming_count && source->namings[i].move <= game->move; i++)
        text_copy(game->rules.seat[source->namings[i].seat].name, USER_NAME_SIZE,
                  source->namings[i].name);
}

void playback_seek(struct playback *playback, int32_t move)
{
    const int32_t apart = spacing(playback);

    if (!playback->game) {
        playback->game = new_game(playback);
        leave_landmark(playback);
    }
    move = clamp(move, 0, playback_length(playback));
    const struct landmark *last =
        &playback->landmarks[min(move / apart, playback->landmark_count - 1)];
    if (move < playback->game->move || last->game->move > playback->game->move + 1) {
        game_assign(playback->game, last->game);
        playback->next_order = last->next_order;
    }
    while (playback->game->move < move) {
        playback_step(&playback->source, &playback->next_order, playback->game);
        if (playback->game->move == (int64_t)playback->landmark_count * apart)
            leave_landmark(playback);
    }
    name_seats(&playback->source, playback->game);
}

void playback_free(struct playback *playback)
{
    record_reader_free(&playback->source);
    game_free(playback->game);
    for (int i = 0; i < playback->landmark_count; i++)
        game_free(playback->landmarks[i].game);
    *playback = (struct playback){0};
}
