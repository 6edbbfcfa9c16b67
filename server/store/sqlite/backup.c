/* The copy is made under another name, and takes its own only when it is whole and on disk. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/folder.h"
#include "store/sqlite/file/directory.h"
#include "store/sqlite/file/file.h"
#include "store/sqlite/file/schema.h"
#include "store/sqlite/sqlite_store.h"
#include "store/store.h"

/* Linux's RENAME_NOREPLACE: musl declares neither that nor renameat2. */
enum { KEEP_EXISTING = 1 };

/* Neither replaces a file. Not every file system has both. */
static bool publish(const char *draft, const char *file)
{
    return syscall(SYS_renameat2, AT_FDCWD, draft, AT_FDCWD, file, KEEP_EXISTING) == 0 ||
           link(draft, file) == 0;
}

static void copy_to(struct sql *sql, const char *file)
{
    struct buf draft = {0};
    buf_printf(&draft, "%s%s.partial-XXXXXX", file[0] == '/' ? "" : "./", file);
    int fd = mkostemp(draft.data, O_CLOEXEC);
    if (fd < 0) {
        sql_fail(sql, "%s", strerror(errno));
    } else {
        sql_run(sql, "VACUUM INTO ?", WITH(sql_text(draft.data)));
        if (!sql_error(sql) && (fsync(fd) != 0 || !publish(draft.data, file)))
            sql_fail(sql, "%s", strerror(errno));
        close(fd);
        unlink(draft.data);
        folder_sync_parent(file);
    }
    buf_free(&draft);
}

bool sqlite_store_backup(const char *directory, const char *file, struct buf *why)
{
    struct buf path = {0};
    directory_database(directory, &path);
    struct sql *sql = file_connect(buf_text(&path));
    struct stat status;
    if (schema_identify(sql) == 0)
        sql_fail(sql, "the database is empty");
    if (lstat(file, &status) == 0)
        sql_fail(sql, "that file exists already");
    if (!sql_error(sql))
        copy_to(sql, file);

    bool copied = !sql_error(sql);
    if (!copied)
        buf_printf(why, "cannot copy %s to %s: %s", buf_text(&path), file, sql_error(sql));
    file_close(sql);
    buf_free(&path);
    return copied;
}
