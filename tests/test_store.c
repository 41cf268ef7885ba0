/* Score tables, unfinished games and the host's table, without a terminal. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/resource.h>
#include <unistd.h>

#include "run/setup.h"
#include "store/filing.h"
#include "store/preferences.h"
#include "store/save.h"
#include "store/tables.h"
#include "store/unfinished.h"
#include "suites.h"
#include "support.h"
#include "sys/writer.h"

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

static const struct path shared = {"shared"};
static const struct outlets outlets = {.shared = {"shared"}};
static struct message error;

static struct rules solo(uint64_t seed)
{
    return sample_rules(MODE_CLASSIC, 12, 12, 1, seed);
}

static uint64_t solo_key(void)
{
    struct rules rules = solo(0);
    return rules_key(&rules);
}

static int files_in(const char *directory)
{
    shell("find %s -type f", directory);
    return occurrences(shell_output(), ".snake\n");
}

START_TEST(a_table_keeps_the_ten_best_and_no_more_files)
{
    for (int game = 0; game < 14; game++)
        sample_stored(solo((uint64_t)game), 3 * (1 + game * 5 % 14), true, game);
    struct record_dir table = scores_table(solo_key());
    ck_assert_int_eq(table.count, 10);
    for (int row = 0; row < table.count; row++)
        ck_assert_int_eq(table.entries[row].score / 3, 14 - row);
    ck_assert_int_eq(files_in(".local"), 10);
    record_dir_free(&table);
}
END_TEST

START_TEST(of_equal_scores_the_earlier_games_stay)
{
    for (int game = 0; game < 12; game++)
        sample_stored(solo(1), 5, true, game * 5 % 12);
    struct record_dir table = scores_table(solo_key());
    ck_assert_int_eq(table.count, 10);
    for (int row = 0; row < table.count; row++)
        ck_assert_int_eq(table.entries[row].time, row);
    record_dir_free(&table);
}
END_TEST

START_TEST(each_day_has_a_table_and_only_a_year_of_them_stay)
{
    struct rules rules = solo(1);

    sample_stored(rules, 1, true, 0);
    rules.daily = true;
    for (rules.seed = 0; rules.seed < DAILY_TABLES_MAX + 2; rules.seed++)
        sample_stored(rules, 1, true, 0);
    ck_assert_int_eq(files_in(".local"), DAILY_TABLES_MAX + 1);
    struct record_dir table = scores_table(solo_key());
    ck_assert_int_eq(table.count, 1);
    record_dir_free(&table);
}
END_TEST

START_TEST(past_the_limit_the_shortest_unfinished_game_is_scored_aloud)
{
    for (int game = 0; game <= UNFINISHED_MAX; game++)
        sample_stored(solo(1), game == UNFINISHED_MAX ? 1 : 2, false, game);
    ck_assert(!writer_news(&error));
    for (int game = 0; game < 3; game++)
        sample_stored(solo(1), 1, false, 99);
    ck_assert(writer_news(&error));
    ASSERT_HAS(error.text, "the shortest was scored as it stood: 1");
    ck_assert_int_eq(shell("ls .local/share/snake/scores/*/ | cut -d- -f2 | uniq"), 0);
    ck_assert_str_eq(shell_output(), "1\n");
    ck_assert_int_eq(files_in(".local/share/snake/unfinished"), UNFINISHED_MAX + 1);
}
END_TEST

START_TEST(of_equal_scores_the_longer_unfinished_game_stays)
{
    struct rules slow = solo(1);

    slow.tick_empty_ms = slow.tick_full_ms = 1000;
    for (int game = 0; game < UNFINISHED_MAX + 2; game++)
        sample_stored(game ? solo(1) : slow, 2, false, game);
    ck_assert_int_eq(shell("ls .local/share/snake/scores/*/*-2-1-*"), 0);
}
END_TEST

START_TEST(a_replaced_file_that_is_a_link_stays_one)
{
    ck_assert_int_eq(
        shell("mkdir data kept; ln -s ../kept/hop data/keys; ln -s $PWD/real kept/hop"), 0);
    for (int i = 0; i < 2; i++) {
        ck_assert(path_replace(&(struct path){"data/keys"}, i ? "new" : "first"));
        ck_assert_str_eq(file_read("real"), i ? "new" : "first");
    }
    ck_assert_int_eq(shell("test -L data/keys -a -L kept/hop"), 0);
}
END_TEST

