#include "tests/bench/subject.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "tests/support/test.h"

enum { SEED_WITHIN_MS = 10 * 60 * 1000 };

static const char *find_built(const char *name, char path[PATH_MAX])
{
    const char *build = getenv("BUILD");
    snprintf(path, PATH_MAX, "%s/%s", build ? build : "build", name);
    return path;
}

struct child *subject_start_relay(int *port)
{
    char path[PATH_MAX];
    struct child *relay =
        child_start((struct child_options){.argv = WORDS(find_built("tests/bench/relay", path))});
    *port = (int)strtol(child_await(relay, "\n"), NULL, 10);
    return relay;
}

bool subject_has_release(void)
{
    char path[PATH_MAX];
    return access(find_built("release/bgserver", path), X_OK) == 0;
}

/* server_launch runs whichever bgserver is in $BUILD. */
void subject_launch_release(struct server *server, const char *const *flags)
{
    char release[PATH_MAX];
    setenv("BUILD", find_built("release", release), 1);
    server_launch(server, flags);
    setenv("BUILD", dirname(release), 1);
}

void subject_seed(const struct server *server, int rounds)
{
    char path[PATH_MAX], count[sizeof "-2147483648"];
    snprintf(count, sizeof count, "%d", rounds);
    struct child *seed = child_start((struct child_options){
        .argv = WORDS(find_built("tests/seed/seed", path), server->data, count, "0")});
    stream_read(&seed->output, clock_ms() + SEED_WITHIN_MS);
    child_expect_exit(seed, 0);
    child_free(seed);
}

double subject_cpu_us(const struct child *child)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(child->pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        stop_test("cannot read the CPU time of process %d", child->pid);
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

void subject_reset_peak(const struct child *child)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/proc/%d/clear_refs", child->pid);
    FILE *file = fopen(path, "w");
    if (!file || fputs("5", file) == EOF || fclose(file) != 0)
        stop_test("cannot write to %s", path);
}
