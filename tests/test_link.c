/* Counting the terminal's answers, on an imagined clock. */
#include "link/link.h"
#include "suites.h"
#include "support.h"
#include "sys/loop.h"

#define TICK (100 * MILLISECONDS)

static struct link link;
static struct buffer sent; /* the queries behind the last frame */
static bool marked[1000];  /* by move */

static instant at(int move)
{
    return move * TICK;
}

static struct link_status status(instant now)
{
    link_update(&link, NULL, now);
    return link_status(&link, now);
}

static void send_frame(size_t bytes, instant now)
{
    buffer_free(&sent);
    link_send(&link, bytes, &sent, now);
}

static void start(instant round_trip)
{
    link_open(&link, SOURCE_UNHEARD, 0, SPEED_UNKNOWN);
    link_probe(&link, -round_trip);
    send_frame(0, -round_trip);
    link_begin(&link, 0, NEVER);
    link_answer(&link, ANSWER_STATUS, 0);
}

static void show(int move)
{
    link_show(&link, move, at(move));
    send_frame(0, at(move));
    marked[move] = sent.bytes && strstr(sent.bytes, "\033[c");
}

static void answer(int move, instant now)
{
    if (marked[move])
        link_answer(&link, ANSWER_IDENTITY, now);
    link_answer(&link, ANSWER_STATUS, now);
}

START_TEST(a_steady_link_of_up_to_a_second_never_stalls)
{
    start(at(_i));
    for (int move = 1; move < 100; move++) {
        ck_assert(!link_guard(&link, at(move)));
        show(move);
        if (move > _i)
            answer(move - _i, at(move));
        ck_assert_int_eq(status(at(move)).seen, move > _i ? move - _i : 0);
    }
    ck_assert_int_eq(status(at(100)).lag, at(_i));
}
END_TEST

START_TEST(a_lost_or_stray_answer_is_put_right)
{
    const int lead = _i / 2;

    start(at(lead));
    for (int move = 1; move < 60; move++) {
        show(move);
        if (move == 20 && _i % 2)
            link_answer(&link, ANSWER_STATUS, at(move));
        if (move > lead && (move != 20 || _i % 2))
            answer(move - lead, at(move));
        ck_assert(!link_guard(&link, at(move)));
        if (move > 30)
            ck_assert_int_eq(status(at(move)).seen, move - lead);
    }
}
END_TEST

START_TEST(a_stall_s_burst_counts_for_nothing)
{
    start(40 * MILLISECONDS);
    for (int move = 1; move <= 4; move++)
        show(move);
    ck_assert_int_eq(link_status(&link, 0).deadline, at(1) + 340 * MILLISECONDS);
    ck_assert(link_guard(&link, at(5)));
    for (int move = 1; move <= 4; move++) {
        ck_assert(status(at(50)).flow >= FLOW_CALMING);
        answer(move, at(50));
    }
    ck_assert(status(at(50)).flow >= FLOW_CALMING);
    ck_assert_int_eq(status(at(50)).seen, 0);
    ck_assert(status(at(55)).flow == FLOW_STEADY);
}
END_TEST

START_TEST(only_the_player_s_word_ends_a_stall_with_no_answer)
{
    start(0);
    show(1);
    ck_assert(link_guard(&link, at(5)));
    for (int move = 5; move < 1000; move++)
        ck_assert(status(at(move)).flow >= FLOW_CALMING &&
                  link_status(&link, 0).flow == FLOW_SILENT);
    link_waive(&link);
    ck_assert(status(at(1000)).flow == FLOW_STEADY);
    link_begin(&link, 0, NEVER);
    show(300);
    ck_assert_int_eq(status(at(300)).seen, 300);
}
END_TEST

START_TEST(a_stall_whose_answers_were_lost_ends_with_a_mark)
{
    start(0);
    show(1);
    ck_assert(link_guard(&link, at(5)));
    link_check(&link, at(6));
    send_frame(0, at(6));
    ASSERT_HAS(sent.bytes, "\033[c");
    link_answer(&link, ANSWER_IDENTITY, at(6));
    link_answer(&link, ANSWER_STATUS, at(6));
    ck_assert(status(at(20)).flow == FLOW_STEADY);
    ck_assert_int_eq(status(at(20)).seen, 0);
}
END_TEST

START_TEST(in_a_match_keys_count_as_soon_as_the_burst_is_over)
{
    start(40 * MILLISECONDS);
    for (int move = 1; move <= 9; move++)
        show(move);
    ck_assert(!link_admit(&link, at(9)));
    for (int move = 1; move <= 8; move++)
        answer(move, at(9));
    ck_assert(link_admit(&link, at(9)));
    ck_assert(!link_admit(&link, at(30)));
    ck_assert(link_admit(&link, at(41))); /* keys come, answers do not */
}
END_TEST

START_TEST(a_silent_terminal_is_asked_once_and_never_waited_for)
{
    link_open(&link, SOURCE_UNHEARD, 0, SPEED_UNKNOWN);
    link_probe(&link, 0);
    send_frame(0, 0);
    ck_assert_str_eq(sent.bytes, "\033[5n");
    link_begin(&link, 0, NEVER);
    show(1);
    ck_assert_ptr_null(sent.bytes);
    ck_assert_int_eq(status(at(1)).seen, 1);
    ck_assert(status(at(20)).deadline == NEVER && !link_guard(&link, at(20)));
}
END_TEST

START_TEST(a_fixed_lag_sends_nothing)
{
    link_open(&link, SOURCE_FIXED, 250 * MILLISECONDS, SPEED_UNKNOWN);
    link_begin(&link, 0, NEVER);
    for (int move = 1; move < 10; move++) {
        show(move);
        ck_assert_ptr_null(sent.bytes);
    }
    ck_assert_int_eq(status(at(9)).seen, 6);
    ck_assert(!link_guard(&link, at(100)));
}
END_TEST

