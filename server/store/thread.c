#include "store/thread.h"

#include <signal.h>

static void *run(void *argument)
{
    struct thread *thread = argument;
    for (bool idle = false; mailbox_await(thread->mailbox, idle);)
        idle = !thread->step(thread->context);
    return NULL;
}

bool thread_start(struct thread *thread, const char *name)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    thread->running = pthread_create(&thread->id, NULL, run, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (thread->running)
        pthread_setname_np(thread->id, name);
    return thread->running;
}

void thread_stop(struct thread *thread)
{
    if (!thread->running)
        return;
    mailbox_close(thread->mailbox);
    pthread_join(thread->id, NULL);
    thread->running = false;
}