static struct settings recalled(const char *config_text, const char *date)
{
    struct config config = {.settings = default_settings};

    file_write(".config/snake/config", config_text);
    ck_assert_int_eq(shell("touch -d %s .config/snake/config", date), 0);
    ck_assert(preferences_load(&config, &error));
    preferences_recall(&config.settings);
    return config.settings;
}

START_TEST(an_edited_config_overrules_only_the_choices_that_it_mentions)
{
    const char *first = "tick = 50\nrivals = 3\nkey-up = z\n";
    struct settings choices = recalled(first, "2020-01-01");

    ck_assert(setting_read(setting_named("speed"), &choices, "5", &error));
    choices.rules.wrap = true;
    choices.look.theme = THEME_DUSK;
    preferences_remember(&choices);
    ck_assert(writer_wait(LANE_HOME, 60 * SECONDS));
    choices = recalled(first, "2020-01-01");
    ck_assert(choices.rules.tick_empty_ms == 0 && choices.rules.rivals == 3 && choices.rules.wrap);
    choices = recalled("tick = 50\nno-wrap = yes\nkey-up = z\n", "2020-01-02");
    ck_assert(choices.rules.tick_empty_ms == 50 && !choices.rules.wrap);
    ck_assert(choices.look.theme == THEME_DUSK && choices.rules.rivals == RIVALS_USUAL);
}
END_TEST

static void limit_files_to(rlim_t bytes)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

START_TEST(a_write_that_fails_part_way_is_finished_later)
{
    struct rules rules = solo(1);
    struct record record = sample_record(rules, 20, false, 0);
    struct save *save = save_new(&rules, 0, &outlets);
    struct game *game = sample_game(rules);

    /* No assertion while the limit holds: Check writes each one to a file, and would be cut short.
     */
    limit_files_to((rlim_t)_i * 97);
    save_sync(save, &record);
    bool tried = writer_wait(LANE_HOME, 60 * SECONDS);
    limit_files_to(RLIM_INFINITY);
    ck_assert(tried);
    ck_assert(writer_news(&error));
    ASSERT_HAS(error.text, "Cannot save: File too large");
    save_close(save, game);
    save_free(save);
    ck_assert(writer_wait(LANE_HOME, 60 * SECONDS));
    shell("cat .local/share/snake/unfinished/*");
    ck_assert(strcmp(shell_output(), record.text.bytes) == 0);
    buffer_free(&record.text);
    game_free(game);
}
END_TEST

static int host_best(void)
{
    struct tables posted;
    tables_open(&posted, shared);
    struct title title;
    struct record_dir table = tables_host(&posted, solo_key(), TABLE_ROWS, &title);
    int best = table.count ? table.entries[0].score : 0;

    ck_assert_int_le(table.count, 1);
    record_dir_free(&table);
    tables_close(&posted);
    return best;
}

START_TEST(nothing_is_posted_without_a_yes_and_all_can_be_withdrawn)
{
    sample_stored(solo(1), 5, true, 0);
    ck_assert_int_eq(files_in("shared"), 0);
    ck_assert(shared_scores_allow(&shared, true, &error));
    ck_assert_int_eq(host_best(), 5);
    sample_stored(solo(1), 9, true, 0);
    sample_stored(solo(1), 7, true, 0);
    ck_assert_int_eq(host_best(), 9);
    ck_assert_int_eq(files_in("shared"), 1);
    ck_assert(shared_scores_allow(&shared, false, &error));
    sample_stored(solo(1), 12, true, 0);
    ck_assert_int_eq(files_in("shared"), 0);
}
END_TEST

static struct path claim(int score)
{
    return entry_path(&shared, &(struct entry){.key = solo_key(), .score = score});
}

START_TEST(a_score_cannot_be_typed_in)
{
    struct rules easier = solo(1);
    struct rules piloted = solo(1);

    easier.tick_full_ms = 5000;
    piloted.seat[0].driver = DRIVER_AUTOPILOT;
    struct record records[] = {sample_record(solo(1), 5, false, 0),
                               sample_record(easier, 91, false, 0),
                               sample_record(piloted, 92, false, 0)};
    for (int i = 0; i < COUNT(records); i++)
        file_write(claim(90 + i).text, records[i].text.bytes);
    ck_assert_int_eq(mkfifo(claim(93).text, 0666), 0);
    ck_assert_int_eq(symlink("/dev/zero", claim(94).text), 0);
    ck_assert_int_eq(shell("truncate -s 9G %s", claim(95).text), 0);
    ck_assert_int_eq(host_best(), 0);
    file_write(claim(5).text, records[0].text.bytes);
    ck_assert_int_eq(host_best(), 5);
    for (int i = 0; i < COUNT(records); i++)
        buffer_free(&records[i].text);
}
END_TEST

