/* Runs seed after seed until the time is up or one fails. */
#include <inttypes.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "tests/sim/nodes/nodes.h"
#include "tests/sim/sim.h"

/* For when an assertion or a sanitizer ends the program; a signal handler can be passed nothing. */
static char last_words[128];

static void say_last_words(int signal_number)
{
    if (write(STDERR_FILENO, last_words, strlen(last_words)) < 0)
        _exit(1);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static bool run(uint64_t seed, struct report *report)
{
    snprintf(last_words, sizeof last_words,
             "To see it again: make sim SEED=%" PRIu64 " SECONDS=0 TRACE=1\n", seed);
    if (sim_run(seed, FAULT_NONE, report) && nodes_run(seed, BUG_NONE, report))
        return true;
    struct buf failure = {0};
    sim_explain(seed, report, &failure);
    fputs(failure.data, stderr);
    buf_free(&failure);
    return false;
}

int main(int argc, char **argv)
{
    int64_t first;
    int64_t seconds;
    if (argc < 3 || !text_to_int(argv[1], 0, INT64_MAX, &first) ||
        !text_to_int(argv[2], 0, INT32_MAX, &seconds)) {
        fprintf(stderr, "usage: %s SEED SECONDS [trace]\n", argv[0]);
        return 2;
    }
    signal(SIGABRT, say_last_words);
    signal(SIGSEGV, say_last_words);

    struct report report = {.trace = argc > 3 ? stdout : NULL};
    time_t until = time(NULL) + seconds;
    uint64_t seed = (uint64_t)first;
    while (run(seed, &report) && time(NULL) < until)
        seed++;
    bool passed = !report.broken;
    if (passed) {
        report_print_counts(&report, stdout);
        printf("Seeds %" PRId64 " to %" PRIu64 " passed.\n", first, seed);
    }
    report_free(&report);
    return passed ? 0 : 1;
}
