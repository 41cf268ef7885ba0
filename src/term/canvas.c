#include "term/canvas.h"

#include <fcntl.h>
#include <langinfo.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "term/images.h"
#include "term/keys.h"

enum {
    /* More than any board needs, yet one row's output still fits in the pipe. */
    COLUMNS_MAX = 1100,
    ROWS_MAX = 600,
    PIPE_CHARACTERS = 200, /* the output for fewer than this fits in any pipe */
};

static SCREEN *screen;
static bool is_console;
static FILE *pipe_in;
static int pipe_out;
static bool changed[ROWS_MAX];
static size_t changes; /* characters since the last flush */

/* What each character was last drawn as. Most of a frame is unchanged, and this is far quicker to
 * ask than curses. */
static struct drawn {
    wchar_t character;
    short ink, paper;
    bool bold;
    bool given_up;
    bool resent;    /* flipped to make curses send a blank again */
    unsigned frame; /* in which that was last done */
} * drawn;
static unsigned frame_number;
static int cursor_y;
static bool cursor_lost;
static bool reclaimed;
static int focus_x, focus_y = -1;

static void forget(void)
{
    free(drawn);
    drawn = memory_new((size_t)COLS * (size_t)LINES, sizeof *drawn);
    memset(changed, true, sizeof changed);
    changes = PIPE_CHARACTERS;
}

static void drain(struct buffer *frame)
{
    char bytes[4096];
    ssize_t length = sizeof bytes;

    while (length == sizeof bytes && (length = read(pipe_out, bytes, sizeof bytes)) > 0)
        buffer_add(frame, bytes, (size_t)length);
}

/* Sets `screen` from the terminfo entry `name`, or from a common one that suits the game better. */
static void choose_entry(const char *name)
{
    bool in_screen = getenv("STY");

    screen = newterm(name, pipe_in, stdin);
    /* A terminal that the server has not heard of is a new one. Like those with direct colour, it
     * speaks xterm and has the palette of 256 colours that the themes are written in. */
    bool is_new = !screen || tigetnum("colors") > 256;
    /* Whatever TERM claims, GNU screen neither erases in colour nor repeats a character. */
    bool overstated = in_screen && screen && (tigetflag("bce") > 0 || tigetstr("rep"));
    if (!is_new && !overstated)
        return;
    bool has_palette = is_new || tigetnum("colors") == 256;
    if (screen)
        delscreen(screen);
    screen = newterm(!in_screen    ? "xterm-256color"
                     : has_palette ? "screen-256color"
                                   : "screen",
                     pipe_in, stdin);
}

bool canvas_open(struct buffer *farewell, struct message *error)
{
    const char *name = getenv("TERM");
    int ends[2];

    if (!name || !*name)
        return fail(error, _("TERM is not set; try TERM=xterm"));
    memory_pipe(ends);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    pipe_out = ends[0];
    pipe_in = fdopen(ends[1], "w");
    is_console = strncmp(name, "linux", strlen("linux")) == 0;
    choose_entry(name);
    if (!screen || !tigetstr("cup")) {
        canvas_close();
        return fail(error, _("the terminal '%s' cannot move its cursor; try TERM=xterm"),
                    text_excerpt(name).text);
    }

    /* curses sends `oc` to undo changes to the palette. The game makes none, and a palette that
     * the user has set would be wiped. */
    char *reset_palette = tigetstr("oc");
    if (reset_palette)
        *reset_palette = '\0';
    start_color();
    use_default_colors();
    nonl();
    typeahead(-1);
    idcok(stdscr, false); /* Konsole does not colour the blanks that deleting brings in. */
    leaveok(stdscr, true);
    curs_set(0);
    keypad(stdscr, true);
    refresh();
    drain(farewell);
    buffer_drop(farewell, farewell->length);
    canvas_leave(farewell);
    return true;
}

void canvas_close(void)
{
    if (screen)
        delscreen(screen);
    screen = NULL;
    free(drawn);
    drawn = NULL;
    fclose(pipe_in);
    close(pipe_out);
}

bool canvas_has_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool canvas_is_console(void)
{
    return is_console;
}

