/* What the store's threads tell the loop: news, which waits here for store_poll, and log lines. Any
 * thread may call. */
#ifndef STORE_POST_H
#define STORE_POST_H

#include "store/store.h"

struct post;

/* A job on its way through the store. */
struct asked {
    struct link queued;
    struct job *job;
    int64_t position; /* of the journal, which must be settled before it is answered */
    int64_t since_us;
};

struct post *post_new(const struct store_config *config);
void post_free(struct post *post);

void post_committed(struct post *post, int64_t commit_us);
/* It wakes the loop only if that is `awaited`. */
void post_settled(struct post *post, int64_t position, bool awaited);
/* Only the first counts. */
void post_failure(struct post *post, const char *failure);
/* Takes it out of `list`, frees it and sends its job back. */
void post_answered(struct post *post, struct list *list, struct asked *asked);
/* The same for the whole list, as failed. */
void post_all_failed(struct post *post, struct list *list);
struct store_news post_collect(struct post *post);

/* An event with one field. */
void post_log(struct post *post, enum log_level level, const char *event, const char *name,
              const char *value);

#endif
