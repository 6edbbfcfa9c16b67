/* What runs of the simulator have found, and how much they have covered. */
#ifndef TESTS_SIM_REPORT_H
#define TESTS_SIM_REPORT_H

#include <stdbool.h>
#include <stdio.h>

#include "base/buf.h"
#include "base/map.h"

enum rule {
    RULE_NONE,
    RULE_REPLIES,     /* one to a request, before its events; an error changes nothing */
    RULE_SEQ,         /* it follows the position, and everyone has the latest */
    RULE_TURNS,       /* only the right person moves, and the rotation is fair */
    RULE_TIME,        /* clocks and patience run out when they should, and no sooner */
    RULE_SECRETS,     /* hands and chat reach only those whom they are for */
    RULE_ACCESS,      /* tokens, mutes, bans and bars hold */
    RULE_RECOVERY,    /* what anyone was told survives a crash */
    RULE_REFERENCES,  /* whoever a room or a connection refers to is stored */
    RULE_RESULTS,     /* one to a round, archived, counted and rated once */
    RULE_ROOMS,       /* members, seats, rounds, timers and counts agree with each other */
    RULE_TOURNAMENTS, /* nobody is stuck, paired twice or scored twice */
    RULE_LEAKS,       /* nothing is left when everyone has gone */
};

/* A zeroed one is ready. */
struct report {
    FILE *trace;      /* optional */
    enum rule broken; /* the first, after which a run stops */
    struct buf why;
    uint64_t digest; /* of all that was sent */
    struct map counts;
};

void report_free(struct report *report);

/* Returns `holds`. */
PRINTF_LIKE(4, 5)
bool report_check(struct report *report, bool holds, enum rule rule, const char *format, ...);
const char *report_rule_name(enum rule rule);

PRINTF_LIKE(2, 3) void report_trace(const struct report *report, const char *format, ...);
void report_digest(struct report *report, const char *text);

/* Counts one more of something, such as ("request", "move"). */
void report_count(struct report *report, const char *group, const char *name);
int64_t report_counted(const struct report *report, const char *group, const char *name);
/* A line for each group. */
void report_print_counts(const struct report *report, FILE *out);

#endif
