/* What the store's threads tell the loop: news, which waits here for store_poll, and log lines. Any
 * thread may call. */
#ifndef STORE_NEWS_H
#define STORE_NEWS_H

#include "base/fair.h"
#include "store/config.h"

struct news_box;

/* A job on its way through the store. */
struct asked {
    struct link queued;
    struct job *job;
    int64_t position; /* of the records that must be applied before it is answered */
    int64_t since_us;
    struct flow *flow; /* of its address, while the reader has it */
};

void asked_add(struct list *list, struct job *job, int64_t now_us);

struct collected_news {
    struct store_news news;
    int64_t applied;      /* 0 if there is no news of it */
    int64_t guests_as_of; /* the position that had been archived when they were proposed */
};

struct news_box *news_box_new(const struct store_config *config);
void news_box_free(struct news_box *box);

void news_post_committed(struct news_box *box, int64_t commit_us);
/* It wakes the loop only if that is `awaited`. */
void news_post_applied(struct news_box *box, int64_t position, bool awaited);
/* Only the first counts. */
void news_post_failure(struct news_box *box, const char *failure);
void news_post_guests(struct news_box *box, const struct proposed_guests *guests, int64_t as_of);
/* Frees it, which must be in no list, and sends its job back. */
void news_post_answered(struct news_box *box, struct asked *asked);
/* The same for a whole list, as failed. */
void news_post_all_failed(struct news_box *box, struct list *list);
struct collected_news news_box_collect(struct news_box *box);

/* Adds what the log is told of a room or a tournament that cannot be restored. */
void news_describe_set_aside(struct buf *out, const char *kind, const char *id, const char *why);
/* An event with one field. */
void news_log(struct news_box *box, enum log_level level, const char *event, const char *name,
              const char *value);

#endif
