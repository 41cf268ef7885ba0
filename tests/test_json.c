/* What a bot may conclude from the bodies that it is sent. */
#include "suites.h"

#include <stdlib.h>

#include "boards.h"
#include "bot/crew.h"
#include "bot/json.h"

enum { WIDTH = 16, HEIGHT = 8, SEATS = 2, GAMES = 100, MOVES = 200 };

struct body {
    int length;
    int tail;
    bool doubled;
};

/* Reads `you` from the line for the first seat. */
static struct body body_sent(const struct game *game)
{
    struct buffer scenery = {0};
    struct buffer line = {0};
    struct body body = {.tail = NO_CELL};

    json_scenery(&scenery, game);
    json_game(&line, game, 0, &scenery);
    char *at = strchr(strstr(line.bytes, "\"you\":"), '[');
    for (; *at != ']'; at++, body.length++) {
        int x = (int)strtol(strchr(at, ':') + 1, &at, 10);
        int y = (int)strtol(strchr(at, ':') + 1, &at, 10);
        body.doubled = body.tail == game_cell(game, x, y);
        body.tail = game_cell(game, x, y);
    }
    EXPECT(strtol(strchr(strstr(at, "\"length\""), ':') + 1, NULL, 10) == body.length);
    buffer_free(&scenery);
    buffer_free(&line);
    return body;
}

/* Battlesnake's rule: a tail that is not doubled will have gone. */
static bool follow_tail(const struct game *game, struct body body, uint8_t *order)
{
    for (enum direction way = UP; !body.doubled && way < DIRECTIONS; way++) {
        if (game_ahead(game, game->snake[0].head, way) == body.tail) {
            *order = order_turn(way);
            return true;
        }
    }
    return false;
}

/* Makes a move in which the first snake follows its tail if it can, and returns whether it did. */
static bool check_move(struct game *game, uint64_t *dice)
{
    const struct snake *snake = &game->snake[0];
    struct input input = random_input(game, dice);
    struct body body = body_sent(game);
    bool padded = snake->length < 3;
    bool follows = roll(dice, 2) && !snake->braced && follow_tail(game, body, &input.order[0]);

    EXPECT(body.length >= 3 && body.tail == snake->tail);
    game_step(game, &input);
    if (follows)
        EXPECT(snake->fate == FATE_HEAD_ON || snake->head == body.tail);
    if (snake->moved_at == game->move && snake->fed_at != game->move &&
        snake->caught_at != game->move && !padded)
        EXPECT(body.doubled == (snake->slid_at != game->move));
    return follows;
}

START_TEST(a_bot_that_follows_its_tail_is_never_misled)
{
    uint64_t dice = 1;
    int followed = 0;

    /* A long snake seldom meets its tail by chance, so rush may need more games. */
    for (uint64_t seed = 0; seed < (followed < 10 ? 10 * GAMES : GAMES); seed++) {
        struct game *game = sample_game(sample_rules((enum mode_id)_i, WIDTH, HEIGHT, SEATS, seed));
        game->snake[0].growth += roll(&dice, 8); /* random play finds little food */
        while (game->outcome == OUTCOME_UNFINISHED && game->move < MOVES) {
            if (game->phase == PHASE_PLAYING && game->snake[0].fate == FATE_ALIVE)
                followed += check_move(game, &dice);
            else
                game_step(game, &(struct input){0});
        }
        game_free(game);
    }
    ck_assert_int_ge(followed, 10);
}
END_TEST

START_TEST(a_snake_of_one_cell_has_a_whole_body)
{
    struct rules rules = sample_rules(MODE_CLASSIC, 4, 4, 1, 1);

    rules.drawing = "######"
                    "#>...#"
                    "#....#"
                    "#....#"
                    "#....#"
                    "######";
    struct game *game = sample_game(rules);
    ck_assert_int_eq(game->snake[0].length, 1);
    ck_assert_int_eq(body_sent(game).length, 3);
    game_free(game);
}
END_TEST

START_TEST(bots_are_told_of_each_stage_s_walls_and_of_any_that_change)
{
    struct rules rules = sample_rules(MODE_JOURNEY, 4, 4, 1, 1);
    struct crew crew = {0};

    rules.seat[0].driver = DRIVER_BOT;
    rules.stages[0].drawing = "######"
                              "#...##"
                              "#....#"
                              "#.^..#"
                              "#....#"
                              "######";
    struct game *game = sample_game(rules);
    crew_start(&crew, game, (const char *[]){"cat >/dev/null"});
    ASSERT_HAS(crew.scenery.bytes, "\"hazards\":[{\"x\":3,\"y\":3}");
    if (_i) {
        board_retile(game, game_cell(game, 3, 3), TILE_FLOOR);
    } else {
        journey_exit_taken(game, 0);
        while (game->journey.stage == 0)
            game_step(game, &(struct input){0});
    }
    crew_ask(&crew, game);
    ASSERT_LACKS(crew.scenery.bytes, "{\"x\":3,\"y\":3}");
    crew_stop(&crew);
    game_free(game);
}
END_TEST

START_TEST(the_turn_starts_at_0_with_each_game_id)
{
    struct game *game =
        sample_game(sample_rules(_i ? MODE_JOURNEY : MODE_DUEL, WIDTH, HEIGHT, 2, 1));
    struct buffer scenery = {0};
    long id = 0;
    long turn = 0;

    json_scenery(&scenery, game);
    for (; id < 2; game_step(game, &(struct input){0})) {
        struct buffer line = {0};
        if (game->phase != PHASE_PLAYING)
            continue;
        json_game(&line, game, 0, &scenery);
        long round = strtol(strchr(line.bytes, '-') + 1, NULL, 10);
        turn = round == id ? turn + 1 : 0;
        id = round;
        ASSERT_HAS(line.bytes, phrase_of("\"turn\":%ld,", turn).text);
        buffer_free(&line);
    }
    buffer_free(&scenery);
    game_free(game);
}
END_TEST

Suite *json_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("json", &tests);

    tcase_add_loop_test(tests, a_bot_that_follows_its_tail_is_never_misled, 0, MODES);
    tcase_add_test(tests, a_snake_of_one_cell_has_a_whole_body);
    tcase_add_loop_test(tests, bots_are_told_of_each_stage_s_walls_and_of_any_that_change, 0, 2);
    tcase_add_loop_test(tests, the_turn_starts_at_0_with_each_game_id, 0, 2);
    return suite;
}
