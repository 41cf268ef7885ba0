#include "bot/bot.h"

#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "bot/json.h"
#include "sys/spawn.h"

extern char **environ; // NOLINT(readability-redundant-declaration): POSIX has no header for it

enum { QUESTIONS, ANSWERS, COMPLAINTS, LIFELINE, PIPES }; /* as the child's descriptors 0 to 3 */

/* The lifeline closes however this process ends, and a watcher in the bot's own process group
 * then kills the group. */
static const char wrapper[] = "(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 &\n"
                              "exec /bin/sh -c \"$1\" 3<&-";

static int spawn(struct bot *bot, const char *command, const int theirs[PIPES])
{
    char *arguments[] = {"sh", "-c", (char *)wrapper, "sh", (char *)command, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;

    sigfillset(&all);
    sigdelset(&all, SIGTSTP); /* which stays ignored; see sys/spawn.h */
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < PIPES; fd++)
        posix_spawn_file_actions_adddup2(&actions, theirs[fd], fd);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &all);
    struct sigaction before = spawn_begin();
    int cause = posix_spawn(&bot->process, "/bin/sh", &actions, &attributes, arguments, environ);
    spawn_end(&before);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

void bot_start(struct bot *bot, const char *command)
{
    int ours[PIPES];
    int theirs[PIPES];

    *bot = (struct bot){0};
    for (int fd = 0; fd < PIPES; fd++) {
        int ends[2];
        bool they_read = fd == QUESTIONS || fd == LIFELINE;
        memory_pipe(ends);
        theirs[fd] = ends[!they_read];
        ours[fd] = ends[they_read];
    }
    int cause = spawn(bot, command, theirs);
    if (cause) {
        bot->process = 0;
        message_set(&bot->last_words, "%s", strerror(cause));
    }
    for (int fd = 0; fd < PIPES; fd++)
        close(theirs[fd]);
    channel_open(&bot->channel, ours[ANSWERS], ours[QUESTIONS]);
    channel_open(&bot->complaints, ours[COMPLAINTS], ours[COMPLAINTS]);
    bot->lifeline = ours[LIFELINE];
}

void bot_stop(struct bot *bot)
{
    if (bot->process > 0) {
        kill(-bot->process, SIGKILL);
        kill(bot->process, SIGKILL); /* in case it has left its group */
        waitpid(bot->process, NULL, 0);
    }
    close(bot->lifeline);
    channel_close(&bot->channel);
    channel_close(&bot->complaints);
}

void bot_ask(struct bot *bot, const struct game *game, int seat, const struct buffer *scenery)
{
    if (bot->asked)
        return;
    json_game(&bot->channel.outbox, game, seat, scenery);
    channel_send(&bot->channel);
    bot->asked = game->move + 1;
}

/* Answers are read only once a question has gone whole, so a bot that talks without listening
 * fills its own pipe and not our memory. */
void bot_watch(const struct bot *bot, struct waiting *waiting)
{
    channel_watch(&bot->complaints, waiting);
    if (bot->channel.outbox.length > 0)
        loop_write(waiting, bot->channel.to);
    else if (bot->asked && (bot->channel.ended || channel_has_line(&bot->channel)))
        loop_until(waiting, 0);
    else if (bot->asked)
        loop_read(waiting, bot->channel.from);
}

static void hear_complaints(struct bot *bot)
{
    channel_receive(&bot->complaints);
    for (const char *line; (line = channel_line(&bot->complaints));)
        if (*line)
            message_set(&bot->last_words, "%.200s", line);
    /* An overlong line is no reason to leave it blocked on a full pipe. */
    if (bot->complaints.garbled) {
        buffer_free(&bot->complaints.inbox);
        channel_open(&bot->complaints, bot->complaints.from, bot->complaints.to);
    }
}

static bool understand(struct bot *bot, char *line, uint8_t *order)
{
    message_set(&bot->fault, "answered '%.40s', not up, down, left or right", line);
    const char *way = text_word(&line);
    const char *extra = text_word(&line);
    for (enum direction direction = UP; direction < DIRECTIONS; direction++) {
        if (text_same(way, direction_names[direction]) && (!*extra || text_same(extra, "fire"))) {
            *order = (uint8_t)(order_turn(direction) | (*extra ? ORDER_FIRE : 0));
            bot->fault.text[0] = '\0';
            return true;
        }
    }
    return false;
}

int32_t bot_poll(struct bot *bot, const struct waiting *ready, uint8_t *order)
{
    int32_t move = bot->asked;

    if (loop_can_read(ready, bot->complaints.from))
        hear_complaints(bot);
    if (!move || !channel_send(&bot->channel))
        return 0;
    if (loop_can_read(ready, bot->channel.from))
        channel_receive(&bot->channel);
    char *line = channel_line(&bot->channel);
    if (line || bot->channel.ended)
        bot->asked = 0;
    if (line)
        return understand(bot, line, order) ? move : 0;
    if (bot->channel.garbled) {
        message_set(&bot->fault, "answered with something that is not a line of text");
    } else if (bot->channel.ended) {
        hear_complaints(bot);
        message_set(&bot->fault, "exited%s%s", *bot->last_words.text ? ": " : "",
                    bot->last_words.text);
    }
    return 0;
}

void bot_overdue(struct bot *bot)
{
    message_set(&bot->fault, bot->channel.outbox.length > 0 ? "is not reading its input"
                                                            : "did not answer in time");
}
