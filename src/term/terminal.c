#include "term/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "link/multiplexer.h"
#include "term/canvas.h"

/* Bracketed paste and focus reports are missing from the common terminfo entries. Terminals without
 * them ignore these, and the reset of attributes is what the SGR filter starts from. */
static const char greeting[] = "\033[m\033[?2004h\033[?1004h";
static const char parting[] = "\033[?2004l\033[?1004l";

/* In mode 1007 the mouse wheel sends arrow keys, which would steer. A terminal that does not say
 * how the mode stood has it set at the end, as most have by default. Some print the query's last
 * letter. */
static const char wheel_query[] = "\033[?1007$p\r \r";
static const char wheel_off[] = "\033[?1007l";
static const char wheel_on[] = "\033[?1007h";

/* The graphics protocol has a query of its own, but PuTTY prints that, so the terminal is asked for
 * its name. */
static const char name_query[] = "\033[>q";
static const char size_query[] = "\033[16t";

enum { CHARACTER_PIXELS_MIN = 4, CHARACTER_PIXELS_MAX = 256 };

/* Static, so that the crash handler can restore the terminal. */
static struct termios original;
static int original_flags;
static struct buffer farewell;

static void on_crash(int number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
    fcntl(STDOUT_FILENO, F_SETFL, original_flags | O_NONBLOCK);
    ssize_t ignored =
        write(STDOUT_FILENO, IMAGES_FAREWELL, images_held() * strlen(IMAGES_FAREWELL)) +
        write(STDOUT_FILENO, farewell.bytes, farewell.length);
    (void)ignored;
    fcntl(STDOUT_FILENO, F_SETFL, original_flags);
    raise(number);
}

static void add_ansi(struct buffer *bytes, const char *sequence)
{
    buffer_printf(bytes, "%s", canvas_is_ansi() ? sequence : "");
}

static void take_character_size(struct terminal *terminal, struct pixel_size size)
{
    bool sane = min(size.width, size.height) >= CHARACTER_PIXELS_MIN &&
                max(size.width, size.height) <= CHARACTER_PIXELS_MAX;

    terminal->character = sane ? size : (struct pixel_size){0};
}

/* A serial line has no size; curses has then taken terminfo's. */
static void measure(struct terminal *terminal)
{
    struct winsize size = {0};

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return;
    canvas_resize(size.ws_col, size.ws_row);
    if (!terminal->sized)
        take_character_size(terminal, (struct pixel_size){size.ws_xpixel / size.ws_col,
                                                          size.ws_ypixel / size.ws_row});
}

bool terminal_open(struct terminal *terminal, int lag_ms, struct message *error)
{
    static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};

    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &original) != 0)
        return fail(error, _("playing needs a terminal; with ssh, add -t"));
    if (!canvas_open(&farewell, error))
        return false;
    original_flags = fcntl(STDOUT_FILENO, F_GETFL);
    bool slow_line = cfgetospeed(&original) != B0 && cfgetospeed(&original) < B38400;
    link_open(&terminal->link, lag_ms < 0 && canvas_is_ansi() ? SOURCE_UNHEARD : SOURCE_FIXED,
              latest(lag_ms * MILLISECONDS, 0), slow_line ? SPEED_THIN : SPEED_UNKNOWN);
    measure(terminal);
    terminal->decoder.look_up = canvas_key;
    add_ansi(&farewell, "\033[m");
    add_ansi(&farewell, parting);
    add_ansi(&farewell, wheel_on);
    buffer_add(&terminal->frame, "", 0);
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &action, NULL);
    return true;
}

void terminal_close(struct terminal *terminal)
{
    canvas_close();
    buffer_free(&terminal->outbox);
    buffer_free(&terminal->frame);
    buffer_free(&terminal->pasted);
    buffer_free(&farewell);
}

static void queue_frame(struct terminal *terminal)
{
    sgr_filter(&terminal->filter, terminal->frame.bytes, &terminal->outbox);
    buffer_drop(&terminal->frame, terminal->frame.length);
}

