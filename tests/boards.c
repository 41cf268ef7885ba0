#include "boards.h"

#include <ctype.h>

#include "game/maze.h"

void food_only_at(struct game *game, int x, int y)
{
    while (game->items.count)
        board_set(game, game->items.cells[0], CONTENT_NONE);
    board_lay(game, game_cell(game, x, y), THING_FOOD);
}

static uint8_t next_order(const char **moves)
{
    static const char letters[] = "urdl";

    if (!**moves)
        return 0;
    unsigned char letter = (unsigned char)*(*moves)++;
    const char *found = strchr(letters, tolower(letter));
    return (uint8_t)((found ? order_turn((enum direction)(found - letters)) : 0) |
                     (isupper(letter) ? ORDER_FIRE : 0));
}

void play_moves(struct game *game, const char *first, const char *second)
{
    while (*first || *second) {
        struct input input = {{next_order(&first), next_order(&second)}};
        game_step(game, &input);
    }
}

struct input random_input(const struct game *game, uint64_t *dice)
{
    struct input input = {0};

    for (int seat = 0; seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        if (snake->fate == FATE_ABSENT)
            continue;
        enum direction way = (enum direction)(roll(dice, 3) ? snake->heading : roll(dice, 4));
        for (int tries = 0; tries < 6 && !game_is_open(game, game_ahead(game, snake->head, way));
             tries++)
            way = (enum direction)roll(dice, 4);
        input.order[seat] = (uint8_t)(order_turn(way) | (roll(dice, 4) ? 0 : ORDER_FIRE));
    }
    return input;
}

static const char *random_drawing(int width, int height, int starts, uint64_t *dice)
{
    static char drawing[64 * 64];
    int stride = width + 2;

    for (int at = 0; at < stride * (height + 2); at++) {
        char mark = maze_mark((char)('!' + roll(dice, '~' - '!')));
        bool border =
            at < stride || at / stride > height || at % stride == 0 || at % stride > width;
        bool plain = !mark || maze_heading(mark) >= 0 || isdigit(mark) || roll(dice, 2);
        drawing[at] = (char)(border ? "#."[roll(dice, 9) == 0] : plain ? '.' : mark);
    }
    for (int seat = 0; seat < starts; seat++)
        drawing[(height - 1) * stride + 1 + 2 * seat] = '^';
    drawing[stride * (height + 2)] = '\0';
    return drawing;
}

void add_random_rules(struct rules *rules, uint64_t *dice)
{
    const struct mode *mode = modes[rules->mode];
    struct stage *stage = &rules->stages[0];

    if (mode->takes_bonus)
        rules->twists = roll(dice, 1 << TWISTS) & ~(TWIST_BONUS | TWIST_RIVAL | TWIST_WRAP);
    if (mode->staged) {
        stage->drawing = random_drawing(stage->width, stage->height, rules->seats, dice);
        stage->goal.aim = roll(dice, AIMS);
        stage->goal.length = 2 + roll(dice, 20);
    } else if (!mode->no_mazes) {
        rules->drawing = random_drawing(rules->width, rules->height, rules->seats, dice);
        strcpy(rules->level, "random");
    }
}

static void assert_pool(const struct game *game, const struct pool *pool, int content, int count)
{
    EXPECT(pool->count == count);
    for (int slot = 0; slot < pool->count; slot++)
        EXPECT(game->cells[pool->cells[slot]].content == content &&
               game->cells[pool->cells[slot]].slot == slot);
}

void assert_consistent(const struct game *game)
{
    int count[CONTENT_SNAKE + SEATS_MAX] = {0};
    int bodies = 0;

    for (int cell = 0; cell < game->cell_count; cell++) {
        EXPECT(!game_tile(game, cell)->solid || game->cells[cell].content == CONTENT_BARRED);
        count[game->cells[cell].content]++;
    }
    assert_pool(game, &game->floor, CONTENT_NONE, count[CONTENT_NONE]);
    assert_pool(game, &game->items, CONTENT_ITEM, count[CONTENT_ITEM]);
    for (int seat = 0; seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        int cell = snake->tail;
        EXPECT(count[CONTENT_SNAKE + seat] == snake->length);
        EXPECT(snake->length > 0 || snake->fate != FATE_ALIVE);
        for (int i = 1; i < snake->length; i++) {
            EXPECT(game_owner(game, cell) == seat);
            cell = game->cells[cell].next;
        }
        EXPECT(snake->length == 0 || (cell == snake->head && game_owner(game, cell) == seat));
        bodies += snake->length;
    }
    int standing = 0;
    for (const struct creature *creature = game->creatures;
         creature < game->creatures + game->creature_count; creature++) {
        EXPECT(!creature->health || creature->aloft ||
               creature_on(game, creature->cell) == creature);
        standing += creature->health && !creature->aloft;
    }
    EXPECT(standing == count[CONTENT_CREATURE]);
    EXPECT(bodies + standing + game->floor.count + game->items.count == game->area);
    EXPECT(game->ball.cell == NO_CELL || game_owner(game, game->ball.cell) == NO_SEAT);
}
