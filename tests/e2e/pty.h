/* A player: a program on a pseudo-terminal, with libvterm as the terminal at the far end of a link.
 * Waiting on any one of them carries the bytes of all. */
#ifndef TESTS_E2E_PTY_H
#define TESTS_E2E_PTY_H

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "base/text.h"
#include "kitty.h"
#include "sys/loop.h"

#define KEY_UP "\033[A"
#define KEY_DOWN "\033[B"
#define KEY_RIGHT "\033[C"
#define KEY_LEFT "\033[D"
#define QUERY "\033[5n"

/* Zero means the usual: 80x24, the same user, a prompt link and a terminal that answers. */
struct pty_options {
    int columns, rows;
    uid_t user; /* whose HOME is then a directory of that number */
    bool silent;
    bool held;                  /* see below */
    int baud;                   /* towards the player */
    instant round_trip, jitter; /* for benchmarks; the jitter is each way */
    const char *name; /* of a terminal that shows images, with characters of 10 by 20 pixels */
};

/* One direction of the link. */
struct wire {
    struct buffer bytes; /* all that was ever put on it */
    size_t delivered;
    struct packet {
        instant sent, due;
        size_t end;
    } * packets;
    size_t count, capacity, next;
};

struct pty {
    struct pty_options options; /* while `held` is set, the terminal is shown nothing */
    bool deaf;                  /* the program's output is not even read */
    pid_t process;
    int status; /* once `exited`: its exit status, or 128 plus the signal */
    bool exited;
    int master, slave;
    struct termios modes_before;
    VTerm *terminal;
    struct kitty *kitty; /* used only if it has a name */
    bool cursor_visible, alternate_screen;
    struct wire down, up;
    instant line_free_at;
    uint64_t dice;
    struct buffer text;
};

/* Runs a command with sh. TERM is xterm-256color and the locale is UTF-8. */
PRINTF_LIKE(2) struct pty *pty_start(struct pty_options options, const char *format, ...);

/* Kills it if need be. */
void pty_free(struct pty *pty);

/* Carries bytes until something has happened, or until the deadline. A simulated clock is moved on
 * only here, and only while every process sleeps; all are asleep again when this returns. */
void pty_carry(instant deadline);
void pty_pass(instant time);

/* Keeps a simulated clock from running ahead of real time, which ssh, tmux and TCP go by. */
void pty_keep_pace(void);

/* Has this called whenever bytes are carried. It returns true if it moved anything. */
void pty_also_carry(bool (*carry)(void));

/* On a simulated clock, returns once the program has done all that it does at once. An Esc at the
 * end is given time to count as a key. */
void pty_press(struct pty *pty, const char *keys);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_hang_up(struct pty *pty);

/* The screen, a line a row. A reversed blank is '_'. */
const char *pty_text(struct pty *pty);
bool pty_shows(struct pty *pty, const char *part);

/* The characters that stand out by their background, all run together. */
const char *pty_highlighted(struct pty *pty);

/* The screen's text, then a letter for each character's colours, then what the letters mean. */
void pty_describe(struct pty *pty, struct buffer *whole);

/* Status queries that the program has sent and the terminal has not been shown. */
int pty_queries_held(const struct pty *pty);

/* Shows the terminal the held output up to and including the next `mark`. */
void pty_release_to(struct pty *pty, const char *mark);

#endif
