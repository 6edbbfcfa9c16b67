/* The programs that are measured, and what can be read from outside them. */
#ifndef TESTS_BENCH_SUBJECT_H
#define TESTS_BENCH_SUBJECT_H

#include "tests/support/scrape.h"
#include "tests/support/web.h"

#define TRUSTING WORDS("--trust", "127.0.0.1")
#define TRUSTING_WITH_WEB WORDS("--trust", "127.0.0.1", WITH_WEB)
#define TRUSTING_WITH_METRICS WORDS("--trust", "127.0.0.1", WITH_METRICS)

struct child *subject_start_relay(int *port);
/* The released server is $BUILD/release/bgserver. */
bool subject_has_release(void);
void subject_launch_release(struct server *server, const char *const *flags);
/* Fills the data directory of a server that does not run. */
void subject_seed(const struct server *server, int rounds);
void subject_seed_rooms(const struct server *server, int open_rooms);

/* User and system time, of all its threads. */
double subject_cpu_us(const struct child *child);
/* The same with its children, also those that have ended. */
double subject_family_cpu_us(pid_t parent);
/* Makes its VmHWM what is resident now. */
void subject_reset_peak(const struct child *child);

#endif
