/* Telling the player about stored files that cannot be read. The program goes on without them. */
#ifndef STORE_UNREADABLE_H
#define STORE_UNREADABLE_H

#include "sys/path.h"

/* Call this when opening a file or directory has failed, with errno as it was left. A missing one
 * is no fault. If a directory above it is the cause, that is named instead. */
void unreadable_tell(const struct path *path);

#endif