START_TEST(ticks_neither_drift_nor_catch_up)
{
    ck_assert_int_eq(loop_next_tick(at(1), at(1) + 900, TICK), at(2));
    ck_assert_int_eq(loop_next_tick(at(1), at(7) + 900, TICK), at(8) + 900);
}
END_TEST

/* Sends a board, and answers it after this long. */
static void weigh(instant took)
{
    start(40 * MILLISECONDS);
    send_frame(6000, 0);
    ck_assert(status(0).carries != CARRIES_GLIDING && link_status(&link, 0).catching_up);
    ck_assert(!link_guard(&link, took));
    link_answer(&link, ANSWER_STATUS, took);
}

START_TEST(the_first_board_shows_whether_a_link_can_glide)
{
    weigh(40 * MILLISECONDS + (_i ? 6250 * MILLISECONDS : 20 * MILLISECONDS));
    ck_assert_int_eq(status(at(70)).carries, _i ? CARRIES_LITTLE : CARRIES_GLIDING);
    ck_assert_int_eq(link.round_trip, 40 * MILLISECONDS);
}
END_TEST

START_TEST(a_slow_line_is_known_even_if_the_probe_shares_the_first_frame_s_packet)
{
    const instant arrival = _i ? 2 * SECONDS : 900 * MILLISECONDS;

    link_open(&link, SOURCE_UNHEARD, 0, SPEED_UNKNOWN);
    link_probe(&link, 0);
    send_frame(0, 0);
    send_frame(1900, 0);
    link_answer(&link, ANSWER_STATUS, arrival);
    link_answer(&link, ANSWER_STATUS, arrival);
    ck_assert_int_eq(status(arrival).carries, _i ? CARRIES_LITTLE : CARRIES_GLIDING);
}
END_TEST

/* At 57600 baud the first frame is through too soon to tell a slow link from a busy terminal. */
START_TEST(a_large_frame_is_given_time_by_how_a_small_one_went)
{
    const instant byte_time = 174;

    start(0);
    send_frame(1800, 0);
    link_answer(&link, ANSWER_STATUS, 1800 * byte_time);
    send_frame(6000, at(4));
    ck_assert(!link_guard(&link, at(4) + 6000 * byte_time));
}
END_TEST

/* Answers are late in a second out of every fifteen. */
START_TEST(an_uneven_link_steps_within_a_second_and_does_not_flap)
{
    int changes = 0;
    bool glided = true;

    weigh(50 * MILLISECONDS);
    for (int move = 1; move < 1000; move++) {
        bool uneven = move % 150 >= 20 && move % 150 < 30 && move < 600;
        show(move);
        answer(move, at(move) + (uneven && move % 2 ? 99 : 40) * MILLISECONDS);
        bool glides = status(at(move + 1)).carries == CARRIES_GLIDING;
        ck_assert(move < 20 ? glides : move != 29 || !glides);
        changes += glides != glided;
        glided = glides;
    }
    ck_assert(glided);
    ck_assert_int_le(changes, 4);
}
END_TEST

START_TEST(a_fixed_lag_is_cut_to_the_game_s_limit)
{
    link_open(&link, SOURCE_FIXED, at(8), SPEED_UNKNOWN);
    link_begin(&link, 0, _i ? at(3) : NEVER);
    for (int move = 1; move <= 10; move++)
        show(move);
    ck_assert_int_eq(status(at(10)).seen, _i ? 7 : 2);
}
END_TEST

START_TEST(gliding_stops_when_the_terminal_does_not_take_a_frame)
{
    weigh(50 * MILLISECONDS);
    link_blocked(&link, at(10), at(11));
    ck_assert_int_eq(status(at(11)).carries, CARRIES_GLIDING);
    link_blocked(&link, at(10), at(13));
    ck_assert_int_eq(status(at(13)).carries, CARRIES_STEPS);
}
END_TEST

Suite *link_suite(void)
{
    TCase *tests;
    Suite *suite = suite_with_case("link", &tests);

    tcase_add_loop_test(tests, a_steady_link_of_up_to_a_second_never_stalls, 0, 11);
    tcase_add_loop_test(tests, a_lost_or_stray_answer_is_put_right, 0, 8);
    tcase_add_test(tests, a_stall_s_burst_counts_for_nothing);
    tcase_add_test(tests, only_the_player_s_word_ends_a_stall_with_no_answer);
    tcase_add_test(tests, in_a_match_keys_count_as_soon_as_the_burst_is_over);
    tcase_add_test(tests, a_silent_terminal_is_asked_once_and_never_waited_for);
    tcase_add_test(tests, a_fixed_lag_sends_nothing);
    tcase_add_test(tests, ticks_neither_drift_nor_catch_up);
    tcase_add_test(tests, a_stall_whose_answers_were_lost_ends_with_a_mark);
    tcase_add_loop_test(tests, the_first_board_shows_whether_a_link_can_glide, 0, 2);
    tcase_add_test(tests, a_large_frame_is_given_time_by_how_a_small_one_went);
    tcase_add_loop_test(
        tests, a_slow_line_is_known_even_if_the_probe_shares_the_first_frame_s_packet, 0, 2);
    tcase_add_test(tests, an_uneven_link_steps_within_a_second_and_does_not_flap);
    tcase_add_loop_test(tests, a_fixed_lag_is_cut_to_the_game_s_limit, 0, 2);
    tcase_add_test(tests, gliding_stops_when_the_terminal_does_not_take_a_frame);
    return suite;
}
