/* What the store's threads tell the loop: news, which waits here for store_poll, and log lines. Any
 * thread may call. */
#ifndef STORE_POST_H
#define STORE_POST_H

#include "base/fair.h"
#include "store/store.h"

struct post;

/* A job on its way through the store. */
struct asked {
    struct link queued;
    struct job *job;
    int64_t position; /* of the journal, which must be settled before it is answered */
    int64_t since_us;
    struct flow *flow; /* of its address, while the reader has it */
};

struct tidings {
    struct store_news news;
    int64_t settled;      /* 0 if there is no news of it */
    int64_t guests_as_of; /* the position that had been archived when they were proposed */
};

struct post *post_new(const struct store_config *config);
void post_free(struct post *post);

void post_committed(struct post *post, int64_t commit_us);
/* It wakes the loop only if that is `awaited`. */
void post_settled(struct post *post, int64_t position, bool awaited);
/* Only the first counts. */
void post_failure(struct post *post, const char *failure);
void post_guests(struct post *post, const struct proposed_guests *guests, int64_t as_of);
/* Frees it, which must be in no list, and sends its job back. */
void post_answered(struct post *post, struct asked *asked);
/* The same for a whole list, as failed. */
void post_all_failed(struct post *post, struct list *list);
struct tidings post_collect(struct post *post);

/* An event with one field. */
void post_log(struct post *post, enum log_level level, const char *event, const char *name,
              const char *value);

#endif