static enum link_source source(const struct terminal *terminal)
{
    return link_status(&terminal->link, 0).source;
}

void terminal_enter(struct terminal *terminal, instant now)
{
    struct termios modes = original;

    /* No IXON, or Ctrl-S would freeze the game. NOFLSH, or Ctrl-Z would discard answers that are
     * being counted, and parts of frames. */
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag = (modes.c_lflag & ~(tcflag_t)(ICANON | ECHO | IEXTEN)) | ISIG | NOFLSH;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);

    terminal->taken = true;
    measure(terminal);
    images_release(&terminal->outbox);
    add_ansi(&terminal->outbox, greeting);
    terminal->filter.actual = (struct sgr_style){0};
    canvas_enter(&terminal->frame);
    queue_frame(terminal);
    if (terminal->wheel == WHEEL_UNASKED && source(terminal) != SOURCE_FIXED) {
        add_ansi(&terminal->outbox, wheel_query);
        terminal->wheel = WHEEL_ON;
    }
    add_ansi(&terminal->outbox, wheel_off);
    /* The font may have changed. Leaving waits for the probe, so the size never reaches the shell.
     */
    if (terminal->shows_images && source(terminal) == SOURCE_TERMINAL) {
        add_ansi(&terminal->outbox, size_query);
        link_probe(&terminal->link, now);
        link_send(&terminal->link, 0, &terminal->outbox, now);
    }
}

void terminal_probe(struct terminal *terminal, bool glyphs, instant now)
{
    if (source(terminal) != SOURCE_FIXED && glyphs)
        buffer_printf(&terminal->outbox, "%s%s\r▀\033[6n\r  \r", name_query, size_query);
    else if (source(terminal) != SOURCE_FIXED)
        add_ansi(&terminal->outbox, "\033[6n");
    link_probe(&terminal->link, now);
    link_send(&terminal->link, 0, &terminal->outbox, now);
}

void terminal_ring(struct terminal *terminal)
{
    buffer_add(&terminal->outbox, "\a", 1);
}

bool terminal_copy(struct terminal *terminal, const struct buffer *text)
{
    if (multiplexer_copy(text->bytes))
        return true;
    /* kitty has one, though its older terminfo entries do not say so. */
    if (!canvas_has_clipboard() && !terminal->shows_images)
        return false;
    buffer_printf(&terminal->outbox, "\033]52;c;");
    buffer_add_base64(&terminal->outbox, text->bytes, text->length);
    buffer_printf(&terminal->outbox, "\a");
    return true;
}

void terminal_leave(struct terminal *terminal, bool confirm, instant now)
{
    terminal->taken = false;
    if (link_status(&terminal->link, now).patience)
        link_check(&terminal->link, now);
    images_release(&terminal->outbox);
    add_ansi(&terminal->outbox, parting);
    add_ansi(&terminal->outbox, terminal->wheel == WHEEL_OFF ? "" : wheel_on);
    canvas_leave(&terminal->frame);
    queue_frame(terminal);
    sgr_settle(&terminal->filter, &terminal->outbox);
    if (confirm && source(terminal) == SOURCE_TERMINAL)
        link_probe(&terminal->link, now);
    link_send(&terminal->link, 0, &terminal->outbox, now);
}

void terminal_restore(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

/* After a hang-up the descriptor stays readable for ever, so this must notice. */
static void read_input(struct terminal *terminal)
{
    ssize_t length = read(STDIN_FILENO, terminal->input, sizeof terminal->input);

    terminal->gone |= length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR);
    terminal->input_length = length > 0 ? (size_t)length : 0;
    terminal->input_taken = 0;
}

void terminal_receive(struct terminal *terminal, bool ready, instant now)
{
    struct tcp_reading reading;

    if (ready)
        read_input(terminal);
    bool has_reading =
        source(terminal) == SOURCE_TCP && tcp_info_read(terminal->login.name, now, &reading);
    link_update(&terminal->link, has_reading ? &reading : NULL, now);
}

/* Only a key shows which connection is the player's, if any is: mosh leaves the name of one that
 * it does not use. Answers are preferred, unless they are only a multiplexer's. */