START_TEST(ten_thousand_files_of_another_user_hide_nothing)
{
    struct tables tables;

    sample_stored(solo(1), 5, true, 0);
    ck_assert(shared_scores_allow(&shared, true, &error));
    for (int i = 0; i < 10000; i++) {
        struct entry junk = {.key = i % 2 ? solo_key() : (uint64_t)i, .score = 100 + i};
        struct path path = entry_path(&shared, &junk);
        file_write(path.text, "snake record 1\nlevel \033[2J\n");
        EXPECT(chown(path.text, 1, 1) == 0);
    }
    ck_assert_int_eq(host_best(), 5);
    tables_open(&tables, shared);
    ck_assert_int_lt(tables.pages.count, 50);
    tables_close(&tables);
}
END_TEST

static struct entry newest_unfinished(void)
{
    struct record_dir games = unfinished_list();

    ck_assert_int_gt(games.count, 0);
    struct entry entry = games.entries[0];
    record_dir_free(&games);
    return entry;
}

START_TEST(a_clock_set_back_changes_no_order)
{
    for (int game = 0; game < RECENT_MAX; game++)
        sample_stored(sample_rules(MODE_DUEL, 12, 12, 2, 1), 99, false, game);
    sample_stored(solo(1), 2, false, 1);
    ck_assert_int_eq(shell("find .local -type f -exec touch -d tomorrow {} +"), 0);
    sample_stored(solo(1), 2, false, 2);
    ck_assert_int_eq(newest_unfinished().time, 2);
    sample_stored(sample_rules(MODE_DUEL, 12, 12, 2, 1), 99, false, 777);
    ck_assert_int_eq(shell("ls .local/share/snake/recent/*-777-*"), 0);
    ck_assert_int_eq(files_in(".local/share/snake/recent"), RECENT_MAX);
}
END_TEST

START_TEST(giving_up_shares_the_score_and_owns_up_to_failure)
{
    sample_stored(solo(1), 4, false, 0);
    struct entry entry = newest_unfinished();
    ck_assert(shared_scores_allow(&shared, true, &error));
    file_write(".local/share/snake/scores", "");
    ck_assert_int_eq(filing_give_up(&entry, &shared, &error), -1);
    ASSERT_HAS(error.text, "was not given up: Not a directory");
    unlink(".local/share/snake/scores");
    ck_assert_int_eq(filing_give_up(&entry, &shared, &error), 4);
    ck_assert_int_eq(host_best(), 4);
}
END_TEST

START_TEST(players_of_one_account_keep_and_share_scores_apart)
{
    static const char *const players[] = {"ann", "蛇蛇蛇蛇蛇蛇蛇蛇"};
    struct title title;

    for (int i = 0; i < COUNT(players); i++) {
        path_set_player(players[i]);
        sample_stored(solo(1), 5 + 4 * i, true, 0);
        ck_assert(shared_scores_allow(&shared, true, &error));
    }
    ck_assert_int_eq(files_in(".local/share/snake/players/ann"), 1);
    struct tables scores;
    tables_open(&scores, shared);
    struct record_dir table = tables_host(&scores, solo_key(), TABLE_ROWS, &title);
    ck_assert_int_eq(table.count, 2);
    ck_assert_str_eq(table.entries[1].player, "ann");
    ck_assert(shared_scores_allow(&shared, false, &error));
    ck_assert_int_eq(host_best(), 5);
    record_dir_free(&table);
    tables_close(&scores);
}
END_TEST

#ifdef __linux__
/* Such a lock names no process, just as one from another machine does. */
START_TEST(a_game_held_elsewhere_is_not_called_missing)
{
    struct path directory = unfinished_directory();

    sample_stored(solo(1), 4, false, 0);
    struct entry entry = newest_unfinished();
    int fd = open(entry_path(&directory, &entry).text, O_RDWR);
    ck_assert_int_eq(fcntl(fd, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    unfinished_explain_none(&error);
    ASSERT_HAS(error.text, "open on another machine");
}
END_TEST

static void break_locks(void)
{
    enum { LOW_HALF = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4 : 0 };
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
#ifdef SYS_fcntl64
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_fcntl64, 0, 4),
#else
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_fcntl, 0, 4),
#endif
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[1]) + LOW_HALF),
        BPF_JUMP(BPF_JMP | BPF_JEQ, F_SETLK, 1, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, F_GETLK, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOLCK),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
    };

    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(filter), filter}), 0);
}

