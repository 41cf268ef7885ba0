/* Tests that run the program, named by $SNAKE, and look at its screen. They wait for what
 * they expect to see; the time limit is only for when it never comes.
 *
 * On a terminal the program keeps the test's time (see clock.h), so no test depends on the speed of
 * the machine. Under shell() it keeps real time. */
#ifndef TESTS_E2E_H
#define TESTS_E2E_H

#include "../support.h"
#include "pty.h"

#define PATIENCE (20 * SECONDS)
#define LOOK_AGAIN (20 * MILLISECONDS) /* for what happens in a file and not on a screen */
#define USUAL ((struct pty_options){0})
#define UP_OR_DOWN "ws" /* whichever is not a reversal */
#define YES KEY_RIGHT "\r"
#define RUN "exec \"$SNAKE\" --shared-dir shared "

#define AWAIT(pty, condition)                                    \
    for (instant deadline = loop_now() + PATIENCE; !(condition); \
         pty_carry(loop_now() + LOOK_AGAIN))                     \
        if (loop_now() >= deadline)                              \
    ck_abort_msg("never came: %s\n%.3500s", #condition, pty_text(pty))

#define AWAIT_TEXT(pty, part) AWAIT(pty, pty_shows(pty, part))

/* Waits for a command to succeed, which is too costly to try at every step. */
#define AWAIT_SHELL(pty, ...) \
    AWAIT(pty, shell(__VA_ARGS__) == 0 || (pty_pass(100 * MILLISECONDS), false))

/* Presses keys and waits for some text. */
#define PRESS_FOR(pty, keys, part) \
    do {                           \
        pty_press(pty, keys);      \
        AWAIT_TEXT(pty, part);     \
    } while (0)

/* Starts the game with these options, on seed 1, and waits for the board. */
struct pty *start_board(const char *options);

/* Starts the game as a user, 0 being this one, and waits for some text. */
struct pty *start_as(uid_t user, const char *options, const char *part);

/* Lets other users run the game, as the build directory may be private. */
void share_program(void);

/* Returns once every key pressed so far has been dealt with, and `part` is drawn afresh. */
void await_redraw(struct pty *pty, const char *part);

/* The same for a still screen, once the query behind it has been answered too. */
void await_answered(struct pty *pty, const char *part);

/* Returns once nothing has been drawn for longer than the gap between the frames of an effect. */
void await_stillness(struct pty *pty);

/* A player who is tapping the key, as one would, gets through once a stall's burst is over. */
void tap_until(struct pty *pty, const char *key, const char *part);

/* Waits until the one game in a directory is held by no process. */
void await_unlocked(struct pty *pty, const char *directory);

/* Waits for this many more status queries, which is one a move. */
void await_moves(struct pty *pty, int moves);

/* Waits for this exit status, checks that the terminal is as it was found, and frees it. */
void await_exit(struct pty *pty, int status);
void quit(struct pty *pty);

/* Quits as a host, and says yes if that is questioned. */
void end_match(struct pty *pty);

/* Starts the game with these options and goes on to the menu. */
struct pty *start_menu(const char *options);

/* Moves down a list until the row with this label is the chosen one. */
void go_to_row(struct pty *pty, const char *label);

/* Goes to a setting's row, opening its page if need be, and steps it on until it shows this value.
 */
void set_row(struct pty *pty, const char *label, const char *value);

/* Goes to a row, presses Enter and waits for some text. */
void choose_row(struct pty *pty, const char *label, const char *part);

/* A number that --verify prints for a record. */
int verified(const char *file, const char *key);

Suite *cli_suite(void);
Suite *play_suite(void);
Suite *terminal_suite(void);
Suite *saving_suite(void);
Suite *lag_suite(void);
Suite *ssh_suite(void);
Suite *bots_suite(void);
Suite *match_suite(void);
Suite *lobby_suite(void);
Suite *handover_suite(void);
Suite *arena_suite(void);
Suite *files_suite(void);
Suite *screens_suite(void);
Suite *motion_suite(void);
Suite *sprites_suite(void);
Suite *journey_suite(void);
Suite *shake_suite(void);
Suite *outages_suite(void);
Suite *logins_suite(void);
Suite *multiplexers_suite(void);
Suite *keys_suite(void);
Suite *take_back_suite(void);
Suite *upgrade_suite(void);
Suite *codes_suite(void);
Suite *relay_suite(void);

#endif