static void follow_key(struct terminal *terminal, instant now)
{
    enum link_source from = source(terminal);
    struct login before = terminal->login;
    struct tcp_reading reading;

    if (from <= SOURCE_WAIVED || (from == SOURCE_TERMINAL && !multiplexers_named()))
        return;
    if (!login_follow_key(&terminal->login, now, &reading))
        link_follow(&terminal->link, NULL, now);
    else if (from != SOURCE_TCP || strcmp(before.name, terminal->login.name) != 0)
        link_follow(&terminal->link, &reading, now);
}

/* False if the code is for the caller, and not an answer to a query. */
static bool take_answer(struct terminal *terminal, int code, instant now)
{
    if (code == CODE_STATUS || code == CODE_IDENTITY) {
        link_answer(&terminal->link, code == CODE_STATUS ? ANSWER_STATUS : ANSWER_IDENTITY, now);
    } else if (code == CODE_NARROW || code == CODE_WIDE) {
        /* Later, the same bytes are F3 with a modifier. */
        terminal->wide |= code == CODE_WIDE && source(terminal) == SOURCE_UNHEARD;
        link_answer(&terminal->link, ANSWER_POSITION, now);
    } else if (code == CODE_IMAGES) {
        terminal->shows_images = true;
    } else if (code == CODE_PIXELS) {
        terminal->sized = true;
        take_character_size(terminal, terminal->decoder.character);
    } else if (code == CODE_WHEEL_OFF) {
        terminal->wheel = WHEEL_OFF;
        add_ansi(&farewell, wheel_off);
    } else {
        return false;
    }
    return true;
}

/* Keeps pasted text, without the answers that may arrive in the middle of it. */
static int decode(struct terminal *terminal, unsigned char byte, instant now)
{
    enum { PASTED_MAX = 1 << 20 };
    struct decoder *decoder = &terminal->decoder;
    bool was_pasting = now < decoder->pasting_until;
    bool is_text = decoder->state == DECODE_PLAIN;
    int key = decoder_feed(decoder, byte, now);

    if (!was_pasting)
        buffer_free(&terminal->pasted);
    else if (is_text && terminal->pasted.length < PASTED_MAX)
        buffer_add(&terminal->pasted, (const char *)&byte, 1);
    return was_pasting && !decoder->pasting_until ? CODE_PASTED : key;
}

int terminal_key(struct terminal *terminal, instant now)
{
    while (terminal->input_taken < terminal->input_length) {
        int key = decode(terminal, terminal->input[terminal->input_taken++], now);
        if (key == CODE_NONE || take_answer(terminal, key, now))
            continue;
        /* tmux holds Esc back, so its time of arrival matches no packet. */
        if (key != CODE_ESCAPE && key != CODE_FOCUS_LOST && key != CODE_PASTED)
            follow_key(terminal, now);
        return key;
    }
    return decoder_expire(&terminal->decoder, now);
}

void terminal_show(struct terminal *terminal, instant now)
{
    size_t before = terminal->outbox.length;

    canvas_flush(&terminal->frame);
    queue_frame(terminal);
    images_flush(&terminal->outbox);
    canvas_rest_cursor(&terminal->frame);
    queue_frame(terminal);
    link_send(&terminal->link, terminal->outbox.length - before, &terminal->outbox, now);
    terminal->blocked_since = now;
    terminal_send(terminal, now);
}

/* Non-blocking only for the moment: the shell shares the flag, and would be left with it. */
bool terminal_send(struct terminal *terminal, instant now)
{
    if (terminal->outbox.length == 0)
        return true;
    fcntl(STDOUT_FILENO, F_SETFL, original_flags | O_NONBLOCK);
    bool sent = buffer_write(&terminal->outbox, STDOUT_FILENO);
    terminal->gone |= !sent && errno != EAGAIN && errno != EINTR;
    fcntl(STDOUT_FILENO, F_SETFL, original_flags);
    if (!sent && terminal->blocked_since)
        link_blocked(&terminal->link, terminal->blocked_since, now);
    return sent;
}
