/* Whether anyone is looking, with scripts in place of tmux and screen and an imagined clock. */
#include <stdlib.h>

#include "link/audience.h"
#include "suites.h"

static struct audience audience;

static void take_reply(instant now)
{
    while (audience.question) {
        struct waiting waiting = loop_begin(NEVER);
        loop_read(&waiting, fileno(audience.question));
        loop_wait(&waiting);
        audience_poll(&audience, &waiting, now);
    }
}

/* The environment names both. Each says that someone is looking until there is a file "left-NAME".
 */
static void install_multiplexers(void)
{
    struct buffer path = {0};

    file_write("bin/tmux", "#!/bin/sh\ntest -e left-tmux || echo '%1 0'\n");
    file_write("bin/screen", "#!/bin/sh\ntest -e left-screen || echo '2 (Attached)'\n");
    ck_assert_int_eq(shell("chmod +x bin/*"), 0);
    buffer_printf(&path, "bin:%s", getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    setenv("TMUX", "socket", 1);
    setenv("TMUX_PANE", "%1", 1);
    setenv("STY", "session", 1);
    setenv("WINDOW", "2", 1);
    buffer_free(&path);
}

static void begin(void)
{
    audience_begin(&audience, 0, 0);
    take_reply(0);
}

START_TEST(a_fateful_move_is_not_final_until_someone_is_known_to_be_looking)
{
    const instant soon = 100 * MILLISECONDS;
    const bool left = _i;

    install_multiplexers();
    begin();
    ck_assert_int_eq(audience_watched(&audience, 1, false, soon), 1);
    ck_assert_ptr_null(audience.question);
    if (left)
        file_write("left-tmux", "");
    ck_assert_int_eq(audience_watched(&audience, 2, true, soon), 1);
    ck_assert_ptr_nonnull(audience.question);
    take_reply(soon);
    ck_assert_int_eq(audience_watched(&audience, 2, true, soon), left ? 1 : 2);
}
END_TEST

/* The other one has denied it from the start, as one does that has only left its name behind. */
START_TEST(one_multiplexer_is_believed_when_the_other_is_not)
{
    static const char *const files[] = {"left-tmux", "left-screen"};

    install_multiplexers();
    file_write(files[!_i], "");
    begin();
    ck_assert_int_eq(audience_watched(&audience, 20, false, 2 * SECONDS), 0);
    take_reply(2 * SECONDS);
    ck_assert_int_eq(audience.state, AUDIENCE_PRESENT);
    file_write(files[_i], "");
    ck_assert_int_eq(audience_watched(&audience, 40, false, 4 * SECONDS), 20);
    take_reply(4 * SECONDS);
    ck_assert_int_eq(audience.state, AUDIENCE_GONE);
}
END_TEST

START_TEST(a_multiplexer_that_does_not_reply_pauses_the_game)
{
    struct waiting nothing;

    install_multiplexers();
    begin();
    audience_watched(&audience, 1, true, 0);
    nothing = loop_begin(NEVER);
    audience_poll(&audience, &nothing, SECONDS / 2);
    ck_assert_int_eq(audience.state, AUDIENCE_PRESENT);
    audience_poll(&audience, &nothing, 2 * SECONDS);
    take_reply(2 * SECONDS);
    ck_assert_int_eq(audience.state, AUDIENCE_GONE);
}
END_TEST

Suite *audience_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("audience", &tests);

    tcase_add_loop_test(tests, a_fateful_move_is_not_final_until_someone_is_known_to_be_looking, 0,
                        2);
    tcase_add_loop_test(tests, one_multiplexer_is_believed_when_the_other_is_not, 0, 2);
    tcase_add_test(tests, a_multiplexer_that_does_not_reply_pauses_the_game);
    return suite;
}
