#include "sys/channel.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void channel_open(struct channel *channel, int from, int to)
{
    *channel = (struct channel){.from = from, .to = to};
    loop_adopt(from);
    loop_adopt(to);
}

void channel_close(struct channel *channel)
{
    if (channel->to != channel->from)
        close(channel->to);
    if (channel->from >= 0)
        close(channel->from);
    buffer_free(&channel->inbox);
    buffer_free(&channel->outbox);
    *channel = (struct channel){.from = -1, .to = -1, .ended = true};
}

void channel_watch(const struct channel *channel, struct waiting *waiting)
{
    if (!channel->ended)
        loop_read(waiting, channel->from);
    if (channel->outbox.length > 0)
        loop_write(waiting, channel->to);
}

void channel_receive(struct channel *channel)
{
    char bytes[16384];

    if (channel->ended)
        return;
    buffer_drop(&channel->inbox, channel->taken);
    channel->taken = 0;
    ssize_t length = read(channel->from, bytes, sizeof bytes);
    if (length > 0)
        buffer_add(&channel->inbox, bytes, (size_t)length);
    else if (length == 0 || errno != EAGAIN)
        channel->ended = true;
}

char *channel_line(struct channel *channel)
{
    size_t left = channel->inbox.length - channel->taken;

    if (left == 0 || channel->garbled)
        return NULL;
    char *line = channel->inbox.bytes + channel->taken;
    size_t length = strcspn(line, "\n");
    if (length > CHANNEL_LINE_MAX || (length < left && line[length] == '\0'))
        channel->ended = channel->garbled = true;
    if (length == left || channel->garbled)
        return NULL;
    channel->taken += length + 1;
    line[length > 0 && line[length - 1] == '\r' ? length - 1 : length] = '\0';
    return line;
}

bool channel_has_line(const struct channel *channel)
{
    size_t left = channel->inbox.length - channel->taken;
    return left > 0 && memchr(channel->inbox.bytes + channel->taken, '\n', left);
}

bool channel_send(struct channel *channel)
{
    if (!buffer_write(&channel->outbox, channel->to) && errno != EAGAIN)
        buffer_drop(&channel->outbox, channel->outbox.length);
    return channel->outbox.length == 0;
}

void channel_await(struct channel *channel, instant deadline)
{
    struct waiting waiting = loop_begin(deadline);

    channel_watch(channel, &waiting);
    loop_wait(&waiting);
    channel_send(channel);
    channel_receive(channel);
}
