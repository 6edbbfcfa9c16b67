#include "store/news.h"

#include <pthread.h>

#include "base/alloc.h"

enum { LOGGED_ID_LEN = 6 };

struct news_box {
    struct store_config config;
    pthread_mutex_t lock;
    struct collected_news collected;
    char *failure;
    bool announced; /* the loop has been woken, and has not collected since */
};

void asked_add(struct list *list, struct job *job, int64_t now_us)
{
    struct asked *asked = alloc_zeroed(1, sizeof *asked);
    asked->job = job;
    asked->since_us = now_us;
    list_append(list, &asked->queued, asked);
}

struct news_box *news_box_new(const struct store_config *config)
{
    struct news_box *box = alloc_zeroed(1, sizeof *box);
    box->config = *config;
    pthread_mutex_init(&box->lock, NULL);
    return box;
}

void news_box_free(struct news_box *box)
{
    pthread_mutex_destroy(&box->lock);
    free(box->failure);
    free(box);
}

static void unlock_and_announce(struct news_box *box)
{
    bool announced = box->announced;
    box->announced = true;
    pthread_mutex_unlock(&box->lock);
    if (!announced)
        box->config.wake(box->config.context);
}

void news_post_committed(struct news_box *box, int64_t commit_us)
{
    pthread_mutex_lock(&box->lock);
    box->collected.news.committed = true;
    box->collected.news.commit_us = commit_us;
    unlock_and_announce(box);
}

void news_post_applied(struct news_box *box, int64_t position, bool awaited)
{
    pthread_mutex_lock(&box->lock);
    box->collected.applied = position;
    if (awaited)
        unlock_and_announce(box);
    else
        pthread_mutex_unlock(&box->lock);
}

void news_post_failure(struct news_box *box, const char *failure)
{
    pthread_mutex_lock(&box->lock);
    if (!box->failure)
        box->failure = alloc_text(failure);
    unlock_and_announce(box);
}

void news_post_guests(struct news_box *box, const struct proposed_guests *guests, int64_t as_of)
{
    pthread_mutex_lock(&box->lock);
    box->collected.news.guests = *guests;
    box->collected.guests_as_of = as_of;
    unlock_and_announce(box);
}

void news_post_answered(struct news_box *box, struct asked *asked)
{
    struct job *job = asked->job;
    free(asked);
    pthread_mutex_lock(&box->lock);
    list_append(&box->collected.news.answered, &job->queued, job);
    unlock_and_announce(box);
}

void news_post_all_failed(struct news_box *box, struct list *list)
{
    LIST_EACH (struct asked, asked, list, queued) {
        asked->job->query.failed = true;
        list_remove(list, &asked->queued);
        news_post_answered(box, asked);
    }
}

struct collected_news news_box_collect(struct news_box *box)
{
    pthread_mutex_lock(&box->lock);
    struct collected_news collected = box->collected;
    collected.news.failure = box->failure;
    box->collected = (struct collected_news){0};
    box->announced = false;
    pthread_mutex_unlock(&box->lock);
    return collected;
}

/* Enough of its id to find it by, and not a private room's whole code. */
void news_describe_set_aside(struct buf *out, const char *kind, const char *id, const char *why)
{
    buf_printf(out, "%s %.*s is set aside: %s", kind, LOGGED_ID_LEN, id, why);
}

void news_log(struct news_box *box, enum log_level level, const char *event, const char *name,
              const char *value)
{
    box->config.log(box->config.context, level, event, (const char *[]){name, value, NULL});
}
