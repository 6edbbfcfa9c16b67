#include "store/post.h"

#include <pthread.h>

#include "base/alloc.h"

struct post {
    struct store_config config;
    pthread_mutex_t lock;
    struct tidings tidings;
    char *failure;
    bool announced; /* the loop has been woken, and has not collected since */
};

struct post *post_new(const struct store_config *config)
{
    struct post *post = alloc_zeroed(1, sizeof *post);
    post->config = *config;
    pthread_mutex_init(&post->lock, NULL);
    return post;
}

void post_free(struct post *post)
{
    pthread_mutex_destroy(&post->lock);
    free(post->failure);
    free(post);
}

static void unlock_and_announce(struct post *post)
{
    bool announced = post->announced;
    post->announced = true;
    pthread_mutex_unlock(&post->lock);
    if (!announced)
        post->config.wake(post->config.context);
}

void post_committed(struct post *post, int64_t commit_us)
{
    pthread_mutex_lock(&post->lock);
    post->tidings.news.committed = true;
    post->tidings.news.commit_us = commit_us;
    unlock_and_announce(post);
}

void post_settled(struct post *post, int64_t position, bool awaited)
{
    pthread_mutex_lock(&post->lock);
    post->tidings.settled = position;
    if (awaited)
        unlock_and_announce(post);
    else
        pthread_mutex_unlock(&post->lock);
}

void post_failure(struct post *post, const char *failure)
{
    pthread_mutex_lock(&post->lock);
    if (!post->failure)
        post->failure = alloc_text(failure);
    unlock_and_announce(post);
}

void post_guests(struct post *post, const struct proposed_guests *guests, int64_t as_of)
{
    pthread_mutex_lock(&post->lock);
    post->tidings.news.guests = *guests;
    post->tidings.guests_as_of = as_of;
    unlock_and_announce(post);
}

void post_answered(struct post *post, struct asked *asked)
{
    struct job *job = asked->job;
    free(asked);
    pthread_mutex_lock(&post->lock);
    list_append(&post->tidings.news.answered, &job->queued, job);
    unlock_and_announce(post);
}

void post_all_failed(struct post *post, struct list *list)
{
    LIST_EACH (struct asked, asked, list, queued) {
        asked->job->query.failed = true;
        list_remove(list, &asked->queued);
        post_answered(post, asked);
    }
}

struct tidings post_collect(struct post *post)
{
    pthread_mutex_lock(&post->lock);
    struct tidings tidings = post->tidings;
    tidings.news.failure = post->failure;
    post->tidings = (struct tidings){0};
    post->announced = false;
    pthread_mutex_unlock(&post->lock);
    return tidings;
}

void post_log(struct post *post, enum log_level level, const char *event, const char *name,
              const char *value)
{
    post->config.log(post->config.context, level, event, (const char *[]){name, value, NULL});
}
