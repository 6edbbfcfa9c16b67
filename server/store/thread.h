/* A thread that sleeps until it is given something to do. What it shares is guarded by its lock. */
#ifndef STORE_THREAD_H
#define STORE_THREAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

struct thread {
    pthread_t id;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool running;
    bool roused, stopping;
};

void thread_init(struct thread *thread);
/* It takes no signals. False if the system has no thread to give. */
bool thread_start(struct thread *thread, const char *name, void *(*run)(void *), void *argument);
/* Waits for it to end, if it was started. Its lock can still be used. */
void thread_stop(struct thread *thread);
void thread_destroy(struct thread *thread);

void thread_lock(struct thread *thread);
void thread_unlock(struct thread *thread);
/* Unlocks, after leaving it something to do. */
void thread_unlock_and_rouse(struct thread *thread);

/* For the thread itself: takes the lock, if `idle` only once it has been roused. False, without the
 * lock, when it is time to end. */
bool thread_await(struct thread *thread, bool idle);

int64_t thread_clock_us(void);

#endif
