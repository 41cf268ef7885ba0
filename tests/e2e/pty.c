#include "pty.h"

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../processes.h"
#include "../sandbox.h"
#include "base/memory.h"
#include "clock.h"

#define AFTER_ESCAPE (60 * MILLISECONDS) /* longer than the game waits for more of a sequence */
#define PACED_STEP (10 * MILLISECONDS)

static struct pty *ptys[256];
static bool paced;
static bool (*carry_more)(void);

static void wire_put(struct pty *pty, struct wire *wire, const char *bytes, size_t length)
{
    instant now = loop_now();
    instant delay = pty->options.round_trip / 2 + roll(&pty->dice, (int)pty->options.jitter + 1);

    if (pty->options.baud && wire == &pty->down) {
        pty->line_free_at =
            latest(pty->line_free_at, now) + (instant)length * 10 * SECONDS / pty->options.baud;
        delay += pty->line_free_at - now;
    }
    buffer_add(&wire->bytes, bytes, length);
    wire->packets =
        memory_grow(wire->packets, &wire->capacity, wire->count + 1, sizeof *wire->packets);
    wire->packets[wire->count++] = (struct packet){now, now + delay, wire->bytes.length};
}

/* The offset up to which bytes have arrived. */
static size_t wire_arrived(struct wire *wire, instant now)
{
    while (wire->next < wire->count && wire->packets[wire->next].due <= now)
        wire->next++;
    return wire->next ? wire->packets[wire->next - 1].end : 0;
}

static void on_answer(const char *bytes, size_t length, void *context)
{
    struct pty *pty = context;

    if (!pty->options.silent)
        wire_put(pty, &pty->up, bytes, length);
}

static int on_property(VTermProp property, VTermValue *value, void *context)
{
    struct pty *pty = context;

    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_visible = value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    return 1;
}

static void run_child(const struct pty *pty, const char *command)
{
    char home[64];
    sigset_t none;

    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(pty->slave, fd);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < 32; number++)
        signal(number, SIG_DFL);
    if (pty->options.user) {
        uid_t user = pty->options.user;
        snprintf(home, sizeof home, "%s/%d", getenv("HOME"), (int)user);
        mkdir(home, 0700);
        REQUIRE(chown(home, user, user) == 0 && setgroups(0, NULL) == 0 && setgid(user) == 0 &&
                setuid(user) == 0);
        setenv("HOME", home, 1);
    }
    if (clock_file())
        setenv(CLOCK_VARIABLE, clock_file(), 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    abort();
}

static void on_child(int number)
{
    (void)number;
}

struct pty *pty_start(struct pty_options options, const char *format, ...)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    struct pty *pty = memory_new(1, sizeof *pty);
    char command[2048];
    va_list arguments;
    sigset_t child;
    int slot = 0;

    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    while (ptys[slot])
        REQUIRE(++slot < COUNT(ptys));
    ptys[slot] = pty;

    pty->options = options;
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    loop_adopt(pty->master);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    REQUIRE(tcgetattr(pty->slave, &pty->modes_before) == 0);
    buffer_add(&pty->down.bytes, "", 0);

    pty->kitty = memory_new(1, sizeof *pty->kitty);
    pty->kitty->name = options.name;
    pty->kitty->width = 10;
    pty->kitty->height = 20;
    pty->terminal = vterm_new(24, 80);
    vterm_set_utf8(pty->terminal, 1);
    vterm_output_set_callback(pty->terminal, on_answer, pty);
    VTermScreen *screen = vterm_obtain_screen(pty->terminal);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    pty_resize(pty, options.columns ? options.columns : 80, options.rows ? options.rows : 24);

    /* SIGCHLD is let in only while waiting, so that an exit always ends the wait. */
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_child}, NULL);
    pty->process = fork();
    if (pty->process == 0)
        run_child(pty, command);
    return pty;
}

void pty_free(struct pty *pty)
{
    if (!pty->exited) {
        kill(pty->process, SIGKILL);
        waitpid(pty->process, NULL, 0);
    }
    pty_hang_up(pty);
    close(pty->slave);
    for (int slot = 0; slot < COUNT(ptys); slot++)
        if (ptys[slot] == pty)
            ptys[slot] = NULL;
    vterm_free(pty->terminal);
    kitty_forget(pty->kitty);
    free(pty->kitty);
    buffer_free(&pty->down.bytes);
    buffer_free(&pty->up.bytes);
    buffer_free(&pty->text);
    free(pty->down.packets);
    free(pty->up.packets);
    free(pty);
}

