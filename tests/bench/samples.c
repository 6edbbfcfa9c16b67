#include "tests/bench/samples.h"

#include <math.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/util.h"
#include "tests/support/test.h"

void samples_add(struct samples *samples, double value)
{
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 1;
        samples->at = alloc_resize(samples->at, samples->capacity, sizeof *samples->at);
    }
    samples->at[samples->count++] = value;
}

static int ascending(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double samples_percentile(struct samples *samples, double percent)
{
    if (samples->count == 0)
        stop_test("nothing was measured");
    qsort(samples->at, samples->count, sizeof *samples->at, ascending);
    size_t rank = (size_t)ceil((double)samples->count * percent / 100);
    return samples->at[MAX(rank, 1) - 1];
}

void samples_free(struct samples *samples)
{
    free(samples->at);
    *samples = (struct samples){0};
}

static double print_median(struct samples *samples, const char *what)
{
    double median = samples_percentile(samples, 50);
    int places = median < 1000 ? 2 : 0;
    printf("  %-42s%8.*f", what, places, median);
    if (samples->count > 1)
        printf("  (%.*f to %.*f)", places, samples->at[0], places, samples->at[samples->count - 1]);
    samples_free(samples);
    return median;
}

void samples_report(struct samples *samples, const char *what)
{
    print_median(samples, what);
    putchar('\n');
}

void samples_judge(struct samples *samples, const char *what, double most)
{
    double median = print_median(samples, what);
    printf("  target %g: %s\n", round(most * 100) / 100, median <= most ? "met" : "MISSED");
}

void samples_judge_least(struct samples *samples, const char *what, double least)
{
    double median = print_median(samples, what);
    printf("  target at least %g: %s\n", least, median >= least ? "met" : "MISSED");
}
