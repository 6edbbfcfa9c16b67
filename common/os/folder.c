#include "os/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"

int folder_open(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

bool folder_sync_parent(const char *path)
{
    char *copy = alloc_text(path);
    int parent = folder_open(dirname(copy));
    free(copy);
    if (parent < 0)
        return false;
    bool synced = fsync(parent) == 0;
    close(parent);
    return synced;
}

int folder_make(const char *path)
{
    int fault = mkdir(path, S_IRWXU) == 0 ? 0 : errno;
    if (fault == ENOENT) {
        char *copy = alloc_text(path);
        const char *parent = dirname(copy);
        if (strcmp(parent, path) != 0)
            fault = folder_make(parent);
        free(copy);
        if (fault == 0)
            fault = mkdir(path, S_IRWXU) == 0 ? 0 : errno;
    }
    if (fault == 0)
        folder_sync_parent(path); /* a parent that cannot be read is no reason to stop */
    return fault == EEXIST ? 0 : fault;
}
