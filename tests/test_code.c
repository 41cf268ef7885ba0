#include <stdlib.h>

#include "format/code.h"
#include "fuzz/targets.h"
#include "run/race.h"
#include "run/run.h"
#include "store/unfinished.h"
#include "suites.h"
#include "sys/writer.h"

static struct record_reader sent, received;
static struct buffer code;
static struct message error;

static const struct {
    const char *file;
    enum outcome outcome;
    int moves, score;
} golden[] = {
#include "golden/expected.h"
};

static bool receive(const char *text)
{
    record_reader_free(&received);
    received.keep_orders = true;
    return code_read(&received, &(struct buffer){(char *)text, strlen(text), 0}, &error);
}

static void send_record(struct record record)
{
    record_reader_free(&sent);
    buffer_free(&code);
    sent.keep_orders = true;
    ck_assert(record_read_text(&sent, &record.text, "sent", &error));
    ck_assert_msg(code_write(&sent, &code, &error), "%s", error.text);
    buffer_free(&record.text);
}

static void send_sample(void)
{
    send_record(sample_record(sample_rules(MODE_CLASSIC, 12, 9, 1, 4), 8, true, 0));
}

START_TEST(every_golden_record_comes_through_a_code)
{
    struct path path = path_join(source_path("tests/golden").text, golden[_i].file);

    sent.keep_orders = true;
    ck_assert(code_open(&sent, path.text, &error) && code_write(&sent, &code, &error));
    ck_assert_msg(receive(code.bytes), "%s", error.text);
    ck_assert_int_eq(received.game->move, golden[_i].moves);
    ck_assert_int_eq(received.game->check, sent.game->check);
    ck_assert_int_eq(record_header_check(received.game, received.time),
                     record_header_check(sent.game, sent.time));
    ck_assert_uint_eq(received.order_count, sent.order_count);
}
END_TEST

static const char *const stored[] = {"maze", "feast-2", "venom-2"};

START_TEST(a_stored_code_still_plays_as_its_record_does)
{
    struct path record = source_path(phrase_of("tests/golden/%s.snake", stored[_i]).text);
    struct path path = source_path(phrase_of("tests/golden/%s.code", stored[_i]).text);

    ck_assert(record_read_path(&sent, record.text, &error));
    ck_assert_msg(receive(file_read(path.text)), "%s", error.text);
    ck_assert_int_eq(received.game->check, sent.game->check);
}
END_TEST

START_TEST(three_minutes_fit_a_chat_with_seven_rivals)
{
    struct rules rules = sample_rules(MODE_RUSH, 37, 19, SEATS_MAX, 5);

    rules_set_speed(&rules, SPEED_DEFAULT);
    for (int seat = 1; seat < rules.seats; seat++)
        rules.seat[seat].driver = DRIVER_NORMAL;
    send_record(sample_record(rules, INT32_MAX, false, 0));
    ck_assert_int_ge(sent.game->played_ms, 180000);
    ck_assert_uint_le(code.length, CODE_CHAT_MAX);
}
END_TEST

START_TEST(a_code_keeps_the_names_of_those_who_took_a_seat)
{
    struct record record = sample_record(sample_rules(MODE_RUSH, 20, 12, 2, 4), 3, false, 0);

    buffer_printf(&record.text, "name %d 2 ann\nname %d 1 ben\n", record.move, record.move);
    send_record(record);
    ck_assert_msg(receive(code.bytes), "%s", error.text);
    ck_assert_uint_eq(received.naming_count, 2);
    ck_assert_mem_eq(received.namings, sent.namings, 2 * sizeof *sent.namings);
}
END_TEST

static const struct {
    const char *before, *line_end, *after;
    int width;
} chats[] = {
    {"> ", "\r\n> ", "\r\n", 72},
    {"\xef\xbb\xbf[12:01] snakeZoo: beat this `", "", "` if you can, 2 tries", 1},
    {"```\n  ", "  \n\n  ", "\n```", 3},
    {"\u201c", "\u200b\u00ad", "\u201d.", 20},
    {"", "=\n", "andmore", 75},
};

