#include "link/multiplexer.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "base/text.h"

static const struct {
    const char *program, *variable;
    const char *question; /* a command that succeeds if some client's keys lead to this pane */
} multiplexers[] = {
    {"tmux", "TMUX",
     "tmux list-clients -F '#{pane_id} #{pane_in_mode}' | grep -qxF \"$TMUX_PANE 0\""},
    /* The '@' keeps screen's reply off the display. */
    {"screen", "STY",
     "screen -ls \"$STY\" | grep -qi 'attached)' && screen -Q @number | grep -q \"^$WINDOW \""},
    /* zellij's list of clients sometimes denies a session that is there, so it is not asked. */
    {"zellij", "ZELLIJ", "false"},
};

unsigned multiplexers_named(void)
{
    unsigned set = 0;

    for (int i = 0; i < COUNT(multiplexers); i++)
        set |= getenv(multiplexers[i].variable) ? 1U << i : 0;
    return set;
}

bool multiplexer_is_program(const char *command)
{
    for (int i = 0; i < COUNT(multiplexers); i++)
        if (strncmp(command, multiplexers[i].program, strlen(multiplexers[i].program)) == 0)
            return true;
    return false;
}

/* A child that Ctrl-Z stopped before its exec would keep this process waiting for ever. */
static FILE *run(const char *script, const char *mode)
{
    void (*on_stop)(int) = signal(SIGTSTP, SIG_IGN);
    FILE *stream = popen(script, mode); // NOLINT(cert-env33-c): the commands are fixed

    signal(SIGTSTP, on_stop);
    return stream;
}

bool multiplexer_copy(const char *text)
{
    FILE *tmux = getenv("TMUX") ? run("tmux load-buffer -w - >/dev/null 2>&1", "w") : NULL;

    if (!tmux)
        return false;
    fputs(text, tmux);
    return pclose(tmux) == 0;
}

FILE *multiplexers_ask(unsigned set)
{
    struct buffer script = {0};

    buffer_printf(&script, "exec </dev/null 2>/dev/null; yes=0; ");
    for (int i = 0; i < COUNT(multiplexers); i++)
        if (set & 1U << i)
            buffer_printf(&script, "%s && yes=$((yes + %d)); ", multiplexers[i].question, 1 << i);
    buffer_printf(&script, "exit $yes");
    FILE *question = run(script.bytes, "r");
    buffer_free(&script);
    return question;
}

unsigned multiplexers_reply(FILE *question)
{
    int status = pclose(question);

    return WIFEXITED(status) ? (unsigned)WEXITSTATUS(status) : 0;
}
