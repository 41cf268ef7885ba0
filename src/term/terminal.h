/* The player's terminal, on standard input and output. No call here blocks, and each frame goes
 * out in one write. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "link/link.h"
#include "link/login.h"
#include "term/keys.h"
#include "term/sgr_filter.h"

/* Starts zeroed. */
struct terminal {
    bool gone;         /* it has hung up */
    bool wide;         /* it draws block glyphs two columns wide, whatever the locale says */
    bool taken;        /* true from terminal_enter() to terminal_leave() */
    bool shows_images; /* its name says so */
    struct pixel_size character; /* zero if that is not known */
    bool sized;                  /* it has answered with that size, so the kernel's is not used */
    enum { WHEEL_UNASKED, WHEEL_ON, WHEEL_OFF } wheel; /* mode 1007, as it was found */
    struct link link;
    struct login login;
    struct buffer outbox;  /* bytes that it has not accepted yet */
    instant blocked_since; /* when the frame in the outbox was first offered */
    struct decoder decoder;
    struct sgr_filter filter;
    struct buffer frame;  /* curses' output, before the filter */
    struct buffer pasted; /* the last pasted text, or its first MiB */
    unsigned char input[256];
    size_t input_length, input_taken;
};

/* Checks that the game can be played here. Changes nothing yet. A negative lag is to be measured.
 */
bool terminal_open(struct terminal *terminal, int lag_ms, struct message *error);
void terminal_close(struct terminal *terminal);

/* Takes the terminal over, or again after someone else may have touched it or changed its size.
 * The screen is blank afterwards. */
void terminal_enter(struct terminal *terminal, instant now);

/* Asks, ahead of the first frame, whether the terminal answers at all and, if glyphs are to be
 * used, how wide it draws them and whether it shows images. */
void terminal_probe(struct terminal *terminal, bool glyphs, instant now);

/* Rings the bell with the next frame. */
void terminal_ring(struct terminal *terminal);

/* Offers text to the clipboard with the next frame. False if the terminal is not known to have
 * one; one that has may still refuse. */
bool terminal_copy(struct terminal *terminal, const struct buffer *text);

/* Queues the bytes that hand the screen back and, with `confirm`, a query behind them. Once they
 * have gone and the link's answers are in, call terminal_restore(). */
void terminal_leave(struct terminal *terminal, bool confirm, instant now);
void terminal_restore(void);

/* Call it after each wait, once all keys have been taken. Reads input if that is `ready`, and
 * tells the link what the kernel knows. */
void terminal_receive(struct terminal *terminal, bool ready, instant now);

/* The next key, CODE_FOCUS_LOST or CODE_PASTED, or CODE_NONE. Answers that came before it go to the
 * link. */
int terminal_key(struct terminal *terminal, instant now);

/* Sends what has been drawn on the canvas, and the link's query. */
void terminal_show(struct terminal *terminal, instant now);

/* Tries the outbox again. True if it is then empty. */
bool terminal_send(struct terminal *terminal, instant now);

#endif
