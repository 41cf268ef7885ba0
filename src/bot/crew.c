#include "bot/crew.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "bot/json.h"

extern char **environ; // NOLINT(readability-redundant-declaration): POSIX has no header for it

enum { QUESTIONS, ANSWERS, COMPLAINTS, LIFELINE, PIPES }; /* as the child's descriptors 0 to 3 */

struct bot {
    int seat;
    pid_t process; /* also its process group */
    int lifeline;
    struct channel channel;
    struct channel complaints; /* its standard error */
    struct message last_words;
    int32_t asked;        /* the move of the question that it owes an answer to, or 0 */
    struct message fault; /* what it last did wrong, or "" */
};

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
    sigdelset(&all, SIGTSTP);
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < PIPES; fd++)
        posix_spawn_file_actions_adddup2(&actions, theirs[fd], fd);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &all);
    /* It ignores Ctrl-Z: if it stopped before its exec, this process would wait for ever. */
    void (*on_stop)(int) = signal(SIGTSTP, SIG_IGN);
    int cause = posix_spawn(&bot->process, "/bin/sh", &actions, &attributes, arguments, environ);
    signal(SIGTSTP, on_stop);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static void start(struct bot *bot, const char *command)
{
    int ours[PIPES];
    int theirs[PIPES];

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

void crew_start(struct crew *crew, const struct game *game, const char *const commands[])
{
    crew->bots = memory_new((size_t)rules_count(&game->rules, DRIVER_BOT), sizeof *crew->bots);
    for (int seat = 0; seat < game->rules.seats; seat++) {
        if (game->rules.seat[seat].driver == DRIVER_BOT) {
            crew->bots[crew->count].seat = seat;
            start(&crew->bots[crew->count++], *commands++);
        }
    }
    crew->started = loop_now();
    crew_ask(crew, game);
}

void crew_stop(struct crew *crew)
{
    while (crew->count > 0) {
        struct bot *bot = &crew->bots[--crew->count];
        if (bot->process > 0) {
            kill(-bot->process, SIGKILL);
            kill(bot->process, SIGKILL); /* in case it has left its group */
            waitpid(bot->process, NULL, 0);
        }
        close(bot->lifeline);
        channel_close(&bot->channel);
        channel_close(&bot->complaints);
    }
    free(crew->bots);
    crew->bots = NULL;
    buffer_free(&crew->scenery);
}

void crew_ask(struct crew *crew, const struct game *game)
{
    if (!crew->count || game->outcome != OUTCOME_UNFINISHED || game->phase != PHASE_PLAYING)
        return;
    if (crew->scenery.length == 0 || crew->terrain != game->terrain) {
        crew->scenery.length = 0;
        crew->terrain = game->terrain;
        json_scenery(&crew->scenery, game);
    }
    for (int i = 0; i < crew->count; i++) {
        struct bot *bot = &crew->bots[i];
        if (bot->asked || game->snake[bot->seat].fate != FATE_ALIVE)
            continue;
        json_game(&bot->channel.outbox, game, bot->seat, &crew->scenery);
        channel_send(&bot->channel);
        bot->asked = game->move + 1;
    }
}

/* Answers are read only once a question has gone whole, so a bot that talks without listening
 * fills its own pipe and not our memory. */
void crew_watch(const struct crew *crew, struct waiting *waiting)
{
    for (int i = 0; i < crew->count; i++) {
        const struct bot *bot = &crew->bots[i];
        channel_watch(&bot->complaints, waiting);
        if (bot->channel.outbox.length > 0)
            loop_write(waiting, bot->channel.to);
        else if (bot->asked && (bot->channel.ended || channel_has_line(&bot->channel)))
            loop_until(waiting, 0);
        else if (bot->asked)
            loop_read(waiting, bot->channel.from);
    }
}

static void hear_complaints(struct bot *bot)
{
    channel_receive(&bot->complaints);
    for (const char *line; (line = channel_line(&bot->complaints));)
        if (*line)
            message_set(&bot->last_words, "%s", phrase_of("%s", line).text);
    /* An overlong line is no reason to leave it blocked on a full pipe. */
    if (bot->complaints.garbled) {
        buffer_free(&bot->complaints.inbox);
        channel_open(&bot->complaints, bot->complaints.from, bot->complaints.to);
    }
}

static void hear_answer(struct bot *bot, struct timeline *timeline)
{
    char *line = channel_line(&bot->channel);

    if (line) {
        message_set(&bot->fault, _("bot %d answered '%s', not up, down, left or right"),
                    bot->seat + 1, text_excerpt(line).text);
        uint8_t order = json_read_answer(line);
        if (order)
            bot->fault.text[0] = '\0';
        if (order && bot->asked == timeline->present + 1)
            timeline_place(timeline, bot->asked, bot->seat, order);
    } else if (bot->channel.garbled) {
        message_set(&bot->fault, _("bot %d answered with something that is not a line of text"),
                    bot->seat + 1);
    } else if (bot->channel.ended) {
        hear_complaints(bot);
        message_set(&bot->fault,
                    *bot->last_words.text ? _("bot %d exited: %s") : _("bot %d exited"),
                    bot->seat + 1, bot->last_words.text);
    }
    if (line || bot->channel.ended)
        bot->asked = 0;
}

void crew_poll(struct crew *crew, struct timeline *timeline, const struct waiting *ready)
{
    for (int i = 0; i < crew->count; i++) {
        struct bot *bot = &crew->bots[i];
        if (loop_can_read(ready, bot->complaints.from))
            hear_complaints(bot);
        if (!bot->asked || !channel_send(&bot->channel))
            continue;
        if (loop_can_read(ready, bot->channel.from))
            channel_receive(&bot->channel);
        hear_answer(bot, timeline);
    }
}

bool crew_owes_answers(const struct crew *crew)
{
    for (int i = 0; i < crew->count; i++)
        if (crew->bots[i].asked)
            return true;
    return false;
}

void crew_blame(struct crew *crew)
{
    for (int i = 0; i < crew->count; i++) {
        struct bot *bot = &crew->bots[i];
        if (bot->asked)
            message_set(&bot->fault,
                        bot->channel.outbox.length > 0 ? _("bot %d is not reading its input")
                                                       : _("bot %d did not answer in time"),
                        bot->seat + 1);
    }
}

int crew_take_fault(struct crew *crew)
{
    for (int i = 0; i < crew->count; i++) {
        if (*crew->bots[i].fault.text) {
            crew->fault = crew->bots[i].fault;
            crew->bots[i].fault.text[0] = '\0';
            return crew->bots[i].seat;
        }
    }
    return NO_SEAT;
}
