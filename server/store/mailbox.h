/* The lock around what is handed to the writer or the reader, and the means to wake its thread. */
#ifndef STORE_MAILBOX_H
#define STORE_MAILBOX_H

#include <pthread.h>
#include <stdbool.h>

struct mailbox {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool roused, closed;
};

void mailbox_init(struct mailbox *mailbox);
void mailbox_destroy(struct mailbox *mailbox);

void mailbox_lock(struct mailbox *mailbox);
void mailbox_unlock(struct mailbox *mailbox);
/* Unlocks, after leaving its owner something to do. */
void mailbox_unlock_and_rouse(struct mailbox *mailbox);

/* If `idle`, waits to be roused. False once the mailbox is closed. */
bool mailbox_await(struct mailbox *mailbox, bool idle);
/* Its lock can still be used. */
void mailbox_close(struct mailbox *mailbox);

#endif
