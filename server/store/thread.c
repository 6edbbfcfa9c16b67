#include "store/thread.h"

#include <signal.h>
#include <time.h>

void thread_init(struct thread *thread)
{
    *thread = (struct thread){0};
    pthread_mutex_init(&thread->lock, NULL);
    pthread_cond_init(&thread->changed, NULL);
}

bool thread_start(struct thread *thread, const char *name, void *(*run)(void *), void *argument)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    thread->running = pthread_create(&thread->id, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (thread->running)
        pthread_setname_np(thread->id, name);
    return thread->running;
}

void thread_stop(struct thread *thread)
{
    if (!thread->running)
        return;
    thread_lock(thread);
    thread->stopping = true;
    thread_unlock_and_rouse(thread);
    pthread_join(thread->id, NULL);
    thread->running = false;
}

void thread_destroy(struct thread *thread)
{
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->lock);
}

void thread_lock(struct thread *thread)
{
    pthread_mutex_lock(&thread->lock);
}

void thread_unlock(struct thread *thread)
{
    pthread_mutex_unlock(&thread->lock);
}

void thread_unlock_and_rouse(struct thread *thread)
{
    thread->roused = true;
    thread_unlock(thread);
    pthread_cond_signal(&thread->changed);
}

bool thread_await(struct thread *thread, bool idle)
{
    thread_lock(thread);
    while (idle && !thread->roused)
        pthread_cond_wait(&thread->changed, &thread->lock);
    thread->roused = false;
    if (!thread->stopping)
        return true;
    thread_unlock(thread);
    return false;
}

int64_t thread_clock_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
