/* Records: the format, damage, and files cut short. */
#include <ctype.h>
#include <stdlib.h>

#include "fuzz/targets.h"
#include "run/playback.h"
#include "suites.h"
#include "support.h"

static struct record_reader reader;
static struct message error;

static bool load_bytes(const char *bytes, size_t length)
{
    record_reader_free(&reader);
    return record_read_text(&reader, &(struct buffer){(char *)bytes, length, 0}, "game", &error);
}

static bool load(const char *text)
{
    return load_bytes(text, strlen(text));
}

static const struct {
    const char *file;
    enum outcome outcome;
    int moves, score;
} golden[] = {
#include "golden/expected.h"
};

static const char *golden_text(int index)
{
    struct path directory = source_path("tests/golden");
    struct path path = path_join(directory.text, golden[index].file);

    return file_read(path.text);
}

START_TEST(golden_records_still_play_the_same)
{
    ck_assert_msg(load(golden_text(_i)), "%s", error.text);
    ck_assert_int_eq(reader.game->outcome, golden[_i].outcome);
    ck_assert_int_eq(reader.game->move, golden[_i].moves);
    ck_assert_int_eq(reader.game->snake[0].score, golden[_i].score);
}
END_TEST

START_TEST(a_record_reads_the_same_from_windows_and_in_capitals)
{
    struct buffer text = {0};

    buffer_printf(&text, "\xef\xbb\xbf");
    for (const char *at = golden_text(_i); at[1]; at++)
        buffer_printf(&text, *at == '\n' ? " \r\n\r%c" : "%c", toupper(*at));
    ck_assert_msg(load(text.bytes), "%s", error.text);
    ck_assert_int_eq(reader.game->move, golden[_i].moves);
    buffer_free(&text);
}
END_TEST

START_TEST(a_record_cut_anywhere_is_an_unfinished_game)
{
    struct record record = sample_record(sample_rules(MODE_VENOM, 14, 8, 2, 3), 3, false, 0);
    const char *text = record.text.bytes;
    int moves = 0;

    ASSERT_HAS(text, "\nfire ");
    for (size_t cut = (size_t)(strstr(text, "check 0") - text) + 16; cut < record.text.length;
         cut++) {
        if (!load_bytes(text, cut))
            ck_abort_msg("%s", error.text);
        EXPECT(reader.game->move >= moves && (size_t)reader.sound_bytes <= cut);
        moves = reader.game->move;
    }
    ck_assert_int_eq(moves, record.move);
    buffer_add(&record.text, "\0\0\0\0", 4);
    ck_assert(load_bytes(record.text.bytes, record.text.length));
    buffer_free(&record.text);
}
END_TEST

START_TEST(losing_any_line_is_noticed)
{
    struct record record = sample_record(sample_rules(MODE_CLASSIC, 8, 8, 1, 1), 12, true, 0);

    for (const char *line = record.text.bytes; *line; line = strchr(line, '\n') + 1) {
        struct buffer rest = {0};
        buffer_printf(&rest, "%.*s%s", (int)(line - record.text.bytes), record.text.bytes,
                      strchr(line, '\n') + 1);
        if (strncmp(line, "check", 5) != 0)
            ck_assert_msg(!load(rest.bytes), "missed %.20s", line);
        buffer_free(&rest);
    }
    buffer_free(&record.text);
}
END_TEST

static const char *const edits[][3] = {
    {"record 3", "record 4", "game:1: record version 4 is from a newer snake"},
    {"snake record", "worm record", "game:1: not a record"},
    {"size 8x8", "size 99999x99999", "game:4: '99999x99999' is not WIDTHxHEIGHT"},
    {"seed 1", "seed 2", "game:10: the record is damaged"},
    {"time 0", "time 1", "game:10: the record is damaged"},
    {"wrap no", "wrap \033[2J", "game:5: '?[2j' is not one of yes, no"},
    {"turn ", "turn 1999999999 1 up\nturn ", "game:11: more than 256 moves pass without a check"},
    {"turn ", "check 1999999999 00000000\nturn ", "game:11: more than 256 moves"},
    {"turn ", "turn 1 2 left\nturn ", "game:11: '2' is not a whole number from 1 to 1"},
    {"turn ", "turn 1 1 down\nturn 2 1 left\nturn ", "move 1 cannot be played so"},
    {"turn ", "turn 200 1 left\nturn ", "its game ended at move 4"},
};

