#include "chaser.h"

#include <stdlib.h>

#include "ai/rival/rival.h"
#include "base/memory.h"

void tally_step(struct tally *tally, struct game *game, struct input input)
{
    const struct snake *snake = game->snake;

    tally->moves++;
    tally->seconds += game_tick_us(game) / 1e6;
    game_step(game, &input);
    if (game->round_ended != game->move)
        return;
    tally->rounds++;
    tally->shot += snake[0].fate == FATE_VENOM || snake[1].fate == FATE_VENOM;
    tally->outgrown += game->cause == CAUSE_LENGTH;
    tally->aces += game->cause == CAUSE_MISS && game->ball.rally == 0;
    tally->returns += game->ball.rally;
    tally->blunders += snake[1].fate == FATE_WALL || snake[1].fate == FATE_SELF;
}

/* With no path to food, it makes for the farthest cell. */
static uint8_t chaser_order(const struct game *game, int seat)
{
    uint8_t *first_order = memory_new((size_t)game->cell_count, sizeof *first_order);
    int *queue = memory_new((size_t)game->cell_count, sizeof *queue);
    int count = 1;
    int index = 0;

    queue[0] = game->snake[seat].head;
    for (; index < count && game->cells[queue[index]].content != CONTENT_ITEM; index++) {
        for (enum direction way = UP; way < DIRECTIONS; way++) {
            int cell = game_ahead(game, queue[index], way);
            if (first_order[cell] || !game_is_open(game, cell))
                continue;
            first_order[cell] = index == 0 ? order_turn(way) : first_order[queue[index]];
            queue[count++] = cell;
        }
    }
    uint8_t order = first_order[queue[index < count ? index : count - 1]];
    free(first_order);
    free(queue);
    return order;
}

static void play_match(struct game *game, const enum driver players[2], struct tally *tally)
{
    struct search search = {0};

    while (game->outcome == OUTCOME_UNFINISHED && game->move < MATCH_MOVES_MAX) {
        struct input input = {0};
        for (int seat = 0; seat < 2; seat++) {
            if (game->phase != PHASE_PLAYING || game->snake[seat].fate != FATE_ALIVE)
                continue;
            input.order[seat] = players[seat] == DRIVER_CHASER
                                    ? chaser_order(game, seat)
                                    : rival_order(&search, game, seat, rival_skill(players[seat]));
        }
        tally_step(tally, game, input);
    }
}

struct tally chaser_spar(enum mode_id mode, enum driver first, enum driver second, int matches,
                         uint64_t seed)
{
    /* The engine sees two bots, since it lets no rival take the first seat. */
    struct rules rules = {.mode = mode, .width = 37, .height = 19, .seats = 2};
    struct tally tally = {0};

    rules.seat[0].driver = rules.seat[1].driver = DRIVER_BOT;
    rules_set_speed(&rules, SPEED_DEFAULT);
    for (int match = 0; match < matches; match++) {
        const char *problem = NULL;
        int seat = match % 2;
        rules.seed = seed + (uint64_t)match;
        struct game *game = game_new(&rules, &problem);
        play_match(game, (enum driver[]){seat ? second : first, seat ? first : second}, &tally);
        tally.won += game->outcome == OUTCOME_DECIDED && game->winner == seat;
        tally.unfinished += game->outcome == OUTCOME_UNFINISHED;
        game_free(game);
    }
    return tally;
}
