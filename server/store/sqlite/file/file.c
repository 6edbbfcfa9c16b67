#include "store/sqlite/file/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/sqlite/file/schema.h"
#include "store/sqlite/file/tuning.h"

enum { SMALLEST_PAGE_BYTES = 512 };

static off_t bytes_in(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

static bool has_log(const char *path)
{
    struct buf log = {0};
    buf_printf(&log, "%s-wal", path);
    bool found = bytes_in(buf_text(&log)) > 0;
    buf_free(&log);
    return found;
}

/* SQLite would let everyone read it. Returns 0 or an errno. */
static int create_private(const char *path)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return errno == EEXIST ? 0 : errno;
    close(fd);
    return 0;
}

static void forbid_checkpoint_at_close(struct sql *sql)
{
    sqlite3_db_config(sql_handle(sql), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

static struct sql *connect_as(const char *path, enum sql_mode mode)
{
    struct sql *sql = sql_open(path, mode);
    if (sql_error(sql))
        return sql;
    if (mode == SQL_READ_ONLY)
        forbid_checkpoint_at_close(sql);
    sqlite3_busy_timeout(sql_handle(sql), LOCK_WAIT_MS);
    /* SQLite might take this for a new database, write over it and delete the log. */
    off_t bytes = bytes_in(path);
    if (bytes < SMALLEST_PAGE_BYTES && (bytes > 0 || has_log(path)))
        sql_fail(sql, "the file is damaged (it is too short to be a database)");
    /* The first read opens the log; later there may be no descriptor to spare. */
    sql_script(sql, "PRAGMA temp_store = MEMORY; PRAGMA user_version");
    return sql;
}

struct sql *file_connect(const char *path)
{
    return connect_as(path, SQL_READ_ONLY);
}

struct sql *file_open(const char *path)
{
    bool on_disk = strncmp(path, "file:", strlen("file:")) != 0;
    int fault = on_disk && !has_log(path) ? create_private(path) : 0;
    struct sql *sql = connect_as(path, SQL_READ_WRITE);
    if (fault) {
        sql_forget_error(sql);
        sql_fail(sql, "it cannot be created (%s)", strerror(fault));
    }
    if (!sql_error(sql) && sqlite3_db_readonly(sql_handle(sql), "main"))
        sql_fail(sql, "the file is not writable");

    int64_t version = schema_identify(sql);
    if (version == 0)
        sql_script(sql, "PRAGMA auto_vacuum = INCREMENTAL");
    else
        schema_probe(sql);
    /* Some builds overwrite every freed page, which would write the journal twice. */
    sql_script(sql, "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 67108864;"
                    "PRAGMA secure_delete = FAST; PRAGMA cache_size = -4096");
    schema_migrate(sql, version);
    return sql;
}

void file_close(struct sql *sql)
{
    if (!sql)
        return;
    const char *path = sql_error(sql) ? sqlite3_db_filename(sql_handle(sql), "main") : NULL;
    if (path && has_log(path))
        forbid_checkpoint_at_close(sql);
    sql_close(sql);
}

bool file_is_sound(const struct sql *sql, struct buf *why)
{
    const char *error = sql_error(sql);
    if (error)
        buf_printf(why, "cannot use %s: %s", sqlite3_db_filename(sql_handle(sql), "main"), error);
    return !error;
}
