#include "link/login.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "link/multiplexer.h"

#define KEY_TRAVEL (250 * MILLISECONDS) /* the most that a key takes from socket to game */
#define SEARCH_GAP (1 * SECONDS)        /* between searches of /proc */

/* Of several logins, the key came by the one that last received data. */
static void consider(const char *name, struct login *login, instant now, struct tcp_reading *best)
{
    struct tcp_reading reading;

    if (name && tcp_info_read(name, now, &reading) && reading.received_at > best->received_at) {
        text_copy(login->name, sizeof login->name, name);
        *best = reading;
    }
}

static bool is_own_multiplexer(const char *process)
{
    struct stat status;
    char name[32] = "";
    bool own = stat(process, &status) == 0 && status.st_uid == getuid();
    FILE *file = own ? fopen(phrase_of("%s/comm", process).text, "r") : NULL;

    if (!file)
        return false;
    bool named = fgets(name, sizeof name, file);
    fclose(file);
    return named && multiplexer_is_program(name);
}

static void consider_login_of(const char *process, struct login *login, instant now,
                              struct tcp_reading *best)
{
    static const char wanted[] = "SSH_CONNECTION=";
    FILE *environment = fopen(phrase_of("%s/environ", process).text, "r");
    char *entry = NULL;
    size_t size = 0;

    if (!environment)
        return;
    while (getdelim(&entry, &size, '\0', environment) > 0)
        if (strncmp(entry, wanted, sizeof wanted - 1) == 0)
            consider(entry + sizeof wanted - 1, login, now, best);
    free(entry);
    fclose(environment);
}

/* A pane's own SSH_CONNECTION is that of the login which started the multiplexer. Each client
 * that has attached since has the one that it came by. */
static void consider_clients(struct login *login, instant now, struct tcp_reading *best)
{
    glob_t processes;

    if (glob("/proc/[0-9]*", GLOB_NOSORT, NULL, &processes) != 0)
        return;
    for (size_t i = 0; i < processes.gl_pathc; i++)
        if (is_own_multiplexer(processes.gl_pathv[i]))
            consider_login_of(processes.gl_pathv[i], login, now, best);
    globfree(&processes);
}

bool login_follow_key(struct login *login, instant now, struct tcp_reading *reading)
{
    if (tcp_info_read(login->name, now, reading) && reading->received_at > now - KEY_TRAVEL)
        return true;
    *reading = (struct tcp_reading){.received_at = now - KEY_TRAVEL};
    consider(getenv("SSH_CONNECTION"), login, now, reading);
    if (multiplexers_named() && now - login->searched_at > SEARCH_GAP) {
        login->searched_at = now;
        consider_clients(login, now, reading);
    }
    return reading->received_at > now - KEY_TRAVEL;
}
