#include "store/copy/snapshot.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/folder.h"
#include "store/sqlite/db/applier.h"
#include "store/sqlite/file/directory.h"
#include "store/sqlite/file/file.h"
#include "store/tuning.h"

/* Of the database's files. SQLite makes the last afresh, so it is not copied. */
static const char *const suffixes[] = {"", "-wal", "-shm"};

static const char *name_file(struct buf *path, const char *directory, const char *suffix)
{
    buf_clear(path);
    directory_database(directory, path);
    buf_add_text(path, suffix);
    return path->data;
}

static bool lock_directory(struct snapshot *snapshot, const char *directory, struct buf *why)
{
    snapshot->lock = folder_open(directory);
    if (snapshot->lock >= 0 && flock(snapshot->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        buf_printf(why, "the data directory %s is in use; stop its bgserver first", directory);
    else
        buf_printf(why, "cannot open the data directory %s: %s", directory, strerror(errno));
    return false;
}

static bool make_folder(struct snapshot *snapshot, struct buf *why)
{
    const char *temporary = getenv("TMPDIR");
    temporary = temporary && *temporary ? temporary : "/tmp";
    buf_printf(&snapshot->folder, "%s/bgserver-XXXXXX", temporary);
    if (mkdtemp(snapshot->folder.data))
        return true;
    buf_printf(why, "cannot make a folder in %s: %s", temporary, strerror(errno));
    buf_free(&snapshot->folder);
    return false;
}

/* Returns 0 or an errno. */
static int copy_file(const char *from, const char *to)
{
    int in = open(from, O_RDONLY | O_CLOEXEC);
    if (in < 0)
        return errno;
    int out = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    ssize_t sent = out < 0 ? -1 : 1;
    while (sent > 0)
        sent = sendfile(out, in, NULL, (size_t)64 * MIB);
    int fault = sent < 0 ? errno : 0;
    close(in);
    if (out >= 0)
        close(out);
    return fault;
}

/* Only a crash leaves a write-ahead log. */
static bool copy_files(const struct snapshot *snapshot, const char *directory, struct buf *why)
{
    struct buf from = {0}, to = {0};
    int fault = 0;
    for (size_t i = 0; !fault && i < COUNT_OF(suffixes) - 1; i++) {
        fault = copy_file(name_file(&from, directory, suffixes[i]),
                          name_file(&to, snapshot->folder.data, suffixes[i]));
        fault = i > 0 && fault == ENOENT ? 0 : fault;
    }
    if (fault == ENOENT)
        buf_printf(why, "there is no database in %s", directory);
    else if (fault)
        buf_printf(why, "cannot copy %s to %s: %s", from.data, to.data, strerror(fault));
    buf_free(&from);
    buf_free(&to);
    return !fault;
}

bool snapshot_open(struct snapshot *snapshot, const char *directory, struct buf *why)
{
    *snapshot = (struct snapshot){.lock = -1};
    if (!lock_directory(snapshot, directory, why) || !make_folder(snapshot, why) ||
        !copy_files(snapshot, directory, why))
        return false;
    struct buf path = {0};
    snapshot->sql = file_open(name_file(&path, snapshot->folder.data, ""));
    struct applier *applier = applier_new(snapshot->sql);
    bool applied = applier_catch_up(applier, APPLY_FOLDED);
    if (!applied)
        buf_printf(why, "cannot use %s: %s", name_file(&path, directory, ""),
                   sql_error(snapshot->sql));
    applier_free(applier);
    buf_free(&path);
    return applied;
}

void snapshot_close(struct snapshot *snapshot)
{
    file_close(snapshot->sql);
    if (snapshot->folder.data) {
        struct buf path = {0};
        for (size_t i = 0; i < COUNT_OF(suffixes); i++)
            unlink(name_file(&path, snapshot->folder.data, suffixes[i]));
        buf_free(&path);
        rmdir(snapshot->folder.data);
    }
    buf_free(&snapshot->folder);
    if (snapshot->lock >= 0)
        close(snapshot->lock);
}