static void show_up_to(struct pty *pty, size_t end)
{
    size_t from = pty->down.delivered;

    pty->down.delivered = end;
    if (pty->options.name)
        kitty_input(pty->kitty, pty->terminal, pty->down.bytes.bytes, end, on_answer, pty);
    else
        vterm_input_write(pty->terminal, pty->down.bytes.bytes + from, end - from);
}

/* libvterm garbles a character that comes in two pieces. */
static size_t whole_characters(const char *bytes, size_t end)
{
    for (size_t back = 1; back <= 2 && back <= end; back++)
        if ((unsigned char)bytes[end - back] >= (back == 1 ? 0xc0 : 0xe0) &&
            bytes[end - back] != '\xff')
            return end - back;
    return end;
}

/* True if anything happened. */
static bool carry_one(struct pty *pty)
{
    char bytes[16384];
    int status = 0;
    bool exits = !pty->exited && waitpid(pty->process, &status, WNOHANG) > 0;
    bool busy = exits;
    /* A slow line delivers the start of a burst before its end. */
    size_t size = pty->options.baud ? 64 : sizeof bytes;

    for (ssize_t length; !pty->deaf && (length = read(pty->master, bytes, size)) > 0;) {
        wire_put(pty, &pty->down, bytes, (size_t)length);
        busy = true;
        if (!exits)
            break;
    }
    if (exits) {
        pty->exited = true;
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    size_t end = whole_characters(pty->down.bytes.bytes, wire_arrived(&pty->down, loop_now()));
    if (!pty->options.held && end > pty->down.delivered) {
        show_up_to(pty, end);
        busy = true;
    }
    size_t waiting = wire_arrived(&pty->up, loop_now()) - pty->up.delivered;
    ssize_t sent =
        waiting ? write(pty->master, pty->up.bytes.bytes + pty->up.delivered, waiting) : 0;
    pty->up.delivered += sent > 0 ? (size_t)sent : 0;
    /* The kernel passes input on a little later, or at once if asked whether there is any. */
    if (sent > 0)
        poll(&(struct pollfd){pty->slave, POLLIN, 0}, 1, 0);
    return busy || sent > 0;
}

static void watch(struct pty *pty, struct waiting *waiting)
{
    const struct wire *wires[] = {&pty->down, &pty->up};

    if (!pty->deaf)
        loop_read(waiting, pty->master);
    if (pty->up.next && pty->up.packets[pty->up.next - 1].end > pty->up.delivered)
        loop_write(waiting, pty->master);
    for (int i = 0; i < COUNT(wires); i++)
        if (wires[i]->next < wires[i]->count)
            loop_until(waiting, wires[i]->packets[wires[i]->next].due);
}

static bool carry_all(void)
{
    bool busy = carry_more && carry_more();

    for (int slot = 0; slot < COUNT(ptys); slot++)
        busy |= ptys[slot] && carry_one(ptys[slot]);
    return busy;
}

static struct waiting watch_all(instant deadline)
{
    struct waiting waiting = loop_begin(deadline);

    for (int slot = 0; slot < COUNT(ptys); slot++)
        if (ptys[slot])
            watch(ptys[slot], &waiting);
    return waiting;
}

/* Waits in real time. False if it was cut short by something to carry. */
static bool doze(instant time)
{
    struct waiting waiting = watch_all(NEVER);
    sigset_t none;

    sigemptyset(&none);
    return time <= 0 ||
           pselect(waiting.highest + 1, &waiting.readable, &waiting.writable, NULL,
                   &(struct timespec){time / SECONDS, time % SECONDS * 1000}, &none) == 0;
}

/* Carries bytes until nothing more can happen unless time passes. True if anything did. */
static bool settle(void)
{
    bool happened = false;

    for (instant nap = 0;;) {
        bool asleep = doze(nap) && processes_are_asleep();
        bool busy = carry_all();
        if (asleep && !busy)
            return happened;
        happened |= busy;
        nap = busy ? 1 : earliest(2 * nap + 50, 5 * MILLISECONDS);
    }
}

void pty_carry(instant deadline)
{
    if (!clock_file()) {
        if (!carry_all())
            doze(watch_all(deadline).deadline - loop_now());
    } else if (!settle()) {
        instant next = earliest(watch_all(deadline).deadline, clock_next_alarm());
        if (paced)
            next = earliest(next, loop_now() + PACED_STEP);
        if (!paced || doze(next - loop_now()))
            clock_advance(next);
        settle();
    }
}

void pty_pass(instant time)
{
    for (instant end = loop_now() + time; loop_now() < end;)
        pty_carry(end);
}

void pty_keep_pace(void)
{
    paced = true;
}

void pty_also_carry(bool (*carry)(void))
{
    carry_more = carry;
}

void pty_press(struct pty *pty, const char *keys)
{
    wire_put(pty, &pty->up, keys, strlen(keys));
    carry_one(pty);
    if (clock_file())
        settle();
    if (*keys && keys[strlen(keys) - 1] == '\033')
        pty_pass(AFTER_ESCAPE);
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};

    vterm_set_size(pty->terminal, rows, columns);
    ioctl(pty->master, TIOCSWINSZ, &size);
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

const char *pty_text(struct pty *pty)
{
    VTermScreen *screen = vterm_obtain_screen(pty->terminal);
    int rows = 0;
    int columns = 0;

    pty->text.length = 0;
    vterm_get_size(pty->terminal, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(screen, (VTermPos){row, column}, &cell);
            if (cell.chars[0] == (uint32_t)-1) /* the second column of a wide character */
                continue;
            if (cell.chars[0] > '~')
                buffer_printf(&pty->text, "%lc", (unsigned)cell.chars[0]);
            else if (cell.chars[0] > ' ')
                buffer_add(&pty->text, &(char){(char)cell.chars[0]}, 1);
            else
                buffer_add(&pty->text, cell.attrs.reverse ? "_" : " ", 1);
        }
        buffer_add(&pty->text, "\n", 1);
    }
    return pty->text.bytes;
}