START_TEST(without_locks_two_copies_can_take_a_game_and_neither_is_lost)
{
    struct record_reader readers[2] = {{0}};
    struct save *saves[2];

    break_locks();
    sample_stored(solo(1), 4, false, 0);
    struct entry entry = newest_unfinished();
    for (int i = 0; i < 2; i++) {
        saves[i] = save_take(&entry, &outlets, &readers[i], &error);
        ck_assert_msg(saves[i], "%s", error.text);
    }
    for (int i = 0; i < 2; i++) {
        struct record *record = &readers[i].record;
        buffer_printf(&record->text, "# more from copy %d\n", i);
        save_sync(saves[i], record);
        save_close(saves[i], readers[i].game);
        save_free(saves[i]);
        ck_assert(writer_wait(LANE_HOME, 60 * SECONDS));
        file_write("expected", record->text.bytes);
        ck_assert_int_eq(
            shell("for f in .local/share/snake/unfinished/*; do cmp $f expected && exit; done"), 0);
        record_reader_free(&readers[i]);
    }
    ck_assert_int_eq(files_in(".local"), 2);
}
END_TEST
#endif

/* Format 2 names its player. Of format 1, the first to be posted stays. */
START_TEST(a_copied_record_is_not_credited_to_the_copier)
{
    struct rules rules = solo(1);
    struct entry copy = {.key = solo_key(), .score = 5, .random = 1, .player = "thief"};
    struct title title;

    rules.old_format = _i;
    if (_i)
        rules.owner[0] = '\0';
    struct record record = sample_record(rules, 5, false, 0);
    if (_i)
        file_write(claim(5).text, record.text.bytes);
    file_write(entry_path(&shared, &copy).text, record.text.bytes);
    struct tables scores;
    tables_open(&scores, shared);
    struct record_dir table = tables_host(&scores, solo_key(), TABLE_ROWS, &title);
    ck_assert_int_eq(table.count, _i);
    ck_assert(table.count == 0 || !*table.entries[0].player);
    record_dir_free(&table);
    tables_close(&scores);
    buffer_free(&record.text);
}
END_TEST

Suite *store_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("store", &tests);

    tcase_add_test(tests, a_table_keeps_the_ten_best_and_no_more_files);
    tcase_add_test(tests, of_equal_scores_the_earlier_games_stay);
    tcase_add_test(tests, each_day_has_a_table_and_only_a_year_of_them_stay);
    tcase_add_test(tests, past_the_limit_the_shortest_unfinished_game_is_scored_aloud);
    tcase_add_test(tests, of_equal_scores_the_longer_unfinished_game_stays);
    tcase_add_test(tests, a_replaced_file_that_is_a_link_stays_one);
    tcase_add_test(tests, an_edited_config_overrules_only_the_choices_that_it_mentions);
    tcase_add_loop_test(tests, a_write_that_fails_part_way_is_finished_later, 0, 5);
    tcase_add_test(tests, nothing_is_posted_without_a_yes_and_all_can_be_withdrawn);
    tcase_add_test(tests, a_score_cannot_be_typed_in);
    if (can_run(geteuid() == 0, "another user's files", "root"))
        tcase_add_test(tests, ten_thousand_files_of_another_user_hide_nothing);
    tcase_add_test(tests, a_clock_set_back_changes_no_order);
    tcase_add_test(tests, giving_up_shares_the_score_and_owns_up_to_failure);
    tcase_add_test(tests, players_of_one_account_keep_and_share_scores_apart);
#ifdef __linux__
    tcase_add_test(tests, a_game_held_elsewhere_is_not_called_missing);
    if (can_run(prctl(PR_GET_SECCOMP) >= 0, "a disk without locks", "seccomp"))
        tcase_add_test(tests, without_locks_two_copies_can_take_a_game_and_neither_is_lost);
#endif
    tcase_add_loop_test(tests, a_copied_record_is_not_credited_to_the_copier, 0, 2);
    return suite;
}
