/* A thread that decides nothing: it takes steps while they find work, and then sleeps until its
 * mailbox is roused. */
#ifndef STORE_THREAD_H
#define STORE_THREAD_H

#include <stdint.h>

#include "store/mailbox.h"

struct thread {
    struct mailbox *mailbox;
    bool (*step)(void *context); /* false if there was nothing to do */
    void *context;

    pthread_t id;
    bool running;
};

/* Once its first three fields are set. It takes no signals. False if the system has no thread to
 * give. */
bool thread_start(struct thread *thread, const char *name);
/* Waits for it to end, if it was started. */
void thread_stop(struct thread *thread);

#endif
