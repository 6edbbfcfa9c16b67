#include "tests/bench/subject.h"

#include <dirent.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "tests/support/test.h"

enum { SEED_WITHIN_MS = 10 * 60 * 1000, STAT_BYTES = 1024 };
enum { STAT_NAME = 2, STAT_PARENT = 4, STAT_CHILDREN_USER = 16, STAT_CHILDREN_SYSTEM = 17 };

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

static void seed_with(const struct server *server, int rounds, int rooms)
{
    char path[PATH_MAX], counts[2][sizeof "-2147483648"];
    snprintf(counts[0], sizeof counts[0], "%d", rounds);
    snprintf(counts[1], sizeof counts[1], "%d", rooms);
    struct child *seed = child_start((struct child_options){
        .argv = WORDS(find_built("tests/seed/seed", path), server->data, counts[0], counts[1])});
    stream_read(&seed->output, clock_ms() + SEED_WITHIN_MS);
    child_expect_exit(seed, 0);
    child_free(seed);
}

void subject_seed(const struct server *server, int rounds)
{
    seed_with(server, rounds, 0);
}

void subject_seed_rooms(const struct server *server, int open_rooms)
{
    seed_with(server, 0, open_rooms);
}

/* Negative if there is no such process. */
static double process_cpu_us(pid_t pid)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return -1;
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

double subject_cpu_us(const struct child *child)
{
    double used_us = process_cpu_us(child->pid);
    if (used_us < 0)
        stop_test("cannot read the CPU time of process %d", child->pid);
    return used_us;
}

/* A field of /proc/PID/stat after the name, counted from 1 as in proc(5); 0 if it has ended. */
static long stat_field(pid_t pid, int number)
{
    char path[PATH_MAX], line[STAT_BYTES];
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    const char *at = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    for (int field = STAT_NAME; at && field < number; field++)
        at = strchr(at + 1, ' ');
    return at ? strtol(at, NULL, 10) : 0;
}

double subject_family_cpu_us(pid_t parent)
{
    long ticks = stat_field(parent, STAT_CHILDREN_USER) + stat_field(parent, STAT_CHILDREN_SYSTEM);
    double used_us = process_cpu_us(parent) + 1e6 * (double)ticks / (double)sysconf(_SC_CLK_TCK);
    DIR *all = opendir("/proc");
    if (!all)
        stop_test("cannot list /proc");
    for (const struct dirent *entry; (entry = readdir(all));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        double own_us = stat_field(pid, STAT_PARENT) == parent ? process_cpu_us(pid) : 0;
        used_us += MAX(own_us, 0);
    }
    closedir(all);
    return used_us;
}

void subject_reset_peak(const struct child *child)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/proc/%d/clear_refs", child->pid);
    FILE *file = fopen(path, "w");
    if (!file || fputs("5", file) == EOF || fclose(file) != 0)
        stop_test("cannot write to %s", path);
}