START_TEST(a_code_survives_a_chat)
{
    struct buffer text = {0};

    send_sample();
    buffer_printf(&text, "%s", chats[_i].before);
    for (size_t at = 0; at < code.length; at += (size_t)chats[_i].width)
        buffer_printf(&text, "%s%.*s", at ? chats[_i].line_end : "", chats[_i].width,
                      code.bytes + at);
    buffer_printf(&text, "%s", chats[_i].after);
    ck_assert_msg(receive(text.bytes), "%s", error.text);
    ck_assert_int_eq(received.game->check, sent.game->check);
    buffer_free(&text);
}
END_TEST

START_TEST(any_character_changed_lost_or_cut_off_is_noticed)
{
    char copy[CODE_CHAT_MAX];

    send_sample();
    for (size_t at = strlen("snakeZ1"); at < code.length; at++) {
        text_copy(copy, sizeof copy, code.bytes);
        copy[at] = copy[at] == 'x' ? 'y' : 'x';
        EXPECT(!receive(copy) && strstr(error.text, "damaged"));
        memmove(copy + at, copy + at + 1, code.length - at);
        EXPECT(!receive(copy) && strstr(error.text, "damaged"));
        copy[at] = '\0';
        EXPECT(!receive(copy) && strstr(error.text, "stops before its end"));
    }
    ck_assert(!receive("snakeZ2abc") && strstr(error.text, "newer"));
    ck_assert(!receive(code.bytes + 1) && strstr(error.text, "not a game's code"));
}
END_TEST

/* These have a sound checksum. */
static const struct {
    int moves;
    const char *cause;
} forgeries[] = {
    {CODE_MOVES_MAX + 1, "larger than any"},
    {-1, "damaged"},
    {3, "does not end as it says"},
    {500, "does not end as it says"}, /* moves after the crash */
};

START_TEST(a_forged_code_is_refused)
{
    struct game *game = sample_game(sample_rules(MODE_CLASSIC, 12, 9, 1, 4));
    struct record header = {0};
    struct buffer bytes = {0};

    record_begin(&header, game, 0);
    buffer_printf(&bytes, "%d 0%c%s%c%c", forgeries[_i].moves, 0, header.text.bytes, 0, 0);
    code_of_bytes(bytes.bytes, bytes.length, &code);
    ck_assert(!receive(code.bytes));
    ASSERT_HAS(error.text, forgeries[_i].cause);
    buffer_free(&bytes);
    buffer_free(&header.text);
    game_free(game);
}
END_TEST

START_TEST(a_code_that_unpacks_to_too_much_is_refused)
{
    enum { SIZE = 4 << 20 };
    char *zeros = memory_new(SIZE, 1);

    code_of_bytes(zeros, SIZE, &code);
    ck_assert(!receive(code.bytes));
    ASSERT_HAS(error.text, "larger than any");
    free(zeros);
}
END_TEST

START_TEST(a_race_is_practice_on_the_same_board_and_outside_any_pack)
{
    struct rules rules = sample_rules(MODE_JOURNEY, 12, 9, 2, 4);
    struct rules ours;

    rules.seat[0].driver = DRIVER_AUTOPILOT;
    rules.first_stage = 30;
    text_copy(rules.pack, sizeof rules.pack, "journey");
    struct game *theirs = sample_game(rules);
    ck_assert(race_rules(theirs, &ours, &error));
    ck_assert(ours.practice && ours.seat[0].driver == DRIVER_PERSON);
    ck_assert(!*ours.pack && !ours.first_stage);
    struct game *game = sample_game(ours);
    ck_assert_mem_eq(game->cells, theirs->cells, (size_t)game->cell_count * sizeof *game->cells);
    game_free(game);
    game_free(theirs);

    theirs = sample_game(sample_rules(MODE_DUEL, 12, 9, 2, 4));
    ck_assert(!race_rules(theirs, &ours, &error));
    game_free(theirs);
}
END_TEST

