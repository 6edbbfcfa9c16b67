/* Measurements of one thing, and the line that reports them. A zeroed set is empty. */
#ifndef TESTS_BENCH_SAMPLES_H
#define TESTS_BENCH_SAMPLES_H

#include <stddef.h>

struct samples {
    double *at;
    size_t count, capacity;
};

void samples_add(struct samples *samples, double value);
/* Of a set that is not empty, which it sorts. */
double samples_percentile(struct samples *samples, double percent);
void samples_free(struct samples *samples);

/* These print the median and the range, and free the set; the last two also judge the median. */
void samples_report(struct samples *samples, const char *what);
void samples_judge(struct samples *samples, const char *what, double most);
void samples_judge_least(struct samples *samples, const char *what, double least);

#endif