START_TEST(a_fault_is_named_with_its_line)
{
    struct record record = sample_record(sample_rules(MODE_CLASSIC, 8, 8, 1, 1), 3, false, 0);
    const char *at = strstr(record.text.bytes, edits[_i][0]);
    struct buffer text = {0};

    buffer_printf(&text, "%.*s%s%s", (int)(at - record.text.bytes), record.text.bytes, edits[_i][1],
                  at + strlen(edits[_i][0]));
    ck_assert(!load(text.bytes));
    ASSERT_HAS(error.text, edits[_i][2]);
    buffer_free(&text);
    buffer_free(&record.text);
}
END_TEST

START_TEST(seeking_either_way_reaches_the_same_state)
{
    struct playback playback = {.source.keep_orders = true};
    const char *text = golden_text(_i);
    int32_t checks[20];
    uint64_t dice = 1;

    ck_assert(record_read_text(&playback.source, &(struct buffer){(char *)text, strlen(text), 0},
                               "game", &error));
    for (int i = 0; i < COUNT(checks); i++) {
        playback_seek(&playback, golden[_i].moves * i / 19);
        checks[i] = playback.game->check;
    }
    ck_assert_int_eq(checks[19], playback.source.game->check);
    for (int tries = 0; tries < 40; tries++) {
        int i = roll(&dice, COUNT(checks));
        playback_seek(&playback, golden[_i].moves * i / 19);
        ck_assert_int_eq(playback.game->check, checks[i]);
    }
    playback_free(&playback);
}
END_TEST

START_TEST(the_readers_survive_seeded_mutations)
{
    glob_t seeds = fuzz_seeds(&fuzz_targets[_i]);
    uint64_t dice = (uint64_t)_i;

    for (size_t round = 0; round < 200; round++) {
        char bytes[4096];
        FILE *file = fopen(seeds.gl_pathv[round % seeds.gl_pathc], "r");
        int size = (int)fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        for (int left = roll(&dice, 4); left > 0; left--) {
            int byte = roll(&dice, 4) ? bytes[roll(&dice, size)] : roll(&dice, 256);
            bytes[roll(&dice, size)] = (char)byte;
        }
        fuzz_run(&fuzz_targets[_i], bytes, (size_t)(size - roll(&dice, 2) * roll(&dice, 20)));
    }
    globfree(&seeds);
}
END_TEST

START_TEST(a_seek_from_anywhere_gives_the_game_as_it_was_played)
{
    struct rules rules = sample_rules((enum mode_id)_i, _i == MODE_JOURNEY ? 5 : 14, 6, 2, 3);

    rules.stages[1].goal.quota = 12;
    struct record record = sample_record(rules, _i == MODE_RUSH ? 12000 : 40, false, 0);
    struct playback playback = {.source.keep_orders = true};
    uint64_t dice = 1;

    ck_assert(record_read_text(&playback.source, &record.text, "game", &error));
    int32_t *checks = memory_new((size_t)record.move + 1, sizeof *checks);
    for (int move = 0; move <= record.move; move++) {
        playback_seek(&playback, move);
        checks[move] = playback.game->check;
    }
    ck_assert_int_eq(playback.game->check, record.check);
    ck_assert_int_gt(playback.landmark_count, 1);
    for (int seek = 0; seek < 100; seek++) {
        int move = roll(&dice, record.move + 1);
        playback_seek(&playback, move);
        ck_assert_int_eq(playback.game->check, checks[move]);
    }
    free(checks);
    playback_free(&playback);
    buffer_free(&record.text);
}
END_TEST

Suite *record_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("record", &tests);

    tcase_add_loop_test(tests, golden_records_still_play_the_same, 0, COUNT(golden));
    tcase_add_loop_test(tests, a_record_reads_the_same_from_windows_and_in_capitals, 0,
                        COUNT(golden));
    tcase_add_test(tests, a_record_cut_anywhere_is_an_unfinished_game);
    tcase_add_test(tests, losing_any_line_is_noticed);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, COUNT(edits));
    tcase_add_loop_test(tests, seeking_either_way_reaches_the_same_state, 0, COUNT(golden));
    tcase_add_loop_test(tests, the_readers_survive_seeded_mutations, 0, FUZZ_TARGETS);
    tcase_add_loop_test(tests, a_seek_from_anywhere_gives_the_game_as_it_was_played, 0, MODES);
    return suite;
}