bool canvas_is_ansi(void)
{
    return strstr(tigetstr("cup"), "\033[") != NULL;
}

int canvas_key(const char *bytes)
{
    static const struct {
        int curses, ours;
    } keys[] = {
        {KEY_UP, CODE_UP},       {KEY_SR, CODE_UP},        {KEY_DOWN, CODE_DOWN},
        {KEY_SF, CODE_DOWN},     {KEY_LEFT, CODE_LEFT},    {KEY_SLEFT, CODE_LEFT},
        {KEY_RIGHT, CODE_RIGHT}, {KEY_SRIGHT, CODE_RIGHT}, {KEY_ENTER, CODE_ENTER},
    };
    int code = key_defined(bytes);

    for (int i = 0; i < COUNT(keys); i++)
        if (keys[i].curses == code)
            return keys[i].ours;
    return code == 0 ? LISTED_NOT : code < 0 ? LISTED_PART : LISTED_OTHER;
}

/* screen shows the end of a long control string as text, whatever its entry says. */
bool canvas_has_clipboard(void)
{
    const char *sequence = tigetstr("Ms");

    return sequence && (intptr_t)sequence != -1 && !getenv("STY");
}

int canvas_colours(void)
{
    return COLORS;
}

unsigned canvas_rgb(int colour)
{
    int rgb = 0;

    for (int place = 36; place > 0; place /= 6) {
        int level = max(colour - 16, 0) / place % 6;
        rgb = rgb << 8 | (colour >= 232 ? 8 + 10 * (colour - 232) : level ? 55 + 40 * level : 0);
    }
    return (unsigned)rgb;
}

void canvas_resize(int columns, int rows)
{
    resize_term(min(rows, ROWS_MAX), min(columns, COLUMNS_MAX));
}

int canvas_columns(void)
{
    return COLS;
}

int canvas_rows(void)
{
    return min(LINES, ROWS_MAX);
}

void canvas_erase(int paper)
{
    cchar_t blank;

    setcchar(&blank, L" ", 0, (short)(paper < 0 ? 0 : alloc_pair(-1, paper)), NULL);
    for (int y = 0; y < canvas_rows(); y++)
        mvhline_set(y, 0, &blank, COLS);
    forget();
    focus_y = -1;
    images_erase();
}

/* The terminal's own ink can be had as paper, or the other way round, only by reversing. */
static void give_to_curses(int x, int y, const struct drawn *what, const wchar_t *text)
{
    bool reversed = what->ink == OWN_PAPER || what->paper == OWN_INK;
    bool blank = what->character == L' ' && !reversed;
    int foreground = blank ? -1 : max(reversed ? what->paper : what->ink, -1);
    int background = max(reversed ? what->ink : what->paper, -1);
    int pair = foreground < 0 && background < 0 ? 0 : max(0, alloc_pair(foreground, background));
    bool bold = blank ? what->resent : what->bold;
    cchar_t cell;

    setcchar(&cell, text, (reversed ? A_REVERSE : 0) | (bold ? A_BOLD : 0), (short)pair, NULL);
    mvadd_wch(y, x, &cell);
    changed[y] = true;
    changes++;
}

/* In xterm a font's block can spill onto the characters beside it, and the sliver stays when the
 * block goes. curses sends a blank again if it turns bold or back, which does not show. */
static void wipe_sliver(int x, int y)
{
    struct drawn *row = &drawn[y * COLS];

    if (x >= 0 && x < COLS && row[x].character == L' ' && row[x].frame != frame_number) {
        row[x].resent = !row[x].resent;
        row[x].frame = frame_number;
        give_to_curses(x, y, &row[x], L" ");
    }
}

static bool is_block(wchar_t character)
{
    return character >= L'▀' && character <= L'▏';
}

static bool is_on_canvas(int x, int y)
{
    return x >= 0 && x < COLS && y >= 0 && y < canvas_rows();
}

