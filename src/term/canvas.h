/* The curses window. There is one in a process.
 *
 * curses writes to a pipe here, never to the terminal: refresh() would block on a terminal that
 * has stopped reading, and would split a frame into several packets. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include "base/text.h"

/* The terminal's default foreground and background, for use beside its numbered colours. */
enum { OWN_INK = -1, OWN_PAPER = -2 };

struct paint {
    int ink, paper;
    bool bold;
};

/* Sets `farewell` to the bytes that hand the screen back, for use in a crash. */
bool canvas_open(struct buffer *farewell, struct message *error);
void canvas_close(void);

bool canvas_has_utf8(void);
bool canvas_is_console(void); /* the Linux console, whose fonts have few glyphs */
bool canvas_is_ansi(void);    /* if not, it would show a query as text */
bool canvas_has_clipboard(void);
int canvas_colours(void);

/* 0xRRGGBB for one of the 256 colours. The first 16 vary between terminals, and count as black. */
unsigned canvas_rgb(int colour);

/* What these bytes are on this terminal's keyboard, for a decoder's look_up. */
int canvas_key(const char *bytes);

void canvas_resize(int columns, int rows);
int canvas_columns(void);
int canvas_rows(void);

/* Images go too. */
void canvas_erase(int paper);

/* Draws a character that is one column wide, if it is on the canvas. */
void canvas_put(int x, int y, struct paint paint, wchar_t character);

/* Blanks a character for an image to cover, until something is drawn there. */
void canvas_give_up(int x, int y, int paper);
bool canvas_is_given_up(int x, int y);

/* True if that has happened anywhere since the last call. */
bool canvas_has_reclaimed(void);

/* Draws printable text, cut off at the edges. Returns the column after it. */
int canvas_text(int x, int y, struct paint paint, const char *text, size_t length);

/* Marks what is chosen, until the canvas is erased. A screen reader or a magnifier follows the
 * cursor, even a hidden one, so each frame ends with canvas_rest_cursor() taking it there. */
void canvas_focus(int x, int y);
void canvas_rest_cursor(struct buffer *frame);

/* Something else has moved the cursor. */
void canvas_lose_cursor(void);

/* Adds the bytes that bring the terminal up to date. */
void canvas_flush(struct buffer *frame);

/* Adds the bytes that take the screen over and clear it, or hand it back. */
void canvas_enter(struct buffer *frame);
void canvas_leave(struct buffer *frame);

#endif
