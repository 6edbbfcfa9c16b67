#include "client/terminal/save_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buf.h"

/* It closes the file. */
static int fill(FILE *file, const char *bytes, size_t len)
{
    if (!file)
        return errno;
    int error = fwrite(bytes, 1, len, file) == len ? 0 : errno;
    return fclose(file) != 0 && error == 0 ? errno : error;
}

static int create(const char *path, const char *bytes, size_t len)
{
    FILE *file = fopen(path, "wx");
    bool made = file != NULL;
    int error = fill(file, bytes, len);
    if (error != 0 && made)
        unlink(path);
    return error;
}

static int overwrite(const char *path, const char *bytes, size_t len)
{
    struct stat old;
    /* A link or a device, such as /dev/stdout, is written through. */
    if (lstat(path, &old) != 0 || !S_ISREG(old.st_mode))
        return fill(fopen(path, "w"), bytes, len);
    if (access(path, W_OK) != 0)
        return errno;
    struct buf draft = {0};
    buf_printf(&draft, "%s.%ld.new", path, (long)getpid());
    int error = create(draft.data, bytes, len);
    if (error == 0 && (chmod(draft.data, old.st_mode) != 0 || rename(draft.data, path) != 0)) {
        error = errno;
        unlink(draft.data);
    }
    buf_free(&draft);
    return error;
}

int save_file(const char *path, const char *bytes, size_t len, bool replace)
{
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    struct buf whole = {0};
    buf_printf(&whole, "%s%s", home ? home : "", path + (home != NULL));
    int error = create(whole.data, bytes, len);
    if (error == EEXIST && replace)
        error = overwrite(whole.data, bytes, len);
    buf_free(&whole);
    return error;
}
