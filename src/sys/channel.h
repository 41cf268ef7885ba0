/* Lines of text to and from another process. Only channel_await() blocks. */
#ifndef SYS_CHANNEL_H
#define SYS_CHANNEL_H

#include "base/text.h"
#include "sys/loop.h"

enum { CHANNEL_LINE_MAX = 1024 };

struct channel {
    int from, to; /* descriptors, which are equal for a socket and -1 once closed */
    bool ended;   /* nothing more will come */
    bool garbled; /* it ended because a line was too long, or held a NUL */
    struct buffer inbox;
    size_t taken;         /* bytes of the inbox that channel_line() has returned */
    struct buffer outbox; /* add to this, then call channel_send() */
};

/* Takes over the descriptors. */
void channel_open(struct channel *channel, int from, int to);
void channel_close(struct channel *channel);

/* Wakes for input, and for room to write if the outbox is not empty. */
void channel_watch(const struct channel *channel, struct waiting *waiting);

/* Reads what has arrived, up to a bounded amount. */
void channel_receive(struct channel *channel);

/* For a process with nothing else to attend to: sleeps until the channel can move bytes, a signal
 * comes or the deadline passes, and then sends and receives. */
void channel_await(struct channel *channel, instant deadline);

/* The next whole line without its end, valid until the next call on the channel; or NULL. */
char *channel_line(struct channel *channel);

bool channel_has_line(const struct channel *channel);

/* Writes what the other side will take. True if the outbox is then empty. What is meant for a
 * reader that has gone is dropped. */
bool channel_send(struct channel *channel);

#endif
