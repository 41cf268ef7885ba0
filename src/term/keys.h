/* Turns the terminal's bytes into keys.
 *
 * curses says what a sequence means, but wgetch() cannot do the reading over a slow link: it either
 * blocks on Esc or lets the tail of a split or unknown sequence through as letters, and A and D
 * steer. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

#include "base/text.h"
#include "base/time.h"
#include "term/images.h"

/* A key is a lower-case character, or one of these. */
enum {
    CODE_NONE = 0,
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_REDRAW = 'L' & 0x1f,
    CODE_ESCAPE = 0x1b,
    CODE_UP = -1,
    CODE_DOWN = -2,
    CODE_RIGHT = -3,
    CODE_LEFT = -4,
    /* Not keys, but they come in order with them. */
    CODE_STATUS = -5,   /* answers ESC [ 5 n */
    CODE_IDENTITY = -6, /* answers ESC [ c */
    CODE_FOCUS_LOST = -7,
    CODE_WIDE = -8,       /* answers ESC [ 6 n, from the third column of the first row */
    CODE_NARROW = -9,     /* answers it from anywhere else */
    CODE_WHEEL_OFF = -10, /* answers ESC [ ? 1007 $ p, if the mouse wheel sends no arrows */
    CODE_IMAGES =
        -11, /* answers ESC [ > q, with the name of a terminal that shows images rightly */
    CODE_PIXELS = -12, /* answers ESC [ 16 t; the decoder then has a character's size */
    CODE_PASTED = -15, /* only from terminal_key(): a paste has ended */
};

/* What terminfo makes of some bytes, if they are not one of the keys above. */
enum { LISTED_NOT = CODE_NONE, LISTED_PART = -20, LISTED_OTHER = -21 };

/* Starts zeroed, apart from the first field, which may be NULL. */
struct decoder {
    int (*look_up)(const char *bytes);
    enum {
        DECODE_PLAIN,
        DECODE_ESCAPE,
        DECODE_AFTER_ESC_KEY, /* Esc has been given out, but the rest may yet come */
        DECODE_SEQUENCE,
        DECODE_LAST_BYTE, /* of a function key on the Linux console */
        DECODE_STRING,    /* a control string, such as a report of a colour */
        DECODE_LISTED,    /* a sequence that only terminfo knows */
    } state;
    instant since;         /* when the sequence began */
    instant pasting_until; /* 0 outside pasted text, which gives no keys */
    char typed[16];        /* the start of the sequence so far */
    size_t length;
    char partial[5]; /* the bytes of a character that has yet to end */
    struct pixel_size character;
};

/* Takes a byte and returns the key that it completes, if any. */
int decoder_feed(struct decoder *decoder, unsigned char byte, instant now);

/* When a waiting ESC will count as the Esc key, or NEVER. */
instant decoder_deadline(const struct decoder *decoder);

/* CODE_ESCAPE once that time has come. */
int decoder_expire(struct decoder *decoder, instant now);

struct phrase key_spell(int key);

/* The same in the player's language, for showing only. */
struct phrase key_label(int key);

/* The key for one character or for a name that key_spell() gives; else CODE_NONE. */
int key_named(const char *name);

#endif
