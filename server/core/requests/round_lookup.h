/* Fetching a round, live or archived, for whoever may see it, and working on it off the loop. */
#ifndef CORE_REQUESTS_ROUND_LOOKUP_H
#define CORE_REQUESTS_ROUND_LOOKUP_H

#include "core/dispatch/call.h"

#define RECALL_FIELDS NEEDS("room", FIELD_STRING), MAY("round", INT_FROM(1, INT64_MAX))

struct recall;

/* Runs on a worker, and fills in the task's reply or its refusal. */
typedef void recall_work(struct recall *recall, const struct effort *effort);

struct recall {
    struct task task;
    recall_work *work;
    struct past_round round;
    struct variant variant;
    struct lineup lineup;
    const char *transcript;
    int viewer; /* the side whose secrets the caller may see */
    int64_t at; /* the request's, or -1 */
};

/* A handler for a request with RECALL_FIELDS. */
bool recall_round(struct call *call, recall_work *work, int64_t within_ms);

/* Adds the members that describe a round. */
void recall_write_round(const struct past_round *round, const struct variant *variant,
                        struct buf *out);
struct lineup recall_lineup(const struct past_round *round, const struct variant *variant);
/* The side that the player had, or SIDE_NONE. */
int recall_side_of(const struct past_round *round, player_id id);

#endif
