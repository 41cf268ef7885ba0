#include "store/unreadable.h"

#include <errno.h>
#include <string.h>

#include "sys/writer.h"

void unreadable_tell(const struct path *path)
{
    int cause = errno;
    struct path culprit = *path;
    struct stat status;
    struct message news;

    if (cause == ENOENT)
        return;
    for (char *slash; lstat(culprit.text, &status) != 0 && (slash = strrchr(culprit.text, '/'));)
        *slash = '\0';
    message_set(&news, "%s could not be read: %s", culprit.text, strerror(cause));
    writer_tell_once(&news);
}
