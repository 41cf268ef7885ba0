#include "remote.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <netinet/ip.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "../sandbox.h"
#include "clock.h"

/* Whatever is sent to the far address comes back from it, so one tunnel serves both ends. */
#define NEAR "10.0.0.1"
#define FAR "10.0.0.2"

#define PASSED_ON "SNAKE *SAN_OPTIONS " CLOCK_VARIABLE

enum { SSH_PORT = 22, QUEUE = 4096, PORTS = 65536 };

static struct parcel {
    instant due; /* 0 once it has gone */
    size_t length;
    struct {
        struct iphdr ip;
        struct tcphdr tcp;
        char rest[1500];
    } packet;
} queue[QUEUE];

static int tunnel;
static _Atomic instant delay;
static atomic_int logins, logins_cut;
static int login_at[PORTS]; /* by the client's port, from 1 */

static int *login_of(const struct parcel *parcel)
{
    const struct tcphdr *tcp = &parcel->packet.tcp;

    return &login_at[ntohs(ntohs(tcp->dest) == SSH_PORT ? tcp->source : tcp->dest)];
}

/* Swapping the addresses leaves the checksums right. */
static bool take(struct parcel *parcel, instant due)
{
    ssize_t length = read(tunnel, &parcel->packet, sizeof parcel->packet);
    struct iphdr *ip = &parcel->packet.ip;
    uint32_t source = ip->saddr;

    if (length <= 0 || ip->version != 4 || ip->protocol != IPPROTO_TCP)
        return false;
    ip->saddr = ip->daddr;
    ip->daddr = source;
    parcel->length = (size_t)length;
    parcel->due = due;
    if (!*login_of(parcel))
        *login_of(parcel) = ++logins;
    return true;
}

/* True if any packet came or went. */
static bool forward(void)
{
    static uint64_t dice = 1;
    static instant last_due;
    static size_t first, end;
    bool busy = poll(&(struct pollfd){tunnel, POLLIN, 0}, 1, 0) > 0;

    if (busy) {
        last_due = latest(last_due, loop_now() + delay + roll(&dice, (int)(delay / 10) + 1));
        end += take(&queue[end % QUEUE], last_due);
        REQUIRE(end - first < QUEUE);
    }
    for (size_t i = first; i < end && queue[i % QUEUE].due <= loop_now(); i++) {
        struct parcel *parcel = &queue[i % QUEUE];
        if (parcel->due && *login_of(parcel) > logins_cut) {
            REQUIRE(write(tunnel, &parcel->packet, parcel->length) > 0);
            parcel->due = 0;
            busy = true;
        }
        first += i == first && !parcel->due;
    }
    return busy;
}

static void *keep_forwarding(void *unused)
{
    for (;; forward())
        poll(&(struct pollfd){tunnel, POLLIN, 0}, 1, 1);
    return unused;
}

/* A simulated clock would run on while a thread was kept waiting, so a test forwards packets
 * itself. The kernel still times them by the real clock, so it asks to go before other work. */
static void start_forwarding(void)
{
    pthread_t thread;

    if (clock_file()) {
        pty_keep_pace();
        pty_also_carry(forward);
        sched_setscheduler(0, SCHED_RR, &(struct sched_param){.sched_priority = 1});
    } else {
        REQUIRE(pthread_create(&thread, NULL, keep_forwarding, NULL) == 0);
    }
}

bool remote_is_possible(void)
{
    // NOLINTNEXTLINE(cert-env33-c): a fixed command
    return system("{ test -x " SSHD " && test -w /dev/net/tun && unshare -n ip link && "
                  "command -v tmux && command -v screen; } >/dev/null 2>&1") == 0;
}

struct pty *remote_open(void)
{
    struct ifreq request = {.ifr_name = "link", .ifr_flags = IFF_TUN | IFF_NO_PI};

    REQUIRE(unshare(CLONE_NEWNET) == 0);
    tunnel = open("/dev/net/tun", O_RDWR | O_CLOEXEC);
    REQUIRE(ioctl(tunnel, TUNSETIFF, &request) == 0);
    REQUIRE(shell("ip addr add " NEAR " peer " FAR " dev link && ip link set dev link up && "
                  "mkdir -p /run/sshd && ssh-keygen -q -t ed25519 -N '' -f key") == 0);
    start_forwarding();
    setenv("KEY", path_join(getenv("HOME"), "key").text, 1);
    struct pty *server = pty_start(
        (struct pty_options){0},
        "exec " SSHD QUICK_KEYS " -D -e -f /dev/null -h \"$KEY\" -o ListenAddress=" NEAR
        " -o PidFile=none "
        "-o \"AuthorizedKeysFile=$KEY.pub\" -o StrictModes=no -o 'AcceptEnv=" PASSED_ON "'");
    while (!pty_shows(server, "Server listening")) {
        REQUIRE(!server->exited);
        pty_carry(loop_now() + SECONDS);
    }
    return server;
}

void remote_set_round_trip(instant round_trip)
{
    delay = round_trip / 2;
}

void remote_cut(bool cut)
{
    logins_cut = cut ? logins : 0;
}

struct pty *remote_login(struct pty_options options, const char *format, ...)
{
    char command[1024];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    return pty_start(options,
                     "exec ssh -F none -qtt -i \"$KEY\" -o StrictHostKeyChecking=no "
                     "-o UserKnownHostsFile=known -o 'SendEnv=" PASSED_ON "' " FAR
                     " \"cd '$PWD';\" 'export HOME=$PWD LC_ALL=C.UTF-8; exec %s'",
                     command);
}

struct pty *remote_join(const char *options, const char *command)
{
    file_write("far", command);
    REQUIRE(
        shell("sed -i \"s|^|command=\\\"cd $PWD; HOME=$PWD SNAKE=$SNAKE sh far\\\" |\" key.pub && "
              "mkdir bin && echo \"exec $(command -v ssh) -F none -q -i key "
              "-o StrictHostKeyChecking=no -o UserKnownHostsFile=known\" '\"$@\"' | "
              "sed '1i#!/bin/sh' >bin/ssh && chmod +x bin/ssh") == 0);
    return pty_start((struct pty_options){0},
                     "PATH=$PWD/bin:$PATH exec \"$SNAKE\" %s $(id -un)@" FAR, options);
}
