/* A game's life, and the order of events in a move. */
#include "game/engine.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/number.h"
#include "game/random.h"

enum { BREAK_TICK_US = 250000, LEAVING_TICK_US = 40000, PLAYED_MS_MAX = 2000000000 };

const char *const outcome_names[OUTCOMES] = {"unfinished", "crashed", "won", "decided"};

/* Backwards, so that every stage is known to have room and the first is left standing. */
static bool build_all(struct game *game)
{
    game->journey.stage = max(game->rules.stage_count - 1, 0);
    while (layout_build(game)) {
        if (game->journey.stage == 0)
            return true;
        game->journey.stage--;
    }
    return false;
}

struct game *game_new(const struct rules *rules, const char **problem)
{
    *problem = rules_problem(rules);
    if (*problem)
        return NULL;

    struct game *game = memory_new(1, sizeof *game);
    game->region = memory_new(1, sizeof *game->region);
    game->rules = *rules;
    game->rules.drawing = memory_copy_string(rules->drawing);
    game->cell_capacity = (rules->width + 2) * (rules->height + 2);
    for (int i = 0; i < rules->stage_count; i++) {
        const struct stage *stage = &rules->stages[i];
        game->rules.stages[i].drawing = memory_copy_string(stage->drawing);
        game->cell_capacity = max(game->cell_capacity, (stage->width + 2) * (stage->height + 2));
    }
    game->mode = modes[rules->mode];
    game->edition = edition_of(rules);
    game->match = rules_match(rules);
    game->winning_length = game->mode->won_by_length ? game->edition->venom.winning_length : 0;
    game->cells = region_array(game->region, game->cell_capacity, sizeof *game->cells);
    game->floor.cells = region_array(game->region, game->cell_capacity, sizeof *game->floor.cells);
    game->items.cells = region_array(game->region, game->cell_capacity, sizeof *game->items.cells);
    game->fixtures.cells =
        region_array(game->region, game->cell_capacity, sizeof *game->fixtures.cells);
    game->scratch = region_array(game->region, game->cell_capacity, sizeof *game->scratch);
    game->journey.lives = rules->lives;

    game->ball.cell = NO_CELL;
    game->winner = NO_SEAT;
    game->check = (int32_t)hash_add(rules_key(rules), (int64_t)rules->seed);
    if (!build_all(game)) {
        *problem = N_("the maze has no room for so many snakes");
        game_free(game);
        return NULL;
    }
    referee_new_round(game);
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    free((void *)game->rules.drawing);
    for (int i = 0; i < game->rules.stage_count; i++)
        free((void *)game->rules.stages[i].drawing);
    region_free(game->region);
    free(game->region);
    free(game->journal);
    free(game);
}

static struct pool copy_pool(struct pool to, struct pool from)
{
    return (struct pool){memcpy(to.cells, from.cells, (size_t)from.count * sizeof *to.cells),
                         from.count};
}

void game_assign(struct game *to, const struct game *from)
{
    const struct game own = *to;

    *to = *from;
    to->rules = own.rules;
    to->region = own.region;
    to->scratch = own.scratch;
    to->journal = own.journal;
    to->journal_length = 0;
    to->journal_capacity = own.journal_capacity;
    to->cells = memcpy(own.cells, from->cells, (size_t)from->cell_count * sizeof *own.cells);
    to->floor = copy_pool(own.floor, from->floor);
    to->items = copy_pool(own.items, from->items);
    to->fixtures = copy_pool(own.fixtures, from->fixtures);
}

static void update_check(struct game *game, const struct input *input)
{
    uint64_t hash = hash_add((uint32_t)game->check, (int64_t)game->rolls << 32 | game->items.count);

    hash = hash_add(hash, game->ball.cell);
    for (int seat = 0; seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        hash = hash_add(hash, (int64_t)snake->head << 32 | snake->length);
        hash = hash_add(hash, snake->points << 8 | input->order[seat]);
    }
    if (game_has(game, TWIST_COIL))
        hash = hash_add(hash_add(hash, game->event_count),
                        (int64_t)game->snake[0].score * 2 + game->terrain);
    put(game, &game->check, (int32_t)hash);
}

static void play_move(struct game *game, struct input input)
{
    add(game, &game->beat, 1);
    put(game, &game->played_ms,
        min(game->played_ms + max(game_tick_us(game) / 1000, 1), PLAYED_MS_MAX));
    snakes_move(game);
    for (int seat = 0; seat < game->rules.seats; seat++) {
        if (game->snake[seat].length > game->longest[seat])
            put(game, &game->longest[seat], game->snake[seat].length);
        if (game_has(game, TWIST_COIL))
            coil_close(game, seat);
    }
    if (game_has(game, TWIST_COIL)) {
        creatures_act(game);
        tiles_tick(game);
        twists_supply(game);
    }
    if (game->mode->after_move)
        game->mode->after_move(game, input);
    if (game_has(game, TWIST_VENOM))
        venom_fly(game, input);
    referee_judge(game);
    things_supply(game);
}

void game_step(struct game *game, struct input *input)
{
    add(game, &game->move, 1);
    for (int seat = 0; seat < game->rules.seats; seat++) {
        bool steers = game->phase == PHASE_PLAYING && game->snake[seat].fate == FATE_ALIVE;
        input->order[seat] = steers ? snake_steer(game, &game->snake[seat], input->order[seat]) : 0;
    }
    if (game->phase == PHASE_PLAYING) {
        play_move(game, *input);
    } else if (game->mode->wait) {
        game->mode->wait(game);
    } else {
        referee_wait(game);
    }
    update_check(game, input);
}

int game_tick_us(const struct game *game)
{
    const struct rules *rules = &game->rules;
    int longest = 0;

    if (game->phase != PHASE_PLAYING)
        return game->phase == PHASE_LEAVING ? LEAVING_TICK_US : BREAK_TICK_US;
    for (int seat = 0; seat < rules->seats; seat++)
        longest = max(longest, game->snake[seat].length);
    int64_t span_us = (int64_t)(rules->tick_full_ms - rules->tick_empty_ms) * 1000;
    int64_t tick_us = rules->tick_empty_ms * 1000 + span_us * longest / game->area;
    tick_us = tick_us * game->pace / 100;
    return (int)(game->move < game->spell_until
                     ? tick_us * thing_types[game->spell].spell_pace / 100
                     : tick_us);
}

bool game_allied(const struct game *game, int seat, int other)
{
    return game->mode->teams ? seat % 2 == other % 2 : seat == other;
}

int game_standing(const struct game *game, int seat)
{
    return game->mode->time_limit_ms ? game->snake[seat].score : game->snake[seat].points;
}

int game_place(const struct game *game, int seat)
{
    int place = 0;

    for (int other = 0; other < game->rules.seats; other++)
        place += game_standing(game, other) + (other < seat) > game_standing(game, seat);
    return place;
}

int game_stars(const struct game *game)
{
    int count = 0;

    for (int i = 0; i < game->rules.stage_count; i++)
        count += __builtin_popcount((unsigned)game->journey.stars[i]);
    return count;
}

int game_best_rival(const struct game *game)
{
    int best = 1;

    for (int seat = 2; seat < game->rules.seats; seat++)
        if (game->snake[seat].score > game->snake[best].score)
            best = seat;
    return best;
}
