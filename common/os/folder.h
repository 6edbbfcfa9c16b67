/* Folders on the disk. */
#ifndef OS_FOLDER_H
#define OS_FOLDER_H

#include <stdbool.h>

/* A descriptor, or -1. */
int folder_open(const char *path);
/* Makes it and any missing parents, for this user alone. Returns 0 or an errno. */
int folder_make(const char *path);
/* Makes the entry for `path` in its folder survive a crash. */
bool folder_sync_parent(const char *path);

#endif
