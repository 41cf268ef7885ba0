#include "net/ssh.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "format/describe.h"
#include "net/protocol.h"
#include "sys/path.h"

extern char **environ; // NOLINT(readability-redundant-declaration): POSIX has no header for it

enum { ADDRESS_SIZE = 256, NOISE_LINES_MAX = 200, NOT_FOUND = 127, SSH_FAILED = 255 };

const char *const wish_names[WISHES] = {"play", "watch", "arena"};

bool ssh_is_address(const char *address)
{
    return address && strchr(address, '@');
}

/* A ProxyCommand may hand these to a shell, and would take a leading hyphen for an option. A
 * match's name, after a slash, goes to the relay alone, as one word. */
static bool is_plain(const char *address)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@._-:%+/";
    const char *host = strrchr(address, '@') + 1;

    return strspn(address, allowed) >= strcspn(address, "/") && !strpbrk(address, " \t\r\n") &&
           strlen(address) < ADDRESS_SIZE && !strchr("-@/", *address) && !strchr("-/", *host);
}

/* The far side gets no terminal, agent or display, whatever the user's config says. The probes
 * notice a link that has died in silence. */
static int spawn(const char *login, const char *program, int link, int complaints, pid_t *process)
{
    const char *arguments[] = {
        "ssh", "-T",  "-a",    "-x",      "-C", "-o", "ServerAliveInterval=5",
        "--",  login, program, "--relay", NULL};
    posix_spawn_file_actions_t actions;

    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, link, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, link, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, complaints, STDERR_FILENO);
    int cause = posix_spawnp(process, "ssh", &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

/* Returns the relay's first line, or NULL. A login script may print others before it. Standard
 * error is passed on for ssh's own words, but made printable, as the far side writes to it too. */
static char *await_answer(struct channel *channel, struct channel *complaints)
{
    for (int lines = 0; lines < NOISE_LINES_MAX && !(channel->ended && complaints->ended);) {
        struct waiting waiting = loop_begin(channel->ended ? loop_now() + SECONDS : NEVER);
        channel_watch(channel, &waiting);
        channel_watch(complaints, &waiting);
        loop_wait(&waiting);
        if (channel->ended && !loop_can_read(&waiting, complaints->from))
            break;
        channel_receive(complaints);
        for (char *line; (line = channel_line(complaints)); lines++) {
            text_make_printable(line);
            fprintf(stderr, "%s\n", line);
        }
        channel_receive(channel);
        for (char *line; (line = channel_line(channel)); lines++)
            if (strcmp(text_word(&line), "relay") == 0)
                return line;
    }
    return NULL;
}

static bool read_answer(char *answer, const char *login, struct message *error)
{
    long version = strtol(text_word(&answer), NULL, 10);
    const char *word = text_word(&answer);

    if (version != PROTOCOL_VERSION)
        return fail(error, _("%s has another release of snake; both ends need the same"), login);
    if (strcmp(word, "none") == 0)
        return fail(error, _("no such match is being hosted at %s"), login);
    if (strcmp(word, "several") == 0)
        return fail(error, _("several matches are being hosted; name one as %s/NAME, from: %.400s"),
                    login, answer);
    return strcmp(word, "ready") == 0 ||
           fail(error, _("%s could not connect to the game: %.400s"), login, answer);
}

static void explain_silence(int status, const char *login, struct message *error)
{
    if (status == SSH_FAILED)
        message_set(error, _("ssh did not get through to snake at %s"), login);
    else if (status == NOT_FOUND)
        message_set(error, _("snake is not installed at %s, or is not in its PATH"), login);
    else
        message_set(error, _("%s has no relay; it needs the same release of snake as this"), login);
}

static void ask(struct channel *channel, enum wish wish, const char *host)
{
    buffer_printf(&channel->outbox, "relay %d %s %s %s %s\n", PROTOCOL_VERSION, wish_names[wish],
                  *host ? unicode_fold(host).text : ".", *path_player() ? path_player() : ".",
                  describe_owner(geteuid(), "").text);
    channel_send(channel);
}

/* Runs ssh once. On failure it sets `*status` to the far command's exit status if that gave no
 * answer, and otherwise leaves it. */
static bool dial(const char *address, enum wish wish, const char *program, struct channel *channel,
                 int *status, struct message *error)
{
    char login[ADDRESS_SIZE];
    size_t length = strcspn(address, "/");
    struct channel complaints;
    int link[2];
    int errors[2];
    pid_t process = 0;
    int ending = 0;

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, link) != 0)
        return fail(error, _("cannot run ssh: %s"), strerror(errno));
    text_copy(login, length + 1, address);
    memory_pipe(errors);
    channel_open(channel, link[0], link[0]);
    channel_open(&complaints, errors[0], errors[0]);
    ask(channel, wish, address + length + (address[length] == '/'));
    int cause = spawn(login, program, link[1], errors[1], &process);
    close(link[1]);
    close(errors[1]);

    char *answer = cause ? NULL : await_answer(channel, &complaints);
    bool good = answer && read_answer(answer, login, error);
    /* ssh closes its output a moment before it exits, and its status says why. */
    if (!good && !cause && !complaints.ended)
        kill(process, SIGTERM);
    if (!good && !cause)
        waitpid(process, &ending, 0);
    if (cause) {
        message_set(error, _("cannot run ssh: %s"), strerror(cause));
    } else if (!answer) {
        *status = WIFEXITED(ending) ? WEXITSTATUS(ending) : SSH_FAILED;
        explain_silence(*status, login, error);
    }
    channel_close(&complaints);
    if (!good)
        channel_close(channel);
    return good;
}

/* Two plain commands, rather than one with `||`, suit any login shell and any forced command. */
bool ssh_dial(const char *address, enum wish wish, const char *program, struct channel *channel,
              struct message *error)
{
    bool is_rpm = strcmp(program, RPM_PROGRAM) == 0;
    int first = SSH_FAILED;
    int second = SSH_FAILED;

    if (!is_plain(address))
        return fail(error, _("'%.60s' is not of the form USER@HOST"), address);
    if (dial(address, wish, is_rpm ? RPM_PROGRAM : "snake", channel, &first, error))
        return true;
    if (first == SSH_FAILED)
        return false;
    struct message first_error = *error;
    bool good = dial(address, wish, is_rpm ? "snake" : RPM_PROGRAM, channel, &second, error);
    if (second == NOT_FOUND)
        *error = first_error;
    return good;
}
