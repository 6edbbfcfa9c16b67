/* Fetching a round, live or archived, for whoever may see it, and working on it off the loop. */
#ifndef CORE_REQUESTS_ROUND_LOOKUP_H
#define CORE_REQUESTS_ROUND_LOOKUP_H

#include "core/dispatch/call.h"

#define ROUND_FIELDS NEEDS("room", FIELD_STRING), MAY("round", INT_FROM(1, INT64_MAX))

struct round_lookup;

/* Runs on a worker, and fills in the task's reply or its refusal. */
typedef void round_lookup_work(struct round_lookup *lookup, const struct effort *effort);

struct round_lookup {
    struct task task;
    round_lookup_work *work;
    struct past_round round;
    struct variant variant;
    struct lineup lineup;
    const char *transcript;
    int viewer; /* the side whose secrets the caller may see */
    int64_t at; /* the request's, or -1 */
};

/* A handler for a request with ROUND_FIELDS. */
bool round_lookup_start(struct call *call, round_lookup_work *work, int64_t within_ms);

/* Adds the members that describe a round. */
void round_lookup_write_round(const struct past_round *round, const struct variant *variant,
                              struct buf *out);
struct lineup round_lookup_lineup(const struct past_round *round, const struct variant *variant);

#endif