void canvas_put(int x, int y, struct paint paint, wchar_t character)
{
    if (!is_on_canvas(x, y))
        return;
    struct drawn *here = &drawn[y * COLS + x];
    reclaimed |= here->given_up;
    here->given_up = false;
    if (here->character == character && here->ink == paint.ink && here->paper == paint.paper &&
        here->bold == paint.bold)
        return;
    if (is_block(here->character) && !is_block(character)) {
        wipe_sliver(x - 1, y);
        wipe_sliver(x + 1, y);
    }
    *here = (struct drawn){character, (short)paint.ink, (short)paint.paper, .bold = paint.bold,
                           .frame = frame_number};
    give_to_curses(x, y, here, (wchar_t[]){character, 0});
}

void canvas_give_up(int x, int y, int paper)
{
    canvas_put(x, y, (struct paint){OWN_INK, paper, false}, L' ');
    if (is_on_canvas(x, y))
        drawn[y * COLS + x].given_up = true;
}

bool canvas_is_given_up(int x, int y)
{
    return is_on_canvas(x, y) && drawn[y * COLS + x].given_up;
}

bool canvas_has_reclaimed(void)
{
    bool was = reclaimed;

    reclaimed = false;
    return was;
}

/* Steps past the characters that take no column, and keeps those that belong on the letter. */
static void take_marks(const char **text, const char *end, wchar_t marks[MARKS_MAX])
{
    wchar_t character = 0;
    int count = 0;

    for (const char *next = *text; next < end && !columns_next(&next, end, &character);
         *text = next)
        if (count < MARKS_MAX && unicode_is_mark((int32_t)character))
            marks[count++] = character;
}

int canvas_text(int x, int y, struct paint paint, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        wchar_t letter[1 + MARKS_MAX + 1] = {0};
        int width = columns_next(&text, end, letter);
        take_marks(&text, end, letter + 1);
        if (width > 0 && x + width <= COLS && is_on_canvas(x, y)) {
            struct drawn *here = &drawn[y * COLS + x];
            canvas_put(x, y, paint, letter[0]);
            if (letter[1])
                give_to_curses(x, y, here, letter);
            /* `drawn` has no room for marks, and drawing over half a wide character spoils it. */
            if (letter[1] || width > 1)
                memset(here, 0, (size_t)width * sizeof *drawn);
        }
        x += width;
    }
    return x;
}

void canvas_lose_cursor(void)
{
    cursor_lost = true;
}

static void move_cursor(int x, int y, struct buffer *frame)
{
    untouchwin(stdscr);
    leaveok(stdscr, false);
    move(y, x);
    refresh();
    leaveok(stdscr, true);
    drain(frame);
}

/* curses may move from where it believes the cursor to be, so both go to one place. mvcur() would
 * write to standard output. */
static void send_cursor_home(struct buffer *frame)
{
    move_cursor(0, 0, frame);
    buffer_printf(frame, "\033[H");
    cursor_lost = false;
}

void canvas_focus(int x, int y)
{
    focus_x = x;
    focus_y = y;
}

void canvas_rest_cursor(struct buffer *frame)
{
    if (!is_on_canvas(focus_x, focus_y))
        return;
    if (cursor_lost)
        send_cursor_home(frame);
    move_cursor(focus_x, focus_y, frame);
}

/* A row at a time, starting where the cursor is. Given more, curses could fill the pipe and wait
 * for ever, and would answer a snake going up or down by scrolling the board. */
void canvas_flush(struct buffer *frame)
{
    int rows = canvas_rows();

    for (int i = 0, first = cursor_y; i < rows; i++) {
        int y = (first + i) % rows;
        if (!changed[y])
            continue;
        if (cursor_lost)
            send_cursor_home(frame);
        untouchwin(stdscr);
        touchline(stdscr, y, 1);
        refresh();
        if (changes >= PIPE_CHARACTERS)
            drain(frame);
        changed[y] = false;
        cursor_y = y;
    }
    if (changes > 0)
        drain(frame);
    changes = 0;
    frame_number++;
}

void canvas_enter(struct buffer *frame)
{
    forget();
    clear();
    refresh();
    keypad(stdscr, true);
    drain(frame);
    cursor_y = 0; /* so that a cleared screen fills from the top */
}

void canvas_leave(struct buffer *frame)
{
    keypad(stdscr, false);
    endwin();
    drain(frame);
}
