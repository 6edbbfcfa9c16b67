#include "tests/bench/greedy/greedy.h"

#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/greedy/coverage.h"
#include "tests/bench/greedy/trial.h"

static const struct column {
    const char *title;
    double target; /* to stay under */
} columns[FIGURE_COUNT] = {
    [WAIT_MOVE] = {"move, ms", 50},
    [WAIT_BOT] = {"bot, ms", 250},
    [WAIT_QUERY] = {"query, ms", 250},
    [GROWTH_MB] = {"growth, MB", 64},
};

struct summary {
    double worst[FIGURE_COUNT];
    const char *worst_by[FIGURE_COUNT];
    size_t unserved;
};

static bool is_whole_name(const char *name)
{
    for (size_t i = 0; entries_at(i); i++)
        if (strcmp(entries_at(i)->name, name) == 0)
            return true;
    return false;
}

/* NULL picks all. */
static bool picks(const char *name, const struct entry *entry)
{
    if (!name)
        return true;
    return is_whole_name(name) ? strcmp(entry->name, name) == 0
                               : coverage_has_word(entry->name, name);
}

bool greedy_knows(const char *name)
{
    for (size_t i = 0; entries_at(i); i++)
        if (picks(name, entries_at(i)))
            return true;
    return false;
}

static void print_heading(void)
{
    printf("  %-18s", "p99; * is a miss");
    for (size_t i = 0; i < FIGURE_COUNT; i++)
        printf("%11s ", columns[i].title);
    printf("%8s%9s\n", "served", "refused");
}

static void print_verdict(const char *name, const struct verdict *verdict)
{
    const struct tally *tally = &verdict->tally;
    printf("  %-18s", name);
    for (size_t i = 0; i < FIGURE_COUNT; i++)
        printf("%11.1f%c", verdict->figures[i],
               verdict->figures[i] < columns[i].target ? ' ' : '*');
    printf("%8zu%9zu%s%s%s\n", tally->served, tally->refused,
           tally->is_served ? "" : "  NOT SERVED", tally->surprise[0] ? "  UNEXPECTED " : "",
           tally->surprise);
}

static void add_verdict(struct summary *summary, const char *name, const struct verdict *verdict)
{
    summary->unserved += !verdict->tally.is_served || verdict->tally.surprise[0];
    for (size_t i = 0; i < FIGURE_COUNT; i++) {
        if (verdict->figures[i] >= summary->worst[i]) {
            summary->worst[i] = verdict->figures[i];
            summary->worst_by[i] = name;
        }
    }
}

static void print_summary(const struct summary *summary)
{
    for (size_t i = 0; i < FIGURE_COUNT; i++)
        printf("  worst %-12s%11.1f  %-18s target %g: %s\n", columns[i].title, summary->worst[i],
               summary->worst_by[i], columns[i].target,
               summary->worst[i] < columns[i].target ? "met" : "MISSED");
}

void greedy_named(const char *name)
{
    coverage_require_all();
    struct archive *archive = archive_new();
    struct summary summary = {0};
    print_heading();
    for (size_t i = 0; entries_at(i); i++) {
        const struct entry *entry = entries_at(i);
        if (!picks(name, entry))
            continue;
        struct verdict verdict = trial_run(entry, archive);
        print_verdict(entry->name, &verdict);
        add_verdict(&summary, entry->name, &verdict);
    }
    print_summary(&summary);
    archive_free(archive);
    if (summary.unserved > 0) {
        fprintf(stderr, "bench: loads not served as their entries say: %zu\n", summary.unserved);
        exit(EXIT_FAILURE);
    }
}

void greedy_all(size_t runs)
{
    (void)runs;
    greedy_named(NULL);
}