START_TEST(a_race_keeps_its_ghost_when_resumed_or_taken_back)
{
    struct rules rules;

    send_sample();
    int32_t check = sent.game->check;
    ck_assert(race_rules(sent.game, &rules, &error));
    struct run *run = run_new(&rules, &error);
    run_record(run, &(struct outlets){0});
    run_race(run, &sent);
    run_advance(run);
    run_settle(run, 1);
    run_free(run);
    ck_assert(writer_wait(LANE_HOME, 60 * SECONDS));

    struct record_dir saved = unfinished_list();
    run = run_resume(&saved.entries[0], &(struct outlets){0}, &error);
    ck_assert(run->races && run->ghost.source.game->check == check);
    struct run *again = run_take_back(run, 1, (struct outlets){0}, &error);
    ck_assert(again->races && again->ghost.source.game->check == check);
    run_free(run);
    run_free(again);
    ck_assert(writer_wait(LANE_HOME, 60 * SECONDS));
    record_dir_free(&saved);
}
END_TEST

/* A time of 0 is a stage that was not cleared. */
static const struct {
    int our_score, our_ms, their_score, their_ms;
    const char *result;
} races[] = {
    {5, 0, 4, 0, "You won the race against ann: 5 to 4."},
    {4, 0, 5, 0, "You lost the race against ann: 4 to 5."},
    {4, 0, 4, 0, "The race against ann is a draw: 4 to 4."},
    {1, 9000, 9, 9500, "You won the race against ann: 0:09.0 to 0:09.5."},
    {9, 9500, 1, 9000, "You lost the race against ann: 0:09.5 to 0:09.0."},
    {1, 9000, 9, 0, "You won the race: ann did not clear the stage."},
    {9, 0, 1, 9000, "You lost the race: ann cleared the stage."},
};

static struct game ended_try(int score, int ms)
{
    return (struct game){.rules = {.stage_count = 1, .lives = 1, .owner = "ann"},
                         .snake[0].score = score,
                         .journey.clock_ms = ms ? ms : 100,
                         .outcome = ms ? OUTCOME_WON : OUTCOME_CRASHED};
}

START_TEST(a_race_goes_by_clearing_then_time_or_else_points)
{
    struct game ours = ended_try(races[_i].our_score, races[_i].our_ms);
    struct game theirs = ended_try(races[_i].their_score, races[_i].their_ms);
    struct message result = race_result(&ours, &theirs);

    ck_assert_str_eq(result.text, races[_i].result);
}
END_TEST

Suite *code_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("code", &tests);

    tcase_add_loop_test(tests, every_golden_record_comes_through_a_code, 0, COUNT(golden));
    tcase_add_loop_test(tests, a_stored_code_still_plays_as_its_record_does, 0, COUNT(stored));
    tcase_add_test(tests, three_minutes_fit_a_chat_with_seven_rivals);
    tcase_add_test(tests, a_code_keeps_the_names_of_those_who_took_a_seat);
    tcase_add_loop_test(tests, a_code_survives_a_chat, 0, COUNT(chats));
    tcase_add_test(tests, any_character_changed_lost_or_cut_off_is_noticed);
    tcase_add_loop_test(tests, a_forged_code_is_refused, 0, COUNT(forgeries));
    tcase_add_test(tests, a_code_that_unpacks_to_too_much_is_refused);
    tcase_add_test(tests, a_race_is_practice_on_the_same_board_and_outside_any_pack);
    tcase_add_test(tests, a_race_keeps_its_ghost_when_resumed_or_taken_back);
    tcase_add_loop_test(tests, a_race_goes_by_clearing_then_time_or_else_points, 0, COUNT(races));
    return suite;
}
