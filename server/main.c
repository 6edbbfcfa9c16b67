/* bgserver: reads the flags, and does what they ask. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "daemon/loop.h"
#include "proto/wire.h"
#include "store/copy/copy.h"
#include "store/sqlite/sqlite_store.h"
#include "store/store.h"

enum { EXIT_USAGE = 2 };

static void print(struct buf *text)
{
    fputs(buf_text(text), stdout);
    fflush(stdout);
    buf_clear(text);
}

static bool serve(const struct flags *flags, struct buf *out, struct buf *why)
{
    struct daemon *daemon = daemon_new(flags, out, why);
    if (!daemon)
        return false;
    bool is_ready = loop_await_ready(daemon, why);
    if (is_ready && !daemon->asked_to_stop)
        print(out);
    daemon->asked_to_stop |= !is_ready;
    bool sound = loop_run(daemon) && is_ready;
    daemon_free(daemon);
    return sound;
}

/* A failure has its reason in `why`, or has been logged. */
static bool run(const struct flags *flags, struct buf *out, struct buf *why)
{
    if (flags->help)
        flags_write_help(out);
    else if (flags->version)
        buf_add_text(out, "bgserver " BGSERVER_VERSION "\n");
    else if (flags->backup)
        return sqlite_store_backup(flags->data, flags->backup, why);
    else if (!flags->copy_to_postgres)
        return serve(flags, out, why);
    else if (!copy_to_postgres(flags->data, flags->copy_to_postgres, out, why))
        return false;
    print(out);
    return true;
}

int main(int argc, char **argv)
{
    /* A closed pipe and a file past its limit are errors to handle, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct flags flags;
    struct buf out = {0}, why = {0};
    int status = EXIT_USAGE;
    if (flags_read(&flags, (const char *const *)argv + MIN(argc, 1), &why))
        status = run(&flags, &out, &why) ? EXIT_SUCCESS : EXIT_FAILURE;
    else
        buf_add_text(&why, " See bgserver --help.");
    if (status != EXIT_SUCCESS && why.len > 0)
        fprintf(stderr, "bgserver: %s\n", why.data);

    flags_free(&flags);
    buf_free(&out);
    buf_free(&why);
    return status;
}