bool pty_shows(struct pty *pty, const char *part)
{
    return strstr(pty_text(pty), part) != NULL;
}

const char *pty_highlighted(struct pty *pty)
{
    VTermScreen *screen = vterm_obtain_screen(pty->terminal);
    VTermScreenCell corner;
    VTermScreenCell cell;
    VTermPos size;

    pty->text.length = 0;
    buffer_add(&pty->text, "", 0);
    vterm_get_size(pty->terminal, &size.row, &size.col);
    vterm_screen_get_cell(screen, (VTermPos){0, 0}, &corner);
    for (int at = 0; at < size.row * size.col; at++) {
        vterm_screen_get_cell(screen, (VTermPos){at / size.col, at % size.col}, &cell);
        if (cell.chars[0] < 0x80 &&
            (cell.attrs.reverse || !vterm_color_is_equal(&cell.bg, &corner.bg)))
            buffer_add(&pty->text, &(char){(char)(cell.chars[0] ? cell.chars[0] : ' ')}, 1);
    }
    return pty->text.bytes;
}

static void add_colour(struct buffer *style, const char *role, const VTermColor *colour)
{
    if (VTERM_COLOR_IS_INDEXED(colour) && !(colour->type & VTERM_COLOR_DEFAULT_MASK))
        buffer_printf(style, " %s %d", role, colour->indexed.idx);
}

/* A blank has no colour but its background. */
static void describe_style(struct buffer *style, const VTermScreenCell *cell)
{
    bool inked = cell->chars[0] > ' ' || cell->attrs.reverse;

    style->length = 0;
    if (inked)
        add_colour(style, "ink", &cell->fg);
    add_colour(style, "on", &cell->bg);
    buffer_printf(style, "%s%s\n", inked && cell->attrs.bold ? " bold" : "",
                  cell->attrs.reverse ? " reverse" : "");
}

void pty_describe(struct pty *pty, struct buffer *whole)
{
    static const char letters[] =
        ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#$%&*+";
    struct buffer legend = {0};
    struct buffer style = {0};
    int styles = 0;
    int rows = 0;
    int columns = 0;

    vterm_get_size(pty->terminal, &rows, &columns);
    whole->length = 0;
    buffer_printf(whole, "%s\n", pty_text(pty));
    buffer_printf(&legend, "\n");
    for (int at = 0; at < rows * columns; at++) {
        VTermScreenCell cell;
        char entry[64];
        vterm_screen_get_cell(vterm_obtain_screen(pty->terminal),
                              (VTermPos){at / columns, at % columns}, &cell);
        describe_style(&style, &cell);
        snprintf(entry, sizeof entry, " :%s", style.bytes);
        if (!strstr(legend.bytes, entry)) {
            buffer_printf(&legend, "%c%s", letters[styles++ % (COUNT(letters) - 1)], entry);
        }
        buffer_printf(whole, "%c%s", strstr(legend.bytes, entry)[-1],
                      (at + 1) % columns ? "" : "\n");
    }
    buffer_printf(whole, "%s", legend.bytes);
    buffer_free(&legend);
    buffer_free(&style);
}

int pty_queries_held(const struct pty *pty)
{
    return occurrences(pty->down.bytes.bytes + pty->down.delivered, QUERY);
}

void pty_release_to(struct pty *pty, const char *mark)
{
    const char *found = strstr(pty->down.bytes.bytes + pty->down.delivered, mark);

    REQUIRE(found != NULL);
    show_up_to(pty, (size_t)(found - pty->down.bytes.bytes) + strlen(mark));
    carry_one(pty);
}
