#include "store/unreadable.h"

#include <errno.h>
#include <string.h>

#include "sys/writer.h"

void unreadable_tell(const struct path *path)
{
    int cause = errno;
    struct path culprit = *path;
    struct stat status;

    if (cause == ENOENT)
        return;
    for (char *slash; lstat(culprit.text, &status) != 0 && (slash = strrchr(culprit.text, '/'));)
        *slash = '\0';
    writer_tell(TELL_ONCE, "%s could not be read: %s", culprit.text, strerror(cause));
}
