#include "store/sqlite/file/directory.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/folder.h"

static bool lock(int fd, const char *directory, struct buf *why)
{
    if (faccessat(AT_FDCWD, directory, W_OK | X_OK, AT_EACCESS) != 0)
        buf_printf(why, "the data directory %s is not writable: %s", directory, strerror(errno));
    else if (flock(fd, LOCK_EX | LOCK_NB) == 0)
        return true;
    else if (errno == EWOULDBLOCK)
        buf_printf(why, "the data directory %s is in use by another bgserver", directory);
    else
        buf_printf(why, "cannot lock the data directory %s: %s", directory, strerror(errno));
    return false;
}

/* A backup that root has put in place is the usual cause, and SQLite would not say so. */
static bool may_use_database(const char *directory, struct buf *why)
{
    struct buf path = {0};
    directory_database(directory, &path);
    struct stat status;
    bool foreign = stat(path.data, &status) == 0 && status.st_uid != geteuid() &&
                   faccessat(AT_FDCWD, path.data, R_OK | W_OK, AT_EACCESS) != 0 && errno == EACCES;
    if (foreign)
        buf_printf(why,
                   "cannot open %s: it belongs to user %u, and the server runs as user %u; "
                   "change its owner with chown",
                   path.data, (unsigned)status.st_uid, (unsigned)geteuid());
    buf_free(&path);
    return !foreign;
}

int directory_claim(const char *directory, struct buf *why)
{
    int fault = folder_make(directory);
    if (fault) {
        buf_printf(why, "cannot create the data directory %s: %s", directory, strerror(fault));
        return -1;
    }
    int fd = folder_open(directory);
    if (fd < 0) {
        buf_printf(why, "cannot open the data directory %s: %s", directory, strerror(errno));
        return -1;
    }
    if (lock(fd, directory, why) && may_use_database(directory, why))
        return fd;
    close(fd);
    return -1;
}

void directory_database(const char *directory, struct buf *path)
{
    /* SQLite reads a name that begins with "file:" as a URI. */
    buf_printf(path, "%s%s/bgserver.db", strncmp(directory, "file:", 5) == 0 ? "./" : "",
               directory);
}
