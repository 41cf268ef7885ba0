/* The kernel's figures for one TCP connection; see sock_diag(7). */
#ifndef LINK_TCP_INFO_H
#define LINK_TCP_INFO_H

#include <stdbool.h>

#include "base/time.h"

enum { CONNECTION_NAME_SIZE = 160 };

struct tcp_reading {
    uint64_t written, acked; /* bytes towards the client, since the connection began */
    instant acked_at;        /* the last acknowledgement */
    instant received_at;     /* the last data from the client */
    instant round_trip;      /* the recent minimum; the mean stays high long after an outage */
};

/* `connection` is the client's address and port and then the server's, as in SSH_CONNECTION.
 * False if it is not open, or the system cannot say. */
bool tcp_info_read(const char *connection, instant now, struct tcp_reading *reading);

#endif
