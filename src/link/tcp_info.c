#include "link/tcp_info.h"

#ifdef HAVE_LINUX_INET_DIAG_H

#include <netdb.h>
#include <string.h>

#include <linux/inet_diag.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>

#include "base/text.h"

enum { ESTABLISHED = 1 }; /* its name is in a header that clashes with linux/tcp.h */

/* Takes an address and a port from `*words`. */
static bool read_end(char **words, struct inet_diag_req_v2 *request, __be32 address[4],
                     __be16 *port)
{
    const struct addrinfo numeric = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                     .ai_socktype = SOCK_STREAM};
    const char *host = text_word(words);
    struct addrinfo *found = NULL;

    if (getaddrinfo(host, text_word(words), &numeric, &found) != 0)
        return false;
    request->sdiag_family = (__u8)found->ai_family;
    if (found->ai_addrlen == sizeof(struct sockaddr_in6)) {
        const struct sockaddr_in6 *end = (const void *)found->ai_addr;
        memcpy(address, &end->sin6_addr, sizeof end->sin6_addr);
        *port = end->sin6_port;
        request->id.idiag_if = end->sin6_scope_id;
    } else {
        const struct sockaddr_in *end = (const void *)found->ai_addr;
        address[0] = end->sin_addr.s_addr;
        *port = end->sin_port;
    }
    freeaddrinfo(found);
    return true;
}

/* Once a connection has closed, the kernel answers about the socket that listens on its port. */
static bool understand(const struct nlmsghdr *reply, instant now, struct tcp_reading *reading)
{
    const struct inet_diag_msg *socket = NLMSG_DATA(reply);
    size_t left = reply->nlmsg_len - NLMSG_LENGTH(sizeof *socket);

    if (reply->nlmsg_type != SOCK_DIAG_BY_FAMILY || socket->idiag_state != ESTABLISHED)
        return false;
    for (const struct rtattr *part = (const void *)(socket + 1); RTA_OK(part, left);
         part = RTA_NEXT(part, left)) {
        struct tcp_info info;
        size_t needed = offsetof(struct tcp_info, tcpi_min_rtt) + sizeof info.tcpi_min_rtt;
        if (part->rta_type != INET_DIAG_INFO || RTA_PAYLOAD(part) < needed)
            continue;
        memcpy(&info, RTA_DATA(part), needed);
        *reading = (struct tcp_reading){
            .written = info.tcpi_bytes_acked + socket->idiag_wqueue,
            .acked = info.tcpi_bytes_acked,
            .acked_at = now - info.tcpi_last_ack_recv * MILLISECONDS,
            .received_at = now - info.tcpi_last_data_recv * MILLISECONDS,
            .round_trip = info.tcpi_min_rtt,
        };
        return true;
    }
    return false;
}

bool tcp_info_read(const char *connection, instant now, struct tcp_reading *reading)
{
    static int kernel = -1;
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 body;
    } request = {
        {.nlmsg_len = sizeof request,
         .nlmsg_type = SOCK_DIAG_BY_FAMILY,
         .nlmsg_flags = NLM_F_REQUEST},
        {.sdiag_protocol = IPPROTO_TCP,
         .idiag_ext = 1 << (INET_DIAG_INFO - 1),
         .id.idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}},
    };
    struct inet_diag_sockid *id = &request.body.id;
    struct nlmsghdr reply[128];
    char text[CONNECTION_NAME_SIZE];
    char *words = text;

    text_copy(text, sizeof text, connection);
    if (!read_end(&words, &request.body, id->idiag_dst, &id->idiag_dport) ||
        !read_end(&words, &request.body, id->idiag_src, &id->idiag_sport))
        return false;
    if (kernel < 0)
        kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_SOCK_DIAG);
    /* The reply is ready by the time that send() returns. */
    return send(kernel, &request, sizeof request, 0) > 0 &&
           recv(kernel, reply, sizeof reply, 0) > 0 && understand(reply, now, reading);
}

#else

bool tcp_info_read(const char *connection, instant now, struct tcp_reading *reading)
{
    (void)connection;
    (void)now;
    (void)reading;
    return false;
}

#endif
